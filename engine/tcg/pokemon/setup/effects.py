"""The vocabulary of card effects, as data and in words."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from ....wording import listed

ANY_NUMBER = 60
MOST_WANTS = 4

LEFT_OUT = {
    "": "It does not draw or search.",
    "knock out": "It needs a Knock Out or an attack.",
    "coin": "It depends on a coin flip.",
    "opponent": "It depends on your opponent's cards or prizes.",
    "discard pile": "It works on the discard pile, which is not followed.",
    "unread": "Part of its text is beyond the effects that are modelled.",
    "unknown": "Its text is not known.",
    "off": "You switched it off.",
}
"""Why a card is not played for an effect."""


@dataclass(frozen=True)
class Filter:
    """Some cards. A field left as it is allows any card."""

    kind: str = ""  # one of `KINDS`, or "pokemon", "trainer", "basic energy" or "special energy"
    stage: int = 0  # 1 or 2
    type: str = ""
    most_hp: int = 0
    no_rule_box: bool = False
    starts: str = ""  # how its name starts: an owner, or "Mega"
    ends: str = ""  # how its name ends, such as "ex"
    holds: str = ""  # words anywhere in its name
    name: str = ""

    def __str__(self) -> str:
        nouns = {
            "": "card",
            "pokemon": "Pokémon",
            "basic": "Basic Pokémon",
            "evolution": f"Stage {self.stage} Pokémon" if self.stage else "Evolution Pokémon",
        }
        *before, noun = nouns.get(self.kind, self.kind.title()).split()
        words = [*before, self.type, self.starts, self.name or noun, self.ends]
        words += [f"of up to {self.most_hp} HP"] if self.most_hp else []
        words += ["with no Rule Box"] if self.no_rule_box else []
        words += [f"named {self.holds}"] if self.holds else []
        return " ".join(filter(None, words))


@dataclass(frozen=True)
class Want:
    """Up to `most` cards that pass any of some filters, and where they go."""

    filters: tuple[Filter, ...]
    most: int = 1
    to: str = "hand"  # or "bench" or "attach"

    def __str__(self) -> str:
        number = "any number of" if self.most == ANY_NUMBER else self.most
        where = {"hand": "", "bench": " to the Bench", "attach": " to attach"}[self.to]
        return f"{number} {' or '.join(map(str, self.filters))}{where}"


@dataclass(frozen=True)
class Effect:
    """What a card does. Its cost is paid, then the hand goes, then it draws, looks or searches."""

    trigger: str = "play"  # or "turn" (once a turn), "bench", "evolve" or "attach"
    turns: str = "any"  # or "first", "first going second" or "later"
    going_first: bool = False  # a Supporter that the first player may use at once
    active_only: bool = False
    one_a_turn: bool = False  # however many copies are in play
    needs: Filter | None = None  # a Pokémon that must be in play
    cost: int = 0  # cards from the hand
    cost_filter: Filter = Filter()
    cost_attaches: bool = False  # They are attached, not discarded.
    hand: str = "keep"  # or "discard", "shuffle" or "bottom"
    draw: int = 0
    up_to: int = 0  # the hand size to draw to
    look: int = 0  # `wants` come from this many cards, not from the whole deck
    rest: str = "shuffle"  # where the other cards looked at go; or "bottom" or "discard"
    wants: tuple[Want, ...] = ()
    different: bool = False  # No two cards taken share a name.
    leaves: bool = False  # The Pokémon is then shuffled into the deck.
    skips_stage: bool = False  # Rare Candy

    @property
    def random(self) -> bool:
        """Whether its outcome depends on the order of the deck."""
        return bool(self.draw or self.up_to or self.look)

    def __str__(self) -> str:
        when = [
            {
                "turn": "once a turn",
                "bench": "when benched from the hand",
                "evolve": "on evolving",
                "attach": "when attached",
            }.get(self.trigger),
            {
                "first": "on turn 1 only",
                "first going second": "on turn 1 going second only",
                "later": "from turn 2",
            }.get(self.turns),
            self.going_first and "even going first",
            self.active_only and "while Active",
            self.needs and f"with a {self.needs} in play",
            self.one_a_turn and "one copy a turn",
        ]
        wants = listed([str(want) for want in self.wants]) if self.wants else ""
        steps = [
            self.cost
            and f"{'attach' if self.cost_attaches else 'discard'} {self.cost}"
            + (f" {self.cost_filter}" if self.cost_filter != Filter() else ""),
            {
                "discard": "discard the hand",
                "shuffle": "shuffle the hand in",
                "bottom": "put the hand under the deck",
            }.get(self.hand),
            self.draw and f"draw {self.draw}",
            self.up_to and f"draw to a hand of {self.up_to}",
            wants and (f"look at {self.look} and take {wants}" if self.look else f"find {wants}"),
            self.different and "of different types",
            self.leaves and "then shuffle it into the deck",
            self.skips_stage and "evolve a Basic straight to its Stage 2",
        ]
        parts = (", ".join(str(part) for part in group if part) for group in (when, steps))
        words = ": ".join(filter(None, parts))
        return f"{words[0].upper()}{words[1:]}."


def to_json(effect: Effect) -> str:
    """An effect as the data file keeps it."""
    return json.dumps(asdict(effect), separators=(",", ":"))


def from_json(text: str | bytes) -> Effect:
    """The effect that `to_json` wrote."""
    fields: dict[str, Any] = json.loads(text)
    fields["needs"] = fields["needs"] and Filter(**fields["needs"])
    fields["cost_filter"] = Filter(**fields["cost_filter"])
    fields["wants"] = tuple(
        Want(tuple(Filter(**one) for one in want["filters"]), want["most"], want["to"])
        for want in fields["wants"]
    )
    return Effect(**fields)

"""A deck, and the edits that can be made to one."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..errors import InputError, bounded_text, whole_number
from ..wording import listed, quote
from .cards import (
    GAMES,
    KINDS,
    MAGIC_TYPES,
    POKEMON_GAMES,
    ROLES,
    YUGIOH_TYPES,
    Card,
    Facts,
    Game,
    Printed,
)
from .name_index import facts_for
from .names import BASIC_ENERGY, name_key, near_names
from .pokemon.index import index

MAX_CARDS = 300
MAX_NAME = 200
MAX_GROUPS = 30
MAX_HAND = 15

_POKEMON_DECK = 60
_MOST_COPIES = 4
_POCKET_DECK = 20
_MOST_POCKET_COPIES = 2
_COMMANDER_DECK = 100
_YUGIOH_DECK = range(40, 61)
_RESERVED = {"and", "or", "not", "no", "of"}


@dataclass(frozen=True)
class Unmatched:
    """A line that names no known card. Its cards are outside the deck until given a kind."""

    line: str
    name: str
    count: int
    numbered: str | None = None  # the card that its set and number point to
    game: str = "pokemon"

    @cached_property
    def near(self) -> tuple[str, ...]:
        """The cards that were most likely meant."""
        close = near_names(self.name, index(self.game).english)
        return tuple(dict.fromkeys([self.numbered, *close] if self.numbered else close))

    def __str__(self) -> str:
        return self.line


@dataclass(frozen=True)
class Deck:
    """The cards that are drawn from. `read_deck` makes one.

    Printings of one name are one `Card`, unless they differ in a fact that the odds depend on.
    """

    game: str
    cards: tuple[Card, ...]
    unmatched: tuple[Unmatched, ...] = ()
    notes: tuple[str, ...] = ()  # what was assumed in reading the list
    set_aside: dict[str, int] = field(default_factory=dict, hash=False)  # sideboard, extra, ...
    groups: dict[str, frozenset[str]] = field(default_factory=dict, hash=False)
    extra_starters: bool = True  # whether Cinderace and the like may start
    printings: tuple[Printed, ...] = ()  # as the list gave them, before any edit
    commanders: tuple[Card, ...] = ()  # They are among the cards set aside.
    opening_rules: Game | None = None  # for a game that is not known

    def __post_init__(self) -> None:
        if (total := self.size + sum(line.count for line in self.unmatched)) > MAX_CARDS:
            raise InputError(f"A deck can have at most {MAX_CARDS} cards; this has {total:,}.")

    @cached_property
    def size(self) -> int:
        """The number of cards that the figures are over."""
        return sum(card.count for card in self.cards)

    @property
    def rules(self) -> Game:
        """How the deck's game opens."""
        rules = self.opening_rules or GAMES[self.game]
        return rules._replace(first_player_draws=True) if self.is_commander else rules

    @property
    def is_commander(self) -> bool:
        """Whether this is a Commander deck: 99 cards, or 98 beside two commanders."""
        fewest = _COMMANDER_DECK - (2 if len(self.commanders) > 1 else 1)
        return self.game == "magic" and fewest <= self.size < _COMMANDER_DECK

    @property
    def unknown(self) -> tuple[str, ...]:
        """The Magic or Yu-Gi-Oh cards that no index knows. They are counted all the same."""
        if self.game not in ("magic", "yugioh"):
            return ()
        return tuple(card.name for card in self.cards if card.count and not card.facts)

    @property
    def counts(self) -> dict[str, int]:
        """The copies of each name, in the list's order."""
        counts: Counter[str] = Counter()
        for card in self.cards:
            counts[card.name] += card.count
        return dict(+counts)

    @property
    def starters(self) -> int:
        """The number of cards that make a hand one to keep."""
        return sum(card.count for card in self.cards if self.starts(card))

    def starts(self, card: Card) -> bool:
        """Whether a card can be the first Active Pokémon."""
        if card.kind == "basic":
            return card.setup != "cannot start"
        return self.extra_starters and card.extra_starter

    def count(self, kind: str) -> int:
        """The number of cards of one kind, or of one Magic or Yu-Gi-Oh type."""
        if kind in {"magic": MAGIC_TYPES, "yugioh": YUGIOH_TYPES}.get(self.game, ()):
            return sum(card.count for card in self.cards if kind in card.types)
        _check(kind, KINDS, "kind")
        return sum(card.count for card in self.cards if card.kind == kind)

    def draws_by(self, turn: int, *, going_first: bool = True) -> int:
        """The cards drawn, after the opening hand, by the player's turn of this number."""
        return max(0, turn - (going_first and not self.rules.first_player_draws))

    def named(self, text: str) -> str:
        """The name of the card in the list that `text` spells."""
        written = [line.name for line in self.unmatched] + [card.name for card in self.cards]
        names = {name_key(name): name for name in written}
        key = name_key(bounded_text(text, "A name", limit=MAX_NAME))
        if any(card.name == text for card in self.cards):
            return text
        if key not in names and self.game in POKEMON_GAMES and key in index(self.game).by_name:
            key = name_key(index(self.game).by_name[key][0].card.name)
        if key not in names and (facts := facts_for(self.game, text)):  # a face, or a passcode
            same = (c.name for c in self.cards if c.facts and c.facts.name == facts.name)
            key = name_key(next(same, text))
        if key in names:
            return names[key]
        near = near_names(text, names)
        hint = f"Did you mean {listed(near, 'or')}?" if near else "Use a name from the list."
        raise InputError(f"{quote(text)} is not in this deck. {hint}")

    def edited(
        self,
        name: str,
        *,
        count: int | None = None,
        kind: str | None = None,
        roles: Collection[str] | None = None,
        makes: str | None = None,
    ) -> "Deck":
        """A copy with one card changed. Giving an unmatched line's name a kind brings it in.

        `makes` marks a Magic card as a land that makes those of the colours WUBRGC.
        """
        name = self.named(name)
        cards, unmatched = list(self.cards), self.unmatched
        if kind is not None:
            _check(kind, KINDS, "kind")
            lines = [line for line in unmatched if name_key(line.name) == name_key(name)]
            cards += [Card(name, line.count) for line in lines]
            unmatched = tuple(line for line in unmatched if line not in lines)
        places = [place for place, card in enumerate(cards) if card.name == name]
        if not places:
            raise InputError(f"{quote(name)} was not matched. Give it a kind first.")
        for role in roles or ():
            _check(role, ROLES, "role")
        left = None if count is None else whole_number(count, "count", low=0, high=MAX_CARDS)
        for place in places:
            card = cards[place]
            if (
                left is not None
            ):  # Printings that differ keep their copies for as long as they last.
                card = replace(card, count=left if place == places[-1] else min(left, card.count))
                left -= card.count
            if makes is not None:
                card = replace(card, facts=_as_a_land(card, makes))
            new_roles = card.roles if roles is None else frozenset(roles)
            cards[place] = replace(card, kind=kind or card.kind, roles=new_roles)
        return replace(self, cards=merged(cards), unmatched=unmatched)

    def with_group(self, label: str, names: Iterable[str]) -> "Deck":
        """A copy in which a query's `label` means any of these cards."""
        key = name_key(bounded_text(label, "A group's name", limit=MAX_NAME))
        if not key or key.isdigit() or key in _RESERVED:
            raise InputError(f"{quote(label)} cannot name a group. Use a word, such as Lands.")
        if any(name_key(card.name) == key for card in self.cards):
            raise InputError(f"{quote(label)} is a card in this deck. Give the group another name.")
        groups = {other: cards for other, cards in self.groups.items() if name_key(other) != key}
        if len(groups) == MAX_GROUPS:
            raise InputError(f"A deck can have at most {MAX_GROUPS} groups.")
        return replace(self, groups=groups | {label: frozenset(map(self.named, names))})

    def knowing(self, other: "Deck") -> "Deck":
        """A copy in which a query can name another deck's cards and groups. It has none of them."""
        own = {card.name for card in self.cards}
        lacking = [replace(card, count=0) for card in other.cards if card.name not in own]
        return replace(self, cards=(*self.cards, *lacking), groups=other.groups | self.groups)

    def with_commander(self, name: str) -> "Deck":
        """A copy in which one copy of a card is set aside as a commander."""
        name = self.named(name)
        if self.game != "magic" or name not in self.counts:
            raise InputError(f"{quote(name)} is not a Magic card of this deck.", "commander")
        leader = replace(next(card for card in self.cards if card.name == name), count=1)
        return replace(
            self.edited(name, count=self.counts[name] - 1),
            commanders=(*self.commanders, leader),
            set_aside=self.set_aside | {"commander": self.set_aside.get("commander", 0) + 1},
        )

    def with_opening(self, hand: int, *, first_player_draws: bool) -> "Deck":
        """A copy with another size of opening hand, for a game that is not known."""
        hand = whole_number(hand, "hand size", low=1, high=MAX_HAND)
        rules = GAMES[self.game]._replace(hand=hand, first_player_draws=bool(first_player_draws))
        return replace(self, opening_rules=rules)

    def with_extra_starters(self, allowed: bool) -> "Deck":
        """A copy in which cards that may start, though not Basic, do or do not."""
        return replace(self, extra_starters=allowed)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Ways in which the deck breaks its game's rules. The figures hold regardless."""
        total = self.size + sum(line.count for line in self.unmatched)
        if self.game == "magic":
            if total == _COMMANDER_DECK and "commander" not in self.set_aside:
                return ("If one of these 100 cards is your commander, pick it.",)
            return ()
        if self.game == "other":
            return ()
        if self.game == "yugioh":
            return () if total in _YUGIOH_DECK else (f"This deck has {total} cards, not 40 to 60.",)
        if self.game == "pocket":
            size = [f"This deck has {total} cards, not 20."] if total != _POCKET_DECK else []
            return *size, *(
                f"This deck has {count} {name}; the rules allow two of a name."
                for name, count in self.counts.items()
                if count > _MOST_POCKET_COPIES
            )
        warnings = [f"This deck has {total} cards, not 60."] if total != _POKEMON_DECK else []
        warnings += [
            f"This deck has {count} {name}; the rules allow four of a name."
            for name, count in self.counts.items()
            if count > _MOST_COPIES and name not in BASIC_ENERGY
        ]
        if sum(n for name, n in self.counts.items() if name.startswith("Radiant ")) > 1:
            warnings.append("This deck has more than one Radiant Pokémon; the rules allow one.")
        ace_specs = [card for card in self.cards if card.ace_spec and card.count]
        if (count := sum(card.count for card in ace_specs)) > 1:
            names = listed([card.name for card in ace_specs])
            warnings.append(f"This deck has {count} ACE SPEC cards ({names}); the rules allow one.")
        return tuple(warnings)


def merged(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards with those that are alike added together."""
    counts: Counter[Card] = Counter()
    for card in cards:
        counts[replace(card, count=0)] += card.count
    return tuple(replace(card, count=count) for card, count in counts.items())


def _as_a_land(card: Card, makes: str) -> Facts:
    if not isinstance(makes, str) or not set(makes) <= set("WUBRGC"):
        raise InputError(f"{quote(makes)} is not some colours. Use W, U, B, R, G and C.")
    facts = card.facts or Facts(card.name, frozenset())
    types = facts.types if facts.is_land else facts.types | {"land"}
    return facts._replace(
        types=types, is_land=True, makes=makes, fetches="", fetches_basics_only=False
    )


def _check(value: str, allowed: tuple[str, ...], what: str) -> None:
    if value not in allowed:
        raise InputError(f"{quote(value)} is not a {what}. Use {listed(allowed, 'or')}.")

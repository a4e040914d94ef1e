"""The plays of a sample game, in a player's words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine import tcg
from engine.tcg.pokemon import Event, InPlay
from engine.wording import listed

_ACTIONS = {
    "start": "Start with {card} as your Active Pokémon.",
    "draw": "Draw {card} for the turn.",
    "bench": "Put {card} on the Bench.",
    "evolve": "Evolve {target} into {card}.",
    "candy": "Play Rare Candy to evolve {target} into {card}.",
    "attach": "Attach {card} to {target}.",
    "play": "Play {card}.",
    "use": "Use {card}.",
    "retreat": "Retreat {active}, and move {target} to the Active Spot.",
    "promote": "Move {target} to the Active Spot.",
    "trim": "Discard {target}, since the Bench is now too full.",
}
_EVENTS = {
    "draw": "Draw {cards}.",
    "look": "Look at {cards}.",
    "heads": "Flip a coin: heads.",
    "tails": "Flip a coin: tails.",
    "switch": "Switch {target} into the Active Spot.",
    "pay": "Discard {cards} to pay the Retreat Cost.",
}
_MOVED_TO = {
    "hand": "Put {cards}{source} into your hand.",
    "deck": "Shuffle {cards}{source} into the deck.",
    "discard": "Discard {cards}{source}.",
    "prizes": "Put {cards}{source} among your prizes.",
    "attached": "Attach {cards}{source} to {target}.",
    "bench": "Put {cards}{source} on the Bench.",
    "evolved": "Evolve {target} into {cards}{source}.",
    "bottom": "Put {cards}{source} under the deck.",
    "top": "Put {cards}{source} on top of the deck.",
}
_SOURCES = {
    "deck": " from the deck",
    "discard": " from the discard pile",
    "prizes": " from your prizes",
}
_SWEPT = {"hand": "your hand", "looked": "the rest of those cards"}


class Told(NamedTuple):
    """A play, what the player did in it, and what came of that."""

    play: tcg.Play
    action: str
    outcome: str


class Teller:
    """Tells one game. Pokémon that share a name at any point in it are given numbers."""

    def __init__(self, plays: Sequence[tcg.Play]) -> None:
        self._plays = plays
        seen = {(one.name, one.number) for play in plays for one in play.pokemon}
        namesakes = Counter(name for name, _ in seen)
        shared = sorted({number for name, number in seen if namesakes[name] > 1})
        self.numbered = {number: shown for shown, number in enumerate(shared, 1)}

    def name(self, pokemon: InPlay | None) -> str:
        """What a Pokémon in play is called."""
        if pokemon and pokemon.number in self.numbered:
            return f"{pokemon.name} #{self.numbered[pokemon.number]}"
        return pokemon.name if pokemon else ""

    def told(self) -> Iterator[Told]:
        """Each play, in order."""
        before: tuple[InPlay, ...] = ()
        for play in self._plays:
            known = {one.number for one in before}
            arrivals = [one for one in play.pokemon if one.number not in known]
            arrivals.sort(key=lambda one: one.number)
            card = play.card
            if play.action in ("start", "bench"):
                card = self._arrival(card, arrivals)
            elif play.action == "use" and play.target and play.target.name == card:
                card = f"the effect of {self.name(play.target)}"
            action = _ACTIONS[play.action].format(
                card=card, target=self.name(play.target), active=self.name(next(iter(before), None))
            )
            runs = groupby(play.events, key=self._all_but_the_card)
            outcome = " ".join(self._sentence(list(run), arrivals) for _, run in runs)
            if play.action == "use" and not play.events:
                outcome = "Take nothing."
            yield Told(play, action, outcome)
            before = play.pokemon

    def _arrival(self, card: str, arrivals: list[InPlay]) -> str:
        """The name of the next Pokémon to come into play, which is taken off `arrivals`."""
        return self.name(arrivals.pop(0)._replace(name=card)) if arrivals else card

    def _all_but_the_card(self, event: Event) -> tuple[str, ...]:
        return event.kind, event.source, event.to, self.name(event.target), self.name(event.giver)

    def _sentence(self, events: Sequence[Event], arrivals: list[InPlay]) -> str:
        """Some events that differ only in their cards."""
        event, names = events[0], [event.card for event in events]
        target = self.name(event.target)
        if event.kind in _EVENTS:
            sentence = _EVENTS[event.kind].format(cards=counted(names), target=target)
            return " ".join([sentence] * (1 if event.card else len(events)))
        if event.kind == "take":
            if event.to == "bench":
                names = [self._arrival(name, arrivals) for name in names]
            cards, source = counted(names), _SOURCES.get(event.source, "")
            if event.giver:
                source = f" from {self.name(event.giver)}"
        else:
            cards, source = _SWEPT[event.source] if event.kind == "sweep" else target, ""
        return _MOVED_TO[event.to].format(cards=cards, source=source, target=target)


def counted(names: Iterable[str]) -> str:
    """Names as a player lists them.

    >>> counted(["Dreepy", "Iono", "Dreepy"]), counted([])
    ('2 Dreepy and Iono', 'no cards')
    """
    copies = [f"{count} {name}" if count > 1 else name for name, count in Counter(names).items()]
    return listed(copies) if copies else "no cards"

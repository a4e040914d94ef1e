"""The chance of a combination on the first turn, when Pot cards and Upstart Goblin are played.

The player stops as soon as the hand holds the combination, and otherwise makes the play that gives
the best chance of it. Cards that neither the combination nor the Pots tell apart form one *pile*.
"""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

from ...errors import InputError, one_of
from ...pool import Progress
from ...queries.conditions import All, AtLeast, Condition, Not
from ...queries.counting import parts_of
from ..deck import Deck
from ..odds import Chance, check_playable
from ..query import parse_query

Counts: TypeAlias = tuple[int, ...]

DESIRES, EXTRAVAGANCE, PROSPERITY = "Pot of Desires", "Pot of Extravagance", "Pot of Prosperity"
DUALITY, UPSTART = "Pot of Duality", "Upstart Goblin"

_MOST_STEPS = 1_000_000


class Pot(NamedTuple):
    """What a card does, and which Pots cannot be played after it in the same turn."""

    cards: int
    picks_one: bool  # It looks at the cards and takes one; otherwise it draws them.
    rules_out: frozenset[str]
    restriction: str
    banishes: int = 0


_DRAWING = frozenset({DESIRES, EXTRAVAGANCE, UPSTART})
POTS = {
    DESIRES: Pot(
        2,
        False,
        frozenset({DESIRES, EXTRAVAGANCE, PROSPERITY}),
        "It banishes the top ten cards and draws two, once a turn.",
        banishes=10,
    ),
    EXTRAVAGANCE: Pot(
        2,
        False,
        _DRAWING | {PROSPERITY},
        "It draws two for six cards of the Extra Deck. It has to be played first, and nothing else "
        "can draw after it.",
    ),
    PROSPERITY: Pot(
        6,
        True,
        _DRAWING | {PROSPERITY},
        "It takes one of the top six for six cards of the Extra Deck, once a turn, and halves your "
        "damage. Nothing can draw in the same turn.",
    ),
    DUALITY: Pot(
        3,
        True,
        frozenset({DUALITY, EXTRAVAGANCE}),
        "It takes one of the top three, once a turn. You cannot Special Summon in that turn.",
    ),
    UPSTART: Pot(
        1,
        False,
        frozenset({EXTRAVAGANCE, PROSPERITY}),
        "It draws one, and your opponent gains 1,000 LP.",
    ),
}
"""The cards that `chance_with_pots` can play, by name."""


def pots_in(deck: Deck) -> list[str]:
    """The names of the cards in `POTS` that a deck holds."""
    held = {card.full_name for card in deck.cards if card.count}
    return [name for name in POTS if name in held]


def chance_with_pots(
    deck: Deck,
    query: str,
    *,
    going_first: bool = True,
    pots: Collection[str] = tuple(POTS),
    progress: Progress | None = None,
) -> Chance:
    """The chance of holding a combination in the first turn, playing any of `pots` for it.

    >>> from .. import read_deck
    >>> deck = read_deck("3 Raigeki\\n1 Upstart Goblin\\n36 Mirror Force")
    >>> round(float(chance_with_pots(deck, "Raigeki").probability), 3)
    0.345
    """
    check_playable(deck, given_kept=False)
    question, usable = parse_query(deck, query), {one_of(name, tuple(POTS), "pot") for name in pots}
    turn = _Turn(deck, question.condition, frozenset(usable).intersection(pots_in(deck)))
    dealt = min(deck.size, deck.rules.hand + deck.draws_by(1, going_first=going_first))
    total, done, every = Fraction(0), 0, comb(deck.size, dealt)
    for hand, ways in turn.draws(turn.sizes, dealt):
        total += ways * turn.best(hand, _less(turn.sizes, hand), turn.usable, 0)
        if progress:
            progress((done := done + ways) / every)
    return Chance(total / every, (total / every,), question.text, deck.method)


class _Turn:
    def __init__(self, deck: Deck, goal: Condition, usable: frozenset[str]) -> None:
        self.usable, self._steps = usable, 0
        named = list(dict.fromkeys(part.kinds for part in parts_of(goal)))
        piles: dict[tuple[tuple[bool, ...], str], list[int]] = {}
        for place, card in enumerate(deck.cards):
            pot = card.full_name if card.full_name and card.full_name in usable else ""
            marks = tuple(place in kinds for kinds in named)
            piles.setdefault((marks, ""), [])
            piles.setdefault((marks, pot), []).append(place)
        self.sizes = tuple(sum(deck.cards[p].count for p in places) for places in piles.values())
        self._pots = [pot for _, pot in piles]
        self._plain = [list(piles).index((marks, "")) for marks, _ in piles]
        self._piles_of = {
            kinds: [pile for pile, (marks, _) in enumerate(piles) if marks[at]]
            for at, kinds in enumerate(named)
        }
        self._best, self._holds = cache(self._work_out), cache(lambda hand: self._meets(goal, hand))

    def best(self, hand: Counts, deck: Counts, usable: frozenset[str], banished: int) -> Fraction:
        """Banished cards stay in `deck`: they are unseen, so no later draw changes."""
        if self._holds(hand):
            return Fraction(1)
        if not any(copies and pot in usable for copies, pot in zip(hand, self._pots, strict=True)):
            return Fraction(0)
        return self._best(self._merged(hand, usable), self._merged(deck, usable), usable, banished)

    def draws(self, deck: Counts, count: int) -> Iterator[tuple[Counts, int]]:
        """Each way for some cards to fall among the piles, with its number of sets."""
        if not deck:
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise InputError("That is too tangled to count. Use fewer terms or fewer Pots.")
            yield (), 1
            return
        for taken in range(max(0, count - sum(deck[1:])), min(count, deck[0]) + 1):
            for rest, ways in self.draws(deck[1:], count - taken):
                yield (taken, *rest), comb(deck[0], taken) * ways

    def _work_out(
        self, hand: Counts, deck: Counts, usable: frozenset[str], banished: int
    ) -> Fraction:
        chances = [Fraction(0)]
        for pile, name in enumerate(self._pots):
            pot = POTS.get(name)
            if pot and hand[pile] and sum(deck) - banished >= pot.cards + pot.banishes:
                left = usable - pot.rules_out
                rest = self._merged(_with(hand, pile, -1), left)
                unseen = self._merged(deck, left)
                chances.append(self._played(name, rest, unseen, left, banished + pot.banishes))
        return max(chances)

    def _played(
        self, name: str, hand: Counts, deck: Counts, usable: frozenset[str], banished: int
    ) -> Fraction:
        pot, total = POTS[name], Fraction(0)
        for seen, ways in self.draws(deck, pot.cards):
            if not pot.picks_one:
                drawn = tuple(map(sum, zip(hand, seen, strict=True)))
                total += ways * self.best(drawn, _less(deck, seen), usable, banished)
                continue
            picks = []
            for pile in (pile for pile, copies in enumerate(seen) if copies):
                # Duality shuffles the others back in. Prosperity puts them at the bottom.
                rest = _with(deck, pile, -1) if name == DUALITY else _less(deck, seen)
                picks.append(self.best(_with(hand, pile, 1), rest, usable, banished))
            total += ways * max(picks)
        return total / comb(sum(deck), pot.cards)

    def _merged(self, counts: Counts, usable: frozenset[str]) -> Counts:
        """A Pot that can no longer be played is a card like any other."""
        merged = [0] * len(counts)
        for pile, copies in enumerate(counts):
            merged[pile if self._pots[pile] in usable else self._plain[pile]] += copies
        return tuple(merged)

    def _meets(self, condition: Condition, hand: Counts) -> bool:
        match condition:
            case AtLeast(count, kinds):
                return sum(hand[pile] for pile in self._piles_of[kinds]) >= count
            case Not(part):
                return not self._meets(part, hand)
            case All(parts):
                return all(self._meets(part, hand) for part in parts)
        return condition


def _with(counts: Counts, pile: int, change: int) -> Counts:
    return (*counts[:pile], counts[pile] + change, *counts[pile + 1 :])


def _less(counts: Counts, taken: Counts) -> Counts:
    return tuple(have - gone for have, gone in zip(counts, taken, strict=True))

"""The chance of a combination on the first turn, when Pot cards and Upstart Goblin are played.

The player stops as soon as the hand holds the combination, and otherwise makes the play that gives
the best chance of it.

- A *pile* is the cards that neither the combination nor the Pots tell apart.
- The *goal* is what is left of the combination, given the cards in hand. Its kinds are piles.
- An *out* is a card that meets the goal by itself.

Hands that leave the same goal and the same Pots are worked out once. As the goal shrinks, piles
that it no longer tells apart are merged, so there are fewer ways to draw.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

from ...errors import InputError, one_of
from ...pool import Progress
from ...queries.conditions import Condition, at_least, rewritten
from ...queries.counting import parts_of
from ..deck import Deck
from ..odds import Chance, chances, check_playable
from ..query import parse_query
from .pots import DUALITY, POTS, PROSPERITY, pots_in

Counts: TypeAlias = tuple[int, ...]

_MOST_STEPS = 200_000
_STEPS_FOR_A_NEW_HAND = 10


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
    usable &= set(pots_in(deck))
    dealt = min(deck.size, deck.rules.hand + deck.draws_by(1, going_first=going_first))
    if usable:
        found = _Turn(deck, question.condition, frozenset(usable)).chance(dealt, progress)
    else:
        found = chances(deck, question.condition, dealt - deck.rules.hand, False, progress)[-1]
    return Chance(found, (found,), question.text, deck.method)


class _Hand(NamedTuple):
    """All that matters about the cards in hand."""

    goal: Condition  # It does not count `pots`, since a Pot leaves the hand when it is played.
    pots: tuple[int, ...]  # the pile of each Pot that can still be played, in order
    usable: frozenset[str]  # the Pots that no earlier play has ruled out


class _Turn:
    """The best play of one deck's Pots for one combination."""

    def __init__(self, deck: Deck, goal: Condition, usable: frozenset[str]) -> None:
        named = list(dict.fromkeys(part.kinds for part in parts_of(goal)))
        piles: dict[tuple[tuple[bool, ...], str], list[int]] = {}
        for place, card in enumerate(deck.cards):
            pot = card.full_name if card.full_name and card.full_name in usable else ""
            piles.setdefault((tuple(place in kinds for kinds in named), pot), []).append(place)
        pile_of = {place: pile for pile, places in enumerate(piles.values()) for place in places}
        self._sizes = tuple(sum(deck.cards[at].count for at in own) for own in piles.values())
        self._names = [pot for _, pot in piles]
        self._empty, self._steps = _Hand(_over_piles(goal, pile_of), (), usable), 0
        # These caches belong to this one question, and go with it.
        self._with, self._holds = cache(self._add), cache(self._meets_goal)
        self._alike, self._outs = cache(self._first_alike), cache(self._find_outs)
        self._best, self._played = cache(self._best_play), cache(self._play)

    def chance(self, dealt: int, progress: Progress | None) -> Fraction:
        """The chance of the goal, over every hand of so many cards."""
        every, done, ways_to = comb(sum(self._sizes), dealt), 0, Counter[tuple[_Hand, Counts]]()
        for cards, ways in self._draws(self._sizes, dealt):
            hand = self._with_all(self._empty, cards)
            ways_to[hand, self._merged(hand, _less(self._sizes, cards))] += ways
        total = Fraction(0)
        for (hand, deck), ways in ways_to.items():
            total += ways * self._value(hand, deck, 0)
            if progress:
                progress((done := done + ways) / every)
        return total / every

    def _value(self, hand: _Hand, deck: Counts, banished: int) -> Fraction | int:
        """Banished cards stay in `deck`: they are unseen, so no later draw changes."""
        if self._holds(hand):
            return 1
        if not hand.pots:
            return 0
        self._spend(1)
        return self._best(hand, self._merged(hand, deck), banished)

    def _best_play(self, hand: _Hand, deck: Counts, banished: int) -> Fraction | int:
        options: list[Fraction | int] = [0]
        for at, pile in enumerate(hand.pots):
            pot = POTS[name := self._names[pile]]
            if sum(deck) - banished >= pot.cards + pot.banishes:
                rest = _Hand(hand.goal, (), hand.usable - pot.rules_out)
                rest = self._with_all(rest, hand.pots[:at] + hand.pots[at + 1 :])
                unseen = self._merged(rest, deck)
                options.append(self._played(name, rest, unseen, banished + pot.banishes))
        return max(options)

    def _play(self, name: str, hand: _Hand, deck: Counts, banished: int) -> Fraction:
        """The chance of the goal once a Pot has left the hand, and before it shows its cards."""
        count = POTS[name].cards
        if name == DUALITY:
            met = self._duality(hand, deck, banished)
        elif name == PROSPERITY:
            met = self._prosperity(hand, deck, banished)
        else:
            met = sum(
                ways * self._value(self._with_all(hand, cards), _less(deck, cards), banished)
                for cards, ways in self._draws(deck, count)
            )
        return Fraction(met, comb(sum(deck), count))

    def _duality(self, hand: _Hand, deck: Counts, banished: int) -> Fraction | int:
        """The other cards are shuffled back, so only the best of the piles shown matters."""
        values = {
            pile: self._value(self._with(hand, pile), _less(deck, (pile,)), banished)
            for pile, copies in enumerate(deck)
            if copies
        }
        count, no_better = POTS[DUALITY].cards, sum(deck)
        total: Fraction | int = 0
        for pile in sorted(filter(values.get, values), key=values.__getitem__, reverse=True):
            total += values[pile] * (comb(no_better, count) - comb(no_better - deck[pile], count))
            no_better -= deck[pile]
        return total

    def _prosperity(self, hand: _Hand, deck: Counts, banished: int) -> Fraction | int:
        """An out ends the turn. Without one, the cards put on the bottom change a later Pot."""
        count, outs = POTS[PROSPERITY].cards, self._outs(hand)
        others = tuple(0 if pile in outs else copies for pile, copies in enumerate(deck))
        total: Fraction | int = comb(sum(deck), count) - comb(sum(others), count)
        picks = {pile: self._with(hand, pile) for pile, copies in enumerate(others) if copies}
        going_on = {pile: after for pile, after in picks.items() if after.pots}
        for cards, ways in self._draws(others, count) if going_on else ():
            rest, shown = _less(deck, cards), going_on.keys() & cards
            if shown:
                total += ways * max(self._value(going_on[pile], rest, banished) for pile in shown)
        return total

    def _draws(self, deck: Counts, count: int, first: int = 0) -> Iterator[tuple[Counts, int]]:
        """The piles of some cards, from pile `first` on, with the number of such sets of cards."""
        if not count:
            self._spend(1)
            yield (), 1
            return
        for pile in range(first, len(deck)):
            for taken in range(1, min(count, deck[pile]) + 1):
                for rest, ways in self._draws(deck, count - taken, pile + 1):
                    yield (pile,) * taken + rest, comb(deck[pile], taken) * ways

    def _with_all(self, hand: _Hand, piles: Counts) -> _Hand:
        for pile in piles:
            hand = self._with(hand, pile)
        return hand

    def _add(self, hand: _Hand, pile: int) -> _Hand:
        self._spend(_STEPS_FOR_A_NEW_HAND)
        if self._is_playable(hand, pile):
            return hand._replace(pots=tuple(sorted((*hand.pots, pile))))
        return hand._replace(goal=_given(hand.goal, pile))

    def _is_playable(self, hand: _Hand, pile: int) -> bool:
        """Whether one more card of a pile could be played. Most Pots rule out a second copy."""
        name = self._names[pile]
        return name in hand.usable and not (pile in hand.pots and name in POTS[name].rules_out)

    def _meets_goal(self, hand: _Hand) -> bool:
        return _is_met(hand.goal, hand.pots)

    def _find_outs(self, hand: _Hand) -> set[int]:
        return {pile for pile in range(len(self._sizes)) if self._holds(self._with(hand, pile))}

    def _merged(self, hand: _Hand, deck: Counts) -> Counts:
        merged = [0] * len(deck)
        for pile, copies in zip(self._alike(hand), deck, strict=True):
            merged[pile] += copies
        return tuple(merged)

    def _first_alike(self, hand: _Hand) -> list[int]:
        """For each pile, the first one that is just the same to this hand from now on."""
        named = {part.kinds for part in parts_of(hand.goal)}
        marks = [
            ([pile in kinds for kinds in named], pile if self._is_playable(hand, pile) else None)
            for pile in range(len(self._sizes))
        ]
        return list(map(marks.index, marks))

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise InputError("That is too tangled to count. Use fewer terms or fewer Pots.")


def _over_piles(condition: Condition, pile_of: dict[int, int]) -> Condition:
    """A condition on cards, as one on their piles."""
    return rewritten(condition, lambda part: at_least(part.count, (pile_of[k] for k in part.kinds)))


def _given(goal: Condition, pile: int) -> Condition:
    """What is left of a goal once the hand has one more card of a pile."""
    return rewritten(
        goal, lambda part: at_least(part.count - 1, part.kinds) if pile in part.kinds else part
    )


def _is_met(goal: Condition, piles: Counts) -> bool:
    """Whether cards of these piles, and no others, meet a goal."""
    return bool(rewritten(goal, lambda part: sum(p in part.kinds for p in piles) >= part.count))


def _less(deck: Counts, piles: Counts) -> Counts:
    """A deck without one card from each of some piles."""
    left = list(deck)
    for pile in piles:
        left[pile] -= 1
    return tuple(left)

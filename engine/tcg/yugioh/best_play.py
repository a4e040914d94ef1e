"""The best play of a deck's Pots for one combination, which is called the *goal*.

The player stops as soon as the hand meets the goal, and otherwise makes the play that gives the
best chance of it. An *out* is a card that would make a hand meet the goal.

Each Pot is a pile of its own (see `piles`). All the hands that reach one point in the turn are
worked out together, in whole numbers.
"""

from fractions import Fraction
from itertools import accumulate
from math import comb, lcm
from operator import mul
from typing import NamedTuple

import numpy as np

from ...jit import Array
from ...pool import Progress
from ...queries.conditions import Condition
from ...queries.counting import parts_of
from ..deck import Deck
from .budget import CALL, CELL, SORTING, Budget
from .picks import choices, ways_to_hit
from .piles import Piles, every_hand, number_of_hands, ways_to_deal
from .pots import DUALITY, POTS, PROSPERITY


class _Chances(NamedTuple):
    """A chance for each of some hands, as fractions with one denominator."""

    ways: Array
    out_of: int

    def times(self, factor: int) -> Array:
        """The numerators, in a type that has room for them to grow by a factor."""
        return self.ways.astype(_integers(self.out_of * factor), copy=False)

    def over(self, out_of: int) -> Array:
        """The numerators for a multiple of the denominator."""
        return self.times(out_of // self.out_of) * (out_of // self.out_of)


class _Turn(NamedTuple):
    """What has been played so far. Banished cards stay in the deck, since they are unseen."""

    unplayed: tuple[int, ...]  # each pile's cards in the deck and the hand together
    in_deck: int
    usable: frozenset[str]  # the Pots that no earlier play has ruled out
    banished: int = 0

    def can_play(self, name: str) -> bool:
        """Whether a Pot is allowed, and the deck has enough cards for it."""
        needed = POTS[name].cards + POTS[name].banishes
        return name in self.usable and self.in_deck - self.banished >= needed

    def after(self, name: str, pile: int) -> "_Turn":
        """The turn once a Pot has left the hand, and before it shows its cards."""
        pot, unplayed = POTS[name], list(self.unplayed)
        unplayed[pile] -= 1
        usable = self.usable - pot.rules_out
        return _Turn(tuple(unplayed), self.in_deck, usable, self.banished + pot.banishes)


class _Next(NamedTuple):
    """The cards that could come next, with a row for each pile and a column for each hand."""

    left: Array  # the copies in the deck
    is_out: Array

    @property
    def outs(self) -> Array:
        """Each hand's number of outs."""
        return np.asarray((self.left * self.is_out).sum(0, np.int16))

    @property
    def misses(self) -> Array:
        """Where a card can come, and is not an out."""
        return np.asarray((self.left > 0) & ~self.is_out)


class Search:
    """The best play of one deck's Pots for one combination."""

    def __init__(
        self, deck: Deck, goal: Condition, usable: frozenset[str], progress: Progress | None
    ) -> None:
        places = {
            card.full_name: frozenset({place})
            for place, card in enumerate(deck.cards)
            if card.count and card.full_name and card.full_name in usable
        }
        named = [part.kinds for part in parts_of(goal)]
        self._piles = Piles(deck, [*named, *places.values()])
        self._pots = {name: self._piles.of(place)[0] for name, place in places.items()}
        self._goal, self._parts, self._budget = goal, len(named), Budget(progress)
        self._one_card = np.identity(len(self._piles.sizes), np.int8)

    def chance(self, dealt: int) -> Fraction:
        """The chance of the goal, over every hand of so many cards."""
        sizes = self._piles.sizes
        self._budget.spend(number_of_hands(sizes, dealt) * len(sizes) * 2 * CELL)
        hands = every_hand(sizes, dealt)
        self._spend_on_goal(hands.shape[1])
        met, ways = self._piles.meeting(self._goal, hands), ways_to_deal(hands, sizes)
        turn = _Turn(tuple(sizes), sum(sizes) - dealt, frozenset(self._pots))
        playing = ~met & self._holding_a_pot(hands, turn)
        best, every = self._best_play(hands.compress(playing, 1), turn), comb(sum(sizes), dealt)
        gained = Fraction(int(best.times(every) @ ways[playing]), best.out_of)
        return (int(ways[met].sum()) + gained) / every

    def _best_play(self, hands: Array, turn: _Turn) -> _Chances:
        """The chances of hands that do not meet the goal yet."""
        best = _Chances(np.zeros(hands.shape[1], np.int64), 1)
        for name, pile in self._pots.items():
            if turn.can_play(name) and (holding := hands[pile] > 0).any():
                rest = hands.compress(holding, 1)
                rest[pile] -= 1
                played = self._play(name, rest, turn.after(name, pile))
                out_of = lcm(best.out_of, played.out_of)
                best = _Chances(best.over(out_of), out_of)
                best.ways[holding] = np.maximum(best.ways[holding], played.over(out_of))
        return best

    def _play(self, name: str, hands: Array, turn: _Turn) -> _Chances:
        if name == DUALITY:
            return self._duality(hands, turn)
        if name == PROSPERITY:
            return self._prosperity(hands, turn)
        return self._draw(hands, turn, POTS[name].cards)

    def _draw(self, hands: Array, turn: _Turn, count: int) -> _Chances:
        """Cards are drawn one at a time, but only the hand after the last one is judged."""
        later = turn._replace(in_deck=turn.in_deck - 1)
        if count > 1:
            coming = _Next(self._left(hands, turn), np.zeros(hands.shape, bool))
            piles, whose = np.nonzero(coming.misses)
        else:
            coming = self._next(hands, turn)
            piles, whose = self._going_on(hands, turn, coming)
        larger, places = self._with_one_more(hands, piles, whose)
        then = self._draw(larger, later, count - 1) if count > 1 else self._best_play(larger, later)
        ways = _Chances(coming.outs, 1).times(then.out_of * turn.in_deck) * then.out_of
        self._add(ways, whose, then.times(turn.in_deck)[places], coming.left[piles, whose])
        return _Chances(ways, then.out_of * turn.in_deck)

    def _duality(self, hands: Array, turn: _Turn) -> _Chances:
        """The other cards are shuffled back, so only the best of the piles shown matters."""
        coming, sets = self._next(hands, turn), _sets(turn.in_deck, POTS[DUALITY].cards)
        piles, whose = self._going_on(hands, turn, coming)
        larger, places = self._with_one_more(hands, piles, whose)
        then = self._best_play(larger, turn._replace(in_deck=turn.in_deck - 1))

        # Each hand's picks, from the worst to the best. A pick is taken when it is among the cards
        # shown, and all of them are from its own pile or from worse ones.
        self._budget.spend(len(places) * SORTING)
        order = np.lexsort((np.argsort(np.argsort(then.ways))[places], whose))
        piles, whose, places = piles[order], whose[order], places[order]
        copies, misses, every = coming.left[piles, whose], turn.in_deck - coming.outs, int(sets[-1])
        so_far = np.cumsum(copies)
        better = so_far[np.searchsorted(whose, whose, "right") - 1] - so_far
        no_better = misses[whose] - better
        ways = _Chances(every - sets[misses], every).over(every * then.out_of)
        self._add(
            ways, whose, then.times(every)[places], sets[no_better] - sets[no_better - copies]
        )
        return _Chances(ways, every * then.out_of)

    def _prosperity(self, hands: Array, turn: _Turn) -> _Chances:
        """An out ends the turn. Only Duality can follow, and it sees none of the six again."""
        coming, shown = self._next(hands, turn), POTS[PROSPERITY].cards
        sixes, misses = _sets(turn.in_deck, shown), turn.in_deck - coming.outs
        at_once = _Chances(sixes[-1] - sixes[misses], int(sixes[-1]))
        later = turn._replace(in_deck=turn.in_deck - shown)
        if not later.can_play(DUALITY):
            return at_once

        duality, threes = self._pots[DUALITY], _sets(later.in_deck, POTS[DUALITY].cards)
        hitting = threes[-1] - threes[::-1]  # the threes with an out in them, by the number of outs
        out_of = at_once.out_of * int(threes[-1])
        # A hand with no Duality can only go on by picking one, and then has the same outs.
        copies = coming.left[duality] * coming.misses[duality]
        picking = _Chances(sixes[misses] - sixes[misses - copies], at_once.out_of)
        then = picking.times(int(threes[-1])) * hitting.take(coming.outs, mode="clip")
        holding = hands[duality] > 0
        then[holding] = self._pick_then_duality(hands, coming, holding, hitting)
        return _Chances(at_once.over(out_of) + then, out_of)

    def _pick_then_duality(
        self, hands: Array, coming: _Next, holding: Array, hitting: Array
    ) -> list[int]:
        """The ways for Prosperity to miss and Duality to hit, for the hands `holding` a Duality."""
        rest = hands.compress(holding, 1)
        rest[self._pots[DUALITY]] -= 1
        piles, count = rest.shape
        self._budget.spend(count * piles * CALL * 3 // 4)
        self._spend_on_goal(count * piles**2)
        two_cards = (self._one_card[:, :, None] + self._one_card[:, None, :]).reshape(piles, -1)
        is_pair = self._piles.meeting_with(self._goal, rest, two_cards).reshape(piles, piles, count)
        each = choices(coming.left[:, holding], coming.misses[:, holding], is_pair)
        return ways_to_hit(each, hitting, self._budget)

    def _left(self, hands: Array, turn: _Turn) -> Array:
        self._budget.spend(hands.size * CELL + 30 * CALL)
        return np.asarray(np.array(turn.unplayed, np.int16)[:, None] - hands)

    def _next(self, hands: Array, turn: _Turn) -> _Next:
        self._spend_on_goal(hands.size)
        left = self._left(hands, turn)
        return _Next(left, self._piles.meeting_with(self._goal, hands, self._one_card))

    def _holding_a_pot(self, hands: Array, turn: _Turn) -> Array:
        return np.asarray(hands[[self._pots[name] for name in turn.usable]].any(0))

    def _going_on(self, hands: Array, turn: _Turn, coming: _Next) -> tuple[Array, ...]:
        """The piles and hands for which a card is no out, but leaves a Pot to be played."""
        is_a_pot = self._holding_a_pot(self._one_card, turn)[:, None]
        return np.nonzero(coming.misses & (is_a_pot | self._holding_a_pot(hands, turn)))

    def _with_one_more(self, hands: Array, piles: Array, whose: Array) -> tuple[Array, Array]:
        """The different hands made by adding a card of `piles` to `whose`, and which each makes."""
        self._budget.spend(len(piles) * SORTING)
        # A hand's code has a digit for each pile, in a base that is one more than the pile's size.
        *units, codes_in_all = accumulate((size + 1 for size in self._piles.sizes), mul, initial=1)
        unit: Array = np.array(units, _integers(codes_in_all))
        self._budget.spend_on_sums(unit, hands.size + 5 * len(piles))
        codes = np.einsum("p,ph->h", unit, hands)[whose] + unit[piles]
        _, first, places = np.unique(codes, return_index=True, return_inverse=True)
        larger = hands.take(whose[first], 1)
        larger[piles[first], np.arange(len(first))] += 1
        return larger, places

    def _add(self, ways: Array, whose: Array, chances: Array, weights: Array) -> None:
        self._budget.spend_on_sums(ways, len(whose))
        np.add.at(ways, whose, chances * weights)

    def _spend_on_goal(self, hands: int) -> None:
        """Judging a hand takes a fraction of a step for each count in the goal."""
        self._budget.spend(self._parts * (hands // 6 + 4 * CALL))


def _sets(most: int, count: int) -> Array:
    """The number of sets of `count` cards among none, one, two and so on up to `most`."""
    return np.array([comb(cards, count) for cards in range(most + 1)])


def _integers(largest: int) -> type:
    """A type for arrays of whole numbers up to a size: Python's own, where 64 bits are too few."""
    return np.int64 if largest <= np.iinfo(np.int64).max else object

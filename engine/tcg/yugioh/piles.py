"""Many hands at once, as arrays, for a question that tells only some cards apart.

A *pile* is the cards that the question does not tell apart. The first pile is the cards that it
does not name, and may be empty. An array of *hands* has a row for each pile and a column for each
hand, and holds the number of that pile's cards in that hand.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import comb

import numpy as np

from ...jit import Array
from ...queries.conditions import All, AtLeast, Condition, Not
from ...queries.counting import cells_of
from ..deck import Deck

_MORE_THAN_ANY_HAND = 100


class Piles:
    """The piles that some sets of a deck's cards make. A card is known by its place in the deck."""

    def __init__(self, deck: Deck, named: Iterable[frozenset[int]]) -> None:
        sets = list(set(named))
        cells = cells_of(len(deck.cards), sets)
        self._places = [cells.pop((False,) * len(sets), []), *cells.values()]
        self.sizes = [sum(deck.cards[at].count for at in places) for places in self._places]

    def of(self, cards: frozenset[int]) -> list[int]:
        """The piles that hold some cards, which have to be whole piles."""
        return [pile for pile, places in enumerate(self._places) if not cards.isdisjoint(places)]

    def meeting(self, goal: Condition, hands: Array) -> Array:
        """Whether each hand meets a goal."""
        nothing = np.zeros((len(self.sizes), 1), np.int8)
        [met] = self.meeting_with(goal, hands, nothing)
        return np.asarray(met)

    def meeting_with(self, goal: Condition, hands: Array, additions: Array) -> Array:
        """Whether each hand meets a goal with more cards: a row for each column of `additions`."""
        match goal:
            case AtLeast(count, kinds):
                piles = self.of(kinds)
                held, added = hands[piles].sum(0, np.int8), additions[piles].sum(0, np.int8)
                return np.asarray(held >= min(count, _MORE_THAN_ANY_HAND) - added[:, None])
            case Not(part):
                return ~self.meeting_with(part, hands, additions)
            case All(parts):
                each = (self.meeting_with(part, hands, additions) for part in parts)
                return reduce(np.logical_and, each)
        return np.full((additions.shape[1], hands.shape[1]), goal)


def every_hand(sizes: Sequence[int], cards: int) -> Array:
    """Each way for so many cards to fall among piles of these sizes.

    >>> every_hand([1, 3], 2).tolist()
    [[1, 0], [1, 2]]
    """
    by_size = [np.zeros((len(sizes), count), np.int8) for count in [1] + [0] * cards]
    for pile, size in enumerate(sizes):
        for total in reversed(range(1, cards + 1)):  # The smaller hands do not hold this pile yet.
            more = [by_size[total - taken].copy() for taken in range(1, min(size, total) + 1)]
            for taken, hands in enumerate(more, start=1):
                hands[pile] = taken
            by_size[total] = np.hstack([by_size[total], *more])
    return by_size[cards]


def number_of_hands(sizes: Sequence[int], cards: int) -> int:
    """How many hands `every_hand` would list."""
    counts = [1] + [0] * cards
    for size in sizes:
        counts = [sum(counts[max(0, total - size) : total + 1]) for total in range(cards + 1)]
    return counts[cards]


def ways_to_deal(hands: Array, sizes: Sequence[int]) -> Array:
    """The number of sets of cards that each hand stands for, with piles of these sizes."""
    ways, most = np.ones(hands.shape[1], np.int64), int(hands.max(initial=0))
    for held, size in zip(hands, sizes, strict=True):
        ways *= np.array([comb(size, count) for count in range(most + 1)]).take(held)
    return ways

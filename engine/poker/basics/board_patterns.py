"""The 2,598,960 boards, sorted into the few thousand kinds that play differently.

- A *class* is a multiset of five ranks, such as K-K-7-4-2. There are 6,175. Flushes aside, every
  board of a class plays alike.
- At most one suit has three or more board cards. Its ranks are a *suited set*, such as K-7-2 of
  hearts. There are 2,288.
- The *rest* is the ranks of the zero to two cards outside that suit, such as K-4.
- A *pattern* is a suited set with a rest. There are 36,608 for each suit.
- A *pair* is the ranks of two hole cards. There are 91.

So a count plays each class once, weighted by its ways to be dealt, and then puts right the
patterns on which a flush changes the result.
"""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from ...bits import bit_count
from ...jit import Array, helper
from ...once import once
from .evaluator import ALL_RANKS, RANK_KEYS, evaluator, rank_slots
from .variants import Variant

NO_RANK = 13
"""Fills the places of a multiset that has fewer ranks."""

EVERY_SUIT = 0x0001_0001_0001_0001
"""Times a mask of ranks, this gives all of the cards of those ranks."""

CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int64)
KEYS = np.append(RANK_KEYS, 0)
"""The evaluator's key for each rank, and none for `NO_RANK`."""

PAIRS = np.array(list(combinations_with_replacement(range(13), 2)))
"""The lower and the higher rank of each pair."""

PAIR_OF = np.zeros((13, 13), np.uint8)
PAIR_OF[PAIRS[:, 0], PAIRS[:, 1]] = PAIR_OF[PAIRS[:, 1], PAIRS[:, 0]] = np.arange(len(PAIRS))


class Patterns(NamedTuple):
    """The classes, suited sets and rests of one deck. Shorter sets and rests come first."""

    classes: Array  # [class, 5] -> rank, the lowest first
    groups: Array  # [class, 5] -> 5 * rank + repeats, once for each of its ranks
    class_at: Array  # the evaluator's slot for five ranks -> class
    suited: Array  # suited set -> its mask of ranks
    suited_at: Array  # mask of ranks -> suited set; one past the last if it has under three
    first_flush: Array  # hole cards of the suit -> the first suited set that gives them a flush
    rests: Array  # [rest, 2] -> rank or NO_RANK
    rests_of: Array  # suited set -> the start and end of the rests that complete it
    suited_of: Array  # rest -> the start and end of the suited sets that it completes
    class_of: Array  # [suited set, rest] -> class


class Counts(NamedTuple):
    """Working space for playing known hands over the classes."""

    ways: Array  # 5 * rank + repeats -> the ways to deal that many cards of the rank
    boards: Array  # class -> its boards that have not been given to a flush
    rest_ways: Array  # rest -> the ways to deal it from the other three suits
    best: Array  # class -> the best strength, flushes aside
    winners: Array  # class -> the players who hold it, a bit each


class Contest(NamedTuple):
    """Who is best on each suited set, or on each of Omaha's low sets."""

    own: Array  # the strengths of the player being shown
    best: Array
    winners: Array  # a bit a player


@once
def board_patterns(variant: Variant) -> Patterns:
    """The patterns of a variant's deck."""
    ranks = variant.ranks
    classes = _padded((r for r in combinations_with_replacement(ranks, 5) if r[0] != r[4]), 5)
    suited = _padded((row for size in (3, 4, 5) for row in combinations(ranks, size)), 5)
    rests = _padded((r for size in range(3) for r in combinations_with_replacement(ranks, size)), 2)

    repeats = (classes[:, :, None] == classes[:, None, :]).sum(2)
    is_first = np.diff(classes.astype(int), prepend=-1) > 0
    class_at = np.zeros(len(evaluator(variant).by_ranks), np.uint16)
    class_at[rank_slots(KEYS[classes].sum(1))] = np.arange(len(classes))
    masks = ((1 << suited.astype(int)).sum(1, where=suited != NO_RANK)).astype(np.uint16)
    suited_at = np.full(ALL_RANKS + 1, len(masks), np.uint16)
    suited_at[masks] = np.arange(len(masks))

    suited_sizes, rest_sizes = (suited != NO_RANK).sum(1), (rests != NO_RANK).sum(1)
    is_board = suited_sizes[:, None] + rest_sizes == 5
    keys = (KEYS[suited].sum(1)[:, None] + KEYS[rests].sum(1))[is_board]
    class_of = np.zeros(is_board.shape, np.uint16, order="F")  # This keeps its patterns together.
    class_of[is_board] = class_at[rank_slots(keys)]
    return Patterns(
        classes=classes,
        groups=np.where(is_first, 5 * classes + repeats, 5 * NO_RANK).astype(np.uint8),
        class_at=class_at,
        suited=masks,
        suited_at=suited_at,
        first_flush=np.searchsorted(suited_sizes, [5, 4, 3]),
        rests=rests,
        rests_of=_spans(rest_sizes, 5 - suited_sizes),
        suited_of=_spans(suited_sizes, 5 - rest_sizes),
        class_of=class_of,
    )


def empty_counts(patterns: Patterns) -> Counts:
    """Working space for these patterns."""
    classes = len(patterns.classes)
    return Counts(
        ways=np.ones(5 * (NO_RANK + 1), np.int32),
        boards=np.empty(classes, np.int32),
        rest_ways=np.empty(len(patterns.rests), np.int32),
        best=np.empty(classes, np.int16),
        winners=np.empty(classes, np.uint16),
    )


def empty_contest(size: int) -> Contest:
    """A contest on this many sets, with no winners yet."""
    return Contest(np.empty(size, np.int16), np.empty(size, np.int16), np.zeros(size, np.uint16))


def _padded(rows: Iterable[tuple[int, ...]], width: int) -> Array:
    return np.array([row + (NO_RANK,) * (width - len(row)) for row in rows], np.uint8)


def _spans(ordered: Array, wanted: Array) -> Array:
    ends = [np.searchsorted(ordered, wanted, "left"), np.searchsorted(ordered, wanted, "right")]
    return np.stack(ends, axis=1).astype(np.uint64)


@helper
def cards_left(gone: int, rank: int) -> int:
    """How many cards of a rank are not in the mask `gone`. `NO_RANK` has one way to be dealt."""
    return 1 if rank == NO_RANK else 4 - bit_count((gone >> rank) & EVERY_SUIT)


@helper
def count_classes(patterns: Patterns, gone: int, counts: Counts) -> None:
    """Fill in each class's boards: the product, over its ranks, of C(cards left, repeats)."""
    for rank in range(13):
        for repeats in range(5):
            counts.ways[5 * rank + repeats] = CHOOSE[cards_left(gone, rank), repeats]
    for board in range(len(patterns.groups)):
        ways = 1
        for place in range(5):
            ways *= counts.ways[patterns.groups[board, place]]
        counts.boards[board] = ways


@helper
def count_rests(patterns: Patterns, gone: int, suit: int, counts: Counts) -> None:
    """Fill in the ways to deal each rest from outside a suit."""
    gone |= ALL_RANKS << 16 * suit
    for rest in range(len(patterns.rests)):
        first, second = patterns.rests[rest, 0], patterns.rests[rest, 1]
        one, two = cards_left(gone, first), cards_left(gone, second)
        counts.rest_ways[rest] = CHOOSE[one, 2] if first == second != NO_RANK else one * two


@helper
def clear(best: Array, winners: Array) -> None:
    """Start again, with no hand shown on any board."""
    for board in range(len(best)):
        best[board] = winners[board] = 0


@helper
def show(strengths: Array, player: int, best: Array, winners: Array) -> None:
    """Update the best strength on each board, and who holds it, with one more player's."""
    bit = np.uint16(1 << player)
    for board in range(len(best)):  # With no branch in it, this loop runs in vectors.
        own, before = np.int16(strengths[board]), best[board]
        winners[board] = winners[board] * (own <= before) | bit * (own >= before)
        best[board] = max(own, before)


@helper
def give_to_flush(patterns: Patterns, suited: int, flush: int, counts: Counts) -> int:
    """Take from their classes the boards of a suited set on which `flush` wins, and count them."""
    moved = 0
    for rest in range(patterns.rests_of[suited, 0], patterns.rests_of[suited, 1]):
        board = patterns.class_of[suited, rest]
        ways = counts.rest_ways[rest] * (flush > counts.best[board])
        counts.boards[board] -= ways
        moved += ways
    return moved

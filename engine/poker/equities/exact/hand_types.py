"""Two-card hands, sorted into the 338 *types* that one suit can tell apart.

A type is a pair of ranks and a *kind*: whether both cards, the lower, the higher or neither is in
the suit. Hands of one type have the same strength on every pattern of that suit, and leave the same
ways to deal it. A type's number is `WIDTH * kind + pair`, so each kind fills one row of lanes.
"""

from typing import NamedTuple

import numpy as np

from ....jit import Array, helper
from ....once import once
from ...basics.board_patterns import KEYS, NO_RANK, PAIR_OF, PAIRS, board_patterns
from ...basics.combos import HIGH, LOW
from ...basics.evaluator import evaluator, rank_slots
from ...basics.lanes import WIDTH, Lanes, aligned_rows, larger, load
from ...basics.variants import Variant

BOTH, LOWER, HIGHER, NEITHER = range(4)
KINDS = 4
IN_SUIT = np.array([2, 1, 1, 0])
"""The number of cards that each kind has in the suit."""

BLOCKED = np.iinfo(np.int16).max
"""Stands for the flush of a hand that holds a card of the board. No real hand beats or ties it."""


def _types() -> Array:
    suits = np.arange(4)[:, None]
    lower, higher = suits == LOW % 4, suits == HIGH % 4
    kinds = np.select([lower & higher, lower, higher], [BOTH, LOWER, HIGHER], NEITHER)
    kinds[(kinds == HIGHER) & (LOW // 4 == HIGH // 4)] = LOWER  # A pocket pair has no higher card.
    return np.asarray(WIDTH * kinds + PAIR_OF[LOW // 4, HIGH // 4], np.uint16)


def _outside() -> Array:
    held = np.zeros((KINDS, NO_RANK + 1, WIDTH), np.int16)
    lower, higher = (np.arange(NO_RANK + 1)[:, None] == ranks for ranks in PAIRS.T)
    held[[HIGHER, NEITHER], :, : len(PAIRS)] += lower
    held[[LOWER, NEITHER], :, : len(PAIRS)] += higher
    return held


def _suited_ranks() -> Array:
    ranks = np.zeros((KINDS, WIDTH), np.uint16)
    lower, higher = 1 << PAIRS.T.astype(np.uint16)
    ranks[:NEITHER, : len(PAIRS)] = lower | higher, lower, higher
    return ranks.ravel()


TYPE_OF = _types()
"""[suit, combo] -> type."""

OUTSIDE = _outside()
"""[kind, rank, pair] -> how many cards of that rank the type holds outside the suit."""

SUITED_RANKS = _suited_ranks()
"""[type] -> a bit for each rank that it holds in the suit."""


class Strengths(NamedTuple):
    """The strength of every type on every pattern is the larger of `plain` and `flush`."""

    plain: Array  # [class, pair], flushes aside
    plain_by_pair: Array  # the same by [pair, class]
    flush: Array  # [suited set, kind, pair]; 0 with no flush, or BLOCKED


@once
def type_strengths(variant: Variant) -> Strengths:
    """The tables for a variant, about 4 MB, worked out from its evaluator."""
    tables, patterns = evaluator(variant), board_patterns(variant)
    plain = aligned_rows(len(patterns.classes))
    board_keys = KEYS[patterns.classes].sum(1)
    copies = (patterns.classes == np.arange(13)[:, None, None]).sum(2)
    for pair, (low, high) in enumerate(PAIRS):
        possible = np.maximum(copies[low], copies[high]) + 1 + (low == high) <= 4
        keys = board_keys[possible] + KEYS[low] + KEYS[high]
        plain[possible, pair] = tables.by_ranks[rank_slots(keys)]

    flush = aligned_rows(len(patterns.suited), KINDS)
    shown, (lower, higher) = patterns.suited[:, None], (1 << PAIRS.T).astype(np.uint16)
    for kind, own in enumerate([lower | higher, lower, higher, 0 * lower]):
        flush[:, kind, : len(PAIRS)] = np.where(shown & own, BLOCKED, tables.by_flush[shown | own])
    return Strengths(plain, np.ascontiguousarray(plain.T[: len(PAIRS)]), flush)


@helper
def with_and_without_flushes(plain: Lanes, flush: Lanes) -> tuple[Lanes, Lanes]:
    """The true strengths, and those that ignore flushes. A blocked hand is BLOCKED in both."""
    return larger(plain, flush), larger(plain, flush * (flush == BLOCKED))


@helper
def twice_the_ways(first: int, second: int, one_left: int, two_left: int, held: Array) -> Lanes:
    """Twice the ways to deal a rest of two ranks, once each lane has taken the cards in `held`.

    `one_left` and `two_left` are the cards of each rank before that. Doubling avoids a division.
    """
    one, two = one_left - load(held[first]), two_left - load(held[second])
    ways: Lanes = one * (two - 1) if first == second != NO_RANK else one * (two + two)
    return ways

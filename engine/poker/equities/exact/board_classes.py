"""Known hands before the flop, counted over classes of boards rather than boards.

Each class is played once, without flushes, and weighted by its ways to be drawn. Each suit's
patterns then move weight to the best flush wherever that beats the class's best hand.
`basics.board_patterns` explains the words.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ....bits import bit_count
from ....jit import Array, helper, kernel
from ....pool import Chunk, Runner
from ...basics.board_patterns import (
    PAIR_OF,
    Contest,
    Counts,
    Patterns,
    board_patterns,
    clear,
    count_classes,
    count_rests,
    empty_contest,
    empty_counts,
    give_to_flush,
    show,
)
from ...basics.cards import mask_of
from ...basics.combos import COMBO_MASKS, HIGH, LOW
from ...basics.evaluator import ALL_RANKS, Evaluator, evaluator
from ...basics.showdown import share_of
from ...basics.symmetry import distinct_deals
from ...basics.variants import CATEGORIES, HOLDEM, Variant
from ..possible_hands import Deals, deal_blocks
from ..spot import Spot
from ..tally import DEALT, SHARE, TIED, WON, Tally, empty_tally, spread, summed
from .hand_types import type_strengths

_DEALS_A_CHUNK = 128


class Scratch(NamedTuple):
    """Working space for one deal."""

    counts: Counts
    flushes: Contest
    category: Array  # [player, class], flushes aside
    pots: Array  # winners -> boards
    made: Array  # [player, category] -> boards


def count(spot: Spot, deals: float, detail: bool, runner: Runner) -> tuple[Tally, int]:
    """The tally over every deal of hands, of which there are about `deals`, and their number."""
    play = partial(tally_deals, dead=mask_of(spot.dead), detail=detail, variant=spot.variant)
    if max(spot.sizes) == 1:
        hands = spot.weights.argmax(1).astype(np.uint16)[None]
        deal = Deals(hands, COMBO_MASKS[hands].sum(1), np.ones(1))
        [tally] = runner.results([Chunk(partial(play, deal), 1.0)])
        return tally, 1
    group, dealt = spot.symmetry, 0

    def chunks() -> Iterator[Chunk[Tally]]:
        nonlocal dealt
        for block in deal_blocks(spot.weights, _DEALS_A_CHUNK * len(group)):
            dealt += len(block.hands)
            first, copies = distinct_deals(block.hands, group)
            distinct = Deals(block.hands[first], block.masks[first], block.weights[first] * copies)
            for start in range(0, len(copies), _DEALS_A_CHUNK):
                part = Deals(*(column[start : start + _DEALS_A_CHUNK] for column in distinct))
                share = copies[start : start + _DEALS_A_CHUNK].sum() / deals
                yield Chunk(partial(play, part), share)

    tally = summed(runner.results(chunks()), spot.players)
    return spread(tally, group) if detail else tally, dealt


def tally_deals(deals: Deals, dead: int, detail: bool, variant: Variant = HOLDEM) -> Tally:
    """The tally of some deals of hands over every board."""
    players, patterns = deals.hands.shape[1], board_patterns(variant)
    scratch = Scratch(
        counts=empty_counts(patterns),
        flushes=empty_contest(len(patterns.suited)),
        category=np.empty((players, len(patterns.classes)), np.uint8),
        pots=np.empty(1 << players, np.int64),
        made=np.empty((players, len(CATEGORIES)), np.int64),
    )
    tally, plain = empty_tally(players), type_strengths(variant).plain_by_pair
    _count_deals(evaluator(variant), patterns, plain, deals, dead, detail, scratch, tally)
    return tally


@helper
def _play_classes(
    tables: Evaluator, plain: Array, hands: Array, detail: bool, scratch: Scratch
) -> None:
    counts = scratch.counts
    clear(counts.best, counts.winners)
    for player in range(len(hands)):
        strengths = plain[PAIR_OF[HIGH[hands[player]] >> 2, LOW[hands[player]] >> 2]]
        show(strengths, player, counts.best, counts.winners)
        for board in range(len(strengths) if detail else 0):
            category = tables.category[strengths[board]]
            scratch.category[player, board] = category
            scratch.made[player, category] += counts.boards[board]


@helper
def _recategorise(
    patterns: Patterns, suited: int, player: int, category: int, scratch: Scratch
) -> None:
    for rest in range(patterns.rests_of[suited, 0], patterns.rests_of[suited, 1]):
        ways = scratch.counts.rest_ways[rest]
        if ways:
            scratch.made[player, scratch.category[player, patterns.class_of[suited, rest]]] -= ways
            scratch.made[player, category] += ways


@helper
def _play_flushes(
    tables: Evaluator,
    patterns: Patterns,
    hands: Array,
    gone: int,
    suit: int,
    detail: bool,
    scratch: Scratch,
) -> None:
    taken, flushes = gone >> 16 * suit, scratch.flushes
    count_rests(patterns, gone, suit, scratch.counts)
    clear(flushes.best, flushes.winners)
    earliest = len(patterns.suited)
    for player in range(len(hands)):
        held = (COMBO_MASKS[hands[player]] >> 16 * suit) & ALL_RANKS
        start = patterns.first_flush[bit_count(held)]
        earliest, sets, own = min(earliest, start), patterns.suited[start:], flushes.own[start:]
        for suited in range(len(sets)):
            own[suited] = tables.by_flush[np.uint16(sets[suited] | held)]
        show(own, player, flushes.best[start:], flushes.winners[start:])
        for suited in range(len(sets) if detail else 0):
            if not sets[suited] & taken:
                category = tables.category[own[suited]]
                _recategorise(patterns, start + suited, player, category, scratch)
    for place in range(np.uint64(earliest), np.uint64(len(patterns.suited))):
        if not patterns.suited[place] & taken:
            moved = give_to_flush(patterns, place, flushes.best[place], scratch.counts)
            scratch.pots[flushes.winners[place]] += moved


@helper
def _credit(hands: Array, weight: float, scratch: Scratch, tally: Tally) -> None:
    for winners in range(1, len(scratch.pots)):
        pot = weight * scratch.pots[winners]
        if not pot:
            continue
        for player in range(len(hands)):
            tally.combos[player, hands[player], DEALT] += pot
            if (winners >> player) & 1:
                tally.combos[player, hands[player], WON if bit_count(winners) == 1 else TIED] += pot
                tally.combos[player, hands[player], SHARE] += share_of(pot, winners, player)
    for player in range(len(hands)):
        for category in range(scratch.made.shape[1]):
            tally.categories[player, category] += weight * scratch.made[player, category]


@kernel
def _count_deals(
    tables: Evaluator,
    patterns: Patterns,
    plain: Array,
    deals: Deals,
    dead: int,
    detail: bool,
    scratch: Scratch,
    tally: Tally,
) -> None:
    """Add to `tally` each deal of known hands, played over every board that avoids `dead`.

    A class of boards has the product, over its ranks, of C(cards left, repeats) members. They go to
    the class's winners, except for those on which a flush is better, which go to the best flush.
    """
    for deal in range(len(deals.masks)):
        hands, gone = deals.hands[deal], deals.masks[deal] | dead
        scratch.pots[:] = 0
        scratch.made[:] = 0
        count_classes(patterns, gone, scratch.counts)
        _play_classes(tables, plain, hands, detail, scratch)
        for suit in range(4):
            _play_flushes(tables, patterns, hands, gone, suit, detail, scratch)
        for board in range(len(patterns.classes)):
            scratch.pots[scratch.counts.winners[board]] += scratch.counts.boards[board]
        _credit(hands, deals.weights[deal], scratch, tally)

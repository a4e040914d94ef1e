"""Known Omaha hands before the flop, counted over classes of boards rather than boards.

A hand's strengths on all 6,175 classes are the largest of its pairs' rows, place by place. Each
class is played once and weighted by its ways to be dealt. Each suit's patterns then move boards to
the best flush wherever that beats the class's best hand. A flush never changes who has the low.
"""

from typing import NamedTuple

import numpy as np

from ...jit import Array, helper, kernel
from ..basics.board_patterns import (
    Contest,
    Counts,
    clear,
    count_classes,
    count_rests,
    empty_contest,
    empty_counts,
    give_to_flush,
    show,
)
from ..basics.combos import CARD_MASKS
from .tables import CARD_PAIRS, NO_PAIR, SUITED_PAIRS, Tables, omaha_tables
from .tally import MADE_LOW, Tally, award, credit_pots, empty_tally


class Scratch(NamedTuple):
    """Working space for one deal."""

    counts: Counts
    plain: Array  # [player, class] -> strength, flushes aside
    flushes: Contest
    lows: Contest
    pots: Array  # winners -> boards with no low


def tally_deals(deals: Array, dead: int, hi_lo: bool, detail: bool) -> Tally:
    """The tally over every board of the cards in `deals[deal, player, place]`."""
    tables, players = omaha_tables(), deals.shape[1]
    flushes, lows = empty_contest(len(tables.flush)), empty_contest(len(tables.low))
    plain, pots = np.empty((players, len(tables.plain)), np.int16), np.zeros(1 << players, np.int64)
    scratch = Scratch(empty_counts(tables.patterns), plain, flushes, lows, pots)
    tally = empty_tally(players)
    _count_deals(tables, deals, dead, hi_lo, detail, scratch, tally)
    return tally


@helper
def _best_of_pairs(by_pair: Array, pair_of: Array, hand: Array, best: Array) -> bool:
    """Fill `best` with the largest of a hand's rows, and return whether it has any."""
    found = False
    for board in range(len(best)):
        best[board] = 0
    for second in range(len(hand)):
        for first in range(second):
            pair = pair_of[hand[first], hand[second]]
            if pair != NO_PAIR:
                found, row = True, by_pair[pair]
                for board in range(len(best)):
                    best[board] = max(best[board], row[board])
    return found


@helper
def _play_classes(
    tables: Tables, hands: Array, detail: bool, scratch: Scratch, tally: Tally
) -> None:
    counts = scratch.counts
    clear(counts.best, counts.winners)
    for player in range(len(hands)):
        plain = scratch.plain[player]
        _best_of_pairs(tables.plain_by_pair, CARD_PAIRS, hands[player], plain)
        show(plain, player, counts.best, counts.winners)
        for board in range(len(plain) if detail else 0):
            tally.made[player, tables.evaluator.category[plain[board]]] += counts.boards[board]


@helper
def _play_lows(tables: Tables, hands: Array, detail: bool, scratch: Scratch, tally: Tally) -> None:
    lows = scratch.lows
    clear(lows.best, lows.winners)
    for player in range(len(hands)):
        _best_of_pairs(tables.low_by_pair, CARD_PAIRS, hands[player], lows.own)
        show(lows.own, player, lows.best, lows.winners)
        for board in range(len(tables.low_set) if detail else 0):
            if lows.own[tables.low_set[board]]:
                tally.made[player, MADE_LOW] += scratch.counts.boards[board]
    for low_set in range(len(lows.best)):
        if not lows.best[low_set]:
            lows.winners[low_set] = 0


@helper
def _recategorise(tables: Tables, player: int, gone: int, scratch: Scratch, tally: Tally) -> None:
    """Count a player's flushes as such, except where they also have a full house or better."""
    patterns, category = tables.patterns, tables.evaluator.category
    for suited in range(len(patterns.suited)):
        if patterns.suited[suited] & gone:
            continue
        flush = scratch.flushes.own[suited]
        for rest in range(patterns.rests_of[suited, 0], patterns.rests_of[suited, 1]):
            plain = scratch.plain[player, patterns.class_of[suited, rest]]
            ways = scratch.counts.rest_ways[rest] * (flush > plain)
            tally.made[player, category[plain]] -= ways
            tally.made[player, category[flush]] += ways


@helper
def _give_high_to_flush(tables: Tables, suited: int, scratch: Scratch, tally: Tally) -> None:
    """Like `give_to_flush`, but pattern by pattern, since the rest decides who has the low."""
    patterns, counts, flushes = tables.patterns, scratch.counts, scratch.flushes
    for rest in range(patterns.rests_of[suited, 0], patterns.rests_of[suited, 1]):
        board = patterns.class_of[suited, rest]
        if flushes.best[suited] > counts.best[board]:
            counts.boards[board] -= counts.rest_ways[rest]
            low = scratch.lows.winners[tables.low_set[board]]
            award(tally, scratch.pots, flushes.winners[suited], low, counts.rest_ways[rest])


@helper
def _play_flushes(
    tables: Tables,
    hands: Array,
    gone: int,
    suit: int,
    hi_lo: bool,
    detail: bool,
    scratch: Scratch,
    tally: Tally,
) -> None:
    patterns, flushes, anyone = tables.patterns, scratch.flushes, False
    count_rests(patterns, gone, suit, scratch.counts)
    clear(flushes.best, flushes.winners)
    for player in range(len(hands)):
        if _best_of_pairs(tables.flush_by_pair, SUITED_PAIRS[suit], hands[player], flushes.own):
            anyone = True
            show(flushes.own, player, flushes.best, flushes.winners)
            if detail:
                _recategorise(tables, player, gone >> 16 * suit, scratch, tally)
    for suited in range(len(patterns.suited) if anyone else 0):
        if patterns.suited[suited] & (gone >> 16 * suit):
            continue
        if hi_lo:
            _give_high_to_flush(tables, suited, scratch, tally)
        else:
            moved = give_to_flush(patterns, suited, flushes.best[suited], scratch.counts)
            scratch.pots[flushes.winners[suited]] += moved


@kernel
def _count_deals(
    tables: Tables,
    deals: Array,
    dead: int,
    hi_lo: bool,
    detail: bool,
    scratch: Scratch,
    tally: Tally,
) -> None:
    """Add to `tally` each deal of known hands, played over every board that avoids `dead`."""
    counts = scratch.counts
    for deal in range(len(deals)):
        hands, gone = deals[deal], dead
        for player in range(len(hands)):
            for card in hands[player]:
                gone |= CARD_MASKS[card]
        count_classes(tables.patterns, gone, counts)
        _play_classes(tables, hands, detail, scratch, tally)
        if hi_lo:
            _play_lows(tables, hands, detail, scratch, tally)
        for suit in range(4):
            _play_flushes(tables, hands, gone, suit, hi_lo, detail, scratch, tally)
        for board in range(len(counts.boards)):
            low = scratch.lows.winners[tables.low_set[board]]
            award(tally, scratch.pots, counts.winners[board], low, counts.boards[board])
    credit_pots(tally, scratch.pots)

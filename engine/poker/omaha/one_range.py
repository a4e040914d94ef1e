"""Known hands against one range or random hand, board by board.

On each board the known hands set a *floor*, for the high and for the low. All that matters about
the last player's hand is its *verdict*: whether it is under, level with or over each floor. That is
the best of its pairs' verdicts, which are written so that the best is their bitwise or.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from ...bits import bit_count
from ...jit import Array, helper, kernel
from ..basics.combos import COMBO_MASKS, COMBO_OF, HIGH, LOW
from .boards import Boards, strengths_on
from .hands import cards_of
from .safe_pairs import hands_under
from .tables import CARD_PAIRS, SUITED_PAIRS, Tables, omaha_tables
from .tally import MADE_LOW, Tally, credit, credit_cards, empty_tally

# A verdict's bits. Above them, a hand has one more for each category that it passes.
_REACHES_HIGH, _BEATS_HIGH, _REACHES_LOW, _BEATS_LOW, _BLOCKED = 1, 2, 4, 8, 16
_CATEGORY_SHIFT = 5
_VERDICTS = 1 << _CATEGORY_SHIFT
_HAS_LOW = 1 << 15


class Floors(NamedTuple):
    """The known hands' strengths by [hand, board], and the best of them on each board."""

    high: Array
    low: Array
    best_high: Array
    best_low: Array


def against_hands(boards: Boards, known: Sequence[int], hands: Array, hi_lo: bool) -> Tally:
    """The tally of some known hands against each of the last player's, after the flop."""
    floors, tally = _floors(boards, known, hi_lo), empty_tally(len(known) + 1)
    cards = cards_of(hands, known[0].bit_count())
    first, second = np.triu_indices(cards.shape[1], 1)
    pairs = np.ascontiguousarray(COMBO_OF[cards[:, first], cards[:, second]])
    used = np.flatnonzero(np.bincount(pairs.ravel())).astype(np.uint16)
    verdicts = np.zeros((len(boards.ways), _VERDICTS), np.int64)
    by_combo = np.empty(len(HIGH), np.uint16)
    _judge(omaha_tables(), boards, floors, pairs, used, hi_lo, by_combo, verdicts, tally.made[-1])
    _settle(omaha_tables(), boards, floors, verdicts, tally)
    return tally


def against_random(boards: Boards, known: Sequence[int], gone: int, detail: bool) -> Tally:
    """The tally of known four-card hands against any four cards outside `gone`, high only.

    `gone` holds the known hands and the dead cards, but not the board.
    """
    floors, tally = _floors(boards, known, False), empty_tally(len(known) + 1)
    every = comb(52 - 5 - gone.bit_count(), 4)
    bars = floors.best_high[:, None] + np.arange(2, dtype=np.int16)
    under, not_over = hands_under(boards, bars, gone).T
    verdicts = np.zeros((len(boards.ways), _VERDICTS), np.int64)
    verdicts[:, 0], verdicts[:, _REACHES_HIGH] = under, not_over - under
    verdicts[:, _REACHES_HIGH | _BEATS_HIGH] = every - not_over
    _settle(omaha_tables(), boards, floors, verdicts, tally)
    if detail:
        starts = np.searchsorted(omaha_tables().evaluator.category, np.arange(1, MADE_LOW))
        bars = np.tile(starts.astype(np.int16), (len(boards.ways), 1))
        weaker = (boards.ways[:, None] * hands_under(boards, bars, gone)).sum(0)
        tally.made[-1, :MADE_LOW] = np.diff(weaker, prepend=0, append=tally.showdowns)
    return tally


def _floors(boards: Boards, known: Sequence[int], hi_lo: bool) -> Floors:
    high, low = strengths_on(boards, known, hi_lo)
    return Floors(high, low, high.max(0), low.max(0))


@helper
def _verdict(
    tables: Tables, boards: Boards, floors: Floors, place: int, combo: int, hi_lo: bool
) -> int:
    """The verdict on two cards on one board."""
    if COMBO_MASKS[combo] & boards.masks[place]:
        return _BLOCKED
    board, pair = boards.board[place], CARD_PAIRS[HIGH[combo], LOW[combo]]
    suited_pair = SUITED_PAIRS[boards.suit[place], HIGH[combo], LOW[combo]]
    high = max(tables.plain[board, pair], tables.flush[boards.suited[place], suited_pair])
    low = tables.low[tables.low_set[board], pair] if hi_lo else 0
    verdict = ((1 << int(tables.evaluator.category[high])) - 1) << _CATEGORY_SHIFT
    verdict |= _REACHES_HIGH * (high >= floors.best_high[place])
    verdict |= _BEATS_HIGH * (high > floors.best_high[place])
    if low:
        verdict |= _HAS_LOW | _REACHES_LOW * (low >= floors.best_low[place])
        verdict |= _BEATS_LOW * (low > floors.best_low[place])
    return int(verdict)


@kernel
def _judge(
    tables: Tables,
    boards: Boards,
    floors: Floors,
    pairs: Array,
    used: Array,
    hi_lo: bool,
    by_combo: Array,
    verdicts: Array,
    made: Array,
) -> None:
    """Count in `verdicts[board, verdict]` the hands whose combos are the rows of `pairs`.

    `used` lists the combos that occur in them. What the hands make is added to `made`.
    """
    for place in range(len(boards.ways)):
        for combo in used:
            by_combo[combo] = _verdict(tables, boards, floors, place, combo, hi_lo)
        counts, lows = verdicts[place], 0
        for hand in range(len(pairs)):
            verdict = 0
            for pair in range(6):  # Every hand has these, and a fixed count lets the loop unroll.
                verdict |= by_combo[pairs[hand, pair]]
            for pair in range(6, pairs.shape[1]):
                verdict |= by_combo[pairs[hand, pair]]
            is_live = not verdict & _BLOCKED
            counts[verdict & (_VERDICTS - 1)] += 1
            made[np.uint8(bit_count((verdict & ~_HAS_LOW) >> _CATEGORY_SHIFT))] += is_live
            lows += is_live & (verdict >= _HAS_LOW)
        made[MADE_LOW] += lows


@helper
def _joined(leaders: int, last: int, reaches: int, beats: int) -> int:
    """The winners, once the last player has or has not reached and beaten the leaders."""
    return last if beats else leaders | last if reaches else leaders


@kernel
def _settle(tables: Tables, boards: Boards, floors: Floors, verdicts: Array, tally: Tally) -> None:
    """Add to `tally` the showdowns counted in `verdicts`, and what the known hands make."""
    last = 1 << len(floors.high)
    for place in range(len(boards.ways)):
        high_leaders = low_leaders = played = 0
        for hand in range(len(floors.high)):
            high_leaders |= (floors.high[hand, place] == floors.best_high[place]) << hand
            low_leaders |= (0 < floors.low[hand, place] == floors.best_low[place]) << hand
        for verdict in range(_BLOCKED):
            showdowns = verdicts[place, verdict] * boards.ways[place]
            if showdowns:
                high = _joined(high_leaders, last, verdict & _REACHES_HIGH, verdict & _BEATS_HIGH)
                low = _joined(low_leaders, last, verdict & _REACHES_LOW, verdict & _BEATS_LOW)
                credit(tally, high, low, showdowns)
                credit_cards(tally, high, low, showdowns, boards.masks[place])
                played += showdowns
        for hand in range(len(floors.high)):
            tally.made[hand, tables.evaluator.category[floors.high[hand, place]]] += played
            tally.made[hand, MADE_LOW] += played * (floors.low[hand, place] > 0)

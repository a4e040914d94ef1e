"""Omaha equity by playing out independent random deals, each chunk from a stream of its own.

Players with ranges draw from their lists, and all start again on a clash, since redrawing one
player would bias the deal. Every other card is six random bits, drawn again if they name a card
that is in use or none at all. Each step runs across a batch of deals, so that the processor can
overlap their reads of the tables.
"""

from functools import partial
from math import comb
from typing import Any, NamedTuple

import numpy as np

from ...bits import lowest_bit, next_bits, next_fraction, random_stream
from ...jit import Array, helper, kernel
from ...pool import Chunk, Runner
from ..basics.board_patterns import show
from ..basics.cards import DECK, mask_of
from ..basics.combos import CARD_MASKS
from ..basics.evaluator import CARD_KEYS, card_at, key_of
from .spot import OmahaSpot
from .tables import CARD_PAIRS, SUITED_PAIRS, Tables, locate, omaha_tables
from .tally import MADE_LOW, Tally, award, credit_cards, credit_pots, empty_tally, summed

_NANO = 1e-9
_TRIAL, _TRIAL_PAIR, _TRIAL_CARD, _TRIAL_HAND = 30 * _NANO, 3 * _NANO, 1.5 * _NANO, 15 * _NANO
_TRIALS_A_CHUNK = ((0.1, 1 << 18), (0.005, 1 << 14), (0.0001, 1 << 8), (0.0, 4))  # by the least fit
_BATCH = 64
_FOUR: Any = np.int64(4)  # A plain 4 would be a type of its own to numba, and be compiled twice.
_DRAWS_A_WORD = 8
_HIGH, _LOW = range(2)


class Dealer(NamedTuple):
    """Who is dealt how. Known hands sit first, then ranges, then random hands."""

    hole_cards: int
    known: int  # the number of known hands
    hands: Array  # the masks in every range, one range after another
    starts: Array  # range -> its first place in `hands`
    closed: int  # a bit for each number under 64 that is not an unseen card's
    board: int
    to_come: int


class Batch(NamedTuple):
    """Some deals."""

    cards: Array  # [deal, place]: every hand in order of seat, then the rest of the board
    masks: Array  # deal -> the board
    located: Array  # deal -> the board's class, suit and suited set
    shown: Array  # deal -> the strength of the hand being shown
    best: Array  # [_HIGH or _LOW, deal]
    winners: Array  # the same, with a bit a player
    pots: Array  # winners -> the deals so far with no low


def seconds_a_trial(spot: OmahaSpot) -> float:
    """The work of one deal, on one reference core."""
    playing = spot.players * comb(spot.hole_cards, 2) * _TRIAL_PAIR * (1 + spot.variant.hi_lo)
    unseen = 52 - spot.seen.bit_count()
    drawn = spot.to_come + spot.hole_cards * sum(hands is None for hands in spot.hands)
    left = unseen - spot.hole_cards * len(spot.ranged)
    drawing = sum(64 / (left - card) for card in range(drawn)) * _TRIAL_CARD
    return _TRIAL + playing + drawing + len(spot.ranged) * _TRIAL_HAND / spot.fit


def simulate(spot: OmahaSpot, trials: int, seed: int, detail: bool, runner: Runner) -> Tally:
    """The tally of `trials` deals."""
    known = {player: held.hand for player, held in enumerate(spot.ranges) if held.hand}
    seats = list(dict.fromkeys([*known, *spot.ranged, *range(spot.players)]))
    lists = [np.zeros(0, np.int64), *spot.ranged.values()]
    starts = np.cumsum([len(hands) for hands in lists])
    unseen = sum(1 << card.number for card in DECK if not card.bit & spot.seen)
    hands, board = np.concatenate(lists), mask_of(spot.board)
    dealer = Dealer(spot.hole_cards, len(known), hands, starts, ~unseen, board, spot.to_come)
    known_cards = [card.number for hand in known.values() for card in hand]

    def run(chunk: int, deals: int) -> Tally:
        cards = np.zeros((_BATCH, len(DECK) + _DRAWS_A_WORD), np.uint8)
        cards[:, : len(known_cards)] = known_cards
        batch = Batch(
            cards,
            masks=np.empty(_BATCH, np.int64),
            located=np.empty((_BATCH, 3), np.uint16),
            shown=np.zeros(_BATCH, np.int16),
            best=np.empty((2, _BATCH), np.int16),
            winners=np.empty((2, _BATCH), np.uint16),
            pots=np.zeros(1 << spot.players, np.int64),
        )
        tally, state = empty_tally(spot.players), random_stream(seed, chunk)
        _play(omaha_tables(), dealer, batch, state, deals, spot.variant.hi_lo, detail, tally)
        return tally

    size = next(size for least_fit, size in _TRIALS_A_CHUNK if spot.fit >= least_fit)
    sizes = (min(size, trials - start) for start in range(0, trials, size))
    chunks = (Chunk(partial(run, n, deals), deals / trials) for n, deals in enumerate(sizes))
    return summed(runner.results(chunks), seats)


@helper
def _deal_ranges(dealer: Dealer, state: np.uint64, cards: Array) -> tuple[np.uint64, int]:
    """Give each ranged player a hand. Returns the next state, and `closed` with those cards."""
    row, used, closed = 0, 0, dealer.closed
    while row < len(dealer.starts) - 1:
        state, fraction = next_fraction(state)
        first, last = dealer.starts[row], dealer.starts[row + 1]
        hand = dealer.hands[first + int(fraction * (last - first))]
        if hand & used:
            row, used, closed = 0, 0, dealer.closed
            continue
        used |= hand
        for place in range(dealer.hole_cards):
            card = card_at(lowest_bit(hand))
            cards[(dealer.known + row) * dealer.hole_cards + place] = card
            closed |= 1 << card
            hand &= hand - 1
        row += 1
    return state, closed


@helper
def _draw(cards: Array, start: int, end: int, closed: int, state: np.uint64) -> np.uint64:
    """Put different random cards in the places from `start` to `end`, and perhaps a few beyond."""
    place = start
    while place < end:
        state, word = next_bits(state)
        for draw in range(_DRAWS_A_WORD):
            card = int(np.int64(word)) >> 6 * draw & 63
            cards[np.uint64(place)] = card  # It is written over if it was closed.
            place += ~closed >> card & 1
            closed |= 1 << card
    return state


@helper
def _deal(
    tables: Tables, dealer: Dealer, players: int, deals: int, state: np.uint64, batch: Batch
) -> np.uint64:
    """Put some deals in a batch, and return the next state."""
    first_random = (dealer.known + len(dealer.starts) - 1) * dealer.hole_cards
    first_of_board, shown_key = players * dealer.hole_cards, key_of(dealer.board)
    for deal in range(deals):
        state, closed = _deal_ranges(dealer, state, batch.cards[deal])
        state = _draw(
            batch.cards[deal], first_random, first_of_board + dealer.to_come, closed, state
        )
    for deal in range(deals):
        key, mask = shown_key, dealer.board
        for place in range(dealer.to_come):
            card = batch.cards[deal, np.uint64(first_of_board + place)]
            key, mask = key + CARD_KEYS[card], mask | CARD_MASKS[card]
        located, batch.masks[deal] = batch.located[deal], mask
        located[0], located[1], located[2] = locate(tables, key, mask)
    return state


@helper
def _best_pair(row: Array, pair_of: Array, cards: Array, start: int, size: int) -> int:
    """The largest entry of `row` for any pair of the hand that begins at `start`."""
    best = np.int16(0)
    for second in range(1, size):
        by_card = pair_of[cards[np.uint64(start + second)]]
        for first in range(second):
            best = max(best, row[by_card[cards[np.uint64(start + first)]]])
    return int(best)


@helper
def _show_highs(tables: Tables, batch: Batch, deals: int, start: int, size: int) -> None:
    """Fill in `shown` with the high of the hand that begins at `start`."""
    for deal in range(deals):
        cards, located = batch.cards[deal], batch.located[deal]
        plain = _best_pair(tables.plain[located[0]], CARD_PAIRS, cards, start, size)
        flush = _best_pair(tables.flush[located[2]], SUITED_PAIRS[located[1]], cards, start, size)
        batch.shown[deal] = max(plain, flush)


@helper
def _show_lows(tables: Tables, batch: Batch, deals: int, start: int, size: int) -> None:
    """Fill in `shown` with the low of the same hand."""
    for deal in range(deals):
        lows = tables.low[tables.low_set[batch.located[deal, 0]]]
        batch.shown[deal] = _best_pair(lows, CARD_PAIRS, batch.cards[deal], start, size)


@helper
def _show_down(
    tables: Tables, batch: Batch, deals: int, size: int, hi_lo: bool, detail: bool, tally: Tally
) -> None:
    """Fill in the winners of each deal, and count what the players make."""
    for deal in range(_BATCH):
        batch.winners[_HIGH, deal] = batch.winners[_LOW, deal] = batch.best[_HIGH, deal] = 0
        batch.best[_LOW, deal] = 1  # the least that any low can be
    for player in range(len(tally.splits)):
        _show_highs(tables, batch, deals, player * size, size)
        show(batch.shown, player, batch.best[_HIGH], batch.winners[_HIGH])
        for deal in range(deals if detail else 0):
            tally.made[player, tables.evaluator.category[batch.shown[deal]]] += 1
        if hi_lo:
            _show_lows(tables, batch, deals, player * size, size)
            show(batch.shown, player, batch.best[_LOW], batch.winners[_LOW])
            for deal in range(deals if detail else 0):
                tally.made[player, MADE_LOW] += batch.shown[deal] > 0


@kernel
def _play(
    tables: Tables,
    dealer: Dealer,
    batch: Batch,
    state: np.uint64,
    trials: int,
    hi_lo: bool,
    detail: bool,
    tally: Tally,
) -> None:
    """Add some random deals to `tally`."""
    for wanted in range(trials, 0, -_BATCH):
        deals = min(wanted, _BATCH)
        state = _deal(tables, dealer, len(tally.splits), deals, state, batch)
        if dealer.hole_cards == 4:  # With the size as a constant, the loops over pairs unroll.
            _show_down(tables, batch, deals, _FOUR, hi_lo, detail, tally)
        else:
            _show_down(tables, batch, deals, dealer.hole_cards, hi_lo, detail, tally)
        for deal in range(deals):
            high, low = batch.winners[_HIGH, deal] + 0, batch.winners[_LOW, deal] + 0  # Widened.
            award(tally, batch.pots, high, low, 1)
            if detail and dealer.board:
                credit_cards(tally, high, low, 1, batch.masks[deal] ^ dealer.board)
    credit_pots(tally, batch.pots)

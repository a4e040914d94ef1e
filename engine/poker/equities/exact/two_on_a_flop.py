"""Two ranges on a flop, counted by types of hand rather than by hands.

The *hero* has the narrower range. Each of the hero's types meets every opposing type at once, in
vector lanes, and gets a row of the *run-outs* (a turn and a river, in order) that it wins and ties.

1. Flushes aside, only the ranks of a run-out matter. So each of the 91 pairs of ranks is played
   once, weighted by the ways that the two hands leave to deal it.
2. For each suit on the flop, the run-outs that bring it to three cards or more add
   ways × (the true result − the result without flushes).
3. A combo's total is its type's row times the opposing weight of each type, less the 101 combos
   that share a card with it.

This holds for any weights and dead cards. It gives equity by combo, but not by next card.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....jit import Array, helper, kernel, vector_helper
from ....once import once
from ....pool import Chunk, Runner
from ...basics.board_patterns import EVERY_SUIT, KEYS, PAIRS, board_patterns, cards_left
from ...basics.cards import mask_of
from ...basics.combos import COMBO_MASKS, COMBO_OF, COMBOS, HIGH, LOW
from ...basics.evaluator import ALL_RANKS, Evaluator, evaluator, key_of, rank_slot
from ...basics.lanes import WIDTH, Lanes, aligned_rows, load, store, zeros
from ...basics.variants import Variant
from ..spot import Spot
from ..tally import DEALT, SHARE, TIED, WON, Tally, empty_tally
from .beaten_weight import denoised
from .hand_types import (
    IN_SUIT,
    KINDS,
    NEITHER,
    OUTSIDE,
    SUITED_RANKS,
    TYPE_OF,
    twice_the_ways,
    type_strengths,
    with_and_without_flushes,
)
from .runouts import (
    BOARD,
    END,
    FIRST,
    FIRST_LEFT,
    SECOND,
    SECOND_LEFT,
    START,
    SUITED,
    SUITED_CARDS,
    runouts_in,
)

_WINS, _TIES = range(2)
_TRUE, _UNSUITED = range(2)
_TYPES = KINDS * WIDTH
_LARGEST_GROUP = 78


class Held(NamedTuple):
    """The hero's types for one suit, and what each is found to win and tie."""

    types: Array
    rows: Array  # [place in `types`, _WINS or _TIES, opposing kind, opposing pair] -> run-outs


class FlopCounter:
    """Counts two ranges on one flop after another. Each thread needs its own.

    Flops with the same ranks share much of their work, so they are best counted one after another.
    Each step is a small kernel of its own, since the first visitor waits for these to compile.
    """

    def __init__(self, weights: Array, dead: int, variant: Variant) -> None:
        """`weights` are by [side, combo], the hero's first."""
        self._weights, self._dead, self._evaluator = weights, dead | variant.missing, evaluator()
        self._patterns, self._strengths = board_patterns(variant), type_strengths(variant)
        is_held = np.zeros((4, _TYPES), bool)
        is_held[np.arange(4)[:, None], TYPE_OF[:, weights[0] > 0]] = True
        self._types = [row.nonzero()[0].astype(np.uint16) for row in is_held]
        self._pairs = is_held[0].reshape(KINDS, WIDTH).any(0).nonzero()[0].astype(np.uint16)
        self._rows = aligned_rows(max(map(len, self._types)), 2, KINDS)
        self._faced = aligned_rows(KINDS, _LARGEST_GROUP, 2)
        self._by_ranks = np.empty((WIDTH, 2, WIDTH), np.int16)
        self._ranks: list[int] = []
        self._held: dict[tuple[bytes, int, int], Held] = {}

    def count(self, flop: int) -> tuple[Array, int]:
        """Weights by [side, combo, DEALT..SHARE] on a flop, and the number of deals of hands."""
        gone = flop | self._dead
        weights, sums = self._weights * (COMBO_MASKS & gone == 0), np.zeros((2, COMBOS, 2))
        self._turn_to_ranks_of(flop)
        suits = [suit for suit in range(4) if flop >> 16 * suit & ALL_RANKS]
        for suit in suits:
            held = self._flushes(flop, suit)
            rows = held.rows
            if suit == suits[0]:  # Step 1 is added once, in a copy, since later flops reuse `held`.
                rows = self._rows
                _add_ranks(self._by_ranks, held, rows)
            rows, work = rows.reshape(-1, 2, _TYPES), np.zeros((4, 2, _TYPES))
            _weigh(held.types, rows, TYPE_OF[suit], _clashing(), weights, work, sums)
        unseen, found = 52 - gone.bit_count() - 4, np.zeros((2, COMBOS, 4))
        return found, _credit(weights, sums, unseen * (unseen - 1), np.zeros((3, 52)), found)

    def _turn_to_ranks_of(self, flop: int) -> None:
        """Take step 1, unless the last flop had the same ranks."""
        ranks = [(flop >> rank & EVERY_SUIT).bit_count() for rank in range(13)]
        if ranks != self._ranks:
            self._ranks, self._held = ranks, {}
            tables = self._evaluator, self._patterns.class_at, self._strengths.plain
            _play_ranks(*tables, flop, flop | self._dead, self._pairs, self._by_ranks)

    def _flushes(self, flop: int, suit: int) -> Held:
        """Take step 2, unless a flop of these ranks has shown the same cards of a like suit."""
        types, (plain, _, flush) = self._types[suit], self._strengths
        shown, dead = (cards >> 16 * suit & ALL_RANKS for cards in (flop, self._dead))
        key = types.tobytes(), shown, dead
        if key not in self._held:
            types = types[SUITED_RANKS[types] & (shown | dead) == 0]
            self._held[key] = held = Held(types, aligned_rows(len(types), 2, KINDS))
            runouts = runouts_in(suit, flop, self._dead, self._patterns)
            _play_flushes(plain, flush, *runouts, self._faced, held)
        return self._held[key]


def count(spot: Spot, hero: int, parts: Sequence[Array], runner: Runner) -> tuple[Tally, int]:
    """The tally by combo over every deal and run-out, and the number of deals of hands.

    `parts` are weights by [side, combo], the hero's first, whose tallies add up to the answer.
    """

    def run() -> tuple[Tally, int]:
        tally, deals = empty_tally(2), 0
        for weights in parts:
            counter = FlopCounter(weights, mask_of(spot.dead), spot.variant)
            found, more = counter.count(mask_of(spot.board))
            tally.combos[:] += found[::-1] if hero else found
            deals += more
        return tally, deals

    [result] = runner.results([Chunk(run, 1.0)])
    return result


@once
def _clashing() -> Array:
    """For each combo, the 101 that share a card with it, itself included."""
    others = np.arange(52)
    with_high = COMBO_OF[HIGH][others != HIGH[:, None]]
    with_low = COMBO_OF[LOW][(others != HIGH[:, None]) & (others != LOW[:, None])]
    return np.hstack([with_high.reshape(COMBOS, -1), with_low.reshape(COMBOS, -1)])


@helper
def _ways(group: Array, kind: int, pair: int, other_kind: int) -> Lanes:
    """The ways to deal a group's rest beside one type of the hero's and each opposing pair."""
    first, second = group[FIRST], group[SECOND]
    first_left = np.int16(group[FIRST_LEFT]) - OUTSIDE[kind, first, pair]
    second_left = np.int16(group[SECOND_LEFT]) - OUTSIDE[kind, second, pair]
    return twice_the_ways(first, second, first_left, second_left, OUTSIDE[other_kind])


@kernel
def _play_ranks(
    tables: Evaluator,
    class_at: Array,
    plain: Array,
    flop: int,
    gone: int,
    pairs: Array,
    by_ranks: Array,
) -> None:
    """Step 1: fill in `by_ranks[pair, _WINS or _TIES, opposing pair]` for the hero's `pairs`."""
    flop_key, held = key_of(flop), OUTSIDE[NEITHER]
    for pair in pairs:
        wins, ties = zeros(), zeros()
        for runout in range(len(PAIRS)):
            first, second = PAIRS[runout, 0], PAIRS[runout, 1]
            first_left = cards_left(gone, first) - held[first, pair]
            second_left = cards_left(gone, second) - held[second, pair]
            if first_left > (first == second) and second_left > 0:
                row = plain[class_at[rank_slot(tables, flop_key + KEYS[first] + KEYS[second])]]
                ways = twice_the_ways(first, second, first_left, second_left, held)
                wins += ways * (load(row) < row[pair])
                ties += ways * (load(row) == row[pair])
        store(by_ranks[pair, _WINS], wins)
        store(by_ranks[pair, _TIES], ties)


@kernel
def _add_ranks(by_ranks: Array, held: Held, rows: Array) -> None:
    """Fill in `rows` with those of one suit plus the results of step 1."""
    for place in range(len(held.types) * 2 * KINDS):
        own, result, other_kind = place // (2 * KINDS), place // KINDS % 2, place % KINDS
        unsuited = load(by_ranks[held.types[own] % WIDTH, result])
        store(rows[own, result, other_kind], unsuited + load(held.rows[own, result, other_kind]))


@helper
def _face(plain: Array, flush: Array, runouts: Array, faced: Array) -> None:
    """Fill in `faced[kind, run-out, _TRUE or _UNSUITED, pair]`, the strength of every type."""
    for place in range(KINDS * len(runouts)):
        kind, runout = place % KINDS, place // KINDS
        theirs = load(plain[runouts[runout, BOARD]]), load(flush[runouts[runout, SUITED], kind])
        true, unsuited = with_and_without_flushes(*theirs)
        store(faced[kind, runout, _TRUE], true)
        store(faced[kind, runout, _UNSUITED], unsuited)


@helper
def _add_changes(
    own: Array, pair: np.uint16, theirs: Array, ways: Lanes, won: Array, tied: Array
) -> None:
    """Add ways × (true − unsuited) over some run-outs, whose strengths `_face` has filled in.

    Wins and ties take a loop each, because the sums of both do not fit in 16 vector registers.
    """
    wins, ties = zeros(), zeros()
    for runout in range(len(own)):
        wins += load(theirs[runout, _TRUE]) < own[runout, _TRUE, pair]
        wins = wins - (load(theirs[runout, _UNSUITED]) < own[runout, _UNSUITED, pair])
    store(won, load(won) + ways * wins)
    for runout in range(len(own)):
        ties += load(theirs[runout, _TRUE]) == own[runout, _TRUE, pair]
        ties = ties - (load(theirs[runout, _UNSUITED]) == own[runout, _UNSUITED, pair])
    store(tied, load(tied) + ways * ties)


@kernel
def _play_flushes(
    plain: Array, flush: Array, runouts: Array, groups: Array, faced: Array, held: Held
) -> None:
    """Step 2: add what flushes change to the rows of the hero's types, a group at a time.

    A run-out that a hand blocks changes nothing, since that hand is BLOCKED in both strengths.
    """
    for number in range(len(groups)):
        group = groups[number]
        size = group[END] - group[START]
        _face(plain, flush, runouts[group[START] : group[END]], faced)
        for opposing in range(KINDS):
            other_kind = np.uint16(opposing)
            for place in range(len(held.types)):
                own_type, rows = held.types[place], held.rows[place]
                kind, pair = np.uint16(own_type // WIDTH), np.uint16(own_type % WIDTH)
                if group[SUITED_CARDS] + max(IN_SUIT[kind], IN_SUIT[other_kind]) < 5:
                    break  # Neither hand has a flush, and later types hold no more of the suit.
                ways = _ways(group, kind, pair, other_kind)  # type: ignore[arg-type]
                won, tied = rows[_WINS, other_kind], rows[_TIES, other_kind]
                _add_changes(faced[kind, :size], pair, faced[other_kind], ways, won, tied)


@vector_helper
def _against_all(row: Array, opposing: Array, weight: float, met: Array) -> float:
    """A row times the opposing weight of each type. The row times `weight` is added to `met`."""
    total = 0.0
    for other in range(len(row)):
        total += row[other] * opposing[other]
        met[other] += row[other] * weight
    return total


@kernel
def _weigh(
    types: Array,
    rows: Array,
    type_of: Array,
    clashing: Array,
    weights: Array,
    work: Array,
    sums: Array,
) -> None:
    """Step 3: add to `sums[side, combo, _WINS or _TIES]` the hero's results in one suit's rows.

    Each is weighted by the other side's combos. `work` is zeros, for four small tables by type.
    """
    by_type, met, totals, place_of = work[0], work[1], work[2], work[3, 0]
    for combo in range(len(type_of)):
        by_type[0, type_of[combo]] += weights[0, combo]
        by_type[1, type_of[combo]] += weights[1, combo]
    for place in range(2 * len(types)):
        own, result = types[place >> 1], place & 1
        place_of[own] = place >> 1
        row = rows[place >> 1, result]
        totals[result, own] = _against_all(row, by_type[1], by_type[0, own], met[result])
    for combo in range(len(type_of)):
        own, weight = type_of[combo], weights[0, combo]
        sums[1, combo, _WINS] += met[_WINS, own]
        sums[1, combo, _TIES] += met[_TIES, own]
        if weight:
            row, clashing_wins, clashing_ties = rows[np.uint16(place_of[own])], 0.0, 0.0
            for number in range(clashing.shape[1]):
                other = clashing[combo, number]
                wins, ties = row[_WINS, type_of[other]], row[_TIES, type_of[other]]
                clashing_wins += weights[1, other] * wins
                clashing_ties += weights[1, other] * ties
                sums[1, other, _WINS] -= weight * wins
                sums[1, other, _TIES] -= weight * ties
            sums[0, combo, _WINS] += totals[_WINS, own] - clashing_wins
            sums[0, combo, _TIES] += totals[_TIES, own] - clashing_ties


@kernel
def _credit(weights: Array, sums: Array, runouts: int, by_card: Array, found: Array) -> int:
    """Turn `sums` into `found[side, combo, DEALT..SHARE]`, and return the deals of hands.

    A result within rounding of nothing is nothing. `by_card` is zeros, for each side's weight by
    card and then for the number of the hero's combos by card.
    """
    hero_total = other_total = hero_combos = deals = 0.0
    for combo in range(weights.shape[1]):
        own, other = weights[0, combo], weights[1, combo]
        hero_total, other_total, hero_combos = (
            hero_total + own,
            other_total + other,
            hero_combos + (own > 0),
        )
        for card in (HIGH[combo], LOW[combo]):
            by_card[0, card] += own
            by_card[1, card] += other
            by_card[2, card] += own > 0
    for side in range(len(weights)):
        total = hero_total if side else other_total
        for combo in range(weights.shape[1]):
            if not weights[side, combo]:
                continue
            high, low, twin = HIGH[combo], LOW[combo], weights[1 - side, combo]
            met = total - by_card[1 - side, high] - by_card[1 - side, low] + twin
            wins, ties = sums[side, combo, _WINS], sums[side, combo, _TIES]
            if side:
                wins = runouts * met - wins - ties
                deals += hero_combos - by_card[2, high] - by_card[2, low] + (twin > 0)
            wins, ties = denoised(wins, runouts * total), denoised(ties, runouts * total)
            weight = weights[side, combo] / 2  # Each board is two run-outs.
            found[side, combo, DEALT] = weight * runouts * denoised(met, total)
            found[side, combo, WON] = weight * wins
            found[side, combo, TIED] = weight * ties
            found[side, combo, SHARE] = weight * (wins + ties / 2)
    return int(deals)

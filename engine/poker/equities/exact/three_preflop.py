"""Three ranges before the flop, counted by types of hand rather than by hands.

For each type of the first range and each of the second, the better of the two sets a *bar* on every
board, and the *lead* says which of them holds it. The widest range's types sit in vector lanes, and
each lane counts the boards on which it is below the bar and level with it. That settles who wins.

The classes of boards are played without flushes, and one suit's patterns add the difference that
flushes make. The ranges must treat the suits alike, with no dead cards, so that this difference can
be taken four times. Last, each triple of types is weighted by its combos that share no card.

The work grows with the product of the three ranges, so the sweep is quicker for very wide ones.
"""

from functools import partial
from math import comb
from typing import NamedTuple

import numpy as np

from ....jit import Array, helper, kernel, vector_helper
from ....pool import Runner
from ...basics.board_patterns import CHOOSE, NO_RANK, Patterns, board_patterns
from ...basics.combos import COMBO_MASKS, COMBOS
from ...basics.lanes import WIDTH, Lanes, add_to, aligned_rows, load, store, zeros
from ...basics.symmetry import spread_combos
from ..spot import Spot
from ..tally import DEALT, SHARE, TIED, WON, Tally, empty_tally
from .hand_types import (
    BLOCKED,
    IN_SUIT,
    NEITHER,
    OUTSIDE,
    TYPE_OF,
    Strengths,
    twice_the_ways,
    type_strengths,
    with_and_without_flushes,
)

_FIRST_LEADS, _SECOND_LEADS, _BOTH_LEAD = range(3)
_BELOW, _LEVEL = range(2)
_TRUE, _UNSUITED = range(2)
_THIRD = 0b100
"""In a set of winners. The first two players' bits are the lead plus one."""

_LONGEST_RUN = comb(13, 5)  # of suited sets that one rest completes

_WAYS = CHOOSE[
    np.maximum(np.arange(5)[:, None, None] - OUTSIDE[NEITHER][:, None, None], 0),
    np.arange(5)[:, None],
].astype(np.int16)
"""[rank, cards left, repeats, pair] -> the ways to deal them once the pair has taken its own."""


class Side(NamedTuple):
    """A range, with its combos in order of type."""

    types: Array
    start: Array  # place in `types` -> its first place in `combos`
    place: Array  # the place in `types` of each of `combos`
    combos: Array
    masks: Array
    weights: Array
    flush: Array  # [place in `types`, suited set]


class Packed(NamedTuple):
    """The tables for the third range, with its types packed into as few *blocks* as hold them."""

    flush: Array  # [block, suited set, lane]
    plain: Array  # [block, class, lane]
    outside: Array  # [block, rank, lane]
    in_suit: Array  # block -> the most cards that one of its types has in the suit


class Scratch(NamedTuple):
    """Working space for one type of the first range."""

    by_ranks: Array  # [second's pair, lead, _BELOW or _LEVEL, third's pair]: boards
    by_flushes: Array  # [second's type, block, lead, _BELOW or _LEVEL, lane]: twice the change
    left: Array  # rank -> the cards that the first two hands leave
    classes: Array  # pattern -> class, for one rest
    third: Array  # [_TRUE or _UNSUITED, block, pattern, lane]: strengths on one rest's patterns
    first: Array  # [_TRUE or _UNSUITED, pattern]
    second: Array
    led: Array  # [_TRUE or _UNSUITED, lead] -> its patterns, each as `pattern << 16 | bar`
    led_count: Array
    boards: Array  # [winners, third's combo]
    free: Array  # third's combo -> its weight beside one deal of the other two hands
    met: Array  # the same, summed over the deals of two types


def count(spot: Spot, runner: Runner) -> tuple[Tally, int]:
    """The tally by combo over every deal and board, and the number of deals of hands."""
    players = seating(spot)
    patterns, strengths = board_patterns(spot.variant), type_strengths(spot.variant)
    first, second, third = (_side(spot.weights[player], strengths) for player in players)
    packed = runner.prepare(partial(_packed, strengths, third.types))

    def run(place: int) -> tuple[Array, int]:
        pots = np.zeros((3, COMBOS, 8))
        scratch = _empty_scratch(len(second.types), len(packed.plain), len(third.combos))
        sides = first, second, third
        return pots, _count(patterns, strengths, packed, *sides, place, spot.runouts, scratch, pots)

    pots, deals = np.zeros((3, COMBOS, 8)), 0
    for more_pots, more_deals in runner.each(run, range(len(first.types))):
        pots += more_pots
        deals += more_deals

    wins = np.arange(8) >> np.arange(3)[:, None, None] & 1  # [side, 1, winners]
    sharing, tally = np.maximum(wins.sum(0), 1), empty_tally(3)
    takes = {
        DEALT: 1,
        WON: wins * (sharing == 1),
        TIED: wins * (sharing > 1),
        SHARE: wins / sharing,
    }
    for column, take in takes.items():
        tally.combos[players, :, column] = (pots * take).sum(2)
    # One suit stood for all four, which is right only on average over a combo's renamings.
    return tally._replace(combos=spread_combos(tally.combos, spot.symmetry)), deals


def seating(spot: Spot) -> list[int]:
    """The three players, from the narrowest range to the widest."""
    return sorted(range(3), key=spot.sizes.__getitem__)


def types_in(weights: Array) -> Array:
    """The types that a range holds, those with most cards in the suit first."""
    return np.unique(TYPE_OF[0, weights > 0])


def _side(weights: Array, strengths: Strengths) -> Side:
    types, combos = types_in(weights), np.flatnonzero(weights)
    combos = combos[np.argsort(TYPE_OF[0, combos], kind="stable")].astype(np.uint16)
    place = np.searchsorted(types, TYPE_OF[0, combos])
    start = np.searchsorted(place, np.arange(len(types) + 1))
    flush = np.ascontiguousarray(strengths.flush[:, types // WIDTH, types % WIDTH].T)
    masks = COMBO_MASKS[combos]
    return Side(types, start, place.astype(np.uint16), combos, masks, weights[combos], flush)


def _packed(strengths: Strengths, types: Array) -> Packed:
    blocks = -(-len(types) // WIDTH)
    kinds, pairs = np.divmod(np.resize(types, (blocks, WIDTH)), WIDTH)
    flush, plain = (
        aligned_rows(blocks, len(table)) for table in (strengths.flush, strengths.plain)
    )
    outside = aligned_rows(blocks, NO_RANK + 1)
    for block in range(blocks):
        flush[block] = strengths.flush[:, kinds[block], pairs[block]]
        plain[block] = strengths.plain[:, pairs[block]]
        outside[block] = OUTSIDE[kinds[block], :, pairs[block]].T
    return Packed(flush, plain, outside, IN_SUIT[kinds[:, 0]])


def _empty_scratch(second_types: int, blocks: int, third_combos: int) -> Scratch:
    return Scratch(
        by_ranks=np.zeros((WIDTH, 3, 2, WIDTH), np.int32),
        by_flushes=np.zeros((second_types, blocks, 3, 2, WIDTH), np.int32),
        left=np.empty(NO_RANK + 1, np.uint8),
        classes=np.empty(_LONGEST_RUN, np.uint16),
        third=aligned_rows(2, blocks, _LONGEST_RUN),
        first=np.empty((2, _LONGEST_RUN), np.int16),
        second=np.empty((2, _LONGEST_RUN), np.int16),
        led=np.empty((2, 3, _LONGEST_RUN + 1), np.uint32),
        led_count=np.empty((2, 3), np.uint32),
        boards=np.zeros((8, third_combos)),
        free=np.empty(third_combos),
        met=np.empty(third_combos),
    )


@helper
def _play_ranks(
    patterns: Patterns, strengths: Strengths, one: int, two: int, scratch: Scratch
) -> None:
    """Play two pairs of ranks against every third pair on each class of boards, without flushes."""
    left = scratch.left
    for held in range(NO_RANK + 1):
        left[held] = 4 - OUTSIDE[NEITHER, held, one] - OUTSIDE[NEITHER, held, two]
    for board in range(len(patterns.groups)):
        ways = zeros() + 1
        for place in range(5):
            group = patterns.groups[board, place]
            rank, repeats = np.uint8(group // 5), np.uint8(group % 5)
            ways = ways * load(_WAYS[rank, left[rank], repeats])
        plain = strengths.plain[board]
        bar, lead = max(plain[one], plain[two]), _lead(plain[one], plain[two])
        add_to(scratch.by_ranks[two, lead, _BELOW], ways * (load(plain) < bar))
        add_to(scratch.by_ranks[two, lead, _LEVEL], ways * (load(plain) == bar))


@helper
def _lead(first: int, second: int) -> int:
    return _SECOND_LEADS * (first < second) + _BOTH_LEAD * (first == second)


@helper
def _look_up(plain: Array, flush: Array, classes: Array, found: Array) -> None:
    """Put in `found` one type's strengths on a rest's patterns, from its rows of the tables."""
    true, unsuited = found[_TRUE], found[_UNSUITED]
    for pattern in range(len(flush)):
        unsuited[pattern] = plain[classes[pattern]]
    for pattern in range(len(flush)):  # Apart from the scattered reads, this runs in vectors.
        true[pattern] = max(unsuited[pattern], flush[pattern])
        unsuited[pattern] = flush[pattern] if flush[pattern] == BLOCKED else unsuited[pattern]


@helper
def _look_up_third(patterns: Patterns, packed: Packed, rest: int, found: Array) -> None:
    """Like `_look_up`, for every type of the third range."""
    start = patterns.suited_of[rest, 0]
    for block in range(len(packed.plain)):
        for suited in range(start, patterns.suited_of[rest, 1]):
            plain = load(packed.plain[block, patterns.class_of[suited, rest]])
            true, unsuited = with_and_without_flushes(plain, load(packed.flush[block, suited]))
            store(found[_TRUE, block, suited - start], true)
            store(found[_UNSUITED, block, suited - start], unsuited)


@helper
def _sort_by_lead(first: Array, second: Array, size: int, led: Array, led_count: Array) -> None:
    """List each lead's patterns with their bars, leaving out those that either hand blocks."""
    firsts = seconds = boths = np.uint64(0)
    for pattern in range(size):
        one, two = first[pattern], second[pattern]
        bar = max(one, two)
        # Every list is written to and one moves on, since a branch here could not be predicted.
        entry, is_open = pattern << 16 | bar, bar != BLOCKED
        led[_FIRST_LEADS, firsts] = led[_SECOND_LEADS, seconds] = led[_BOTH_LEAD, boths] = entry
        firsts += np.uint64(is_open & (one > two))
        seconds += np.uint64(is_open & (one < two))
        boths += np.uint64(is_open & (one == two))
    led_count[_FIRST_LEADS], led_count[_SECOND_LEADS], led_count[_BOTH_LEAD] = (
        firsts,
        seconds,
        boths,
    )


@helper
def _compare(third: Array, scratch: Scratch, view: int, lead: int) -> tuple[Lanes, Lanes]:
    """The number of a lead's patterns on which each lane is below the bar, and level with it."""
    below, level = zeros(), zeros()
    led = scratch.led[view, lead]
    for place in range(np.uint64(scratch.led_count[view, lead])):
        own, bar = load(third[np.uint16(led[place] >> 16)]), np.int16(led[place])
        below += own < bar
        level += own == bar
    return below, level


@helper
def _play_flushes(
    patterns: Patterns, packed: Packed, rest: int, one: int, two: int, scratch: Scratch, sums: Array
) -> None:
    """Add to `sums` what flushes change on a rest's patterns, beside the types `one` and `two`."""
    first, second = patterns.rests[rest, 0], patterns.rests[rest, 1]
    one_left, two_left = _left_outside(first, one, two), _left_outside(second, one, two)
    if one_left <= (first == second != NO_RANK) or two_left <= 0:
        return
    size = np.int64(patterns.suited_of[rest, 1] - patterns.suited_of[rest, 0])
    needed = (first != NO_RANK) + (second != NO_RANK)  # hole cards of the suit, to make a flush
    can_flush = max(IN_SUIT[one // WIDTH], IN_SUIT[two // WIDTH]) >= needed
    for view in range(1 + can_flush):  # If neither hand can, the two views have the same bars.
        led, led_count = scratch.led[view], scratch.led_count[view]
        _sort_by_lead(scratch.first[view], scratch.second[view], size, led, led_count)  # type: ignore[arg-type]
    for block in range(len(packed.plain)):
        if not can_flush and packed.in_suit[block] < needed:
            break
        ways = twice_the_ways(first, second, one_left, two_left, packed.outside[block])
        for lead in range(3):
            below, level = _compare(scratch.third[_TRUE, block], scratch, _TRUE, lead)
            view = _UNSUITED if can_flush else _TRUE
            plain_below, plain_level = _compare(
                scratch.third[_UNSUITED, block], scratch, view, lead
            )
            add_to(sums[block, lead, _BELOW], ways * (below - plain_below))
            add_to(sums[block, lead, _LEVEL], ways * (level - plain_level))


@helper
def _left_outside(rank: int, one: int, two: int) -> int:
    """The cards of a rank outside the suit that two types leave."""
    held = OUTSIDE[one // WIDTH, rank, one % WIDTH] + OUTSIDE[two // WIDTH, rank, two % WIDTH]
    return 1 if rank == NO_RANK else int(3 - held)


@helper
def _count_boards(third: Side, place: int, pair: int, runouts: int, scratch: Scratch) -> None:
    """Fill in `boards` beside the second range's type at `place`, whose ranks are `pair`."""
    for combo in range(len(third.combos)):
        block, lane = divmod(third.place[combo], WIDTH)
        own_pair, alone = third.types[third.place[combo]] % WIDTH, runouts
        for lead in range(3):
            for standing in range(2):
                boards = scratch.by_ranks[pair, lead, standing, own_pair]
                boards += 2 * scratch.by_flushes[place, block, lead, standing, lane]
                scratch.boards[lead + 1 + _THIRD * (standing == _LEVEL), combo] = boards
                alone -= boards
        scratch.boards[_THIRD, combo] = alone


@vector_helper
def _credit_deal(
    third: Side, one: int, two: int, weight: float, scratch: Scratch, pots: Array
) -> int:
    """Credit the combos `one` and `two` against the third range, and return the deals."""
    taken, deals = COMBO_MASKS[one] | COMBO_MASKS[two], 0
    for combo in range(len(third.combos)):
        is_free = third.masks[combo] & taken == 0
        deals += is_free
        scratch.free[combo] = weight * third.weights[combo] * is_free
        scratch.met[combo] += scratch.free[combo]
    for winners in range(1, 8):
        pot = 0.0
        for combo in range(len(third.combos)):
            pot += scratch.free[combo] * scratch.boards[winners, combo]
        pots[0, one, winners] += pot
        pots[1, two, winners] += pot
    return deals


@kernel
def _count(
    patterns: Patterns,
    strengths: Strengths,
    packed: Packed,
    first: Side,
    second: Side,
    third: Side,
    first_place: int,
    runouts: int,
    scratch: Scratch,
    pots: Array,
) -> int:
    """Add to `pots[side, combo, winners]` the deals in which the first range holds one type.

    Each deal adds its weight times its boards. Returns the number of those deals.
    """
    one = first.types[first_place]
    for pair in range(WIDTH):
        is_held = False
        for two in second.types:
            is_held |= two % WIDTH == pair
        if is_held:
            _play_ranks(patterns, strengths, one % WIDTH, pair, scratch)

    for rest in range(len(patterns.rests)):
        start, end = patterns.suited_of[rest, 0], patterns.suited_of[rest, 1]
        for suited in range(start, end):
            scratch.classes[suited - start] = patterns.class_of[suited, rest]
        plain, flush = strengths.plain_by_pair[one % WIDTH], first.flush[first_place, start:end]
        _look_up(plain, flush, scratch.classes, scratch.first)
        _look_up_third(patterns, packed, rest, scratch.third)
        for place in range(len(second.types)):
            two = second.types[place]
            plain, flush = strengths.plain_by_pair[two % WIDTH], second.flush[place, start:end]
            _look_up(plain, flush, scratch.classes, scratch.second)
            _play_flushes(patterns, packed, rest, one, two, scratch, scratch.by_flushes[place])

    deals = 0
    for place in range(len(second.types)):
        _count_boards(third, place, second.types[place] % WIDTH, runouts, scratch)
        for combo in range(len(third.combos)):
            scratch.met[combo] = 0.0
        for own in range(first.start[first_place], first.start[first_place + 1]):
            for other in range(second.start[place], second.start[place + 1]):
                if not first.masks[own] & second.masks[other]:
                    hands = first.combos[own], second.combos[other]
                    weight = first.weights[own] * second.weights[other]
                    deals += _credit_deal(third, hands[0], hands[1], weight, scratch, pots)
        for combo in range(len(third.combos)):
            for winners in range(1, 8):
                pot = scratch.met[combo] * scratch.boards[winners, combo]
                pots[2, third.combos[combo], winners] += pot
    return deals

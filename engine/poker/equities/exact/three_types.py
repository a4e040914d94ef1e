"""Who wins among three types of hand, over all of the ways to finish a board.

A *meeting* is two types. The better of them sets a *bar* on every board, and the *lead* says which
of them holds it. The third player's types sit in vector lanes, and each lane counts the boards on
which it is below the bar and level with it. That settles who wins.

The classes of boards are played without flushes. One suit's run-outs then give the difference that
its flushes make.
"""

from typing import NamedTuple

import numpy as np

from ....jit import Array, helper, kernel
from ...basics.board_patterns import CHOOSE, NO_RANK, Patterns, cards_left
from ...basics.cards import Card
from ...basics.lanes import WIDTH, Lanes, add_to, aligned_rows, load, store, zeros
from .hand_types import (
    BLOCKED,
    IN_SUIT,
    KINDS,
    NEITHER,
    OUTSIDE,
    Strengths,
    twice_the_ways,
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
    Runouts,
)

FIRST_LEADS, SECOND_LEADS, BOTH_LEAD = range(3)
BELOW, LEVEL = range(2)
_TRUE, _UNSUITED = range(2)

_WAYS = CHOOSE[
    np.maximum(np.arange(5)[:, None, None] - OUTSIDE[NEITHER][:, None, None], 0),
    np.arange(5)[:, None],
].astype(np.int16)
"""[rank, cards left, repeats, pair] -> the ways to deal them once the pair has taken its own."""


class Draws(NamedTuple):
    """The classes that a board can become."""

    classes: Array
    to_come: Array  # [place in `classes`, 5] -> 5 * rank + the cards of it that have to come
    gone: int  # the mask of the board so far and the dead cards


class Packed(NamedTuple):
    """The tables for some types, packed into as few *blocks* of lanes as hold them."""

    flush: Array  # [block, suited set, lane], for only the sets and classes that can come
    plain: Array  # [block, class, lane]
    rows: Array  # [run-out, BOARD or SUITED] -> its row in `plain` or `flush`
    groups: Array  # of the run-outs
    outside: Array  # [block, rank, lane]
    in_suit: Array  # each block with third types -> the most cards that one has in the suit
    place: Array  # type -> WIDTH * block + lane


class Scratch(NamedTuple):
    """Working space for one group of run-outs."""

    strengths: Array  # [_TRUE or _UNSUITED, block, run-out, lane]
    led: Array  # [_TRUE or _UNSUITED, lead] -> its run-outs, each as `run-out << 16 | bar`
    led_count: Array


def draws_to(board: tuple[Card, ...], gone: int, patterns: Patterns) -> Draws:
    """The classes that hold every rank of a board, with the cards that each still needs."""
    on_board = np.bincount([card.rank for card in board], minlength=NO_RANK + 1).astype(np.uint8)
    shown = on_board[patterns.groups // 5]
    classes = np.flatnonzero(np.minimum(shown, patterns.groups % 5) @ np.ones(5) == len(board))
    return Draws(classes, patterns.groups[classes] - shown[classes], gone)


def packed(third: Array, others: Array, strengths: Strengths, runouts: Runouts) -> Packed:
    """The tables for the `third` player's types, in order, and then for any `others`."""
    types = np.concatenate([third, np.setdiff1d(others, third)])
    blocks = -(-len(types) // WIDTH)
    kinds, pairs = np.divmod(np.resize(types, (blocks, WIDTH)), WIDTH)
    (classes, plain_rows), (sets, flush_rows) = (
        np.unique(column, return_inverse=True) for column in runouts.patterns.T
    )
    flush, plain, outside = (
        aligned_rows(blocks, n) for n in (len(sets), len(classes), NO_RANK + 1)
    )
    for block in range(blocks):
        flush[block] = strengths.flush[sets][:, kinds[block], pairs[block]]
        plain[block] = strengths.plain[classes][:, pairs[block]]
        outside[block] = OUTSIDE[kinds[block], :, pairs[block]].T
    place = np.zeros(KINDS * WIDTH, np.uint16)
    place[types] = np.arange(len(types))
    rows, in_suit = np.column_stack([plain_rows, flush_rows]), IN_SUIT[third[::WIDTH] // WIDTH]
    return Packed(flush, plain, rows.astype(np.uint16), runouts.groups, outside, in_suit, place)


def by_ranks(meetings: Array, draws: Draws, strengths: Strengths) -> Array:
    """Boards by [meeting, lead, BELOW or LEVEL, third's pair of ranks], flushes aside."""
    boards = np.zeros((len(meetings), 3, 2, WIDTH), np.int32)
    _play_ranks(meetings, draws, strengths.plain, np.empty(NO_RANK + 1, np.uint8), boards)
    return boards


def by_flushes(meetings: Array, tables: Packed) -> Array:
    """Twice the boards that flushes add, by [meeting, lead, BELOW or LEVEL, third's place]."""
    largest = (tables.groups[:, END] - tables.groups[:, START]).max(initial=0)
    scratch = Scratch(
        strengths=aligned_rows(2, len(tables.plain), int(largest)),
        led=np.empty((2, 3, largest + 1), np.uint32),
        led_count=np.empty((2, 3), np.uint32),
    )
    boards = np.zeros((len(meetings), 3, 2, len(tables.in_suit), WIDTH), np.int32)
    _play_flushes(meetings, tables, scratch, boards)
    return boards.reshape(len(meetings), 3, 2, -1)


@kernel
def _play_ranks(meetings: Array, draws: Draws, plain: Array, left: Array, boards: Array) -> None:
    """Fill in `boards` for `by_ranks`. A meeting with the ranks of the last one is copied."""
    last = -1, -1
    for meeting in range(len(meetings)):
        one, two = meetings[meeting, 0] % WIDTH, meetings[meeting, 1] % WIDTH
        if (one, two) == last:
            for place in np.ndindex(boards[meeting].shape):
                boards[meeting][place] = boards[meeting - 1][place]
            continue
        last = one, two
        for held in range(NO_RANK + 1):
            taken = OUTSIDE[NEITHER, held, one] + OUTSIDE[NEITHER, held, two]
            left[held] = max(0, cards_left(draws.gone, held) - taken)
        for draw in range(len(draws.classes)):
            ways = zeros() + 1
            for column in range(5):
                group = draws.to_come[draw, column]
                rank, repeats = np.uint8(group // 5), np.uint8(group % 5)
                ways = ways * load(_WAYS[rank, left[rank], repeats])
            row = plain[draws.classes[draw]]
            bar = max(row[one], row[two])
            lead = SECOND_LEADS * (row[one] < row[two]) + BOTH_LEAD * (row[one] == row[two])
            add_to(boards[meeting, lead, BELOW], ways * (load(row) < bar))
            add_to(boards[meeting, lead, LEVEL], ways * (load(row) == bar))


@helper
def _look_up(tables: Packed, rows: Array, strengths: Array) -> None:
    """Fill in the strengths of every packed type on some run-outs."""
    for block in range(len(tables.plain)):
        for runout in range(len(rows)):
            plain = load(tables.plain[block, rows[runout, BOARD]])
            flush = load(tables.flush[block, rows[runout, SUITED]])
            true, unsuited = with_and_without_flushes(plain, flush)
            store(strengths[_TRUE, block, runout], true)
            store(strengths[_UNSUITED, block, runout], unsuited)


@helper
def _sort_by_lead(first: Array, second: Array, led: Array, led_count: Array) -> None:
    """List each lead's run-outs with their bars, leaving out those that either hand blocks."""
    firsts = seconds = boths = np.uint64(0)
    for runout in range(len(first)):
        one, two = first[runout], second[runout]
        bar = max(one, two)
        # Every list is written to and one moves on, since a branch here could not be predicted.
        entry, is_open = runout << 16 | bar, bar != BLOCKED
        led[FIRST_LEADS, firsts] = led[SECOND_LEADS, seconds] = led[BOTH_LEAD, boths] = entry
        firsts += np.uint64(is_open & (one > two))
        seconds += np.uint64(is_open & (one < two))
        boths += np.uint64(is_open & (one == two))
    led_count[FIRST_LEADS], led_count[SECOND_LEADS], led_count[BOTH_LEAD] = firsts, seconds, boths


@helper
def _compare(third: Array, scratch: Scratch, view: int, lead: int) -> tuple[Lanes, Lanes]:
    """The number of a lead's run-outs on which each lane is below the bar, and level with it."""
    below, level = zeros(), zeros()
    led = scratch.led[view, lead]
    for place in range(np.uint64(scratch.led_count[view, lead])):
        own, bar = load(third[np.uint16(led[place] >> 16)]), np.int16(led[place])
        below += own < bar
        level += own == bar
    return below, level


@helper
def _left_beside(rank: int, left: int, one: int, two: int) -> int:
    """Of the cards of a rank that are `left` outside the suit, those that two types leave."""
    held = OUTSIDE[one // WIDTH, rank, one % WIDTH] + OUTSIDE[two // WIDTH, rank, two % WIDTH]
    return int(left - held)


@helper
def _add_changes(
    tables: Packed, group: Array, one: int, two: int, scratch: Scratch, boards: Array
) -> None:
    """Add to `boards` what flushes change on a group's run-outs, when `one` and `two` meet."""
    first, second, size = group[FIRST], group[SECOND], int(group[END]) - int(group[START])
    first_left = _left_beside(first, int(group[FIRST_LEFT]), one, two)
    second_left = _left_beside(second, int(group[SECOND_LEFT]), one, two)
    if first_left <= (first == second != NO_RANK) or second_left <= 0:
        return
    needed = 5 - int(group[SUITED_CARDS])  # hole cards of the suit, to make a flush
    can_flush = max(IN_SUIT[one // WIDTH], IN_SUIT[two // WIDTH]) >= needed
    for view in range(1 + can_flush):  # If neither hand can, the two views have the same bars.
        ones = scratch.strengths[view, tables.place[one] // WIDTH, :size, tables.place[one] % WIDTH]
        twos = scratch.strengths[view, tables.place[two] // WIDTH, :size, tables.place[two] % WIDTH]
        _sort_by_lead(ones, twos, scratch.led[view], scratch.led_count[view])
    for block in range(len(tables.in_suit)):
        if not can_flush and tables.in_suit[block] < needed:
            break
        ways = twice_the_ways(first, second, first_left, second_left, tables.outside[block])
        true, unsuited = scratch.strengths[_TRUE, block], scratch.strengths[_UNSUITED, block]
        for lead in range(3):
            below, level = _compare(true, scratch, _TRUE, lead)
            view = _UNSUITED if can_flush else _TRUE
            plain_below, plain_level = _compare(unsuited, scratch, view, lead)
            add_to(boards[lead, BELOW, block], ways * (below - plain_below))
            add_to(boards[lead, LEVEL, block], ways * (level - plain_level))


@kernel
def _play_flushes(meetings: Array, tables: Packed, scratch: Scratch, boards: Array) -> None:
    """Fill in `boards` for `by_flushes`, one group of run-outs at a time."""
    for number in range(len(tables.groups)):
        group = tables.groups[number]
        _look_up(tables, tables.rows[group[START] : group[END]], scratch.strengths)
        for meeting in range(len(meetings)):
            one, two = meetings[meeting, 0], meetings[meeting, 1]
            _add_changes(tables, group, one, two, scratch, boards[meeting])

"""Three ranges before the flop or on it, counted by types of hand rather than by hands.

`three_types` says on how many boards each three types win, and this module weights that by their
combos that share no card. The count is a sum of one part for each suit, and the first part also
has the result without flushes. Suits that the spot treats alike are counted once. Where the two
narrower ranges overlap, one meeting of two types serves for either player holding either type.

The work grows with the product of the three ranges, so the sweep is quicker for very wide ones.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ....jit import Array, helper, kernel, vector_helper
from ....pool import Chunk, Runner
from ...basics.board_patterns import board_patterns
from ...basics.cards import mask_of
from ...basics.combos import COMBO_MASKS, COMBOS
from ...basics.lanes import WIDTH
from ...basics.symmetry import SUIT_MAPS, spread_combos
from ..spot import Spot
from ..tally import DEALT, SHARE, TIED, WON, Tally, empty_tally
from .beaten_weight import NOISE
from .hand_types import KINDS, TYPE_OF, type_strengths
from .runouts import runouts_in
from .three_types import LEVEL, by_flushes, by_ranks, draws_to, packed

_MEETINGS_A_CHUNK = {0: 128, 3: 1024}  # by the cards on the board
_THIRD = 0b100
"""In a set of winners. The bits of a meeting's two types are the lead plus one."""

_BY_TYPE = np.argsort(TYPE_OF, kind="stable").astype(np.uint16)
"""[suit] -> the combos, in order of type."""

_TYPE_STARTS = np.array(
    [np.searchsorted(np.sort(row), range(KINDS * WIDTH + 1)) for row in TYPE_OF]
)
"""[suit, type] -> its first place in `_BY_TYPE`."""

_BY_RANKS = np.arange(KINDS * WIDTH, dtype=np.uint16).reshape(KINDS, WIDTH).T.ravel()
"""The types, with those of the same ranks together."""


def _takes() -> Array:
    wins = np.arange(8) >> np.arange(3)[:, None] & 1
    sharing, takes = np.maximum(wins.sum(0), 1), np.empty((3, 8, 4))
    takes[..., DEALT], takes[..., SHARE] = 1, wins / sharing
    takes[..., WON], takes[..., TIED] = wins * (sharing == 1), wins * (sharing > 1)
    return takes


_TAKES = _takes()
"""[bit in a set of winners, winners, DEALT..SHARE] -> what one board adds to a player's tally."""


class Part(NamedTuple):
    """One suit's part of the count."""

    suit: int
    copies: int  # the suits that it stands for
    meetings: Array  # [meeting, 2] -> type
    third_types: Array


class Third(NamedTuple):
    """The widest range, as a column of combos for each of its types. Gaps have no weight."""

    pairs: Array  # column -> its pair of ranks
    starts: Array  # row -> its first column with a combo
    combos: Array  # [row, column]
    masks: Array
    weights: Array


class Boards(NamedTuple):
    """What `three_types` found for some meetings, and how many times each counts in this part."""

    by_ranks: Array
    by_flushes: Array
    runouts: int  # zero in every part but the first, which leaves out `by_ranks`
    copies: int


class Pots(NamedTuple):
    """Each deal's weight times its boards, by set of winners, and working space for one meeting."""

    pair: Array  # [whether the players have swapped types, place in the meeting, combo, winners]
    third: Array  # [winners, row, column]
    boards: Array  # [winners, column]
    free: Array  # column -> its weight beside one deal of the other two hands
    met: Array  # [row, column]: the weight of the meeting's deals


def seating(spot: Spot) -> list[int]:
    """The three players, from the narrowest range to the widest."""
    return sorted(range(3), key=spot.sizes.__getitem__)


def parts_of(spot: Spot) -> list[Part]:
    """A part for one of each kind of suit that can make a flush."""
    suits = {card.suit for card in spot.board} or range(4)
    first_alike = SUIT_MAPS[spot.symmetry].min(0).tolist()
    held = spot.weights[seating(spot)] > 0
    parts = []
    for suit, copies in sorted(Counter(first_alike[suit] for suit in suits).items()):
        first, second, third = (np.bincount(TYPE_OF[suit], row, KINDS * WIDTH) > 0 for row in held)
        types = _BY_RANKS[(first | second)[_BY_RANKS]]
        can_meet = np.outer(first[types], second[types])
        meetings = types[np.argwhere(np.triu(can_meet | can_meet.T))]
        in_order = np.ascontiguousarray(meetings[np.lexsort(meetings.T % WIDTH)])
        parts.append(Part(suit, copies, in_order, np.flatnonzero(third)))
    return parts


def count(spot: Spot, parts: list[Part], runner: Runner) -> tuple[Tally, int]:
    """The tally by combo over every deal and board, and the number of deals of hands."""
    players, board = seating(spot), mask_of(spot.board)
    patterns, strengths = board_patterns(spot.variant), type_strengths(spot.variant)
    weights, dead = spot.weights[players], mask_of(spot.dead)
    draws = draws_to(spot.board, board | dead, patterns)
    size, whole_job = _MEETINGS_A_CHUNK[len(spot.board)], sum(len(p.meetings) for p in parts)

    def chunks(part: Part) -> Iterator[Chunk[tuple[Array, int]]]:
        runouts, is_first = runouts_in(part.suit, board, dead, patterns), part is parts[0]
        tables = packed(part.third_types, part.meetings, strengths, runouts)
        third = _third(weights[2], part)

        def run(meetings: Array) -> tuple[Array, int]:
            ranks = by_ranks(meetings if is_first else meetings[:0], draws, strengths)
            flushes = by_flushes(meetings, tables)
            boards = Boards(ranks, flushes, spot.runouts if is_first else 0, part.copies)
            sums, deals = _weighted(part.suit, meetings, weights, third, boards)
            return sums, deals if is_first else 0

        for start in range(0, len(part.meetings), size):
            meetings = part.meetings[start : start + size]
            yield Chunk(partial(run, meetings), len(meetings) / whole_job)

    tally, deals = empty_tally(3), 0
    for sums, more in runner.results(chunk for part in parts for chunk in chunks(part)):
        tally.combos[players] += sums
        deals += more
    # One suit stood for others, which is right only on average over a combo's renamings.
    combos = spread_combos(tally.combos, spot.symmetry)
    combos[combos < NOISE * combos[..., DEALT, None]] = 0  # What rounding left of a true zero.
    return tally._replace(combos=combos), deals


def _third(weights: Array, part: Part) -> Third:
    held = _BY_TYPE[part.suit][weights[_BY_TYPE[part.suit]] > 0]
    types = TYPE_OF[part.suit, held]
    places = (
        np.arange(len(held)) - np.searchsorted(types, types),
        part.third_types.searchsorted(types),
    )
    combos = np.zeros((places[0].max() + 1, len(part.third_types)), np.uint16)
    by_place = np.zeros(combos.shape)
    combos[places], by_place[places] = held, weights[held]
    starts = (by_place > 0).argmax(1).astype(np.uint64)
    return Third(part.third_types % WIDTH, starts, combos, COMBO_MASKS[combos], by_place)


def _weighted(
    suit: int, meetings: Array, weights: Array, third: Third, boards: Boards
) -> tuple[Array, int]:
    """The sums by [seat, combo, DEALT..SHARE] for some meetings, and their number of deals."""
    rows, columns = third.combos.shape
    pots = Pots(
        pair=np.zeros((2, 2, COMBOS, 8)),
        third=np.zeros((8, rows, columns)),
        boards=np.zeros((8, columns)),
        free=np.empty(columns),
        met=np.zeros((rows, columns)),
    )
    deals = _credit(_BY_TYPE[suit], _TYPE_STARTS[suit], meetings, weights, third, boards, pots)
    sums, (straight, swapped) = np.zeros((3, COMBOS, 4)), pots.pair @ _TAKES[:2]
    sums[:2], is_held = straight + swapped[::-1], third.weights > 0
    sums[2, third.combos[is_held]] = pots.third[:, is_held].T @ _TAKES[2]
    return sums, deals


@helper
def _count_boards(found: Boards, meeting: int, third: Third, boards: Array) -> None:
    """Fill in the boards of one meeting by [winners, column]."""
    for column in range(len(third.pairs)):
        boards[_THIRD, column] = found.runouts
    for lead in range(3):
        for standing in range(2):
            row = boards[lead + 1 + _THIRD * (standing == LEVEL)]
            for column in range(len(row)):
                row[column] = found.by_flushes[meeting, lead, standing, column] * found.copies / 2
            for column in range(len(row) if found.runouts else 0):
                row[column] += found.by_ranks[meeting, lead, standing, third.pairs[column]]
            for column in range(len(row)):
                boards[_THIRD, column] -= row[column]


@vector_helper
def _credit_deal(one: int, two: int, weight: float, swapped: int, third: Third, pots: Pots) -> int:
    """Credit the combos `one` and `two` against the third range, and return the deals."""
    taken, deals, free = COMBO_MASKS[one] | COMBO_MASKS[two], 0, pots.free
    for column in range(len(free)):
        free[column] = 0.0
    for row in range(len(third.masks)):
        masks, weights, met = third.masks[row], third.weights[row], pots.met[row]
        for column in range(third.starts[row], np.uint64(len(free))):
            own = weight * weights[column] * (masks[column] & taken == 0)
            deals += own > 0
            free[column] += own
            met[column] += own
    for winners in range(1, 8):
        pot, boards = 0.0, pots.boards[winners]
        for column in range(len(free)):
            pot += free[column] * boards[column]
        pots.pair[swapped, 0, one, winners] += pot
        pots.pair[swapped, 1, two, winners] += pot
    return deals


@helper
def _credit_third(third: Third, pots: Pots) -> None:
    """Credit the third range with a meeting's deals, and clear them."""
    for row in range(len(pots.met)):
        start = third.starts[row]
        met = pots.met[row, start:]
        for winners in range(1, 8):
            sums, boards = pots.third[winners, row, start:], pots.boards[winners, start:]
            for column in range(len(met)):
                sums[column] += met[column] * boards[column]
        for column in range(len(met)):
            met[column] = 0.0


@kernel
def _credit(
    by_type: Array,
    starts: Array,
    meetings: Array,
    weights: Array,
    third: Third,
    boards: Boards,
    pots: Pots,
) -> int:
    """Add to `pots` every deal in which the first two players hold the types of a meeting.

    Each deal adds its weight times its boards. Returns the number of those deals.
    """
    deals = 0
    for meeting in range(len(meetings)):
        first, second = meetings[meeting, 0], meetings[meeting, 1]
        _count_boards(boards, meeting, third, pots.boards)
        for swapped in range(1 + (first != second)):
            for own in range(starts[first], starts[first + 1]):
                for other in range(starts[second], starts[second + 1]):
                    one, two = by_type[own], by_type[other]
                    weight = weights[swapped, one] * weights[1 - swapped, two]
                    if weight and not COMBO_MASKS[one] & COMBO_MASKS[two]:
                        deals += _credit_deal(one, two, weight, swapped, third, pots)
        _credit_third(third, pots)
    return deals

"""How every three classes of starting hand finish, counted over all of their deals and boards.

Three hands finish in an order, with or without a tie between the best and the middle one, and
between the middle one and the worst. So for each middle hand, the boards on which one hand is
*above* it or level with it, and another is *below* it or level with it, give every finish. That
count is a product of two matrices.

As in the equity calculator, the classes of boards are played without flushes, and one suit's
patterns add the difference that flushes make, four times over.
"""

from functools import cache
from itertools import permutations
from math import comb

import numpy as np

from engine.jit import Array
from engine.poker.basics.board_patterns import CHOOSE, NO_RANK, PAIRS, board_patterns
from engine.poker.basics.combos import CLASS_OF, CLASSES, COMBO_MASKS
from engine.poker.basics.lanes import WIDTH
from engine.poker.basics.variants import HOLDEM
from engine.poker.equities.exact.hand_types import (
    BLOCKED,
    NEITHER,
    OUTSIDE,
    TYPE_OF,
    type_strengths,
)
from engine.poker.tournaments.showdowns import HANDS, PARTS, among, finishes, triples_from, two_way
from engine.pool import Progress, Runner

from .dataset import Arrays, Dataset, require

BOARDS = comb(46, 5)
"""The boards that can follow three hands."""

_TYPES, _TYPE_OF = np.unique(TYPE_OF[0], return_inverse=True)
_KINDS, _PAIRS = np.divmod(_TYPES, WIDTH)
_RANKS_HELD = OUTSIDE[NEITHER, :, : len(PAIRS)].T
_SUITS = 4
_PAIRS_AGREE = 0.5 / PARTS


def boards_around(middle: int) -> Array:
    """Boards over all deals by [tied above, tied below, class above, class below], for a class."""
    total = np.zeros((2, 2, HANDS, HANDS))
    combos = np.flatnonzero(middle == CLASS_OF)
    plain = _without_flushes(_PAIRS[_TYPE_OF[combos[0]]])[..., _PAIRS[:, None], _PAIRS]
    own_types = np.unique(_TYPE_OF[combos], return_index=True, return_counts=True)
    for own_type, first, copies in zip(*own_types, strict=True):
        by_types = plain + _SUITS * _change_by_flushes(own_type)
        by_combos = by_types[..., _TYPE_OF[:, None], _TYPE_OF]
        total += copies * _by_classes(by_combos * _can_be_dealt(combos[first]))
    return total


def deals_around(middle: int) -> Array:
    """The deals of a class with every two others."""
    combos = np.flatnonzero(middle == CLASS_OF)
    return len(combos) * _by_classes(_can_be_dealt(combos[0]))


def _can_be_dealt(combo: int) -> Array:
    """Whether each two combos can be dealt beside this one."""
    free = COMBO_MASKS & COMBO_MASKS[combo] == 0
    return np.asarray(free[:, None] & free & (COMBO_MASKS[:, None] & COMBO_MASKS == 0))


def _by_classes(by_combos: Array) -> Array:
    in_class = np.eye(HANDS)[CLASS_OF]
    return np.asarray(in_class.T @ by_combos @ in_class)


def _sides(strengths: Array, middle: int) -> tuple[Array, Array]:
    """Which hands are above the middle one and which are below, by [tied, hand, board]."""
    own = strengths[middle]
    dealt = (strengths != BLOCKED) & (own != BLOCKED)
    above, below = (
        (np.stack([apart, strengths == own]) & dealt).astype(np.float32)
        for apart in (strengths > own, strengths < own)
    )
    return above, below


def _without_flushes(middle: int) -> Array:
    """Boards by [tied above, tied below, pair of ranks above, pair of ranks below]."""
    above, below = _sides(type_strengths(HOLDEM).plain_by_pair, middle)
    boards = np.empty((2, 2, len(PAIRS), len(PAIRS)))
    for top, held in enumerate(_RANKS_HELD + _RANKS_HELD[middle]):
        ways = np.array([_ways(tuple(ranks)) for ranks in (held + _RANKS_HELD).tolist()])
        boards[:, :, top] = np.moveaxis((below * ways) @ above[:, top].T, -1, 0)
    return boards


@cache
def _ways(held: tuple[int, ...]) -> Array:
    """The boards of each class that are left, once so many cards of each rank are held."""
    ranks, repeats = np.divmod(board_patterns(HOLDEM).groups, 5)
    return np.asarray(CHOOSE[np.maximum(4 - np.array(held), 0)[ranks], repeats].prod(1), np.int16)


def _change_by_flushes(middle: int) -> Array:
    """What one suit's flushes add to the boards, by [tied above, tied below, type, type]."""
    patterns, strengths = board_patterns(HOLDEM), type_strengths(HOLDEM)
    held = OUTSIDE[_KINDS, :, _PAIRS].T
    left = 3 - held[:, middle, None, None] - held[:, :, None] - held[:, None, :]
    left[NO_RANK] = 1
    types = len(_TYPES)
    change = np.zeros((2, types, 2, types), np.float32)  # Its sums are small enough to be exact.
    for rest, (first, second) in enumerate(patterns.rests):
        suited = slice(*patterns.suited_of[rest])
        flush = strengths.flush[suited][:, _KINDS, _PAIRS].T
        plain = strengths.plain[patterns.class_of[suited, rest]][:, _PAIRS].T
        is_pair = first == second != NO_RANK
        ways = left[first] * (left[first] - 1) // 2 if is_pair else left[first] * left[second]
        true, unsuited = np.maximum(plain, flush), np.where(flush == BLOCKED, flush, plain)
        for view, sign in ((true, 1), (unsuited, -1)):
            above, below = (side.reshape(2 * types, -1) for side in _sides(view, middle))
            change += (above @ below.T).reshape(change.shape) * (sign * ways[:, None])
    return change.transpose(0, 2, 1, 3)


def _triples() -> tuple[Array, ...]:
    """The first, second and third classes of all of the stored triples."""
    return tuple(np.hstack([triples_from(first) for first in range(HANDS)]))


def _build(progress: Progress) -> Arrays:
    around = np.stack(list(Runner(progress=progress).each(boards_around, range(HANDS))))
    classes = _triples()
    deals = np.stack([deals_around(middle) for middle in range(HANDS)])[classes]
    counts = []
    for places in finishes(3):
        top, middle, low = np.argsort(places)
        ties = int(places[top] == places[middle]), int(places[middle] == places[low])
        counts.append(around[classes[middle], *ties, classes[top], classes[low]])
    require(np.array_equal(sum(counts), BOARDS * deals), "each deal counts every board once")
    return {"deals": deals.astype(np.uint16), "chances": _in_parts(np.array(counts))}


def _in_parts(counts: Array) -> Array:
    """Each column's shares of `PARTS`. Spare parts go to the largest remainders, so all add up."""
    parts, remainders = np.divmod(PARTS * counts, np.maximum(counts.sum(0), 1))
    spare = np.where(counts.any(0), PARTS - parts.sum(0), 0)
    order = np.argsort(-remainders, axis=0, kind="stable").argsort(0)
    return np.asarray(parts + (order < spare), np.uint8)


def _check(arrays: Arrays) -> None:
    deals, chances, classes = arrays["deals"], arrays["chances"], _triples()
    require(np.array_equal(chances.sum(0), PARTS * (deals > 0)), "each triple's chances add up")
    # Over every third hand, two hands finish as they do in the table that was counted for two.
    by_finish = np.zeros((HANDS, HANDS, len(finishes(2))))
    alike = 1 + (classes[0] == classes[1]) + (classes[1] == classes[2])
    repeats = np.where(alike == 3, 6, alike)  # of a triple among its six orders
    for one, two in permutations(range(3), 2):
        for finish, plane in zip(among(one, two), chances, strict=True):
            cells = classes[one], classes[two], finish
            np.add.at(by_finish, cells, deals * (plane / PARTS) / repeats / comb(48, 2))
    pairs = two_way()
    apart = np.moveaxis(by_finish, 2, 1) - pairs.finishes[..., :HANDS]
    worst = np.abs(apart / pairs.deals[:, None, :HANDS]).max()
    require(worst < _PAIRS_AGREE, "it agrees with the table for two hands")


DATASET = Dataset(
    name="poker_three_way",
    method=(
        f"Exact, and then rounded to one part in {PARTS}: the chance of each of the 13 ways in "
        f"which three hands can finish, over all deals and all {BOARDS:,} boards, for each of the "
        f"{comb(len(CLASSES) + 2, 3):,} triples of starting hands."
    ),
    build=_build,
    check=_check,
    slow=True,
)

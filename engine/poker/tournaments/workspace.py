"""The arrays in which the solver works, once one seat is first to act.

That seat is the *pusher*. The first player to join an all-in is the *caller*, and the next is the
*overcaller*. Their decisions lie in a square by seat: the pusher's is at [pusher, pusher], a
caller's at [caller, caller], and an overcaller's at [caller, overcaller]. `ranges` is such a
square, with a row for each decision that says how often each class goes in.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from ...jit import Array, helper, vector_helper
from ..basics.combos import CLASS_SIZES
from .showdowns import HANDS, ROW, finishes

IN, OUT, CHANCE = range(3)
"""For each class at a decision: the value of going in, of folding, and the chance of holding it."""

TWO_WAY, THREE_WAY = len(finishes(2)), len(finishes(3))
SECOND_HANDS, THIRD_HANDS = comb(50, 2), comb(48, 2)
SIZES = np.append(CLASS_SIZES, np.ones(ROW - HANDS))

LEAST_FOLDS = 1e-9
"""Nobody is taken to fold less often than this, so that the decisions behind them have answers."""


class Payoffs(NamedTuple):
    """Every seat's value after each way in which the hand can go. The seat is the last index."""

    pusher: int
    passed: Array  # after the pusher folds
    stolen: Array  # after everybody else does
    called: Array  # [caller, finish]
    change: Array  # [caller, overcaller, finish]: beyond the value without the overcall


class Values(NamedTuple):
    """The results, and the working space that leads to them."""

    by_class: Array  # [decision's two seats, IN or OUT or CHANCE, class]
    reached: Array  # [decision's two seats]: the chance of getting there
    by_seat: Array
    meets: Array  # [caller, finish, pusher's class]: the chance of a call with that finish
    unopposed: Array  # [seat, pusher's class]: the chance that nobody before that seat calls
    later: Array  # [caller, seat, pusher's class]: the value once that caller has folded too
    mean_unopposed: Array  # [caller]
    unanswered: Array  # [caller, overcaller]: the chance that those between them fold
    changes: Array  # [caller, seat]: the mean change by overcalls, once that caller is in
    pushed_deals: Array  # [class]: its deals with the pusher's range
    against: Array  # [class, finish, row of classes]: sums over the pusher's range
    summed_for: Array  # [class]: the range over which that class's sums were taken
    joined: Array  # [finish, overcaller's class]: sums over the caller's range as well
    stakes: Array  # [caller, finish, overcaller's class]: the change for one seat
    overcalled: Array  # [caller, class]: not 0 if anybody overcalls with it
    weights: Array  # [finish, class]: the pusher's stakes when one class is in with each other
    paired: Array  # [class]: not 0 if those two classes can be in together
    pair_weights: Array  # [finish]: one column of `weights`
    row: Array  # a spare row, in single precision
    sums: Array  # two more, in double precision


def empty_values(seats: int) -> Values:
    """Working space for a table. Heads-up it needs no sums for three hands."""
    classes = HANDS if seats > 2 else 0
    return Values(
        by_class=np.zeros((seats, seats, 3, ROW)),
        reached=np.zeros((seats, seats)),
        by_seat=np.zeros(seats),
        meets=np.zeros((seats, TWO_WAY, ROW)),
        unopposed=np.zeros((seats + 1, ROW)),
        later=np.zeros((seats, seats, ROW)),
        mean_unopposed=np.zeros(seats),
        unanswered=np.zeros((seats, seats)),
        changes=np.zeros((seats, seats)),
        pushed_deals=np.zeros(ROW),
        against=np.zeros((classes, THREE_WAY, ROW), np.float32),
        summed_for=np.zeros((classes, ROW)),
        joined=np.zeros((THREE_WAY, ROW), np.float32),
        stakes=np.zeros((seats, THREE_WAY, ROW)),
        overcalled=np.zeros((seats, ROW)),
        weights=np.zeros((THREE_WAY, ROW)),
        paired=np.zeros(ROW),
        pair_weights=np.zeros(THREE_WAY, np.float32),
        row=np.zeros(ROW, np.float32),
        sums=np.zeros((2, ROW)),
    )


@vector_helper
def add(total: Array, weight: float | np.float32, row: Array) -> None:
    """Add a multiple of one row to another."""
    for place in range(ROW):
        total[place] += weight * row[place]


@vector_helper
def dot(one: Array, two: Array) -> float:
    """The sum of the products of two rows."""
    total = 0.0
    for place in range(ROW):
        total += one[place] * two[place]
    return total


@vector_helper
def total_of(row: Array) -> float:
    """The sum of a row."""
    total = 0.0
    for place in range(ROW):
        total += row[place]
    return total


@helper
def clear(row: Array) -> None:
    """Fill an array with zeros."""
    for place in range(len(row)):
        row[place] = 0

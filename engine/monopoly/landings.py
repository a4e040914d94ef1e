"""The long-run chance of each square."""

from dataclasses import dataclass

import numpy as np

from .. import data
from ..jit import Array
from ..method import Method
from .board import GO_TO_JAIL
from .chain import ENDS_TURN, ON_SQUARE, SQUARE_OF, STATES, STAYING, USUAL, Rules, steps_for

EXACT = Method(kind="exact", algorithm="Markov chain")


@dataclass(frozen=True)
class LandingOdds:
    """By square, after any card's move: 0 to 39, where 10 is Just Visiting, and then In Jail."""

    per_roll: tuple[float, ...]
    per_turn: tuple[float, ...]  # landings, counting every roll of the turn
    end_of_turn: tuple[float, ...]
    rolls_per_turn: float
    method: Method


def landing_odds(rules: Rules = USUAL) -> LandingOdds:
    """The stationary distribution.

    >>> f"{landing_odds().per_roll[24]:.4%}"
    '3.1858%'
    """
    chances = long_run(rules)
    per_roll, ending = chances @ ON_SQUARE, chances * ENDS_TURN @ ON_SQUARE
    turns = float(ending.sum())
    rows = (tuple(row.tolist()) for row in (per_roll, per_roll / turns, ending / turns))
    return LandingOdds(next(rows), next(rows), next(rows), 1 / turns, EXACT)


def long_run(rules: Rules) -> Array:
    """The chance of each state: shipped for the usual rules, and otherwise solved."""
    return data.shipped("monopoly_states")["chances"] if rules == USUAL else solved(rules)


def solved(rules: Rules) -> Array:
    """The chance of each state, as the solution of the balance equations."""
    used = np.flatnonzero(SQUARE_OF[:STAYING] != GO_TO_JAIL)
    balance = steps_for(rules).matrix[np.ix_(used, used)].T - np.eye(len(used))
    balance[0] = 1  # One equation is redundant, and gives way to the chances summing to one.
    chances = np.zeros(STATES)
    chances[used] = np.linalg.solve(balance, np.eye(len(used))[0]).clip(0)
    return chances

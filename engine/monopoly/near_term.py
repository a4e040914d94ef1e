"""The next few turns from a given square."""

from collections import defaultdict
from dataclasses import dataclass
from math import fsum

import numpy as np

from ..errors import whole_number
from ..jit import Array
from ..method import Method
from .board import CARD_FACTOR, GROUPS, IN_JAIL, SQUARES, VISITING
from .chain import (
    ENDS_TURN,
    ON_SQUARE,
    SQUARE_OF,
    STATES,
    STAYING,
    TRIES,
    USUAL,
    Rules,
    Steps,
    steps_for,
)
from .holdings import Deed, read_holdings
from .landings import EXACT
from .notation import MORTGAGED, square_of
from .rents import MEAN_ROLL, charged

MAX_TURNS = 20
_MOST_ROLLS = 3


@dataclass(frozen=True)
class Outlook:
    """What is ahead of one player."""

    landing: tuple[float, ...]  # by square: the chance of landing there at least once
    expected_rent: tuple[float, ...]  # in each turn
    next_rent: dict[int, float]  # the chance of each amount in the next turn
    notes: tuple[str, ...]
    method: Method

    @property
    def pays_rent(self) -> float:
        """The chance of paying any rent in the next turn."""
        return 1 - self.next_rent.get(0, 0.0)


def outlook(
    square: int | str,
    turns: int = 1,
    holdings: str = "",
    rules: Rules = USUAL,
    *,
    stay: bool | None = None,
    tries_used: int = 0,
) -> Outlook:
    """The next `turns` turns, given the opponents' holdings.

    In jail, `stay` says what to do this time, after so many failed rolls; by default, and on any
    later visit, the rules decide.

    >>> outlook("Park Place", holdings="Boardwalk").next_rent[50] > 1 / 36
    True
    """
    steps, start = steps_for(rules), square_of(square)
    turns = whole_number(turns, "turns", low=1, high=MAX_TURNS)
    tries_used = whole_number(tries_used, "tries used", low=0, high=TRIES - 1)
    if start == IN_JAIL:
        staying = rules.jail == "stay" if stay is None else stay
        start = STAYING + tries_used if staying else VISITING
    notes: list[str] = []
    rents = _rents(steps, read_holdings(holdings, rules.edition, notes.append))
    owed = np.bincount(steps.source, steps.chance * rents, STATES)
    # Row 0 follows the player. Each other row drops them once they land on its square.
    keeping = np.vstack([np.ones(STATES), 1 - ON_SQUARE.T])
    waiting, landed, by_turn = np.zeros(keeping.shape), np.zeros(len(SQUARES)), []
    waiting[:, start] = 1
    for _ in range(turns):
        rolling, waiting, rent = waiting, np.zeros(keeping.shape), 0.0
        for _ in range(_MOST_ROLLS):
            rent += float(rolling[0] @ owed)
            moved = rolling @ steps.matrix
            landed += (moved[1:] * ON_SQUARE.T).sum(1)
            waiting += moved * keeping * ENDS_TURN
            rolling = moved * keeping * ~ENDS_TURN
        by_turn.append(rent)
    amounts = _one_turn(steps, rents, start)
    return Outlook(
        tuple(landed.tolist()), tuple(by_turn), amounts, tuple(dict.fromkeys(notes)), EXACT
    )


def _rents(steps: Steps, deeds: dict[int, Deed]) -> Array:
    """The mean rent for each step."""
    rents = np.zeros(len(steps.chance), np.int64)
    for square, (owner, houses) in deeds.items():
        group = GROUPS[SQUARES[square].group]
        owned = sum(other in deeds and deeds[other].owner == owner for other in group)
        if houses != MORTGAGED:
            rents += (SQUARE_OF[steps.target] == square) * charged(steps, square, owned, houses)
    return rents


def _one_turn(steps: Steps, rents: Array, start: int) -> dict[int, float]:
    fresh_roll = {
        CARD_FACTOR * dice: (6 - abs(dice - MEAN_ROLL)) / 36 for dice in range(2, 2 * MEAN_ROLL - 1)
    }
    rolled_for = steps.nearest & np.isin(SQUARE_OF[steps.target], GROUPS["utility"]) & (rents > 0)
    ended: defaultdict[int, float] = defaultdict(float)
    rolling: dict[tuple[int, int], float] = {(start, 0): 1.0}
    while rolling:
        again: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (state, paid), chance in rolling.items():
            rows = slice(*np.searchsorted(steps.source, [state, state + 1]))
            columns = (
                column[rows].tolist() for column in (steps.target, steps.chance, rents, rolled_for)
            )
            for target, step, rent, fresh in zip(*columns, strict=True):
                for amount, share in fresh_roll.items() if fresh else ((rent, 1.0),):
                    if ENDS_TURN[target]:
                        ended[paid + amount] += chance * step * share
                    else:
                        again[target, paid + amount] += chance * step * share
        rolling = again
    total = fsum(ended.values())
    return {amount: ended[amount] / total for amount in sorted(ended)}

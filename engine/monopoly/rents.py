"""What a landing costs, and how soon each purchase pays for itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..jit import Array
from ..method import Method
from .board import (
    CARD_FACTOR,
    GROUPS,
    HOTEL,
    RAILROAD_RENTS,
    SQUARES,
    UTILITY_FACTORS,
    house_cost,
    name_of,
)
from .chain import ENDS_TURN, SQUARE_OF, USUAL, Rules, Steps, steps_for
from .landings import EXACT, long_run

MEAN_ROLL = 7


@dataclass(frozen=True)
class Investment:
    """A property at one level. Times are in opponents' turns."""

    square: int
    name: str
    group: str
    level: str
    rent_per_turn: float
    outlay: int  # this property and its buildings, without the rest of its set
    step_payback: float | None  # of the last house, railroad or utility, by the rent it adds
    method: Method

    @property
    def payback(self) -> float:
        """The turns until the rent covers the outlay."""
        return self.outlay / self.rent_per_turn


def investments(rules: Rules = USUAL) -> tuple[Investment, ...]:
    """Every property at every level."""
    steps_for(rules)  # It refuses what are not rules, which might not fit in the table's cache.
    earned, found = rent_table(rules), []
    for group, squares in GROUPS.items():
        for square in squares:
            before = 0.0
            for level, owned, houses in _levels(group):
                rent = earned[square, owned, houses]
                cost = house_cost(square)
                step = cost / (rent - before) if houses else None
                if owned > 1 and not SQUARES[square].rents:  # It raises the others' rent too.
                    others = [other for other in squares if other != square]
                    gain = fmean(earned[s, owned, 0] - earned[s, owned - 1, 0] for s in others)
                    step = SQUARES[square].price / (rent + (owned - 1) * gain)
                outlay, name = SQUARES[square].price + houses * cost, name_of(square, rules.edition)
                found.append(Investment(square, name, group, level, rent, outlay, step, EXACT))
                before = rent
    return tuple(found)


@cache
def rent_table(rules: Rules) -> dict[tuple[int, int, int], float]:
    """The rent in one opponent's turn, by square, the number owned of its group, and houses."""
    steps, chances = steps_for(rules), long_run(rules)
    per_turn, table = chances[steps.source] * steps.chance / (chances @ ENDS_TURN), {}
    for squares in GROUPS.values():
        levels = [(owned, 0) for owned in range(1, len(squares) + 1)]
        levels += [(len(squares), houses) for houses in range(1, len(SQUARES[squares[0]].rents))]
        for square in squares:
            here = SQUARE_OF[steps.target] == square
            for level in levels:
                table[square, *level] = float(per_turn[here] @ charged(steps, square, *level)[here])
    return table


def charged(steps: Steps, square: int, owned: int, houses: int) -> Array:
    """The mean rent if each step ended on a square, whose owner has so many of its group."""
    group, rents = SQUARES[square].group, SQUARES[square].rents
    if group == "railroad":
        return np.asarray(RAILROAD_RENTS[owned - 1] * (1 + steps.nearest))
    if group == "utility":
        return np.where(
            steps.nearest, CARD_FACTOR * MEAN_ROLL, UTILITY_FACTORS[owned - 1] * steps.dice
        )
    doubled = owned == len(GROUPS[group]) and not houses
    return np.full(len(steps.dice), rents[houses] * (2 if doubled else 1))


def _levels(group: str) -> Iterator[tuple[str, int, int]]:
    size = len(GROUPS[group])
    if group in ("railroad", "utility"):
        yield from ((f"{owned} owned", owned, 0) for owned in range(1, size + 1))
        return
    yield from (("alone", 1, 0), ("full set", size, 0), ("1 house", size, 1))
    yield from ((f"{houses} houses", size, houses) for houses in range(2, HOTEL))
    yield "hotel", size, HOTEL


class GroupPayback(NamedTuple):
    """The opponent turns in which a whole group, built to one level, earns back its outlay."""

    turns: float
    group: str
    level: str


def group_paybacks(every: Iterable[Investment]) -> list[GroupPayback]:
    """Each group at the level that pays back soonest, with the quickest group first."""
    built: dict[tuple[str, str], list[Investment]] = defaultdict(list)
    for row in every:
        built[row.group, row.level].append(row)
    paybacks = (
        GroupPayback(sum(r.outlay for r in rows) / sum(r.rent_per_turn for r in rows), *key)
        for key, rows in built.items()
    )
    quickest: dict[str, GroupPayback] = {}
    for payback in sorted(paybacks):
        quickest.setdefault(payback.group, payback)
    return list(quickest.values())

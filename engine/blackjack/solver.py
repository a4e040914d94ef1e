"""Solving a table: composition-dependent play, reused unchanged after a split (CDZ-)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from .. import data
from ..jit import Array
from ..method import Method
from .play import SPLIT, action_values, best_policy, round_value, stand_values
from .player_hands import PAIRS
from .rules import USUAL, Rules, checked
from .splits import Standings, split_values

EXACT = Method(kind="exact", algorithm="recursion")


@dataclass(frozen=True, eq=False)
class Solution:
    """The player's expected value for each unit bet, on the first round from the shoe."""

    rules: Rules
    expected_value: float
    method: Method
    _stand: Array = field(repr=False)
    _values: Array = field(repr=False)  # see `action_values`


def solve(rules: Rules = USUAL) -> Solution:
    """Solve some rules afresh.

    >>> f"{solve(Rules(decks=6)).expected_value:.4%}"
    '-0.4029%'
    """
    return _completed(rules, stand_values(rules), None)


def solution_for(rules: Rules = USUAL) -> Solution:
    """Like `solve`, but from `data/` for one of the common tables."""
    if name := checked(rules).table_name:
        stored = data.shipped("blackjack_tables")
        return _completed(rules, stored[f"{name}-stand"], stored[f"{name}-split"])
    return solve(rules)


def expected_values(tables: Sequence[Rules]) -> Iterator[float]:
    """The value of each of some tables that have one shoe, and a dealer who plays in one way."""
    stand, standings = stand_values(tables[0]), Standings(tables[0]) if len(tables) > 1 else None
    splits: dict[Rules, Array] = {}
    for rules in tables:
        same = replace(rules, late_surrender=False, blackjack_pays=1.5)  # Neither affects a split.
        if same not in splits:
            splits[same] = split_values(same, best_policy(action_values(same, stand)), standings)
        yield _completed(rules, stand, splits[same]).expected_value


def _completed(rules: Rules, stand: Array, splits: Array | None) -> Solution:
    values = action_values(rules, stand)
    values[SPLIT, PAIRS] = split_values(rules, best_policy(values)) if splits is None else splits
    return Solution(rules, round_value(rules, values, np.argmax(values, 0)), EXACT, stand, values)

"""How often each category of hand is held, appears at a table, and wins."""

from dataclasses import dataclass
from math import comb, sqrt

import numpy as np

from ... import data
from ...errors import whole_number
from ...jit import Array, kernel
from ...method import Method
from ...once import once
from ..basics.chen import CLASS_SCORES, COMBO_SCORES
from ..basics.combos import CLASS_SIZES, COMBO_MASKS, COMBOS
from ..basics.evaluator import COMBO_KEYS, Evaluator, evaluator, key_of, strength
from ..basics.matchup_table import FIRST_CATEGORY, matchups
from ..basics.places import MIN_PLAYERS
from ..basics.variants import CATEGORIES
from ..equities.spot import MAX_PLAYERS
from .shuffling import Dealt

LOWEST_THRESHOLD, HIGHEST_THRESHOLD = 3, 10
THRESHOLDS = np.array([CLASS_SCORES.min(), *range(LOWEST_THRESHOLD, HIGHEST_THRESHOLD + 1)])
"""The Chen scores needed to stay in. Every hand meets the first."""

_SETS = np.arange(1 << len(CATEGORIES))[:, None] >> np.arange(len(CATEGORIES))


@dataclass(frozen=True)
class CategoryOdds:
    """One category. `appears` and `wins` are shares of showdowns."""

    name: str
    held: float  # as the best five of a player who stays in; exact
    appears: float  # as the best five of at least one player
    wins: float
    appears_error: float
    wins_error: float


@dataclass(frozen=True)
class TableOdds:
    """Every category at one table. `method` is that of the simulated figures."""

    players: int
    chen: int | None
    staying: float  # the share of hands that meet the threshold; exact
    showdowns: float  # the share of deals in which two or more stay
    categories: tuple[CategoryOdds, ...]
    method: Method
    held_method: Method


def table_odds(players: int = 6, chen: int | None = None) -> TableOdds:
    """The categories when all reach the river, or only those with a Chen score of at least `chen`.

    >>> flush = table_odds(9).categories[5]
    >>> flush.name, round(flush.held, 4), round(flush.wins, 2)
    ('flush', 0.0303, 0.13)
    """
    players = whole_number(players, "players", low=MIN_PLAYERS, high=MAX_PLAYERS)
    row = 0
    if chen is not None:
        chen = whole_number(chen, "chen", low=LOWEST_THRESHOLD, high=HIGHEST_THRESHOLD)
        row = 1 + chen - LOWEST_THRESHOLD
    stored = data.shipped("poker_categories")
    staying = CLASS_SIZES * (THRESHOLDS[row] <= CLASS_SCORES)
    appears, wins = (stored[name][row, players - MIN_PLAYERS] for name in ("appears", "wins"))
    showdowns, made = int(wins.sum()), staying @ _made_by_class()

    def error(count: int) -> float:
        return sqrt(max(count, 1) * (showdowns - count) / showdowns**3)

    categories = tuple(
        CategoryOdds(name, held, seen / showdowns, won / showdowns, error(seen), error(won))
        for name, held, seen, won in zip(
            CATEGORIES, (made / made.sum()).tolist(), appears.tolist(), wins.tolist(), strict=True
        )
    )
    worst = max(max(row.appears_error, row.wins_error) for row in categories)
    method = Method.simulated("deals", int(stored["trials"]), int(stored["seed"]), worst)
    combos = int(staying.sum())
    exact = Method(kind="exact", algorithm="table", outcomes=combos * comb(50, 5))
    share = showdowns / int(stored["trials"])
    return TableOdds(players, chen, combos / COMBOS, share, categories, method, exact)


def count_showdowns(dealt: Dealt) -> Array:
    """Counts of showdowns, by [appears or wins, threshold, players - 2, category]."""
    by_set = np.zeros((len(THRESHOLDS), MAX_PLAYERS, len(_SETS)), np.int64)
    _tally(evaluator(), dealt, np.empty((2, MAX_PLAYERS), np.int64), by_set)
    by_set = by_set[:, MIN_PLAYERS - 1 :]
    return np.array([by_set @ (_SETS & 1), by_set @ (_SETS == 1)])


@once
def _made_by_class() -> Array:
    return np.asarray(matchups()[..., FIRST_CATEGORY:].sum(1, np.int64))


@kernel
def _tally(tables: Evaluator, dealt: Dealt, scratch: Array, by_set: Array) -> None:
    """Count the sets of categories shown. The first seats of a deal make a smaller table."""
    made, scores = scratch[0], scratch[1]
    for deal in range(len(dealt.hands)):
        board = dealt.boards[deal, -1]
        key = key_of(board)
        for seat in range(MAX_PLAYERS):
            combo = dealt.hands[deal, seat]
            value = strength(tables, key + COMBO_KEYS[combo], board | COMBO_MASKS[combo])
            made[seat], scores[seat] = 1 << tables.category[value], COMBO_SCORES[combo]
        for row in range(len(THRESHOLDS)):
            shown = staying = 0
            for seat in range(MAX_PLAYERS):
                stays = scores[seat] >= THRESHOLDS[row]
                shown |= made[seat] * stays
                staying += stays
                by_set[row, seat, shown] += staying > 1

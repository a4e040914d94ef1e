"""Simulated tables: the categories at showdown, and win rates by seat."""

from collections.abc import Callable

import numpy as np

from engine.jit import Array
from engine.poker.basics.variants import CATEGORIES
from engine.poker.equities.spot import MAX_PLAYERS
from engine.poker.table_stats.categories import count_showdowns
from engine.poker.table_stats.model_game import SEATS
from engine.poker.table_stats.seats import moments
from engine.poker.table_stats.shuffling import Dealt, deal_tables
from engine.pool import Progress, Runner

from .dataset import Arrays, Dataset, require

_CATEGORY_SEED, _CATEGORY_TRIALS = 9, 100_000_000
_SEAT_SEED, _SEAT_TRIALS = 100, 30_000_000
_DEALS_A_CHUNK = 50_000
_MOST_SEAT_ERROR = 0.2


def _summed(
    measure: Callable[[Dealt], Array], seats: int, trials: int, seed: int, runner: Runner
) -> Array:
    def run(chunk: int) -> Array:
        return measure(deal_tables(seats, _DEALS_A_CHUNK, seed, chunk))

    return np.asarray(sum(runner.each(run, range(trials // _DEALS_A_CHUNK))))


def _build_categories(progress: Progress) -> Arrays:
    runner = Runner(progress=progress)
    appears, wins = _summed(count_showdowns, MAX_PLAYERS, _CATEGORY_TRIALS, _CATEGORY_SEED, runner)
    showdowns = wins.sum(2, keepdims=True)
    shares = np.array([appears, wins]) / showdowns
    return {
        "appears": appears,
        "wins": wins,
        "seed": np.array(_CATEGORY_SEED),
        "trials": np.array(_CATEGORY_TRIALS),
        "standard_error": np.sqrt(shares * (1 - shares) / showdowns).max(),
    }


def _check_categories(arrays: Arrays) -> None:
    appears, wins = arrays["appears"], arrays["wins"]
    require((wins[0].sum(1) == arrays["trials"]).all(), "with no folding, each deal has a winner")
    require((wins <= appears).all(), "a category wins only where it appears")
    best = len(CATEGORIES) - 1
    require(np.array_equal(wins[..., best], appears[..., best]), "a straight flush always wins")
    require((np.diff(appears, axis=1) >= 0).all(), "one more player never shows less")


def _build_seats(progress: Progress) -> Arrays:
    arrays = {"seed": np.array(_SEAT_SEED), "trials": np.array(_SEAT_TRIALS)}
    for done, seats in enumerate(SEATS):
        runner = Runner(progress=progress).part(done / len(SEATS), 1 / len(SEATS))
        means, squares = _summed(moments, seats, _SEAT_TRIALS, _SEAT_SEED, runner) / _SEAT_TRIALS
        arrays[f"means_{seats}"] = 100 * means
        arrays[f"errors_{seats}"] = 100 * np.sqrt((squares - means**2) / (_SEAT_TRIALS - 1))
    return arrays | {"standard_error": max(arrays[f"errors_{seats}"].max() for seats in SEATS)}


def _check_seats(arrays: Arrays) -> None:
    for seats in SEATS:
        means = arrays[f"means_{seats}"]
        require(np.allclose(means.sum(1), 0, 0, 1e-8), "the seats sum to zero")
        require(np.allclose(means[:-1].sum(0), means[-1], 0, 1e-8), "the parts sum to the total")
        require(arrays[f"errors_{seats}"].max() <= _MOST_SEAT_ERROR, "errors are within 0.2 bb/100")


CATEGORY_DATASET = Dataset(
    name="poker_categories",
    method=(
        "Simulated: the showdowns in which each category appears and wins, for two to nine "
        "players, with no folding and at each Chen threshold."
    ),
    build=_build_categories,
    check=_check_categories,
    slow=True,
)
SEAT_DATASET = Dataset(
    name="poker_seats",
    error_unit="bb/100",
    method=(
        "Simulated: each seat's result in a model game, six- and nine-handed, from three runs over "
        "the same deals. The standard error is in bb/100."
    ),
    build=_build_seats,
    check=_check_seats,
    slow=True,
)

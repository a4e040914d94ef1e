"""Each starting hand against random hands, at every table size."""

from functools import partial

import numpy as np

from engine.jit import Array
from engine.poker.basics.combos import CLASS_OF, CLASS_SIZES, CLASSES, COMBOS
from engine.poker.basics.places import MIN_PLAYERS
from engine.poker.equities import tally
from engine.poker.equities.planner import plan_count
from engine.poker.equities.spot import MAX_PLAYERS, read_spot
from engine.poker.equities.two_cards import count
from engine.poker.study.starting_hands import EQUITY, LOSS, MOST_COUNTED, TIE, WIN
from engine.poker.table_stats import against_random_hands
from engine.pool import Progress, Runner

from .dataset import Arrays, Dataset, require
from .poker_preflop import AGAINST_RANDOM

_SEED = 169
_PASSES, _DEALS_A_BOARD = 128, 6
_MOST_ERROR = 1e-4
_COUNTED = MOST_COUNTED - MIN_PLAYERS + 1
_COUNTING_SHARE = 0.2


def _figures(played: Array, won: Array, tied: Array, pots: Array) -> Array:
    return np.stack([part / played for part in (won, tied, played - won - tied, pots)], axis=-1)


def _counted(players: int, runner: Runner) -> Array:
    """Exact figures by [class, WIN..EQUITY]."""
    spot = read_spot(["random"] * players, "", "")
    sums = count(spot, plan_count(spot, by_types=False), True, runner).combos
    assert sums is not None
    columns = (tally.DEALT, tally.WON, tally.TIED, tally.SHARE)
    return _figures(*(np.bincount(CLASS_OF, sums[0, :, column]) for column in columns))


def sampled(sums: Array) -> Array:
    """Figures by [..., players - 2, class, WIN..EQUITY], from the sums of `play_boards`."""
    played, won, tied, split = np.moveaxis(sums, -2, 0)
    return _figures(played, won, tied, won + split / against_random_hands.POT)


def _build(progress: Progress) -> Arrays:
    runner = Runner(progress=progress)
    exact = np.array([_counted(2, runner.part(0, 0)), _counted(3, runner.part(0, _COUNTING_SHARE))])
    play = partial(against_random_hands.play_boards, _DEALS_A_BOARD, _SEED)
    sampling = runner.part(_COUNTING_SHARE, 1 - _COUNTING_SHARE)
    passes = np.array(list(sampling.each(play, range(_PASSES))))
    figures = sampled(passes.sum(0))
    errors = sampled(passes).std(0, ddof=1) / np.sqrt(_PASSES)  # The passes are independent.
    misses = (figures[:_COUNTED] - exact) / errors[:_COUNTED]
    require(0.7 < np.sqrt(np.mean(misses**2)) < 1.3, "the errors fit the misses at exact sizes")
    figures[:_COUNTED], errors[:_COUNTED] = exact, 0
    return {
        "figures": figures,
        "errors": errors,
        "seed": np.array(_SEED),
        "trials": np.array(_PASSES * _DEALS_A_BOARD * len(against_random_hands.all_boards().masks)),
        "standard_error": errors.max(),
    }


def _check(arrays: Arrays) -> None:
    figures, errors = arrays["figures"], arrays["errors"]
    shares = figures[..., [WIN, TIE, LOSS]]
    require((shares > 0).all() and np.allclose(shares.sum(2), 1, 0, 1e-12), "shares sum to one")
    require(errors.max() <= _MOST_ERROR, "no standard error is over 0.01 points")
    means, bounds = (table[..., EQUITY] @ CLASS_SIZES / COMBOS for table in (figures, errors))
    fair = 1 / np.arange(MIN_PLAYERS, MAX_PLAYERS + 1)
    # The mean of the cells' errors is what the mean's error would be if all moved together.
    require((abs(means - fair) <= 2 * bounds + 1e-12).all(), "the mean equity is 1/n")
    for name, known in AGAINST_RANDOM.items():
        equity = figures[0, CLASSES.index(name), EQUITY]
        require(round(equity, 4) == known, f"{name} has {known:.2%} against a random hand")


DATASET = Dataset(
    name="poker_starting_hands",
    method=(
        "Win, tie, loss and equity of each class against random hands. Exact for two and three "
        "players. For four to nine, every board is played and the opponents' hands are simulated."
    ),
    build=_build,
    check=_check,
    slow=True,
)

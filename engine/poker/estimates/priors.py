"""What other players do: the priors that an estimate starts from, and how they are fitted."""

from typing import NamedTuple

import numpy as np

from ... import data
from ...jit import Array
from ...once import once
from ..basics.combos import CLASSES
from ..histories.hand import POSITIONS
from ..histories.statistics import RANGE_STATS
from .posterior import logistic
from .similarity import covariance, strength

CHANCES, TAKEN, SHOWN = range(3)
"""The last axis of a tally, whose others are [stat, position, class]."""

_OVERALL_SCALE, _POSITION_SCALE, _TREND_SCALE = 2.0, 1.5, 3.0
_NEWTON_STEPS = 40


class Priors(NamedTuple):
    """By statistic, in the order of RANGE_STATS."""

    log_odds: Array  # [stat, any position and then each, class]
    showing: Array  # [stat, class]: the chance of being shown, once the action is taken


@once
def shipped_priors() -> Priors:
    """The priors in `data/`."""
    return Priors(**data.load("poker_range_priors"))


def fit_priors(tally: Array) -> Priors:
    """Smooth priors from counts of hands in which every player's cards are known."""
    assert tally.shape[:3] == (len(RANGE_STATS), len(POSITIONS), len(CLASSES))
    trend = _TREND_SCALE**2 * (1 + np.outer(strength(), strength()))
    flat, log_odds, showing = np.zeros(len(CLASSES)), [], []
    for by_position in tally:
        total = by_position.sum(0)
        overall = _smoothed(
            total[:, CHANCES], total[:, TAKEN], flat, trend + _OVERALL_SCALE**2 * covariance()
        )
        spread = (
            _TREND_SCALE**2 + _POSITION_SCALE**2 * covariance() + np.outer(overall, overall) / 4
        )
        seats = (_smoothed(n[:, CHANCES], n[:, TAKEN], overall, spread) for n in by_position)
        log_odds.append([overall, *seats])
        showing.append(logistic(_smoothed(total[:, TAKEN], total[:, SHOWN], flat, trend)))
    return Priors(np.array(log_odds), np.array(showing))


def _smoothed(trials: Array, successes: Array, mean: Array, spread: Array) -> Array:
    """The likeliest log-odds of binomial counts under a Gaussian process."""
    log_odds = mean
    for _ in range(_NEWTON_STEPS):
        chances = logistic(log_odds)
        curvature = trials * chances * (1 - chances)
        pull = spread @ (successes - trials * chances) - (log_odds - mean)
        step = np.linalg.solve(np.eye(len(mean)) + spread * curvature, pull)
        log_odds = log_odds + step / max(1.0, abs(step).max() / 2)
    return log_odds

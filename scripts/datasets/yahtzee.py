"""Yahtzee under the printed rules: every scorecard's worth, and the scores of a whole game."""

import numpy as np

from engine.pool import Progress, Runner
from engine.yahtzee import scores, solver
from engine.yahtzee.rules import PRINTED
from engine.yahtzee.scorecard import read_scorecard

from .dataset import Arrays, Dataset, require

_STATES = 536_448
_EMPTY_CARD = 254.5877
_LOWEST, _HIGHEST = 12, 1575


def _build_values(progress: Progress) -> Arrays:
    table = solver.solve(PRINTED, progress=progress)._table
    return {"values": table[np.concatenate(list(solver.reachable(PRINTED)))].astype(np.float32)}


def _check_values(arrays: Arrays) -> None:
    values = arrays["values"]
    require(len(values) == _STATES, f"there are {_STATES:,} states")
    require(round(float(values[0]), 4) == _EMPTY_CARD, f"an empty card is worth {_EMPTY_CARD}")
    require((values >= 0).all() and values[-1] == 0, "only a full card is worth nothing more")


def _build_scores(progress: Progress) -> Arrays:
    table = solver.solve(PRINTED)._table
    chances, means = scores.count(read_scorecard({}, PRINTED, 0), table, Runner(None, progress))
    return {"chances": chances, "means": means}


def _check_scores(arrays: Arrays) -> None:
    chances, possible = arrays["chances"], np.flatnonzero(arrays["chances"])
    require(abs(chances.sum() - 1) < 1e-12, "the chances sum to one")
    require((possible[0], possible[-1]) == (_LOWEST, _HIGHEST), "scores run from 12 to 1,575")
    for mean in (chances @ np.arange(len(chances)), arrays["means"].sum()):
        require(round(float(mean), 4) == _EMPTY_CARD, f"the mean score is {_EMPTY_CARD}")


VALUE_DATASET = Dataset(
    name="yahtzee_values",
    method=(
        f"Exact, in single precision: the expected rest of the game from each of {_STATES:,} "
        "scorecard states, by backward induction under the forced Joker."
    ),
    build=_build_values,
    check=_check_values,
)
SCORE_DATASET = Dataset(
    name="yahtzee_scores",
    method="Exact: the distribution of the final score, and each box's mean, under best play.",
    build=_build_scores,
    check=_check_scores,
    slow=True,
)

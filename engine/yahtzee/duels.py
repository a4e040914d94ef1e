"""The chance of beating an opponent who plays for points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import hypot

import numpy as np

from ..errors import InputError, checked_seed
from ..jit import Array
from ..method import Method
from ..pool import Progress, Runner
from .advice import Option
from .rolls import read_roll
from .rules import PRINTED, Rules
from .scorecard import read_scorecard
from .scores import TRIALS, Forecast, forecast_for
from .solver import table_for
from .target import MOST_OPEN_FOR_A_TARGET, Difference, best_play


@dataclass(frozen=True)
class Duel:
    """`win`, `tie` and `loss` are for when both play for points.

    With five boxes or fewer open, `best_win` is the chance if I play to win instead. `options` then
    ranks the moves for my dice by it, and `differences` has the first rolls where the aims part.
    """

    win: float
    tie: float
    loss: float
    best_win: float | None
    options: tuple[tuple[Option, float], ...]
    differences: tuple[Difference, ...]
    mine: Forecast
    theirs: Forecast
    method: Method


def duel(
    mine: Mapping[str, int | None],
    theirs: Mapping[str, int | None],
    *,
    dice: str | Sequence[int] = "",
    rerolls: int = 2,
    rules: Rules = PRINTED,
    yahtzee_bonuses: tuple[int, int] = (0, 0),
    trials: int = TRIALS,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Duel:
    """Two scorecards, with any `dice` that I have on the table. It is exact if both forecasts are.

    >>> level = duel({}, {})
    >>> round(level.win, 9) == round(level.loss, 9), level.method.exact
    (True, True)
    """
    if not isinstance(yahtzee_bonuses, Sequence) or len(yahtzee_bonuses) != 2:
        raise InputError("Give the extra Yahtzees of both players, such as (1, 0).")
    card = read_scorecard(mine, rules, yahtzee_bonuses[0])
    seed = checked_seed(seed)
    try:
        rival = read_scorecard(theirs, rules, yahtzee_bonuses[1])
    except InputError as error:
        raise InputError(f"On the opponent's card: {error}", "theirs") from None
    runner = Runner(threads, progress)
    own = forecast_for(card, dice, rerolls, trials, seed, runner.part(0, 1 / 3))
    # Another seed, so that the two players do not roll the same dice.
    other = forecast_for(rival, "", 2, trials, seed ^ 1, runner.part(1 / 3, 1 / 3))
    scores, chances = (np.array(side) for side in zip(*own.chances.items(), strict=True))
    beaten, not_beating = _below(other, scores), _below(other, scores + 1)
    shares = np.array([chances @ p for p in (beaten, not_beating - beaten, 1 - not_beating)])
    win, tie, loss = (shares / shares.sum()).tolist()
    method = own.method
    if games := own.method.trials or other.method.trials:
        spread = hypot(own.method.standard_error, other.method.standard_error)
        method = Method.simulated("games", games, seed, spread)
    if not 1 <= len(card.open) <= MOST_OPEN_FOR_A_TARGET:
        return Duel(win, tie, loss, None if card.open else win, (), (), own, other, method)
    roll = None if isinstance(dice, str) and not dice.strip() else read_roll(dice)
    aim = max(other.chances) + 1, partial(_below, other)
    play = best_play(card, roll, int(rerolls), *aim, table_for(rules), runner.part(2 / 3, 1 / 3))
    best = play.options[0][1] if play.options else play.chance
    return Duel(win, tie, loss, best, play.options, play.differences, own, other, method)


def _below(scores: Forecast, totals: Array) -> Array:
    """The chance that the final score is under each of some totals."""
    running = np.cumsum([0.0, *scores.chances.values()])
    return np.asarray((running / running[-1])[np.searchsorted(list(scores.chances), totals)])

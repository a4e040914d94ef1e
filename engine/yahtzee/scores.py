"""The distribution of the final score under best play, counted or simulated turn by turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt

import numpy as np

from .. import data
from ..distribution import Distribution
from ..errors import checked_seed, real_number, whole_number
from ..jit import Array, kernel
from ..method import Method
from ..pool import Progress, Runner
from .games import played_out
from .rolls import read_roll
from .rules import BOXES, PRINTED, Rules, terms_of
from .scorecard import Scorecard, read_scorecard
from .solver import table_for
from .steps import Steps, steps_from, steps_from_roll

MOST_OPEN_TO_COUNT = 8
TRIALS = 50_000
PARTS = (*BOXES, "upper_bonus", "yahtzee_bonus")


@dataclass(frozen=True)
class Forecast:
    """The final score from the start of a turn or from a roll."""

    chances: dict[int, float]  # by score, rising
    box_means: dict[str, float]  # for each box, then each of the two bonuses
    method: Method

    @property
    def mean(self) -> float:
        """The mean score."""
        return float(self._scores.mean)

    @property
    def standard_deviation(self) -> float:
        """The spread of the score."""
        return self._scores.standard_deviation

    def at_least(self, target: float) -> float:
        """The chance of reaching a score."""
        return float(self._scores.at_least(ceil(target)))

    def quantile(self, share: float) -> int:
        """The lowest score that this share of games do not pass; the median is at 0.5."""
        return self._scores.quantile(real_number(share, "share", low=0, high=1))

    @cached_property
    def _scores(self) -> Distribution:
        return Distribution.of_chances(self.chances)


def forecast(
    scorecard: Mapping[str, int | None],
    rules: Rules = PRINTED,
    yahtzee_bonuses: int = 0,
    *,
    dice: str | Sequence[int] = "",
    rerolls: int = 2,
    trials: int = TRIALS,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """Exact for the empty card under the printed rules, and with up to eight boxes open.

    With `dice`, the turn goes on from that roll, and the empty card is simulated like any other.

    >>> empty = forecast({})
    >>> empty.quantile(0.5), f"{empty.at_least(300):.2%}"
    (248, '14.33%')
    """
    card = read_scorecard(scorecard, rules, yahtzee_bonuses)
    return forecast_for(card, dice, rerolls, trials, seed, Runner(threads, progress))


def forecast_for(
    card: Scorecard,
    dice: str | Sequence[int],
    rerolls: int,
    trials: int,
    seed: int,
    runner: Runner,
) -> Forecast:
    """`forecast`, for a checked card."""
    rules, progress = card.rules, runner.progress
    trials = whole_number(trials, "trials", low=100, high=10**6)
    seed = checked_seed(seed)
    rerolls = whole_number(rerolls, "rerolls", low=0, high=2)
    method, first = Method(kind="exact", algorithm="turn by turn"), None
    if not isinstance(dice, str) or dice.strip():
        roll = read_roll(dice)
        if card.open:
            first = steps_from_roll(card, table_for(rules, progress), roll, rerolls)
    if rules == PRINTED and not card.boxes and first is None:
        stored = data.load("yahtzee_scores")
        gains, means = stored["chances"], stored["means"]
    elif len(card.open) <= MOST_OPEN_TO_COUNT:
        gains, means = count(card, table_for(rules, progress), runner, first)
    else:
        gains, means = _simulate(card, table_for(rules, progress), trials, seed, runner, first)
        method = Method.simulated("games", trials, seed, 0.5 / sqrt(trials))
    so_far = [*(card.boxes.get(box, 0) for box in BOXES), *card.bonuses]
    return Forecast(
        {card.score + gain: chance for gain, chance in enumerate(gains.tolist()) if chance},
        dict(zip(PARTS, (means + so_far).tolist(), strict=True)),
        method,
    )


def count(
    card: Scorecard, table: Array, runner: Runner, first: Steps | None = None
) -> tuple[Array, Array]:
    """The chance of each further gain, and the mean gain in each of PARTS.

    Each state has a stretch of one array: the chance of reaching it with each gain so far.
    `first` gives the steps of the first turn, if it is already under way.
    """
    states, starts, chances = np.array([card.state]), np.array([0, 1]), np.ones(1)
    means, terms, turns = np.zeros(len(PARTS)), terms_of(card.rules), len(card.open)
    for turn in range(turns):
        if first and turn == 0:
            steps = first
        else:
            part = runner.part(turn / turns, 1 / turns)
            steps = steps_from(terms, table, states.astype(np.int64), part)
        means += _means(steps, np.add.reduceat(chances, starts[:-1])[steps.source] * steps.chance)
        last = turn == turns - 1
        states, targets = np.unique(steps.state * (not last), return_inverse=True)
        widths = np.zeros(len(states), np.int64)
        np.maximum.at(widths, targets, np.diff(starts)[steps.source] + steps.gain)
        before, starts = (starts, chances), np.concatenate([[0], np.cumsum(widths)])
        chances = np.zeros(starts[-1])
        _carry(steps, *before, starts[targets] + steps.gain, chances)
    return chances, means


def _simulate(
    card: Scorecard, table: Array, trials: int, seed: int, runner: Runner, first: Steps | None
) -> tuple[Array, Array]:
    """Like `count`, from so many games."""
    states, gains = np.full(trials, card.state), np.zeros(trials, np.int64)
    means = np.zeros(len(PARTS))
    if first:
        rolled = np.random.default_rng(seed).random(trials)
        taken = np.searchsorted(np.cumsum(first.chance[:-1]), rolled)
        states, gains = first.state[taken], gains + first.gain[taken]
        means += _means(first, np.bincount(taken, minlength=len(first.chance)) / trials)
    turns = len(card.open) - bool(first)
    later, parts = played_out(terms_of(card.rules), table, states, turns, seed, runner)
    return np.bincount(gains + later) / trials, means + parts / trials


def _means(steps: Steps, chances: Array) -> Array:
    boxes = np.bincount(steps.box, chances * steps.points, len(BOXES))
    upper_bonus = steps.gain - steps.points - steps.extra
    return np.array([*boxes, chances @ upper_bonus, chances @ steps.extra])


@kernel
def _carry(steps: Steps, starts: Array, before: Array, landings: Array, chances: Array) -> None:
    """Carry the distribution of points gained through one turn.

    A state's chances of each gain so far are `before[starts[state] : starts[state + 1]]`. Each step
    adds them, times its own chance, to `chances` from `landings[step]` on, which allows for its own
    gain.
    """
    for step in range(len(landings)):
        source = before[starts[steps.source[step]] : starts[steps.source[step] + 1]]
        target, chance = chances[landings[step] :], steps.chance[step]
        for gain in range(len(source)):
            target[gain] += chance * source[gain]

"""Simulating the chance of paying for a spell.

Most of a game's luck lies in how many lands it draws, and the chance of each number is known
exactly. So games are grouped by that number, and each group is given its true weight. This is
post-stratification. It gives the same error from far fewer games.
"""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple, cast

import numpy as np

from ...jit import Array
from ..records import blank, blanks
from .counting import lands_needed
from .openings import BATCH, MOST_DEALS, Openings
from .play.games import Game, Outcome, play_games
from .play.table import Table
from .question import Question

TARGET_ERROR = 0.003
"""The standard error at which a simulation stops."""

_TARGET_GIVEN_LANDS, _RAREST_GROUP = 0.005, 0.02


class Estimate(NamedTuple):
    """The chance of paying and the same given enough lands, each with its standard error."""

    probability: float
    error: float
    given_lands: float
    given_lands_error: float
    games: int


def play(table: Table, openings: Openings, numbers: Array, game: Game | None = None) -> Array:
    """The outcomes of the deals with these numbers, which have been made."""
    outcomes, game = blanks(Outcome, len(numbers)), blank(Game) if game is None else game
    play_games(table, game, openings.deals, openings.put_back, numbers, outcomes)
    return cast(Array, outcomes)


def simulate(question: Question, openings: Openings) -> Estimate:
    """Play games until the chance has a standard error of `TARGET_ERROR` or less."""
    return _until(
        question,
        openings,
        lambda found: max(
            found.error / TARGET_ERROR, found.given_lands_error / _TARGET_GIVEN_LANDS
        ),
    )


def is_likely(question: Question, openings: Openings) -> bool:
    """Whether the chance is at least a half. Games stop once that is clear, or nearly a tie."""

    def excess(found: Estimate) -> float:
        return found.error / max(abs(found.probability - 0.5) / 3, 2 * TARGET_ERROR)

    return _until(question, openings, excess, first=BATCH // 2).probability >= 0.5


def _until(
    question: Question, openings: Openings, excess: Callable[[Estimate], float], first: int = BATCH
) -> Estimate:
    """Play until `excess`, which is the error as a multiple of what is wanted, is at most 1."""
    outcomes, games = list[Array](), 0
    wanted = first
    while True:
        lands = openings.lands_dealt(question.draws, wanted)
        outcomes.append(play(question.table, openings, np.arange(games, wanted)))
        games, found = wanted, _estimate(question, openings, np.concatenate(outcomes), lands)
        if excess(found) <= 1 or games == MOST_DEALS:
            return found
        needed = min(games * excess(found) ** 2, 8 * games)
        wanted = min(MOST_DEALS, BATCH * (int(needed) // BATCH + 1))


def _estimate(question: Question, openings: Openings, outcomes: Array, lands: Array) -> Estimate:
    chances = np.array(openings.land_chances(question.draws), float)
    common = np.flatnonzero(chances >= _RAREST_GROUP)  # Rarer numbers join the nearest of these.
    groups = np.clip(lands, common[0], common[-1])
    sizes = np.bincount(groups, minlength=len(chances))
    weights = np.bincount(
        np.clip(range(len(chances)), common[0], common[-1]), chances, len(chances)
    )
    weights, sizes = weights / weights[sizes > 0].sum() * (sizes > 0), np.maximum(sizes, 1)

    def mean(values: Array) -> tuple[float, float]:
        means = np.bincount(groups, values, len(sizes)) / sizes
        spreads = np.bincount(groups, values**2, len(sizes)) / sizes - means**2
        # One game in the whole might have gone the other way, so no error is ever given as 0.
        variance = weights**2 @ (np.maximum(spreads, 0) / sizes) + 1 / len(values) ** 2
        return float(weights @ means), sqrt(variance)

    paid = outcomes["paid"].astype(float)
    has_lands = (outcomes["lands"] >= lands_needed(question)).astype(float)
    (probability, error), enough = mean(paid), mean(has_lands)[0]
    if not enough:
        return Estimate(min(probability, 1.0), error, min(probability, 1.0), error, len(paid))
    given = mean(paid * has_lands)[0] / enough
    given_error = mean(has_lands * (paid - given))[1] / enough
    return Estimate(min(probability, 1.0), error, min(given, 1.0), given_error, len(paid))

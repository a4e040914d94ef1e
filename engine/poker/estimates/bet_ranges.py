"""The range behind a bet after the flop, from the hands that players showed after such bets.

Each combo that the board allows has some *traits*, such as its strength. Its weight in the range is
exp(traits · pulls), and the *pulls* are those that make the shown hands likeliest: a conditional
logit, with one set of pulls for each street. A `Fit` also says how sure they are. The shipped fit
is the prior for a visitor's own showdowns.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ... import data
from ...jit import Array
from ...method import Method
from ...once import once
from ..basics.cards import Card, mask_of, written
from ..basics.combos import CLASS_OF, COMBO_MASKS, COMBO_NAMED, COMBO_OF, COMBOS
from ..basics.evaluator import strengths
from ..basics.made_hands import FLUSH_DRAW, GUTSHOT, OPEN_ENDED
from ..equities.calculator import breakdown
from ..histories.statistics import RANGE_STATS
from ..ranges.weighted import Range
from ..study.range_profiles import signatures_on
from .posterior import logistic
from .priors import shipped_priors

TRAITS = (
    "strength",  # the share of all combos that it beats on this board
    "near the nuts",
    "weak",  # how far it is into the weaker half, where the bluffs are
    "strong draw",
    "gutshot",
    "played this way before the flop",
    "near the nuts, for a large bet",
    "near the nuts, for a large part of the pot",
    "near the nuts, for a raise",
    "near the nuts, after earlier bets",
    "ahead of the caller",
)
"""The last one stands for all that both players know and the other traits leave out. Without it,
callers are given about five points more on the river than they win."""

# Few bets are seen beyond these bounds, so such a bet counts as one at the bound.
_USUAL_BLINDS, _BLINDS = 6, (1, 100)
_USUAL_PART, _PARTS = 0.6, (0.15, 2)
_MOST_EARLIER_BETS = 3
_NEVER = 0.02  # Added to a share before its logarithm is taken, so that no hand is ruled out.
_WORTH_ELSEWHERE = 0.5  # Pools differ, so a bet in the prior counts for half of one's own.
_NEWTON_STEPS = 12
_REACH = NormalDist().inv_cdf(0.975)


class Spot(NamedTuple):
    """A bet, as the player who faces it sees it."""

    board: tuple[Card, ...]
    cards: tuple[Card, ...]  # that player's own
    blinds: float  # the price, in big blinds
    of_the_pot: float  # and as a share of the pot without it
    is_raise: bool
    earlier_bets: int  # the bets and raises on earlier streets after the flop, by anybody
    entered_by: str | None  # what the bettor did before the flop, as one of RANGE_STATS


class Lesson(NamedTuple):
    """What some shown hands say of the pulls: the slope and curvature of their log-likelihood."""

    slope: Array
    curvature: Array


@dataclass(frozen=True)
class Estimate:
    """A hand's equity against the estimated range. The interval is a 95% one for the fit."""

    equity: float
    wins: float
    ties: float
    interval: tuple[float, float]
    shipped: int  # the shown bets that the prior was fitted on
    own: int  # and those that the review added
    range: Range | None = None  # None if only the figures were passed on

    @property
    def method(self) -> Method:
        """The label for these figures."""
        return Method(kind="estimate", algorithm="shown bets", sample=self.shipped + self.own)


class Fit(NamedTuple):
    """The pulls for one street, the inverse of their covariance, and the bets behind them."""

    pulls: Array
    precision: Array
    shipped: int
    own: int = 0

    def lesson(self, spot: Spot, shown: Sequence[Card]) -> Lesson:
        """What one bettor's cards say, measured at these pulls."""
        return _lesson(self.pulls, *_shown(spot, shown))

    def taught(self, slopes: Array, curvatures: Array) -> "Fit":
        """The fit after some lessons, by one step of Newton's method.

        Lessons add up, so one hand's can be left out exactly and at no cost.
        """
        precision = self.precision + curvatures.sum(0, dtype=float)
        pulls = self.pulls + np.linalg.solve(precision, slopes.sum(0, dtype=float))
        return Fit(pulls, precision, self.shipped, self.own + len(slopes))

    def estimate(self, spot: Spot) -> Estimate:
        """The equity of the cards that face a bet. Its interval is by the delta method."""
        combos, traits = _traits(spot)
        weights, by_combo = np.zeros(COMBOS), np.zeros((COMBOS, len(TRAITS)))
        weights[combos], by_combo[combos] = _shares(self.pulls, traits), traits
        weights[COMBO_MASKS & mask_of(spot.cards) != 0] = 0
        # Whole percentages of the heaviest weight keep the range's text short.
        held = Range(np.round(weights / weights.max(), 2))
        found = breakdown([written(spot.cards), held], written(spot.board), quick=True)
        result = found.equity
        equity, slope = result.equities[0], np.zeros(len(TRAITS))
        for combo in found.players[1].combos:
            slope += combo.chance * (1 - combo.equity - equity) * by_combo[COMBO_NAMED[combo.name]]
        error = float(np.sqrt(slope @ np.linalg.solve(self.precision, slope)))
        interval = _around(equity, error)
        return Estimate(
            equity, result.wins[0], result.ties[0], interval, self.shipped, self.own, held
        )


@once
def shipped_fits() -> tuple[Fit, ...]:
    """The priors in `data/`, for the flop, the turn and the river."""
    stored = data.load("poker_bet_priors")
    precisions = _WORTH_ELSEWHERE * stored["precision"]
    return tuple(map(Fit, stored["pulls"], precisions, stored["bets"].tolist()))


def fitted(bets: Iterable[tuple[Spot, Sequence[Card]]]) -> Fit:
    """The likeliest pulls for some bets, each with the bettor's cards, if each starts at 0 ± 1."""
    shown = [_shown(spot, cards) for spot, cards in bets]
    pulls, start = np.zeros(len(TRAITS)), np.eye(len(TRAITS))
    for _ in range(_NEWTON_STEPS):
        lessons = [_lesson(pulls, traits, row) for traits, row in shown]
        precision = start + sum(each.curvature for each in lessons)
        step = np.linalg.solve(precision, sum(each.slope for each in lessons) - pulls)
        pulls = pulls + step / max(1.0, abs(step).max())
    return Fit(pulls, precision, len(shown))


def _traits(spot: Spot) -> tuple[Array, Array]:
    """The combos that the board allows, and a row of TRAITS for each, scaled to about ±1."""
    board = mask_of(spot.board)
    combos = np.flatnonzero(COMBO_MASKS & board == 0)
    values = strengths(np.append(COMBO_MASKS[combos], mask_of(spot.cards)) | board)
    values, callers = values[:-1], values[-1]
    alike = np.bincount(values)
    beaten = (np.cumsum(alike) - alike / 2)[values] / len(combos)
    nuts = -np.log(1 + _NEVER - beaten) - 1
    signatures, behind = signatures_on(spot.board, combos)[combos], 1.5 * (1 - beaten)
    traits = (
        2 * beaten - 1,
        nuts,
        4 * np.maximum(0, 0.5 - beaten),
        behind * (signatures & (FLUSH_DRAW | OPEN_ENDED) != 0),
        behind * (signatures & GUTSHOT != 0),
        _before_the_flop()[spot.entered_by][combos],
        nuts * log(np.clip(spot.blinds, *_BLINDS) / _USUAL_BLINDS),
        nuts * log(np.clip(spot.of_the_pot, *_PARTS) / _USUAL_PART),
        nuts * spot.is_raise,
        nuts * min(spot.earlier_bets, _MOST_EARLIER_BETS),
        np.sign(values - callers),
    )
    return combos, np.array(traits).T


@once
def _before_the_flop() -> dict[str | None, Array]:
    """For each way into a pot, half the logarithm of how often strong players take it, by combo."""
    by_class = np.log(logistic(shipped_priors().log_odds[:, 0]) + _NEVER) / 2
    return {None: np.zeros(COMBOS), **dict(zip(RANGE_STATS, by_class[:, CLASS_OF], strict=True))}


def _shown(spot: Spot, cards: Sequence[Card]) -> tuple[Array, int]:
    """The traits in a spot, and the row of the cards that the bettor showed."""
    combos, traits = _traits(spot)
    return traits, int(np.searchsorted(combos, COMBO_OF[cards[0].number, cards[1].number]))


def _shares(pulls: Array, traits: Array) -> Array:
    weights = np.exp((scores := traits @ pulls) - scores.max())
    return np.asarray(weights / weights.sum())


def _lesson(pulls: Array, traits: Array, shown: int) -> Lesson:
    shares = _shares(pulls, traits)
    apart = traits - shares @ traits
    return Lesson(apart[shown], (apart.T * shares) @ apart)


def _around(equity: float, error: float) -> tuple[float, float]:
    """An interval that is even in log-odds, so that it stays between 0 and 1."""
    if not 1e-9 < equity < 1 - 1e-9:
        return equity, equity
    reach = _REACH * error / (equity * (1 - equity))
    low, high = logistic(log(equity / (1 - equity)) + np.array([-reach, reach])).tolist()
    return low, high

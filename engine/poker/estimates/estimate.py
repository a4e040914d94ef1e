"""A range from shown hands and a statistic, by any of three methods."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...errors import InputError, blaming, one_of, real_number
from ...jit import Array
from ...method import Method
from ...wording import quote
from ..basics.combos import CLASS_OF, CLASSES
from ..histories.hand import POSITIONS
from ..histories.reading import Histories
from ..histories.statistics import RANGE_STATS
from ..ranges.weighted import MIN_WEIGHT, Range
from . import buckets
from .count_cells import MAX_COUNT, class_of
from .posterior import logistic, posterior
from .priors import Priors, shipped_priors

METHODS = ("bayes", "five-bucket", "two-bucket")
INTERVAL = 0.8
"""How likely a class's true weight is to lie in its interval."""

SMALL_SAMPLE = 50

_SURE = 1e-9
_FEWEST_CHANCES = 20


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class EstimatedRange(Range):
    """A range, and what it rests on. Every mapping is by class, in the grid's order."""

    method: Method
    counts: dict[str, float]
    unbiased: dict[str, float]
    adjusted: dict[str, float]
    intervals: dict[str, tuple[float, float]] | None  # 80%; the bucket methods have none


def estimate_range(
    counts: Mapping[str, float],
    share: float,
    *,
    stat: str = "pfr",
    method: str = "bayes",
    position: str | None = None,
    showdown_bias: bool = True,
) -> EstimatedRange:
    """The range with which a player takes an action `share` of the time, given the hands shown.

    `stat` is `vpip`, `pfr`, `three_bet` or `call`. With `position`, the prior is that seat's. Turn
    `showdown_bias` off if the cards were known whether or not they were shown down.

    >>> held = estimate_range({"AA": 5, "AKo": 9, "76s": 2}, 0.144)
    >>> round(held.combos / 1326, 3), held.weights["AA"] > 0.9, held.weights["72o"] < 0.01
    (0.144, True, True)
    """
    stat = one_of(stat, tuple(RANGE_STATS), "stat")
    method = one_of(method, METHODS, "method")
    share = real_number(share, "share", low=0, high=1)
    seat = 0 if position is None else 1 + POSITIONS.index(one_of(position, POSITIONS, "position"))
    shown = _by_class(counts)
    if not share and shown.any():
        raise InputError("The statistic cannot be 0 if hands were shown. Give its value.", "share")
    unbiased = buckets.unbiased(shown)
    adjusted = buckets.adjusted(unbiased)
    notes, intervals = _warnings(shown, method), None
    if method == "bayes":
        row = list(RANGE_STATS).index(stat)
        weights, *ends = bayes(shipped_priors(), row, seat, shown, share, showdown_bias)
        intervals = dict(
            zip(CLASSES, zip(*(end.tolist() for end in ends), strict=True), strict=True)
        )
    else:
        sizes = buckets.FIVE_BUCKETS if method == "five-bucket" else buckets.TWO_BUCKETS
        weights = buckets.filled(adjusted, share, sizes)
        if share > (widest := buckets.widest_even_share(sizes)):
            notes.append(
                f"Above {widest:.0%} there are too few hands for equal buckets, so the 100% "
                "bucket supplies more than a quarter."
            )
    return EstimatedRange(
        np.where(weights < MIN_WEIGHT, 0.0, weights)[CLASS_OF],
        tuple(notes),
        method=Method(kind="estimate", algorithm=method, sample=round(shown.sum())),
        counts=_named(shown),
        unbiased=_named(unbiased),
        adjusted=_named(adjusted),
        intervals=intervals,
    )


def estimate_for(histories: Histories, player: str, stat: str) -> EstimatedRange | None:
    """The range for one of a player's statistics, if they have shown enough to estimate it."""
    sample = histories.sample(player, stat)
    if sample.chances < _FEWEST_CHANCES or not sample.share or not sample.shown:
        return None
    return estimate_range(sample.shown, sample.share, stat=stat, showdown_bias=not sample.complete)


def bayes(
    priors: Priors, stat: int, seat: int, counts: Array, share: float, showdown_bias: bool = True
) -> tuple[Array, Array, Array]:
    """Each class's weight, and the ends of its interval."""
    if not _SURE < share < 1 - _SURE:
        everything = np.full(len(CLASSES), float(round(share)))
        return everything, everything, everything
    showing = priors.showing[stat] if showdown_bias else np.ones(len(CLASSES))
    log_odds, spread = posterior(priors.log_odds[stat, seat], counts, showing, share)
    reach = NormalDist().inv_cdf((1 + INTERVAL) / 2) * spread
    return logistic(log_odds), logistic(log_odds - reach), logistic(log_odds + reach)


def _by_class(counts: Mapping[str, float]) -> Array:
    if not isinstance(counts, Mapping):
        raise InputError(
            f'Give counts by hand, such as {{"AA": 3}}, not {quote(counts)}.', "counts"
        )
    shown = np.zeros(len(CLASSES))
    with blaming("counts"):
        for hand, count in counts.items():
            name = class_of(hand)
            try:
                shown[CLASSES.index(name)] += real_number(count, "count", low=0, high=MAX_COUNT)
            except InputError as error:
                raise InputError(f"{name}: {error}") from None
    return shown


def _warnings(shown: Array, method: str) -> list[str]:
    if not shown.any():
        basis = (
            "the prior alone: what strong players do" if method == "bayes" else "in order of equity"
        )
        return [f"No hand was shown, so this range is {basis}."]
    if shown.sum() > SMALL_SAMPLE:
        return []
    effect = "is mostly that of typical strong players" if method == "bayes" else "is mostly noise"
    return [f"With {SMALL_SAMPLE} shown hands or fewer, this range {effect}."]


def _named(by_class: Array) -> dict[str, float]:
    return dict(zip(CLASSES, by_class.tolist(), strict=True))

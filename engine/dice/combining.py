"""Combining independent totals in other ways than by adding them."""

from collections import Counter
from collections.abc import Sequence
from math import prod

from ..distribution import Distribution
from ..errors import InputError
from .expressions import ARITHMETIC, BY_ZERO, COMPARE


def operated(sign: str, one: Distribution, other: Distribution) -> Distribution:
    """A product or a quotient, or a comparison as 1 or 0."""
    if sign in COMPARE:
        return _compared(sign, one, other)
    if sign != "*" and other.probability(0):
        raise InputError(BY_ZERO)
    operate, others = ARITHMETIC[sign], other.items()
    weights: Counter[int] = Counter()
    for value, weight in one.items():
        for second, own in others:
            weights[operate(value, second)] += weight * own
    return Distribution.of(weights)


def ways_to_beat_and_tie(one: Distribution, other: Distribution) -> tuple[int, int]:
    """The weight of the pairs of totals in which the first is higher, and in which they tie."""
    higher, no_lower = (
        sum(weight * other.weight_below(value + tie) for value, weight in one.items())
        for tie in (0, 1)
    )
    return higher, no_lower - higher


def _compared(sign: str, one: Distribution, other: Distribution) -> Distribution:
    every, (higher, level) = one.total * other.total, ways_to_beat_and_tie(one, other)
    by_difference = {1: higher, 0: level, -1: every - higher - level}
    holds = sum(ways for difference, ways in by_difference.items() if COMPARE[sign](difference, 0))
    return Distribution.of({0: every - holds, 1: holds})


def sum_of_highest(parts: Sequence[Distribution], kept: int) -> Distribution:
    """The sum of the `kept` highest of some totals."""
    if kept == 1:  # The highest is below a value just when every one of them is.
        values = range(max(part.low for part in parts), max(part.high for part in parts) + 2)
        below = {value: prod(part.weight_below(value) for part in parts) for value in values}
        return Distribution.of({value: below[value + 1] - below[value] for value in values[:-1]})
    best: Counter[tuple[int, ...]] = Counter({(): 1})
    for part in parts:
        so_far, best, items = best, Counter(), part.items()
        for held, ways in so_far.items():
            for value, weight in items:
                best[tuple(sorted((*held, value))[-kept:])] += ways * weight
    sums: Counter[int] = Counter()
    for held, ways in best.items():
        sums[sum(held)] += ways
    return Distribution.of(sums)

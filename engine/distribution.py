"""Distributions over whole numbers, with integer weights that are divided last."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from itertools import accumulate
from math import gcd, lcm, sqrt
from operator import mul

from .method import Method


@dataclass(frozen=True)
class Distribution:
    """How likely each whole number is. Its chances and its mean are exact fractions.

    `weights` are those of `low`, `low + 1` and so on. The first and the last are above zero.
    """

    low: int
    weights: tuple[int, ...] = field(repr=False)

    @staticmethod
    def of(weights: Mapping[int, int]) -> "Distribution":
        """From weights by value.

        >>> coin = Distribution.of({0: 1, 1: 1})
        >>> coin.repeated(4).probability(2)
        Fraction(3, 8)
        """
        values = [value for value, weight in weights.items() if weight]
        span = range(min(values), max(values) + 1)
        return Distribution(span[0], tuple(weights.get(value, 0) for value in span))

    @staticmethod
    def of_chances(chances: Mapping[int, Fraction] | Mapping[int, float]) -> "Distribution":
        """From chances by value. A float is a ratio of whole numbers too, so nothing is rounded.

        >>> Distribution.of_chances({1: 0.25, 3: 0.75}).weights
        (1, 0, 3)
        """
        ratios = {value: chance.as_integer_ratio() for value, chance in chances.items()}
        common = lcm(*{whole for _, whole in ratios.values()})
        return Distribution.of(
            {value: part * (common // whole) for value, (part, whole) in ratios.items()}
        )

    @property
    def high(self) -> int:
        """The largest value."""
        return self.low + len(self.weights) - 1

    @property
    def total(self) -> int:
        """The sum of the weights."""
        return self._below[-1]

    @property
    def method(self) -> Method:
        """Always exact."""
        return Method(kind="exact", algorithm="counting", outcomes=self.total)

    @property
    def values(self) -> list[int]:
        """The values that can come up, rising."""
        return [value for value, _ in self.items()]

    @cached_property
    def mean(self) -> Fraction:
        """The mean."""
        return Fraction(sum(value * weight for value, weight in self.items()), self.total)

    @cached_property
    def variance(self) -> Fraction:
        """The mean squared distance from the mean."""
        squares = sum(value * value * weight for value, weight in self.items())
        return Fraction(squares, self.total) - self.mean**2

    @property
    def standard_deviation(self) -> float:
        """The spread."""
        return sqrt(self.variance)

    def items(self) -> list[tuple[int, int]]:
        """Each value that can come up, with its weight."""
        return [pair for pair in enumerate(self.weights, self.low) if pair[1]]

    def probability(self, value: int) -> Fraction:
        """The chance of exactly this value."""
        return Fraction(self.weight_below(value + 1) - self.weight_below(value), self.total)

    def at_least(self, value: int) -> Fraction:
        """The chance of this value or more."""
        return Fraction(self.total - self.weight_below(value), self.total)

    def at_most(self, value: int) -> Fraction:
        """The chance of this value or less."""
        return Fraction(self.weight_below(value + 1), self.total)

    def quantile(self, share: float) -> int:
        """The lowest value that this share of outcomes do not pass. The median is at 0.5."""
        return self.low + bisect_left(self._below, Fraction(share) * self.total, lo=1) - 1

    def weight_below(self, value: int) -> int:
        """The weight of every smaller value."""
        return self._below[min(max(value - self.low, 0), len(self.weights))]

    def plus(self, other: "Distribution") -> "Distribution":
        """The sum of this and an independent other."""
        width = bytes_for(self.total * other.total)
        product = packed(self.weights, width) * packed(other.weights, width)
        return Distribution(self.low + other.low, unpacked(product, width))

    def mapped(self, change: Callable[[int], int]) -> "Distribution":
        """The distribution of `change(value)`."""
        weights: dict[int, int] = {}
        for value, weight in self.items():
            changed = change(value)
            weights[changed] = weights.get(changed, 0) + weight
        return Distribution.of(weights)

    def times(self, factor: int) -> "Distribution":
        """This, multiplied by a number."""
        return self if factor == 1 else self.mapped(partial(mul, factor))

    def repeated(self, count: int) -> "Distribution":
        """The sum of `count` independent copies, by J. C. P. Miller's recurrence for a power."""
        first, *others = self.weights
        steps = [(step, weight) for step, weight in enumerate(others, start=1) if weight]
        sums = [first**count]
        for at in range(1, count * len(others) + 1):
            terms = (((count + 1) * s - at) * w * sums[at - s] for s, w in steps if s <= at)
            sums.append(sum(terms) // (at * first))
        return Distribution(count * self.low, tuple(sums))

    def reduced(self) -> "Distribution":
        """The same chances, with the smallest weights."""
        common = gcd(*self.weights)
        return Distribution(self.low, tuple(weight // common for weight in self.weights))

    @cached_property
    def _below(self) -> list[int]:
        return [0, *accumulate(self.weights)]


def bytes_for(most: int) -> int:
    """The bytes that any weight up to `most` fits in."""
    return most.bit_length() // 8 + 1


def packed(weights: Sequence[int], width: int) -> int:
    """Weights as the digits of one number, so that multiplying two numbers convolves them."""
    return int.from_bytes(
        b"".join(weight.to_bytes(width, "little") for weight in weights), "little"
    )


def unpacked(number: int, width: int) -> tuple[int, ...]:
    """The reverse of `packed`."""
    data = number.to_bytes(-(-number.bit_length() // 8), "little")
    return tuple(
        int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)
    )

"""A solved table: every decision's range, and what each class of hand gains by going in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...jit import Array
from ...method import Method
from ..basics.combos import CLASS_OF, CLASS_SIZES, CLASSES, COMBOS
from ..ranges.parsing import read_range
from ..ranges.weighted import Range
from .table import MAX_SEATS, Line, Table

SOLVED = Method(kind="approximate", algorithm="regret minimisation")

CLOSE = 0.05
"""A decision that costs less than so many big blinds is as good as the other one."""


@dataclass(frozen=True, eq=False)
class Decision:
    """The choice of the last seat in a line, when the others in it are all in and the rest are out.

    The arrays have an entry for each of the 169 classes, in the grid's order.
    """

    line: Line
    is_fixed: bool  # by the caller, or because the blinds have put the player all in
    reached: float  # the chance that the hand gets here
    frequencies: Array  # how often the class goes in
    going_in: Array  # the value of that
    folding: Array
    chances: Array  # of holding the class here

    @cached_property
    def range(self) -> Range:
        """The hands that go in."""
        return Range(self.frequencies[CLASS_OF])

    @property
    def held(self) -> Range:
        """What the player is taken to hold once they are in. That is aces, if no hand goes in."""
        return self.range if self.share else read_range("AA")

    @property
    def share(self) -> float:
        """The part of all 1,326 combos that goes in."""
        return float(self.frequencies @ CLASS_SIZES / COMBOS)

    @property
    def gains(self) -> dict[str, float]:
        """What each class gains by going in and not folding."""
        return dict(zip(CLASSES, (self.going_in - self.folding).tolist(), strict=True))

    @property
    def loss(self) -> float:
        """What the best choice with every class would gain here, on average."""
        gains = self.going_in - self.folding
        return float(self.chances @ (np.maximum(gains, 0) - self.frequencies * gains))


@dataclass(frozen=True, eq=False, repr=False)
class PushFold:
    """A solved table. `values` has each seat's chips won or lost, or else its expected prize."""

    table: Table
    values: tuple[float, ...]
    decisions: Mapping[Line, Decision]

    @property
    def exploitability(self) -> float:
        """The most that one player could still gain in a hand, by changing their free ranges."""
        return most_to_gain(self.decisions.values())

    @property
    def method(self) -> Method:
        """The label for these figures."""
        return SOLVED

    def __repr__(self) -> str:
        values = ", ".join(f"{value:.4f}" for value in self.values)
        return f"<PushFold: values {values}, exploitability {self.exploitability:.1g}>"


def most_to_gain(decisions: Iterable[Decision]) -> float:
    """A player acts once in a hand, so their best reply is the best choice at each decision."""
    gains = [0.0] * MAX_SEATS
    for each in decisions:
        gains[each.line[-1]] += 0 if each.is_fixed else each.reached * each.loss
    return max(gains)

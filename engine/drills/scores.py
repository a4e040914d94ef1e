"""What the answers in a round add up to."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from .asks import Estimate
from .questions import Mark, Question

_SMALLEST_LEAN = 0.01


class KindCost(NamedTuple):
    """The questions of one kind, and their total cost in each part."""

    kind: str
    questions: int
    costs: tuple[float, ...]


class Lean(NamedTuple):
    """Which way some estimates erred."""

    mean: float  # of each estimate less the truth
    high: int  # how many were over the truth
    is_clear: bool  # whether the mean is a point or more, and larger than its own standard error


@dataclass(frozen=True)
class Score:
    """The marks for the first questions of a round, by question and then by part."""

    questions: tuple[Question, ...]
    marks: tuple[tuple[Mark, ...], ...]

    @property
    def is_finished(self) -> bool:
        """Whether every question has been answered."""
        return len(self.marks) == len(self.questions)

    @property
    def accepted(self) -> list[bool]:
        """For each answer, whether all of it was right."""
        return [all(mark.ask.accepts(mark.answer) for mark in marks) for marks in self.marks]

    @property
    def totals(self) -> tuple[float, ...]:
        """The total cost of each part."""
        return _totals(list(self.marks))

    @property
    def costliest_kinds(self) -> list[KindCost]:
        """The kinds of spot that cost anything, in order of what their last part cost."""
        by_kind: dict[str, list[tuple[Mark, ...]]] = {}
        for question, marks in zip(self.questions, self.marks, strict=False):
            by_kind.setdefault(question.kind, []).append(marks)
        kinds = [KindCost(kind, len(own), _totals(own)) for kind, own in by_kind.items()]
        costly = (kind for kind in kinds if any(kind.costs))
        return sorted(costly, key=lambda kind: kind.costs[::-1], reverse=True)

    @property
    def lean(self) -> Lean | None:
        """Whether the estimates tend to be high or low, if there are two or more."""
        every = (mark for marks in self.marks for mark in marks)
        errors = [ask.error(answer) for ask, answer, _ in every if isinstance(ask, Estimate)]
        if len(errors) < 2:
            return None
        mean, standard_error = fmean(errors), stdev(errors) / sqrt(len(errors))
        is_clear = abs(mean) >= max(standard_error, _SMALLEST_LEAN)
        return Lean(mean, sum(error > 0 for error in errors), is_clear)


def _totals(marks: list[tuple[Mark, ...]]) -> tuple[float, ...]:
    return tuple(sum(mark.cost for mark in part) for part in zip(*marks, strict=True))

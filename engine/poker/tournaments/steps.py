"""Solving one table, in steps that are short enough to be watched and stopped.

The cards of those who fold first are ignored, so the game falls into one part for each seat that
can be first to act. They are solved from the small blind back, since each seat needs the value of
folding to the next.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from ...jit import Array
from .equilibrium import Search, play_rounds
from .results import Decision, PushFold, most_to_gain
from .showdowns import HANDS, NO_TRIPLES, ROW, among, finishes, three_way, two_way
from .table import Line, Table
from .workspace import CHANCE, IN, OUT, Payoffs, Values, empty_values

Frequencies: TypeAlias = Mapping[Line, Array]

_FIRST_ROUNDS = 8
_PLACES = 3  # to which a frequency is rounded


class _Effort(NamedTuple):
    """How long a search goes on. It ends once nobody can gain more than `tolerance` big blinds."""

    tolerance: float
    batch: int  # rounds from one look at the ranges to the next
    fewest_rounds: int
    most_rounds: int
    least_frequency: float  # A class that makes a choice less often than this never makes it.


_HEADS_UP = _Effort(2e-6, batch=160, fewest_rounds=160, most_rounds=480, least_frequency=0.005)
_MULTIWAY = _Effort(1e-4, batch=4, fewest_rounds=32, most_rounds=120, least_frequency=0.04)


def steps(table: Table, fixed: Frequencies) -> Generator[float, None, PushFold]:
    """Solve a table, giving the share that is done after each step."""
    seats = len(table.stacks)
    values, decisions = empty_values(seats), dict[Line, Decision]()
    [[passed]] = table.endings([(seats - 1,)])
    for pusher in reversed(range(table.folded, seats - 1)):
        if not (lines := [line for line in table.lines if line[0] == pusher]):
            continue  # An earlier seat is all in for the ante.
        found: list[Decision] = []
        payoffs = _payoffs(table, lines, passed)
        for latest in _search(payoffs, lines, fixed, table.blind_worth, values):
            found = latest
            yield len(decisions) / len(table.lines)
        folds, passed = 1 - found[0].share, values.by_seat.copy()
        later = (replace(each, reached=each.reached * folds) for each in decisions.values())
        decisions = {each.line: each for each in (*found, *later)}
    return PushFold(table, tuple(passed.tolist()), decisions)


def _search(
    payoffs: Payoffs, lines: Sequence[Line], fixed: Frequencies, worth: float, values: Values
) -> Iterator[list[Decision]]:
    """One pusher's decisions after each batch of rounds, or none while it is too early to look.

    `worth` is that of a big blind.
    """
    seats = len(payoffs.passed)
    free, ranges = np.zeros((seats, seats), bool), np.zeros((seats, seats, ROW))
    for line in lines:
        free[_square(line)] = line not in fixed
        ranges[_square(line)][:HANDS] = fixed.get(line, 0)
    search = Search.starting(free, ranges)
    # The first rounds swing between very wide ranges, so they are played without overcalls.
    without_overcalls = search._replace(free=free & np.eye(seats, dtype=bool))
    play_rounds(two_way(), NO_TRIPLES, payoffs, without_overcalls, values, 0, _FIRST_ROUNDS)

    is_heads_up = payoffs.pusher == seats - 2
    effort, triples = (_HEADS_UP, NO_TRIPLES) if is_heads_up else (_MULTIWAY, three_way())
    play = partial(play_rounds, two_way(), triples, payoffs)
    for played in range(_FIRST_ROUNDS, effort.most_rounds, effort.batch):
        play(search, values, played, played + effort.batch)
        if played + effort.batch < effort.fewest_rounds:
            yield []
            continue
        ranges[free] = _rounded(search.mean[free], effort.least_frequency)
        play(Search.starting(np.zeros_like(free), ranges), values, 0, 1)
        yield (found := [_decision(line, line in fixed, ranges, values) for line in lines])
        if most_to_gain(found) <= effort.tolerance * worth:
            return


def _rounded(frequencies: Array, least: float) -> Array:
    """A mean of ranges, without the traces that the first rounds leave in it."""
    whole = frequencies.round()
    return np.where(abs(frequencies - whole) < least, whole, frequencies.round(_PLACES))


def _square(line: Line) -> tuple[int, int]:
    """Where a decision lies in the kernels' arrays."""
    return line[min(1, len(line) - 1)], line[-1]


def _payoffs(table: Table, lines: Sequence[Line], passed: Array) -> Payoffs:
    """The payoffs in one pusher's lines."""
    seats, pusher = len(table.stacks), lines[0][0]
    calls = [(pusher, seat) for seat in range(pusher + 1, seats)]
    overcalls = [line for line in lines if len(line) == 3]
    [stolen], *endings = table.endings([(pusher,), *calls, *overcalls])
    called = np.zeros((seats, len(finishes(2)), seats))
    called[pusher + 1 :] = endings[: len(calls)]
    change, without = np.zeros((seats, seats, len(finishes(3)), seats)), among(0, 1)
    for (_, caller, overcaller), ending in zip(overcalls, endings[len(calls) :], strict=True):
        change[caller, overcaller] = ending - called[caller, without]
    return Payoffs(pusher, passed, stolen, called, change)


def _decision(line: Line, is_fixed: bool, ranges: Array, values: Values) -> Decision:
    square = _square(line)
    own, played = values.by_class[square][:, :HANDS].copy(), ranges[square][:HANDS].copy()
    return Decision(
        line, is_fixed, float(values.reached[square]), played, own[IN], own[OUT], own[CHANCE]
    )

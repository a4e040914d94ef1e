"""Finding the ranges at which nobody gains by changing theirs, once one seat is first to act.

The method is discounted regret minimisation. Each class at each decision keeps a *regret* for going
in and one for folding: how much better that choice would have done so far. It makes the two choices
in proportion to those regrets. The pusher and the callers take turns, and the answer is a mean of
the ranges that were played. Both the regrets and the mean slowly forget the early rounds, which
makes the search many times quicker.
"""

from typing import NamedTuple

import numpy as np

from ...jit import Array, helper, kernel
from .hand_values import follow_calls, value_calls, value_pushes
from .showdowns import HANDS, ROW, ThreeWay, TwoWay
from .workspace import IN, OUT, Payoffs, Values

_MEAN_FORGETS, _REGRETS_FORGET = 7, 2.5
"""In round `n`, counted from 0, each forgets this much, divided by `n + _MEAN_FORGETS`."""

_ACES, _TRACE = 0, 1e-6
"""Everybody goes in with aces at least this often, so that each decision behind has an answer."""


class Search(NamedTuple):
    """The state of the search. The first two indexes of each array are a decision's two seats."""

    free: Array  # whether the decision is open, and neither fixed nor impossible
    ranges: Array  # [class]: how often it goes in
    regrets: Array  # [IN or OUT, class]
    mean: Array  # [class]

    @classmethod
    def starting(cls, free: Array, ranges: Array) -> "Search":
        """A search from some ranges, of which those that are not `free` will stay as they are."""
        return cls(free, ranges.copy(), np.zeros((*free.shape, 2, ROW)), ranges.copy())


@helper
def _learn(search: Search, values: Values, caller: int, seat: int, number: int) -> None:
    """Update one decision's regrets, range and mean from its values in a numbered round."""
    own, regrets = values.by_class[caller, seat], search.regrets[caller, seat]
    played, mean = search.ranges[caller, seat], search.mean[caller, seat]
    kept = 1 - _REGRETS_FORGET / (number + _MEAN_FORGETS)
    for hand in range(HANDS):
        gain = own[IN, hand] - own[OUT, hand]
        regrets[IN, hand] = max(kept * regrets[IN, hand] + (1 - played[hand]) * gain, 0.0)
        regrets[OUT, hand] = max(kept * regrets[OUT, hand] - played[hand] * gain, 0.0)
        both = regrets[IN, hand] + regrets[OUT, hand]
        if both > 0:
            played[hand] = regrets[IN, hand] / both
        mean[hand] += (played[hand] - mean[hand]) * _MEAN_FORGETS / (number + _MEAN_FORGETS)


@helper
def _leave_traces(pusher: int, ranges: Array) -> None:
    for seat in range(pusher, len(ranges) - 1):
        ranges[seat, seat, _ACES] = max(ranges[seat, seat, _ACES], _TRACE)


@kernel
def play_rounds(
    pairs: TwoWay,
    triples: ThreeWay,
    payoffs: Payoffs,
    search: Search,
    values: Values,
    first: int,
    end: int,
) -> None:
    """Play the rounds from `first` up to `end`. With nothing free, one round fills in `values`."""
    pusher, ranges = payoffs.pusher, search.ranges
    _leave_traces(pusher, ranges)
    follow_calls(pairs, payoffs, ranges, values)
    for number in range(first, end):
        value_calls(pairs, triples, payoffs, ranges, values)
        for caller in range(pusher + 1, len(ranges)):
            for seat in range(caller, len(ranges)):
                if search.free[caller, seat]:
                    _learn(search, values, caller, seat, number)
        _leave_traces(pusher, ranges)
        follow_calls(pairs, payoffs, ranges, values)
        value_pushes(triples, payoffs, ranges, values)
        if search.free[pusher, pusher]:
            _learn(search, values, pusher, pusher, number)
            _leave_traces(pusher, ranges)

"""How lucky a player's all-ins were: the distribution of their total, and where the real one lies.

*Luck* is what an all-in paid, less what it pays on average.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, log10, sqrt
from typing import NamedTuple

import numpy as np

from ...jit import Array
from ...method import Method
from ...pool import Progress
from ..histories.all_ins import AllIn
from ..histories.amounts import ONE
from ..histories.hand import Hand

_STEPS_A_DEVIATION = 500
_NEGLIGIBLE = 1e-18
_SHOWN_TAIL = 5e-4


class Gamble(NamedTuple):
    """One all-in: each luck that was possible, its chance, and the luck that there was."""

    lucks: tuple[float, ...]
    chances: tuple[float, ...]
    real: float
    big_blind: float


@dataclass(frozen=True, eq=False)
class Luck:
    """The total luck of some all-ins. Each result was rounded to a `step` to add them up."""

    real: float
    deviation: float  # the standard deviation, from the unrounded results
    worse: float  # the chance of a lower total
    same: float
    better: float
    step: float
    totals: Array
    chances: Array
    method: Method

    def columns(self, most: int) -> list[tuple[float, float, float]]:
        """Equal spans of the total, as (from, to, chance), without the far tails."""
        running = np.cumsum(self.chances)
        first, last = np.searchsorted(running, [_SHOWN_TAIL, 1 - _SHOWN_TAIL])
        span = max(self.totals[last], self.real) - min(self.totals[first], self.real)
        width = self.step * max(1, round(span / most / self.step))
        places = np.floor((self.totals + self.step / 2) / width + 0.5).astype(int)
        sums = np.bincount(places - places[0], self.chances)
        return [
            ((place - 0.5) * width, (place + 0.5) * width, float(sums[place - places[0]]))
            for place in range(places[first], places[last] + 1)
            if sums[place - places[0]]
        ]


def gamble_of(hand: Hand, all_in: AllIn, player: int) -> Gamble:
    """A player's all-in. Each board, or run of one, is taken as a separate deal for its part."""
    by_board, runs = all_in.takings(player), len(hand.boards)
    deals = by_board if len(by_board) > 1 else by_board * runs
    mean, totals = all_in.mean_takings(player), {0.0: 1.0}
    for deal in deals:
        after: defaultdict[float, float] = defaultdict(float)
        for before, so_far in totals.items():
            for amount, chance in deal.items():
                after[before + amount / len(deals)] += so_far * chance
        totals = after
    lucks = tuple((amount - mean) / ONE for amount in totals)
    real = (all_in.payouts.won[player] - mean) / ONE
    return Gamble(lucks, tuple(totals.values()), real, hand.big_blind / ONE)


def luck(gambles: Sequence[Gamble], in_blinds: bool, *, progress: Progress | None = None) -> Luck:
    """The distribution of the total luck, by convolution.

    >>> flip = Gamble((-10.0, 10.0), (0.5, 0.5), real=10.0, big_blind=1.0)
    >>> both = luck([flip, flip], False)
    >>> both.real, both.worse, both.same, both.better
    (20.0, 0.75, 0.25, 0.0)
    """
    scales = [gamble.big_blind if in_blinds else 1.0 for gamble in gambles]
    variances = (
        sum(chance * (each / scale) ** 2 for each, chance in zip(*gamble[:2], strict=True))
        for gamble, scale in zip(gambles, scales, strict=True)
    )
    deviation = sqrt(sum(variances))
    step = _round_number(deviation / _STEPS_A_DEVIATION) if deviation > 1e-9 else 1.0
    chances, lowest, real_steps = np.ones(1), 0, 0
    for done, (gamble, scale) in enumerate(zip(gambles, scales, strict=True)):
        if progress and done % 200 == 0:
            progress(done / len(gambles))
        steps = [round(each / scale / step) for each in gamble.lucks]
        # An odd chip can put the real result a little off the nearest one that was possible.
        real_steps += steps[int(np.abs(np.subtract(gamble.lucks, gamble.real)).argmin())]
        least = min(steps)
        after = np.zeros(len(chances) + max(steps) - least)
        for shift, chance in zip(steps, gamble.chances, strict=True):
            after[shift - least : shift - least + len(chances)] += chance * chances
        first, last = np.flatnonzero(after > _NEGLIGIBLE)[[0, -1]]
        chances, lowest = after[first : last + 1], lowest + least + int(first)
    places = lowest + np.arange(len(chances))
    sides = places < real_steps, places == real_steps, places > real_steps
    worse, same, better = (min(1.0, float(chances[side].sum())) for side in sides)
    real = sum(gamble.real / scale for gamble, scale in zip(gambles, scales, strict=True))
    method = Method(kind="exact", algorithm="convolution")
    return Luck(real, deviation, worse, same, better, step, places * step, chances, method)


def _round_number(most: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that is no more than this."""
    power = 10.0 ** floor(log10(most))
    return next((size * power for size in (5, 2) if size * power <= most), power)

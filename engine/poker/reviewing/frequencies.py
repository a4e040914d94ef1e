"""How often a player does each thing, beside how often everybody else does: the *pool*."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...jit import Array
from ...method import Method
from ...pool import Progress
from ..histories.draft import MAX_SEATS
from ..histories.hand import POSITIONS
from ..histories.index import Index
from ..histories.statistics import BEFORE_THE_FLOP, STATISTICS
from .filters import Filters, main_game
from .reviewed import Review

CONFIDENCE = 0.95
"""Of each interval. It is also the least chance that no difference is flagged by luck alone."""

_REACH = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_COMPARED = [name for name in STATISTICS if name != "three_bet_any"]  # It is all but `three_bet`.
_SIZES = MAX_SEATS + 1
_FEWEST_EXPECTED = 5  # in each cell of a test's table, for its normal approximation to hold


class Frequency(NamedTuple):
    """How often something was done, out of the chances to do it."""

    taken: int
    chances: int

    @property
    def share(self) -> float | None:
        """The statistic, if there was ever a chance."""
        return self.taken / self.chances if self.chances else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the true share. With no chances, that could be anything.

        >>> [round(end, 4) for end in Frequency(81, 263).interval]
        [0.2553, 0.3662]
        """
        taken, chances = self
        if not chances:
            return 0.0, 1.0
        middle, size = taken + _REACH**2 / 2, chances + _REACH**2
        reach = _REACH * sqrt(taken * (chances - taken) / chances + _REACH**2 / 4)
        return (
            (middle - reach) / size if taken else 0.0,
            (middle + reach) / size if taken < chances else 1.0,
        )


class Sides(NamedTuple):
    """Every statistic by its name, for the player and for the pool."""

    mine: dict[str, Frequency]
    pool: dict[str, Frequency]


class Difference(NamedTuple):
    """One statistic on which the player and the pool both had chances."""

    statistic: str
    mine: Frequency
    pool: Frequency
    p_value: float  # the chance of a gap this large if both played alike, for this test alone
    flagged: bool  # whether it is still clear once all of the comparisons are allowed for

    @property
    def gap(self) -> float:
        """The player's share less the pool's."""
        return self.mine.taken / self.mine.chances - self.pool.taken / self.pool.chances


@dataclass(frozen=True)
class Tendencies:
    """A player's statistics in one game, and the pool's."""

    game: str
    hands: int  # that the player was dealt
    mine: dict[str, Frequency]
    pool: dict[str, Frequency]
    by_position: dict[str, Sides]
    compared: tuple[Difference, ...]  # the flagged ones from the largest down, and then the rest
    method: Method

    @property
    def differences(self) -> tuple[Difference, ...]:
        """The differences that are too large to be luck, the largest first."""
        return tuple(each for each in self.compared if each.flagged)


class _Counts(NamedTuple):
    """Each is by [position, size of table, statistic]."""

    taken: Array
    chances: Array

    def frequencies(self, positions: int | slice) -> dict[str, Frequency]:
        taken, chances = (each[positions].reshape(-1, len(STATISTICS)).sum(0) for each in self)
        return dict(zip(STATISTICS, map(Frequency, taken.tolist(), chances.tolist()), strict=True))


def tendencies(
    review: Review,
    player: str | None = None,
    filters: Filters | None = None,
    *,
    progress: Progress | None = None,
) -> Tendencies:
    """The statistics of a player, or else of whoever saved each hand, and those of everybody else.

    Games are never mixed: unless the filters name one, it is the one that the player played most.
    A filter on starting hands leaves the pool empty, unless its cards are known when it folds.
    """
    index, filters = review.histories.index(progress=progress), filters or Filters()
    own, others = index.seats_of(player), index.others_than(player)
    if not own.any():
        raise InputError("These hands do not say who saved them. Name a player.", "player")
    passed = filters.passed_by(index)
    game = filters.game or main_game(index, own & passed)
    in_game = index.by_seat(index.at(game=game))
    own, others = own & in_game, others & in_game
    if filters.hands is not None and not index.knows_the_cards(others):
        others[:] = False
    mine, pool = _counted(index, own & passed), _counted(index, others & passed)
    by_position = {
        name: Sides(mine.frequencies(place), pool.frequencies(place))
        for place, name in enumerate(POSITIONS)
    }
    overall = Sides(mine.frequencies(slice(None)), pool.frequencies(slice(None)))
    hands = int((own & passed).sum())
    method = Method(kind="exact", algorithm="hands", outcomes=hands)
    # A kind of pot is chosen by what was done before the flop, which would distort those gaps.
    names = [name for name in _COMPARED if not (filters.pot and name in BEFORE_THE_FLOP)]
    compared = _compared(names, overall, mine, pool)
    return Tendencies(game, hands, *overall, by_position, compared, method)


def _counted(index: Index, seats: Array) -> _Counts:
    """The statistics of some seats, from how often each line was played in each kind of seat."""
    sizes = np.minimum(index.by_seat(index.hands["players"])[seats], MAX_SEATS)
    kinds = index.seats["position"][seats].astype(np.intp) * _SIZES + sizes
    lines = len(index.chances)
    cells = kinds * lines + index.seats["line"][seats]
    played = np.bincount(cells, minlength=len(POSITIONS) * _SIZES * lines)
    by_kind = played.reshape(len(POSITIONS), _SIZES, lines).astype(float)
    return _Counts(*((by_kind @ marks).astype(int) for marks in (index.taken, index.chances)))


def _compared(
    names: Sequence[str], overall: Sides, mine: _Counts, pool: _Counts
) -> tuple[Difference, ...]:
    """Every comparison, flagged by Holm's method.

    A gap has to show both overall and between seats of the same position at tables of the same
    size. Otherwise a player who is often at short tables would seem loose for that reason alone.
    """
    found = []
    for place, name in enumerate(STATISTICS):
        own, others = overall.mine[name], overall.pool[name]
        if own.chances and others.chances and name in names:
            by_seat = _deviations(*(each[..., place] for each in (*mine, *pool)))
            in_all = _deviations(*map(np.asarray, (*own, *others)))
            weaker = min(abs(by_seat), abs(in_all)) if by_seat * in_all > 0 else 0.0
            found.append(Difference(name, own, others, erfc(weaker / sqrt(2)), False))
    found.sort(key=lambda each: each.p_value)
    clear = 0
    while clear < len(found) and found[clear].p_value * (len(found) - clear) <= 1 - CONFIDENCE:
        clear += 1
    flagged = sorted(found[:clear], key=lambda each: -abs(each.gap))
    return (*(each._replace(flagged=True) for each in flagged), *found[clear:])


def _deviations(taken: Array, chances: Array, pool_taken: Array, pool_chances: Array) -> float:
    """How many standard deviations the player's count is above what equal play would give.

    This is the Cochran-Mantel-Haenszel test over groups of like seats, corrected for continuity.
    Where too little is expected for that to be sound, the result is 0.
    """
    both = np.maximum(chances + pool_chances, 1).astype(float)
    share = (taken + pool_taken) / both
    cells = (side * part for side in (chances, pool_chances) for part in (share, 1 - share))
    variance = np.sum(chances * pool_chances * share * (1 - share) / np.maximum(both - 1, 1))
    if min(map(np.sum, cells)) < _FEWEST_EXPECTED or not variance:
        return 0.0
    excess = np.sum(taken - chances * share)
    return float(np.sign(excess) * max(0, abs(excess) - 0.5) / sqrt(variance))

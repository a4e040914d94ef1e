"""The equilibrium of the game in which each player goes all in or folds."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import TypeAlias

import numpy as np

from ...errors import InputError, blaming
from ...pool import Progress, Runner, workers
from ...wording import quote
from ..ranges.parsing import read_range
from ..ranges.weighted import Range
from .prizes import Prizes
from .results import PushFold
from .showdowns import HANDS
from .steps import Frequencies, steps
from .table import Line, Table, checked_stacks

Fixed: TypeAlias = Mapping[Line, str | Range]

_STEP_SECONDS = 0.04


def push_fold(
    stacks: Iterable[float],
    *,
    ante: float = 0,
    payouts: Iterable[float] | None = None,
    folded: int = 0,
    big_blind_ante: float = 0,
    players_left: int | None = None,
    mean_stack: float | None = None,
    bounties: Iterable[float] = (),
    progressive: bool = False,
    fixed: Fixed | None = None,
    progress: Progress | None = None,
) -> PushFold:
    """Solve a table at which each player goes all in or folds.

    Stacks are in big blinds, in the order of play, and the first `folded` seats are out. `Prizes`
    explains the payouts and bounties. `fixed` has the range of any decision that is not to be
    solved, by its line.

    >>> solved = push_fold([10, 10])
    >>> [f"{solved.decisions[line].share:.1%}" for line in ((0,), (0, 1))]
    ['58.3%', '37.4%']
    """
    chips = checked_stacks(stacks)
    prizes = Prizes.checked(
        chips,
        payouts=payouts,
        players_left=players_left,
        mean_stack=mean_stack,
        bounties=bounties,
        progressive=progressive,
    )
    table = Table.checked(chips, prizes, ante=ante, big_blind_ante=big_blind_ante, folded=folded)
    return solve(table, fixed, progress=progress)


def solve(
    table: Table, fixed: Fixed | None = None, *, progress: Progress | None = None
) -> PushFold:
    """Solve one table."""
    [(_, solved)] = solve_each([table], fixed, progress=progress)
    return solved


def solve_each(
    tables: Sequence[Table], fixed: Fixed | None = None, *, progress: Progress | None = None
) -> Iterator[tuple[int, PushFold]]:
    """Each table's place in the list and its solution, as it is ready. A few are solved at once."""
    waiting = (_Job(place, table, _fixed(table, fixed)) for place, table in enumerate(tables))
    jobs: list[_Job] = []
    runner, done = Runner(progress=progress), 0
    while jobs := [*jobs, *islice(waiting, 2 * workers() - len(jobs))]:
        share = (done + sum(job.share for job in jobs)) / len(tables)
        for job in list(runner.part(share, 0).each(_Job.advanced, jobs)):
            if job.solved:
                jobs.remove(job)
                done += 1
                yield job.place, job.solved
    runner.report(1.0)


def shares_by_depth(
    tables: Sequence[Table],
    line: Line,
    depths: Sequence[float],
    *,
    alone: bool,
    fixed: Fixed | None = None,
    progress: Progress | None = None,
) -> list[dict[float, float]]:
    """For each table, the share of hands that goes in at a decision, by depth. See `at_depth`.

    A depth is left out if that decision, or a fixed one, does not arise there.
    """
    asked = {}
    for place, table in enumerate(tables):
        for depth in depths:
            with suppress(InputError):
                changed = table.at_depth(line, depth, alone=alone)
                if line in changed.lines:
                    _fixed(changed, fixed)
                    asked[place, depth] = changed
    solved = dict(solve_each(list(asked.values()), fixed, progress=progress))
    shares: list[dict[float, float]] = [{} for _ in tables]
    for number, (place, depth) in enumerate(asked):
        shares[place][depth] = solved[number].decisions[line].share
    return shares


def _fixed(table: Table, fixed: Fixed | None) -> Frequencies:
    """The frequencies of each decision that is not free."""
    if not isinstance(fixed, Mapping | None):
        raise InputError(f"fixed must be like {{(0, 1): '22+'}}, not {quote(fixed)}.", "fixed")
    found = {line: np.ones(HANDS) for line in table.lines if line[-1] in table.forced}
    for line, held in (fixed or {}).items():
        if line not in table.lines or line in found:
            raise InputError(
                f"{quote(line)} is not a decision at this table. Give the seats that are all in, "
                "counted from 0, and then the one that decides, as in (0,) or (0, 1).",
                "fixed",
            )
        with blaming("fixed"):
            weights = (held if isinstance(held, Range) else read_range(held)).weights
        found[line] = np.array(list(weights.values()))
    return found


class _Job:
    """One table that is being solved on the shared pool."""

    def __init__(self, place: int, table: Table, fixed: Frequencies) -> None:
        self.place, self.share, self._steps = place, 0.0, steps(table, fixed)
        self.solved: PushFold | None = None

    def advanced(self) -> "_Job":
        """Go on for a moment. The clock says only when to pause, and never changes the answer."""
        pause = time.monotonic() + _STEP_SECONDS
        try:
            while time.monotonic() < pause:
                self.share = next(self._steps)
        except StopIteration as end:
            self.solved = end.value
        return self

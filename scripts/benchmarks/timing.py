"""Timing calls side by side, and the rows of the report."""

import platform
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, Generic, TypeVar

from engine.pool import workers

Result = TypeVar("Result")

_SECONDS_A_JOB = 2.0
_MOST_RUNS = 500
_FEWEST_RUNS = 3
_ONCE_IF_OVER = 20.0


@dataclass(frozen=True)
class Row:
    """One line of the report. `met` is false if the target was missed or the answers differ."""

    job: str
    ours: str
    against: str
    result: str
    target: str
    met: bool

    @property
    def verdict(self) -> str:
        """The target, marked if it was missed."""
        return self.target if self.met else f"{self.target} MISSED"


@dataclass(frozen=True)
class Timing(Generic[Result]):
    """A call's median time, and what it returned."""

    seconds: float
    result: Result

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s" if self.seconds >= 1 else f"{self.seconds * 1e3:.3g} ms"


def machine() -> str:
    """What the figures were measured on."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return (
        f"{next(names, platform.processor())}, {workers()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, numba {version('numba')}"
    )


def timed(call: Callable[[], Result]) -> Timing[Result]:
    """Repeat a call for a couple of seconds; a very slow one is made once."""
    times: list[float] = []
    while True:
        start = perf_counter()
        result = call()
        times.append(perf_counter() - start)
        enough = len(times) >= _FEWEST_RUNS and sum(times) > _SECONDS_A_JOB
        if enough or len(times) == _MOST_RUNS or min(times) > _ONCE_IF_OVER:
            return Timing(median(times), result)


def within(milliseconds: int, job: str, function: Callable[..., object], *arguments: object) -> Row:
    """The row for a call that has a time limit and no peer. It is made once beforehand, to warm."""
    function(*arguments)
    timing = timed(partial(function, *arguments))
    met = timing.seconds * 1e3 < milliseconds
    return Row(job, str(timing), "", "", f"{milliseconds:,} ms", met)


def faster(name: str, ours: Timing[Any], against: Timing[Any], target: float, agree: bool) -> Row:
    """`ratio_row`, for two timings of one job."""
    return ratio_row(name, str(ours), str(against), against.seconds / ours.seconds, target, agree)


def ratio_row(name: str, ours: str, against: str, ratio: float, target: float, agree: bool) -> Row:
    """The row for a job that has to be `target` times faster, with the same answer."""
    times = f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.2f}×"
    result = times if agree else f"{times}, ANSWERS DIFFER"
    return Row(name, ours, against, result, f"{target:,}×", agree and ratio >= target)

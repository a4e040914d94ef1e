"""The one thread pool, on which long work runs as short chunks that can be watched and stopped."""

import os
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeAlias, TypeVar

import loky

from .errors import whole_number
from .machine import setting
from .once import once

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress: TypeAlias = Callable[[float], object]
"""Called with the share done, on the caller's thread. An exception from it cancels the work."""

MAX_THREADS = 1024
_MAX_WORKERS = 16
_REPORT_SECONDS = 0.1
_NICENESS = 10

_in_background = threading.Event()
_executors: dict[int, ThreadPoolExecutor] = {}


@dataclass(frozen=True)
class Chunk(Generic[Result]):
    """A few hundredths of a second of work, and the share of the whole job that it stands for."""

    run: Callable[[], Result]
    share: float


@dataclass(frozen=True)
class Runner:
    """How one job uses the pool: on at most `threads` threads (None: all), telling `progress`."""

    threads: int | None = None
    progress: Progress | None = None

    def __post_init__(self) -> None:
        if self.threads is not None:
            whole_number(self.threads, "threads", low=1, high=MAX_THREADS)

    def results(self, chunks: Iterable[Chunk[Result]]) -> Iterator[Result]:
        """Each chunk's result, in the chunks' order, so that sums do not depend on threads."""
        width = min(self.threads or workers(), workers())
        if width == 1 and self.progress is None:
            return (chunk.run() for chunk in chunks)
        return self._pooled(enumerate(chunks), width)

    def each(self, work: Callable[[Item], Result], items: Collection[Item]) -> Iterator[Result]:
        """`work` of each item, as chunks that stand for equal shares of the job."""
        return self.results(Chunk(partial(work, item), 1 / len(items)) for item in items)

    def report(self, share: float) -> None:
        """Tell `progress`, if there is one, the share that is done."""
        if self.progress:
            self.progress(share)

    def prepare(self, step: Callable[[], Result]) -> Result:
        """The result of a step that comes before the chunks, and counts as no progress."""
        [result] = self.part(0.0, 0.0).results([Chunk(step, 0.0)])
        return result

    def part(self, before: float, share: float) -> "Runner":
        """The runner for one `share` of this job, which starts once `before` of it is done."""
        progress = self.progress
        return Runner(self.threads, progress and (lambda done: progress(before + share * done)))

    def _pooled(self, waiting: Iterator[tuple[int, Chunk[Result]]], width: int) -> Iterator[Result]:
        # Jobs queue only a few chunks each, so they take turns. One that may use the whole pool
        # keeps a spare chunk for each worker, which would otherwise idle until this thread wakes.
        depth = 2 * width if width == workers() else width
        running: dict[Future[Result], tuple[int, float]] = {}
        early: dict[int, Result] = {}
        delivered, done = 0, 0.0
        try:
            while True:
                while len(running) < depth and (entry := next(waiting, None)):
                    place, chunk = entry
                    running[_executor().submit(copy_context().run, chunk.run)] = place, chunk.share
                while delivered in early:
                    yield early.pop(delivered)
                    delivered += 1
                self.report(min(done, 1.0) if running else 1.0)
                if not running:
                    return
                for future in wait(running, _REPORT_SECONDS, FIRST_COMPLETED).done:
                    place, share = running.pop(future)
                    early[place] = future.result()
                    done += share
        finally:
            for future in running:
                future.cancel()


@once
def workers() -> int:
    """The size of the pool: `ODDSMITH_THREADS`, or else the cores that this process may use."""
    return setting("ODDSMITH_THREADS", min(loky.cpu_count(), _MAX_WORKERS), high=MAX_THREADS)


def run_in_the_background() -> None:
    """Have the pool's threads, on Linux, give their cores to any other thread that wants one."""
    _in_background.set()


def _start_worker() -> None:
    if _in_background.is_set() and sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)


def _executor() -> ThreadPoolExecutor:
    """One for each process, since a forked child inherits a pool but none of its threads."""
    process = os.getpid()
    if process not in _executors:  # A pool starts no thread until it is used, so a spare is free.
        _executors.setdefault(process, ThreadPoolExecutor(workers(), "oddsmith", _start_worker))
    return _executors[process]

"""The worker, whose processes do long jobs in plain Python so that they hold up no page.

A process starts when a job needs it, and ends once it has been idle for a while, which gives all of
its memory back. Jobs take turns in it, a few steps at a time. One that has died is replaced for the
next job. A very long job also gets a second process, if the host has the core and the memory.

The standard library's executor would not do: its processes run the main module again, and under
Streamlit that is whichever page ran last.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import loky

from engine.pool import workers

from . import worker_settings
from .memory import budget

Result = TypeVar("Result")

_WORTH_STARTING_SECONDS, _WORTH_SENDING_SECONDS = 0.3, 0.05
_WORTH_TWO_SECONDS = 2  # Starting a process takes about half of this.
_BYTES_A_PROCESS = 120 * 10**6
_IDLE_SECONDS = 15

STOPPED = (
    "The work stopped before it had finished, perhaps because the server ran short of memory. "
    "Whatever you had is still here. Try again, or send less at a time."
)


class _Process(Executor):
    """One process for the whole server. `loky`'s own reusable executor gives each thread one."""

    def __init__(self) -> None:
        self.unfinished: set[Future[Any]] = set()
        self._executor: Executor | None = None
        self._lock = threading.Lock()
        self._running_until = 0.0

    @property
    def is_running(self) -> bool:
        """Whether it has had work so lately that it will not have ended."""
        return time.monotonic() < self._running_until

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future = self._send(partial(fn, *args, **kwargs))
        self.unfinished.add(future)
        future.add_done_callback(self.unfinished.discard)
        return future

    def _send(self, work: Callable[[], Result]) -> Future[Result]:
        with self._lock:
            self._running_until = time.monotonic() + _IDLE_SECONDS
            if self._executor:
                with suppress(BrokenExecutor):
                    return self._executor.submit(work)
            executor: Executor = loky.ProcessPoolExecutor(
                max_workers=1,
                timeout=_IDLE_SECONDS,
                initializer=worker_settings.apply,
                env={"OPENBLAS_NUM_THREADS": "1"},
            )
            self._executor = executor
            return executor.submit(work)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            executor, self._executor, self._running_until = self._executor, None, 0.0
        if executor:
            executor.shutdown(wait)


class _Pair(Executor):
    """Both processes. Each step goes to the one that has fewer to do."""

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        to_second = _may_have_two() and len(_second.unfinished) < len(_first.unfinished)
        return (_second if to_second else _first).submit(fn, *args, **kwargs)


_first, _second, _pair = _Process(), _Process(), _Pair()


def worker_for(seconds: float) -> Executor | None:
    """The worker for a job of about this length, or None if it would not pay."""
    if _may_have_two() and seconds >= (
        _WORTH_SENDING_SECONDS if _second.is_running else _WORTH_TWO_SECONDS
    ):
        return _pair
    shortest = _WORTH_SENDING_SECONDS if _first.is_running else _WORTH_STARTING_SECONDS
    return _first if seconds >= shortest else None


def start_early(module: str) -> None:
    """Start the processes for a very long job that is on its way, and have them import a module."""
    for process in (_first, _second) if _may_have_two() else (_first,):
        if not process.is_running:
            process.submit(worker_settings.load, module)


def _may_have_two() -> bool:
    """Whether the host has a core and the memory for the second process. If not, this ends it.

    Its memory is a part of the upload budget that no visitor is using.
    """
    if workers() > 1 and budget.unused >= _BYTES_A_PROCESS:
        return True
    _second.shutdown(wait=False)
    return False


def stop() -> None:
    """End the processes, once they have finished the steps that they have been given."""
    _first.shutdown()
    _second.shutdown()

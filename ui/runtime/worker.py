"""The worker process, which does long jobs in plain Python so that they hold up no page.

It starts when a job needs it, and ends once it has been idle for a while, which gives all of its
memory back. Jobs take turns in it, a step at a time. One that has died is replaced for the next.

The standard library's executor would not do: its processes run the main module again, and under
Streamlit that is whichever page ran last.
"""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

import loky

Result = TypeVar("Result")

_WORTH_STARTING_SECONDS, _WORTH_SENDING_SECONDS = 0.3, 0.05
_IDLE_SECONDS = 15
_NICENESS = 15  # It gives way to pages, and to the threads that count their answers.

STOPPED = (
    "The work stopped before it had finished, perhaps because the server ran short of memory. "
    "Whatever you had is still here. Try again, or send less at a time."
)


class _Worker(Executor):
    """One process for the whole server. `loky`'s own reusable executor gives each thread one."""

    def __init__(self) -> None:
        self._process: Executor | None = None
        self._lock = threading.Lock()
        self._running_until = 0.0

    @property
    def is_running(self) -> bool:
        """Whether it has had work so lately that it will not have ended."""
        return time.monotonic() < self._running_until

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        with self._lock:
            self._running_until = time.monotonic() + _IDLE_SECONDS
            if self._process:
                with suppress(BrokenExecutor):
                    return self._process.submit(fn, *args, **kwargs)
            process: Executor = loky.ProcessPoolExecutor(
                max_workers=1,
                timeout=_IDLE_SECONDS,
                initializer=_lower_priority,
                env={"OPENBLAS_NUM_THREADS": "1"},
            )
            self._process = process
            return process.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            process, self._process, self._running_until = self._process, None, 0.0
        if process:
            process.shutdown(wait)


_worker = _Worker()


def worker_for(seconds: float) -> Executor | None:
    """The worker for a job of about this length, or None if it would not pay."""
    shortest = _WORTH_SENDING_SECONDS if _worker.is_running else _WORTH_STARTING_SECONDS
    return _worker if seconds >= shortest else None


def stop() -> None:
    """End the worker, once it has finished the steps that it has been given."""
    _worker.shutdown()


def _lower_priority() -> None:
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(_NICENESS)

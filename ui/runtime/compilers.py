"""Processes that compile kernels and leave them on disk, one for each core.

numba holds one lock while it compiles, which even loading a finished kernel has to wait for. So a
server that compiled its own large kernels would hold up every page, and use one core.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeAlias

import loky

from engine.pool import workers

from . import worker_settings

Question: TypeAlias = Callable[[], object]
"""A small question, which compiles the kernels that it needs."""

MOST_PROCESSES = 4  # With more, most would be compiling the same kernels as the others.
_IDLE_SECONDS = 10  # Even if the server is killed, they end.
# Compiled code stays in memory. So a process takes questions only for a while and is then replaced,
# and loky is told not to report its growth as a leak.
_SHIFT_SECONDS = 15
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}


class Compilers:
    """A line of questions, served by one process for each core, or by `most` if that is fewer."""

    def __init__(self) -> None:
        self.most = MOST_PROCESSES
        self._waiting = deque[Question]()
        self._futures: dict[Question, Future[None]] = {}
        self._processes: list[loky.ProcessPoolExecutor] = []
        self._lock = threading.Lock()

    def add(self, question: Question, *, first: bool = False) -> Future[None]:
        """Put a question in line, unless it has been before. With `first`, it goes to the front."""
        with self._lock:
            if question not in self._futures:
                self._futures[question] = Future()
                self._waiting.append(question)
            if first and question in self._waiting:
                self._waiting.remove(question)
                self._waiting.appendleft(question)
            self._start_a_process()
            return self._futures[question]

    def stop(self) -> None:
        """End every process, without waiting for what it is compiling."""
        with self._lock:
            self.most, processes = 0, self._processes.copy()
        for process in processes:
            process.shutdown(kill_workers=True)

    def _start_a_process(self) -> None:
        """If one is needed and allowed. The caller holds the lock."""
        if self._waiting and len(self._processes) < min(workers(), self.most):
            process = loky.ProcessPoolExecutor(
                max_workers=1,
                timeout=_IDLE_SECONDS,
                initializer=worker_settings.apply,
                env=_ENVIRONMENT,
            )
            self._processes.append(process)
            threading.Thread(target=self._feed, args=[process], daemon=True).start()

    def _feed(self, process: loky.ProcessPoolExecutor) -> None:
        retires = time.monotonic() + _SHIFT_SECONDS
        with process:
            while time.monotonic() < retires and (question := self._next()):
                try:
                    self._futures[question].set_result(process.submit(_ask, question).result())
                except Exception as error:
                    self._futures[question].set_exception(error)
                    break  # The process may have died.
        with self._lock:
            self._processes.remove(process)
            self._start_a_process()

    def _next(self) -> Question | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting else None


def _ask(question: Question) -> None:
    question()

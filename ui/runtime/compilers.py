"""Processes that compile kernels and leave them on disk, one for each core.

numba holds one lock while it compiles, which even loading a finished kernel has to wait for. So a
server that compiled its own large kernels would hold up every page, and use one core.
"""

import gc
import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeAlias

import loky

from engine.pool import workers

Question: TypeAlias = Callable[[], object]
"""A small question, which compiles the kernels that it needs."""

_MOST_PROCESSES = 4  # With more, most would be compiling the same kernels as the others.
_NICENESS = 5  # They give way to pages.
_IDLE_SECONDS = 10  # Even if the server is killed, they end.
# Compiled code stays in memory, which loky would otherwise report as a leak.
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}


class Compilers:
    """A line of questions. Each process takes the next one, and ends when there are none left."""

    def __init__(self) -> None:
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
                if len(self._processes) < min(workers(), _MOST_PROCESSES):
                    self._start_a_process()
            if first and question in self._waiting:
                self._waiting.remove(question)
                self._waiting.appendleft(question)
            return self._futures[question]

    def stop(self) -> None:
        """End every process, without waiting for what it is compiling."""
        with self._lock:
            self._waiting.clear()
            processes = self._processes.copy()
        for process in processes:
            process.shutdown(kill_workers=True)

    def _start_a_process(self) -> None:
        process = loky.ProcessPoolExecutor(
            max_workers=1,
            timeout=_IDLE_SECONDS,
            initializer=_prepare,
            env=_ENVIRONMENT,
        )
        self._processes.append(process)
        threading.Thread(target=self._feed, args=[process], name="compiler", daemon=True).start()

    def _feed(self, process: loky.ProcessPoolExecutor) -> None:
        with process:
            while question := self._next(process):
                try:
                    self._futures[question].set_result(process.submit(_ask, question).result())
                except Exception as error:
                    self._futures[question].set_exception(error)

    def _next(self, process: loky.ProcessPoolExecutor) -> Question | None:
        with self._lock:
            if self._waiting:
                return self._waiting.popleft()
            self._processes.remove(process)
            return None


def _prepare() -> None:
    gc.set_threshold(100_000)  # Compiling makes many objects, and little garbage.
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(_NICENESS)


def _ask(question: Question) -> None:
    question()

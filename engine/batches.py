"""Long work in plain Python, done in steps that can be watched, stopped and sent elsewhere.

Threads do nothing for such work, since it holds the interpreter. A server gives it a *worker*
instead: an executor whose process has an interpreter of its own. Each step is then pickled, and so
is its result. A job has one step under way at a time, so jobs take turns, and a busy server sends
fewer of them.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, wait
from functools import partial
from typing import TypeVar

from .pool import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

_REPORT_SECONDS = 0.1


def step(
    work: Callable[[], Result], share: float, progress: Progress | None, worker: Executor | None
) -> Result:
    """The result of one step, before which `share` of its job has been done."""
    report = progress or (lambda _: None)
    report(share)
    if worker is None:
        return work()
    future = worker.submit(work)
    try:
        while not wait([future], _REPORT_SECONDS).done:
            report(share)
        return future.result()
    finally:
        future.cancel()


def in_batches(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    size: int,
    progress: Progress | None,
    worker: Executor | None,
) -> Iterator[Result]:
    """`function` of each item, in steps of `size` items.

    >>> list(in_batches(abs, [-1, 2, -3, 4], 2, print, None))
    0.0
    0.5
    [1, 2, 3, 4]
    """
    for start in range(0, len(items), size):
        work = partial(_each, function, items[start : start + size])
        yield from step(work, start / len(items), progress, worker)


def _each(function: Callable[[Item], Result], batch: Sequence[Item]) -> list[Result]:
    return list(map(function, batch))

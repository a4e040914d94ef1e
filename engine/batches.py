"""Long work in plain Python, done in steps that can be watched, stopped and sent elsewhere.

Threads do nothing for such work, since it holds the interpreter. A server gives it a *worker*
instead: an executor whose processes have interpreters of their own. Each step is then pickled, and
so is its result. A job has only a few steps under way at a time, so jobs take turns, and a busy
server sends fewer of them.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from .pool import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

STEPS_AT_ONCE = 6
"""Enough to keep two processes busy while the caller takes in one result and prepares a step."""

_REPORT_SECONDS = 0.1


def in_steps(
    steps: Iterable[tuple[Callable[[], Result], float]],
    progress: Progress | None,
    worker: Executor | None,
) -> Iterator[Result]:
    """The result of each step, in order. Each comes with the share of the job that is before it.

    A `worker` is sent later steps before the earlier ones have ended.
    """
    report = progress or (lambda _: None)
    if worker is None:
        for work, share in steps:
            report(share)
            yield work()
        return
    sending = ((worker.submit(work), share) for work, share in steps)
    under_way: deque[tuple[Future[Result], float]] = deque()
    try:
        while True:
            under_way.extend(islice(sending, STEPS_AT_ONCE - len(under_way)))
            if not under_way:
                return
            future, share = under_way[0]
            report(share)
            while not wait([future], _REPORT_SECONDS).done:
                report(share)
            under_way.popleft()
            yield future.result()
    finally:
        for future, _ in under_way:
            future.cancel()


def step(
    work: Callable[[], Result], share: float, progress: Progress | None, worker: Executor | None
) -> Result:
    """The result of one step, before which `share` of its job has been done."""
    [result] = in_steps([(work, share)], progress, worker)
    return result


def by_batch(
    function: Callable[[Sequence[Item]], Result],
    items: Sequence[Item],
    size: int,
    progress: Progress | None,
    worker: Executor | None,
) -> Iterator[Result]:
    """`function` of each run of `size` items.

    >>> list(by_batch(sum, [1, 2, 3, 4, 5], 2, None, None))
    [3, 7, 5]
    """
    starts = range(0, len(items), size)
    steps = ((partial(function, items[at : at + size]), at / len(items)) for at in starts)
    return in_steps(steps, progress, worker)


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
    return chain.from_iterable(by_batch(partial(_each, function), items, size, progress, worker))


def _each(function: Callable[[Item], Result], batch: Sequence[Item]) -> list[Result]:
    return list(map(function, batch))

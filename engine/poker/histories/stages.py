"""Taking many hands through each stage of their reading together.

Reading one hand runs through more code than a processor keeps ready, so it is about a fifth quicker
to do one short stage for many hands, and then the next stage for all of them. The longer functions
of the reader are therefore generators, with a bare `yield` between their stages. Where those pauses
are has no effect on any result.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import zip_longest
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

Staged: TypeAlias = Generator[None, None, Result]
"""Work that pauses between its stages. Another such function calls it with `yield from`."""


def together(jobs: Iterable[Staged[Result]]) -> list[Result]:
    """The result of each job. They take turns, a stage at a time.

    >>> def job(name):
    ...     print(name, "starts")
    ...     yield
    ...     print(name, "ends")
    ...     return name
    >>> together(map(job, "AB"))
    A starts
    B starts
    A ends
    B ends
    ['A', 'B']
    """
    results: dict[int, Result] = {}

    def noted(place: int, job: Staged[Result]) -> Iterator[None]:
        results[place] = yield from job

    for _ in zip_longest(*(noted(place, job) for place, job in enumerate(jobs))):
        pass
    return [results[place] for place in range(len(results))]


def alone(job: Staged[Result]) -> Result:
    """The result of one job."""
    return together([job])[0]

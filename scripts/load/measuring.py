"""Driving a crowd, watching the server, and putting the results in rows."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

import numpy as np
import psutil

from ..benchmarks.timing import Row
from ..server import Server, running_app
from .habits import HABITS, OPENINGS, change_something
from .visitor import Response, Visitor, visiting

PAUSE_SECONDS = 10
MOST_MEGABYTES = 690

_CHANGES_A_PAGE = 5
_BESIDE_SECONDS = 120
_GLANCE_SECONDS = 0.1
_IDLE_CORES = 0.25


@dataclass(frozen=True)
class Crowd:
    """How many visitors there are, how long they stay, and a seed for what they ask."""

    visitors: int
    seconds: float
    seed: int = 0


class Responses(NamedTuple):
    """Each visitor's first page, and the rest. Together, they would depend on a trial's length."""

    first: list[Response]
    later: list[Response]


@asynccontextmanager
async def warm_server(environment: Mapping[str, str] | None = None) -> AsyncIterator[Server]:
    """Start the app, and wait until it has compiled any kernels that were not on disk."""
    with running_app(environment=environment) as server:
        while await seconds_until_idle(server) > 2 * _GLANCE_SECONDS:
            await asyncio.sleep(1)
        yield server


async def browse(server: Server, size: Crowd) -> Responses:
    """Each visitor changes an input every ten seconds, and now and then moves to another page."""
    pages, responses = list(HABITS), Responses([], [])
    start = perf_counter()

    async def visit(number: int) -> None:
        random = Random(size.seed + number)
        arrival = random.uniform(0, PAUSE_SECONDS)
        async with visiting(server) as visitor:
            for step, due in enumerate(np.arange(arrival, size.seconds, PAUSE_SECONDS)):
                await asyncio.sleep(start + due - perf_counter())
                moves, changes = divmod(step, _CHANGES_A_PAGE + 1)
                page = pages[(number + 3 * moves) % len(pages)]
                response = await (
                    change_something(visitor, random)
                    if changes
                    else visitor.open(page, OPENINGS.get(page))
                )
                (responses.later if step else responses.first).append(response)
                await response.taken()

    await asyncio.gather(*map(visit, range(size.visitors)))
    return responses


async def beside(
    name: str, start: Callable[[Visitor, int], Awaitable[Response]], size: Crowd
) -> list[Row]:
    """A crowd's responses while one more visitor starts a long job each time the last one ends."""
    jobs: list[Response] = []

    async def repeat(heavy: Visitor) -> None:
        while True:
            jobs.append(await start(heavy, len(jobs)))
            await jobs[-1].finished.wait()

    async with warm_server() as server, visiting(server) as heavy:
        repeating = asyncio.create_task(repeat(heavy))
        with watching_memory(server) as megabytes:
            seconds = min(size.seconds, _BESIDE_SECONDS)
            responses = await browse(server, Crowd(size.visitors, seconds))
        ran = repeating.cancel() and jobs[0].says("Working:")
        ran = ran and not any(job.errors for job in jobs)
        ran = ran and perf_counter() - heavy.heard_at < PAUSE_SECONDS
    return [
        *response_rows(name, responses, 1),
        reported("Peak memory", f"{max(megabytes):.0f} MB"),
        holds("The long job ran throughout", ran),
    ]


@contextmanager
def watching_memory(server: Server) -> Iterator[list[float]]:
    """A list that grows, until the block ends, by the megabytes that a server is using.

    That is its resident memory, and what its worker and that one's helpers do not share with it.
    """
    process, megabytes = psutil.Process(server.process.pid), list[float]()

    def in_use() -> float:
        total = process.memory_info().rss
        for child in process.children():
            with suppress(psutil.NoSuchProcess):
                total += child.memory_full_info().uss
        return total / 1e6

    async def watch() -> None:
        while True:
            megabytes.append(in_use())
            await asyncio.sleep(2 * _GLANCE_SECONDS)

    watching = asyncio.create_task(watch())
    try:
        yield megabytes
    finally:
        watching.cancel()


async def seconds_until_idle(server: Server) -> float:
    """Wait until the server has stopped working, and give the time that took."""
    process, start = psutil.Process(server.process.pid), perf_counter()
    while True:
        before = sum(process.cpu_times()[:2])
        await asyncio.sleep(_GLANCE_SECONDS)
        if sum(process.cpu_times()[:2]) - before < _IDLE_CORES * _GLANCE_SECONDS:
            return perf_counter() - start


def response_rows(name: str, responses: Responses, target: float) -> list[Row]:
    """The times and the errors of a crowd, with a target for the 95th percentile of later pages."""
    first, later = ([response.seconds or 0.0 for response in part] for part in responses)
    every = responses.first + responses.later
    errors = [f"/{r.page}: {error}" for r in every for error in r.errors]
    errors += [f"/{r.page}: busy" for r in every if r.says("busy")]
    failures = f"{len(errors)} of {len(every)}" + "".join(f"; {e}" for e in errors[:3])
    rows = [reported(f"**{name}**", "")]
    if later:  # The shortest trial has none.
        rows += [
            under("Later pages: the 95th percentile", _high(later), target, "{:.2g} s"),
            reported("Later pages: the median; the slowest", _spread(later)),
        ]
    return [
        *rows,
        reported("First pages: the 95th percentile", f"{_high(first):.2g} s"),
        reported("First pages: the median; the slowest", _spread(first)),
        Row("Responses with an error", failures, "", "", "0", not errors),
    ]


def _high(seconds: list[float]) -> float:
    return float(np.percentile(seconds, 95))


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds):.2g} s; {max(seconds):.2g} s"


def reported(name: str, value: str) -> Row:
    """A figure that has no target."""
    return Row(name, value, "", "", "", True)


def under(name: str, value: float, target: float, form: str) -> Row:
    """A figure that has to be under its target."""
    return Row(name, form.format(value), "", "", form.format(target), value < target)


def holds(claim: str, holds: bool) -> Row:
    """A claim that has to hold."""
    return Row(claim, "Yes" if holds else "No", "", "", "Yes", holds)

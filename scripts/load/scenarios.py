"""The trials that the app is put through. Each starts a server of its own."""

import asyncio
import tempfile
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import numpy as np

from ..benchmarks.timing import Row
from ..proxy import two_behind_nginx
from ..server import LAUNCHER, PLAIN, running_app
from .habits import HABITS, OPENINGS, change_something
from .measuring import (
    MOST_MEGABYTES,
    Crowd,
    beside,
    browse,
    holds,
    response_rows,
    seconds_until_idle,
    under,
    warm_server,
    watching_memory,
)
from .uploading import long_reading, small_host, uploads
from .visitor import Response, Visitor, visiting

LONGEST_JOB = {"p1": "97%,AhKh:0.3,Td9c:0.5", "p2": "98%,2h2c:0.1", "p3": "99%", "method": "exact"}
"""Three wide ranges with no symmetry of suits, which take minutes to count."""

_MOST_GROWTH = 0.03
_QUEUE_TRIED = 12
_RERUNS = 7
_MEANWHILE_SECONDS = 8


async def launched(size: Crowd) -> list[Row]:
    """Visitors on every page of a new server, each changing an input every ten seconds."""
    return await _from_the_start("the `oddsmith` command", LAUNCHER, size)


async def crowd(size: Crowd) -> list[Row]:
    """The same under plain `streamlit run`, which loads everything as the visitors arrive."""
    return await _from_the_start("`streamlit run Home.py`", PLAIN, size)


async def _from_the_start(name: str, command: Sequence[str], size: Crowd) -> list[Row]:
    async with warm_server():  # This leaves the kernels on disk.
        pass
    with running_app(command) as server, watching_memory(server) as megabytes:
        responses = await browse(server, size)
    *_, earlier, last = (max(part) for part in np.array_split(megabytes, 5))
    growth = last / earlier - 1
    trial = f"{size.visitors} visitors for {size.seconds:.0f} s, on {name}"
    return [
        *response_rows(trial, responses, 0.6),
        under("Peak memory", max(megabytes), MOST_MEGABYTES, "{:.0f} MB"),
        under("Its growth over the last fifth of the time", growth, _MOST_GROWTH, "{:.1%}"),
    ]


async def two_processes(size: Crowd) -> list[Row]:
    """The same visitors, on two of the `oddsmith` command behind the manual's nginx."""
    async with warm_server():  # This leaves the kernels on disk.
        pass
    with (
        tempfile.TemporaryDirectory() as folder,
        two_behind_nginx(Path(folder)) as (proxy, copies),
        watching_memory(copies[0]) as one,
        watching_memory(copies[1]) as other,
    ):
        responses = await browse(proxy, size)
    name = f"{size.visitors} visitors for {size.seconds:.0f} s, on two processes"
    return [
        *response_rows(name, responses, 1),
        under("Peak memory of either process", max(one + other), MOST_MEGABYTES, "{:.0f} MB"),
    ]


async def long_count(size: Crowd) -> list[Row]:
    """The crowd, beside exact counts that keep both cores busy throughout."""

    async def count(heavy: Visitor, number: int) -> Response:
        return await heavy.open("equity", LONGEST_JOB | {"seed": str(number)})

    return await beside("Beside the longest count", count, size)


async def queue(size: Crowd) -> list[Row]:
    """More long jobs than there is room for; then one abandoned in each of two ways."""
    async with warm_server() as server:
        async with AsyncExitStack() as tabs:
            jobs = []
            for seed in range(_QUEUE_TRIED):
                visitor = await tabs.enter_async_context(visiting(server))
                jobs.append(await visitor.open("equity", LONGEST_JOB | {"seed": str(seed)}))
            await asyncio.sleep(20)
            refused = sum(job.says("busy") for job in jobs)
            waiting = sum(_last_says(job, "in line") for job in jobs)
            running = sum(_last_says(job, "Working:") for job in jobs)
        await seconds_until_idle(server)
        async with visiting(server) as visitor:
            await _under_way(visitor)
            await visitor.open("about")
            moved = await seconds_until_idle(server)
            await _under_way(visitor)
        closed = await seconds_until_idle(server)
    name = f"{_QUEUE_TRIED} long jobs: running, queued, busy"
    split, target = f"{running}, {waiting}, {refused}", "2, 8, 2"
    return [
        Row(name, split, "", "", target, split == target),
        under("A job stops, once its visitor moves on", moved, 1, "{:.2g} s"),
        under("A job stops, once its tab closes", closed, 1, "{:.2g} s"),
    ]


async def cold(size: Crowd) -> list[Row]:
    """From starting `streamlit run` with no compiled kernels, to each page's example."""
    rows = []
    for pages in (("", "equity"), ("equity",), ("yahtzee",)):
        with tempfile.TemporaryDirectory() as empty:
            started = perf_counter()
            with running_app(PLAIN, environment={"ODDSMITH_CACHE_DIR": empty}) as server:
                async with visiting(server) as visitor:
                    for place, page in enumerate(pages):
                        response = await visitor.open(page)
                        waited = await response.taken()
                        name = f"Cold start to /{page}" + (", by way of Home" if place else "")
                        rows.append(
                            under(name, perf_counter() - started, 10 if page else 5, "{:.2g} s")
                        )
                        if response.errors:
                            rows.append(holds(f"/{page} has no error", False))
                        if waited > 3 and not response.says("Getting ready"):
                            rows.append(holds(f"/{page} says that it is getting ready", False))
    return rows + await _cold_set_up()


async def _cold_set_up() -> list[Row]:
    """The page with most to compile, and another that is opened while the first is waited for."""
    with tempfile.TemporaryDirectory() as empty:
        started = perf_counter()
        with running_app(environment={"ODDSMITH_CACHE_DIR": empty}) as server:
            async with visiting(server) as visitor, visiting(server) as other:
                set_up = await visitor.open("deck", {"view": "setup"})
                await asyncio.sleep(_MEANWHILE_SECONDS)
                meanwhile = await (await other.open("equity")).taken()
                await set_up.taken()
                return [
                    under("Cold start to Set-up", perf_counter() - started, 12, "{:.2g} s"),
                    under("/equity, while Set-up is waited for", meanwhile, 10, "{:.2g} s"),
                    holds("Set-up has no error", not set_up.errors),
                ]


async def reruns(size: Crowd) -> list[Row]:
    """One visitor: each page's example drawn again, and after each of their changes."""
    rows, random = [], Random(0)
    async with warm_server() as server, visiting(server) as visitor:
        for page in HABITS:
            again = [
                await _without_error(visitor.open(page, OPENINGS.get(page))) for _ in range(_RERUNS)
            ]
            changed = [await _without_error(change_something(visitor, random)) for _ in range(20)]
            shown = f"{1e3 * median(again):.0f} ms; {1e3 * median(changed):.0f} ms"
            name = f"/{page}: a rerun; a change"
            rows.append(Row(name, shown, "", "", "300 ms", median(again) < 0.3))
    return rows


def _last_says(job: Response, words: str) -> bool:
    return job.seconds is None and any(words in notice for notice in job.notices[-1:])


async def _under_way(visitor: Visitor) -> None:
    job = await visitor.open("equity", LONGEST_JOB)
    await asyncio.sleep(4)
    if not _last_says(job, "Working:"):
        raise RuntimeError(f"The long job is not running: {job.errors or job.notices[-1:]}")


async def _without_error(action: Awaitable[Response]) -> float:
    response = await action
    seconds = await response.taken()
    if response.errors:
        raise RuntimeError(f"/{response.page}: {response.errors[0]}")
    return seconds


SCENARIOS = {
    run.__name__: run
    for run in (
        *(launched, crowd, two_processes, long_count),
        *(long_reading, uploads, small_host, queue, cold, reruns),
    )
}

"""The trials in which hand histories are uploaded beside the crowd."""

import asyncio
import re
from collections.abc import Mapping
from time import perf_counter

from engine.once import once
from engine.poker.histories import MAX_HANDS
from engine.poker.reviewing import generated_session

from ..benchmarks.timing import Row
from .measuring import (
    MOST_MEGABYTES,
    PAUSE_SECONDS,
    Crowd,
    beside,
    browse,
    response_rows,
    under,
    warm_server,
    watching_memory,
)
from .visitor import Response, Visitor, visiting

_PAGE, _OWN_HANDS = "hand_review", {"view": "session"}
_DIFFERENT_HANDS = 5000
_HANDS_A_READING = 50_000
_UPLOADERS, _HANDS_AN_UPLOAD, _UPLOAD_SECONDS = 10, 80_000, 90
_MOST_WITH_UPLOADS, _MOST_LEFT_OVER = 1000, 80
_GIVING_BACK = {"MALLOC_ARENA_MAX": "2", "MALLOC_MMAP_THRESHOLD_": "1000000"}
_SMALL_HOST = _GIVING_BACK | {"ODDSMITH_UPLOAD_MB": "30", "STREAMLIT_SERVER_MAX_UPLOAD_SIZE": "12"}
_HANDS_A_SMALL_UPLOAD = 13_000


async def long_reading(size: Crowd) -> list[Row]:
    """The crowd, beside one visitor who adds hands until they hold the most that they may."""
    parts = [_hands(_HANDS_A_READING, first) for first in range(0, MAX_HANDS, _HANDS_A_READING)]

    async def read(heavy: Visitor, number: int) -> Response:
        await (await heavy.open(_PAGE, _OWN_HANDS)).taken()
        if number % len(parts) == 0:
            await (await heavy.change(f"{_PAGE}-forget", "")).taken()
        return await heavy.upload(f"{_PAGE}-upload-hands", parts[number % len(parts)])

    return await beside("Beside the reading of hand histories", read, size)


async def uploads(size: Crowd) -> list[Row]:
    """Ten more visitors upload a large file, forget its hands and upload it again.

    The server has the manual's two settings that give freed memory back.
    """
    name = "Beside ten visitors who upload"
    return await _beside_uploads(name, size, _GIVING_BACK, _HANDS_AN_UPLOAD, _MOST_WITH_UPLOADS)


async def small_host(size: Crowd) -> list[Row]:
    """The same, with the manual's settings for a small host, and files that those allow."""
    name = "The same, with the settings for a small host"
    return await _beside_uploads(name, size, _SMALL_HOST, _HANDS_A_SMALL_UPLOAD, MOST_MEGABYTES)


async def _beside_uploads(
    name: str, size: Crowd, settings: Mapping[str, str], hands: int, most_megabytes: int
) -> list[Row]:
    content, sent = _hands(hands, 0), list[Response]()
    seconds = min(size.seconds, _UPLOAD_SECONDS)

    async def repeat() -> None:
        deadline = perf_counter() + seconds
        async with visiting(server) as visitor:
            await (await visitor.open(_PAGE, _OWN_HANDS)).taken()
            while perf_counter() < deadline:
                sent.append(response := await visitor.upload(f"{_PAGE}-upload-hands", content))
                await response.finished.wait()
                await (await visitor.change(f"{_PAGE}-forget", "")).taken()

    async with warm_server(settings) as server:
        # Other questions fill the caches first, so that what is left afterwards is the uploads'.
        await browse(server, Crowd(size.visitors, min(size.seconds, 60), seed=size.visitors))
        with watching_memory(server) as megabytes:
            uploading = asyncio.gather(*(repeat() for _ in range(_UPLOADERS)))
            responses = await browse(server, Crowd(size.visitors, seconds))
            await uploading
            await asyncio.sleep(2 * PAUSE_SECONDS)
    busy, failed = sum(r.says("busy") for r in sent), sum(bool(r.errors) for r in sent)
    files = f"Uploads of {len(content) / 1e6:.0f} MB: read, told busy, failed"
    outcomes = f"{len(sent) - busy - failed}, {busy}, {failed}"
    left_over = megabytes[-1] - megabytes[0]
    return [
        *response_rows(name, responses, 1),
        Row(files, outcomes, "", "", "Some read, none failed", not failed and busy < len(sent)),
        under("Peak memory", max(megabytes), most_megabytes, "{:.0f} MB"),
        under("More in use after than before", left_over, _MOST_LEFT_OVER, "{:.0f} MB"),
    ]


def _hands(count: int, first: int) -> bytes:
    """Whole hands, with their money. Playing them is slow, so they recur under new numbers."""
    played = _played()
    return "".join(
        re.sub(r"#\d+", f"#{number}", played[number % len(played)], count=1)
        for number in range(first, first + count)
    ).encode()


@once
def _played() -> list[str]:
    return list(generated_session(_DIFFERENT_HANDS))

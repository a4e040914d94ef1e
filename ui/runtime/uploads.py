"""Uploaded files, from their first byte until a page has them.

Streamlit would take any number of files at once, copy each, and keep it for the whole visit. So
middleware receives a file only once the budget has room for it, and keeps it until a page claims
it. Streamlit is sent the same form with an empty file in it, from which the page gets the name.
"""

import asyncio
import io
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Protocol

import streamlit as st
from starlette.formparsers import MultiPartParser
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from engine import InputError

from . import worker
from .admission import BusyError
from .memory import Held, budget
from .streamlit_internals import UPLOAD_ROUTE, forget_file, visitor

_PATIENCE_SECONDS, _GLANCE_SECONDS = 15, 0.1
_UNCLAIMED_SECONDS = 600
_BYTES_A_SECOND, _SHARE_OF_THE_TIME = 30e6, 0.1
_BLANK_LINE, _LONGEST_HEADING = b"\r\n\r\n", 4096
_NEVER = 0
_LONG_READING_BYTES = 8 * 10**6  # A file this large is nearly always hand histories.


class Upload(Protocol):
    """What is used of a file from `st.file_uploader`."""

    file_id: str

    def getvalue(self) -> bytes:
        """Its content."""


@dataclass
class _Arrival:
    """A file that the middleware has received. One that it turned away has no `room`."""

    room: Held[bytes] | None
    since: float = field(default_factory=time.monotonic)


_arrivals: dict[tuple[str, str], _Arrival] = {}  # by visitor and file, until a page claims each


def largest_megabytes() -> int:
    """The size of the largest file that this server takes."""
    return min(int(st.get_option("server.maxUploadSize")), budget.limit // 10**6)


def keep_off_the_disk() -> None:
    """Stop Starlette from putting a large upload in a file, where there is no middleware."""
    MultiPartParser.spool_max_size = _NEVER


def claim(file: Upload) -> Held[bytes] | None:
    """The file, for the current visitor; or None if there was no room for it."""
    owner = visitor() or ""
    forget_file(owner, file.file_id)
    if arrival := _arrivals.pop((owner, file.file_id), None):
        room = arrival.room
    # Without the middleware, as on Community Cloud, a file counts only from now.
    elif room := _room_now(len(content := file.getvalue())):
        room.value = content
    if room and room.value is not None:
        room.keep(room.value, len(room.value))
    return room


def drop_unclaimed() -> None:
    """Free the files that no page has asked for, because their visitors left during the upload."""
    for key, arrival in list(_arrivals.items()):
        if time.monotonic() - arrival.since > _UNCLAIMED_SECONDS:
            _arrivals.pop(key, None)


class WithinTheBudget:
    """Middleware that has each upload wait for room, and then arrive at a steady speed."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._next_part_at = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Handle one request."""
        route = scope.get("method") in ("PUT", "DELETE") and UPLOAD_ROUTE.search(scope["path"])
        if not route:
            await self._app(scope, receive, send)
            return
        key, room = (route["visitor"], route["file"]), None

        async def emptied_form() -> Message:
            """Streamlit asks for this only once it has checked that the sender is its visitor."""
            nonlocal room
            request = Request(scope, receive)
            size = int(request.headers.get("content-length") or largest_megabytes() * 2**20)
            room = await _room_for(size)
            if room and size >= _LONG_READING_BYTES:  # The worker starts while the file arrives.
                asyncio.get_running_loop().run_in_executor(None, worker.start_early, "engine.poker")
            form, content = await _taken_apart(self._paced(request.stream()), size if room else 0)
            if room and content is not None:
                room.value = content
            else:
                room = None
            return {"type": "http.request", "body": form}

        async def reply(message: Message) -> None:
            if message.get("status") == HTTPStatus.NO_CONTENT:
                _arrivals.pop(key, None)
                if scope["method"] == "PUT":
                    _arrivals[key] = _Arrival(room)
            await send(message)

        try:
            await self._app(scope, emptied_form, reply)
        finally:
            room = None  # Unless it is among the arrivals, this gives the room back.

    async def _paced(self, parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        """Have all uploads take turns at one speed.

        The thread that receives files also sends every page, one element for each round of its
        loop. At full speed, a few uploads make those rounds so long that a page takes seconds.
        They go slower still when storing them is slow, as it is when a virtual machine has to get
        more memory from its host.
        """
        async for part in parts:
            before = time.monotonic()
            yield part
            now = time.monotonic()
            pause = max(len(part) / _BYTES_A_SECOND, (now - before) / _SHARE_OF_THE_TIME)
            self._next_part_at = max(self._next_part_at, now) + pause
            await asyncio.sleep(self._next_part_at - now)


async def _taken_apart(form: AsyncIterator[bytes], most_bytes: int) -> tuple[bytes, bytes | None]:
    """A form that has one file: the same with the file emptied, and the file if it is small enough.

    Starlette's parser would copy the whole file, which stops every page for as long as it takes.
    """
    start, heading = b"", None
    content: io.BytesIO | None = io.BytesIO(bytes(most_bytes))
    async for part in form:
        if heading is None:
            start += part
            if _BLANK_LINE not in start and len(start) < _LONGEST_HEADING:
                continue
            heading, _, part = start.partition(_BLANK_LINE)
        if content and content.tell() + len(part) < most_bytes:
            content.write(part)
        else:
            content = None
    ending = b"\r\n" + start.partition(b"\r\n")[0] + b"--\r\n"  # The first line is the boundary.
    emptied = (heading or start) + _BLANK_LINE + ending
    if not content:
        return emptied, None
    content.truncate(max(0, content.tell() - len(ending)))
    return emptied, content.getvalue()


async def _room_for(size: int) -> Held[bytes] | None:
    """While this waits, nothing is read from the connection, so the browser holds the file.

    It waits for twice the room that it takes, so that a budget full of files is not left with no
    room for what is read from them. In the end it makes do with room for the file alone.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while size <= budget.limit and time.monotonic() < deadline:
        if room := _room_now(min(2 * size, budget.limit)):
            room.size = size
            return room
        await asyncio.sleep(_GLANCE_SECONDS)
    return _room_now(size)


def _room_now(size: int) -> Held[bytes] | None:
    with suppress(BusyError, InputError):
        return budget.reserve(size)
    return None

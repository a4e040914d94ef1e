"""Uploaded files, from their first byte until a page has them.

Streamlit would take any number of files at once, and keep each for the whole visit. So middleware
lets a file in only once the budget has room for it, and the page then takes it from Streamlit.
"""

import asyncio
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

from .admission import BusyError
from .memory import Held, budget
from .streamlit_internals import UPLOAD_ROUTE, forget_file, visitor

_PATIENCE_SECONDS, _GLANCE_SECONDS = 15, 0.1
_UNCLAIMED_SECONDS = 600
_BYTES_A_SECOND = 30e6
_LONGEST_HEADING = 4096
_NEVER = 0


class Upload(Protocol):
    """What is used of a file from `st.file_uploader`."""

    file_id: str

    def getvalue(self) -> bytes:
        """Its content."""


@dataclass
class _Arrival:
    """A file that the middleware has let in. One that it turned away has no `room`."""

    room: Held[bytes] | None = None
    since: float = field(default_factory=time.monotonic)


_arrivals: dict[tuple[str, str], _Arrival] = {}  # by visitor and file, until a page claims each


def largest_megabytes() -> int:
    """The size of the largest file that this server takes."""
    return min(int(st.get_option("server.maxUploadSize")), budget.limit // 10**6)


def keep_off_the_disk() -> None:
    """Stop Starlette, the web server under Streamlit, from putting a large upload in a file."""
    MultiPartParser.spool_max_size = _NEVER


def claim(file: Upload) -> Held[bytes] | None:
    """The file, for the current visitor; or None if there was no room for it."""
    content, owner = file.getvalue(), visitor() or ""
    forget_file(owner, file.file_id)
    # Without the middleware, as on Community Cloud, a file counts only from now.
    arrival = _arrivals.pop((owner, file.file_id), None) or _Arrival(_room_now(len(content)))
    if arrival.room:
        arrival.room.keep(content, len(content))
    return arrival.room


def drop_unclaimed() -> None:
    """Free the files that no page has asked for, because their visitors left during the upload."""
    for key, arrival in list(_arrivals.items()):
        if time.monotonic() - arrival.since > _UNCLAIMED_SECONDS:
            forget_file(*key)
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
        key, arrival = (route["visitor"], route["file"]), _Arrival()
        body = self._body(Request(scope, receive), arrival)

        async def next_part() -> Message:
            part = await anext(body, None)
            return {"type": "http.request", "body": part or b"", "more_body": part is not None}

        async def reply(message: Message) -> None:
            if message.get("status") == HTTPStatus.NO_CONTENT:
                _arrivals.pop(key, None)
                if scope["method"] == "PUT":
                    _arrivals[key] = _Arrival(arrival.room)
                    arrival.room = None
            await send(message)

        try:
            await self._app(scope, next_part, reply)
        finally:
            if arrival.room:  # Streamlit refused the file, or the browser stopped sending it.
                arrival.room.release()

    async def _body(self, request: Request, arrival: _Arrival) -> AsyncIterator[bytes]:
        """This starts only once Streamlit has checked that the sender is one of its visitors."""
        size = int(request.headers.get("content-length") or largest_megabytes() * 2**20)
        arrival.room = await _room_for(size)
        parts = self._paced(request.stream())
        async for part in parts if arrival.room else _emptied(parts):
            yield part

    async def _paced(self, parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        """Have all uploads take turns at one speed.

        The thread that receives files also sends every page, one element for each round of its
        loop. At full speed, a few uploads make those rounds so long that a page takes seconds.
        """
        async for part in parts:
            yield part
            now = time.monotonic()
            self._next_part_at = max(self._next_part_at, now) + len(part) / _BYTES_A_SECOND
            await asyncio.sleep(self._next_part_at - now)


async def _emptied(form: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """The same form with an empty file in it, so that the page can name it and say why.

    Refusing the request would show the visitor nothing but a status code.
    """
    start = b""
    async for part in form:
        start += part[: _LONGEST_HEADING - len(start)]
    heading = start.partition(b"\r\n\r\n")[0]
    boundary = heading.partition(b"\r\n")[0]
    yield heading + b"\r\n\r\n\r\n" + boundary + b"--\r\n"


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

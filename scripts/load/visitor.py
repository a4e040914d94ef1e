"""One browser tab, as the server sees it: Streamlit's own messages over a WebSocket."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPConnection
from secrets import token_hex
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from ..server import Server

_PATIENCE_SECONDS = 60


@dataclass
class Response:
    """What one action drew. `seconds` is None until the page has finished."""

    page: str
    started: float = field(default_factory=perf_counter)
    seconds: float | None = None
    errors: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)  # warnings, progress bars and spinners
    finished: asyncio.Event = field(default_factory=asyncio.Event)

    def says(self, words: str) -> bool:
        """Whether any notice had these words."""
        return any(words in notice for notice in self.notices)

    async def taken(self) -> float:
        """Wait for the page to finish, and give the seconds that it took."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.finished.wait(), _PATIENCE_SECONDS)
        if self.seconds is None:
            self.errors.append("The page never finished.")
            self.seconds = _PATIENCE_SECONDS
        return self.seconds


class Visitor:
    """Opens pages and changes their inputs. `widgets` are those on the page, by their keys."""

    def __init__(self, connection: ClientConnection, server: Server) -> None:
        self._connection, self._server = connection, server
        self._session = ""
        self._query = ""
        self._running = False
        self.widgets: dict[str, tuple[str, Any]] = {}
        self.response = Response("")
        self.heard_at = perf_counter()

    async def open(self, page: str, query: Mapping[str, str] | None = None) -> Response:
        """Go to a page; Home is the empty name."""
        self._query = urlencode(query or {})
        return await self._rerun(page, [])

    async def back(self) -> Response:
        """Run the page again, as a browser does when Back leads to another of its addresses."""
        return await self._rerun(self.response.page, [], by_history=True)

    async def change(self, key: str, value: str | int) -> Response:
        """Type into a widget, choose the option with this label, or press a button.

        Unlike a browser, this sends only the widget that changed; the server keeps the rest.
        """
        kind, widget = self.widgets[key]
        state = WidgetState(id=widget.id)
        if kind == "button":
            state.trigger_value = True
        elif kind == "button_group":
            state.string_array_value.data.append(str(value))
        elif kind == "number_input":
            state.double_value = float(value)
        else:
            state.string_value = str(value)
        return await self._rerun(self.response.page, [state])

    async def act(self, name: str, choose: Callable[[dict[str, Any]], object]) -> Response:
        """Send what `choose` makes of the data of a picker, whose key starts with `name`."""
        [widget] = (part for key, (_, part) in self.widgets.items() if key.startswith(name))
        shown = json.loads(widget.json)
        edit = {"number": shown["heard"] + 1, "value": [choose(shown)]}
        state = WidgetState(id=widget.id, json_value=json.dumps({"edit": edit}))
        return await self._rerun(self.response.page, [state])

    async def upload(self, key: str, content: bytes) -> Response:
        """Send a file as a browser does, and then tell the uploader with this key of it."""
        state, identity = WidgetState(id=self.widgets[key][1].id), token_hex(8)
        await asyncio.to_thread(
            self._put, f"/_stcore/upload_file/{self._session}/{identity}", content
        )
        state.file_uploader_state_value.uploaded_file_info.add(file_id=identity, name="upload.txt")
        return await self._rerun(self.response.page, [state])

    def _put(self, path: str, content: bytes) -> None:
        start = b'--part\r\nContent-Disposition: form-data; name="a"; filename="upload.txt"\r\n\r\n'
        parts = start, content, b"\r\n--part--\r\n"
        with closing(HTTPConnection("127.0.0.1", self._server.port)) as connection:
            connection.request("GET", "/_stcore/health")  # This gives a browser's cookie.
            (health := connection.getresponse()).read()
            cookie = health.headers["Set-Cookie"].partition(";")[0]
            headers = {
                "Content-Type": "multipart/form-data; boundary=part",
                "Content-Length": str(sum(map(len, parts))),
                "Cookie": cookie,
                "X-Xsrftoken": cookie.partition("=")[2],
            }
            connection.request("PUT", path, parts, headers)
            if (status := connection.getresponse().status) != HTTPStatus.NO_CONTENT:
                raise RuntimeError(f"The upload was answered with {status}.")

    def options(self, key: str) -> list[str]:
        """The labels of a menu or a row of buttons."""
        return [getattr(option, "content", option) for option in self.widgets[key][1].options]

    async def listen(self) -> None:
        """Take in the server's messages, until the connection closes."""
        async for data in self._connection:
            assert isinstance(data, bytes)
            message, self.heard_at = ForwardMsg.FromString(data), perf_counter()
            match message.WhichOneof("type"):
                case "new_session":
                    self._running = True
                    self._session = message.new_session.initialize.session_id
                    self.widgets.clear()
                case "page_info_changed":
                    self._query = message.page_info_changed.query_string
                case "delta" if message.delta.HasField("new_element"):
                    self._note(message.delta.new_element)
                case "delta" if message.delta.HasField("new_transient"):
                    for element in message.delta.new_transient.elements:
                        self._note(element)
                case "script_finished" if self._running:
                    if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                        self.response.seconds = perf_counter() - self.response.started
                        self.response.finished.set()

    async def _rerun(
        self, page: str, states: list[WidgetState], *, by_history: bool = False
    ) -> Response:
        message = BackMsg()
        message.rerun_script.is_history_navigation = by_history
        message.rerun_script.page_name = page
        message.rerun_script.query_string = self._query
        message.rerun_script.widget_states.widgets.extend(states)
        self.response, self._running = Response(page), False
        await self._connection.send(message.SerializeToString())
        return self.response

    def _note(self, element: Element) -> None:
        kind = element.WhichOneof("type") or "empty"
        part = getattr(element, kind)
        if kind == "exception":
            self.response.errors.append(part.message)
        elif kind == "alert":
            failed = part.format == Alert.ERROR and "busy" not in part.body
            (self.response.errors if failed else self.response.notices).append(part.body)
        elif kind in ("progress", "spinner"):
            self.response.notices.append(part.text)
        elif identity := getattr(part, "id", ""):  # A prefix, a hash, the key, and a generation.
            self.widgets[identity.split("-", 2)[-1].partition("--")[0]] = kind, part


@asynccontextmanager
async def visiting(server: Server) -> AsyncIterator[Visitor]:
    """A visitor, whose tab closes when the block ends."""
    async with connect(
        f"ws://127.0.0.1:{server.port}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        max_size=None,
        compression=None,
        proxy=None,
    ) as connection:
        visitor = Visitor(connection, server)
        listening = asyncio.create_task(visitor.listen())
        try:
            yield visitor
        finally:
            listening.cancel()

import asyncio
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from tests.support import run_apart
from ui.runtime import uploads
from ui.runtime.memory import Budget

HEADING = b'--cut\r\nContent-Disposition: form-data; name="a"; filename="my hands.txt"\r\n\r\n'
ENDING = b"\r\n--cut--\r\n"


@pytest.fixture
def budget(monkeypatch):
    budget = Budget(1000)
    monkeypatch.setattr(uploads, "budget", budget)
    monkeypatch.setattr(uploads, "_arrivals", {})
    return budget


def in_use(budget):
    return sum(held.size for held in budget.holdings())


async def sent(content, *, method="PUT", status=204, whole=True):
    """What a page can claim after an upload. Streamlit has to get an empty file of that name."""
    body, files = HEADING + content + ENDING, {}
    parts = [body[start : start + 30] for start in range(0, len(body), 30)]
    messages = [{"type": "http.request", "body": part, "more_body": True} for part in parts]
    messages.append({"type": "http.request"} if whole else {"type": "http.disconnect"})

    async def app(scope, receive, send):
        if method == "PUT" and status != 403:
            async with Request(scope, receive).form() as form:
                files.update({file.filename: await file.read() for file in form.values()})
        await Response(status_code=status)(scope, receive, send)

    async def receive():
        return messages.pop(0)

    async def send(message):
        pass

    headers = {"content-type": "multipart/form-data; boundary=cut", "content-length": len(body)}
    scope = {"type": "http", "method": method, "path": "/odds/_stcore/upload_file/ann/first"}
    scope["headers"] = [(name.encode(), str(value).encode()) for name, value in headers.items()]
    await uploads.WithinTheBudget(app)(scope, receive, send)
    assert files == ({} if method != "PUT" or status == 403 else {"my hands.txt": b""})
    arrival = uploads._arrivals.get(("ann", "first"))
    return arrival and arrival.room and arrival.room.value


def test_a_file_counts_until_its_sender_withdraws_it(budget):
    assert run_apart(sent(b"x" * 300)) == b"x" * 300
    assert in_use(budget) == len(HEADING + ENDING) + 300
    run_apart(sent(b"", method="DELETE"))
    assert in_use(budget) == 0


@pytest.mark.parametrize("content", [b"", b"\r\n\r\n", b"--cu\r\n--\r\n", bytes(range(256))])
def test_a_file_arrives_byte_for_byte_and_is_claimed_once(budget, monkeypatch, content):
    monkeypatch.setattr(uploads, "visitor", lambda: "ann")
    monkeypatch.setattr(uploads, "forget_file", lambda *_: None)
    run_apart(sent(content))
    held = uploads.claim(SimpleNamespace(file_id="first"))
    assert (held.value, in_use(budget), uploads._arrivals) == (content, len(content), {})


@pytest.mark.parametrize(("storing", "pause"), [(0, 0.1), (0.05, 0.5)])
def test_uploads_keep_to_their_speed_and_to_a_tenth_of_the_time(monkeypatch, storing, pause):
    clock, pauses = SimpleNamespace(now=0), []

    async def sleep(seconds):
        pauses.append(seconds)
        clock.now += seconds

    async def parts():
        for _ in range(3):
            yield bytes(3_000_000)

    async def store():
        async for _ in uploads.WithinTheBudget(None)._paced(parts()):
            clock.now += storing

    monkeypatch.setattr(uploads, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(uploads, "asyncio", SimpleNamespace(sleep=sleep))
    run_apart(store())
    assert pauses == pytest.approx([pause] * 3)


def test_an_upload_waits_until_there_is_room_to_read_it_too(budget):
    async def upload_beside_another():
        other = budget.reserve(500)
        waiting = asyncio.create_task(sent(b"x" * 300))
        await asyncio.sleep(0.05)
        assert (waiting.done(), in_use(budget)) == (False, 500)
        other.release()
        return await waiting

    assert run_apart(upload_beside_another()) == b"x" * 300


@pytest.mark.parametrize(("size", "is_taken"), [(500, True), (501, False), (1001, False)])
def test_when_its_wait_is_over_an_upload_needs_room_for_itself_alone(
    budget, monkeypatch, size, is_taken
):
    monkeypatch.setattr(uploads, "_PATIENCE_SECONDS", 0)
    other, content = budget.reserve(500), b"x" * (size - len(HEADING + ENDING))
    assert run_apart(sent(content)) == (content if is_taken else None)
    assert in_use(budget) == other.size + (size if is_taken else 0)


@pytest.mark.parametrize("status", [403, 413])
def test_a_file_that_streamlit_refuses_takes_no_room(budget, status):
    run_apart(sent(b"x" * 300, status=status))
    assert in_use(budget) == 0


def test_a_file_that_stops_halfway_takes_no_room(budget):
    with pytest.raises(ClientDisconnect):
        run_apart(sent(b"x" * 300, whole=False))
    assert in_use(budget) == 0


def test_a_file_that_no_page_claims_is_dropped_in_the_end(budget, monkeypatch):
    run_apart(sent(b"x" * 300))
    uploads.drop_unclaimed()
    assert in_use(budget) > 300
    monkeypatch.setattr(uploads, "_UNCLAIMED_SECONDS", -1)
    uploads.drop_unclaimed()
    assert in_use(budget) == 0

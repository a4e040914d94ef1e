"""What the app takes from Streamlit's internals still holds, in a real server."""

import json
import re
import sys

import pytest

from scripts.load.visitor import visiting
from scripts.server import running_app
from tests.support import ROOT, run_apart

SERVER = """
import streamlit as st
from starlette.middleware import Middleware
from ui.runtime.streamlit_internals import UPLOAD_ROUTE

def noting(app):
    async def note(scope, receive, send):
        if route := UPLOAD_ROUTE.search(scope.get("path", "")):
            st.routed = route["visitor"], route["file"]
        await app(scope, receive, send)
    return note

app = st.App("page.py", middleware=[Middleware(noting)])
"""
PAGE = """
import json
import weakref
import streamlit as st
from ui.runtime import streamlit_internals as inner

st.visitors = [*dict.fromkeys([*getattr(st, "visitors", []), inner.visitor()])]
facts = {
    "served": inner.is_served(),
    "connected": list(map(inner.is_connected, st.visitors)),
    "by history": inner.by_history(),
}
if file := st.file_uploader("File", key="file"):
    facts["routed"] = st.routed == (inner.visitor(), file.file_id)
    kept = st.runtime.get_instance().uploaded_file_mgr.get_files
    facts["kept"] = [len(kept(inner.visitor(), [file.file_id]))]
    inner.forget_file(inner.visitor(), file.file_id)
    facts["kept"].append(len(kept(inner.visitor(), [file.file_id])))
if not hasattr(st, "held"):
    st.button("Drawn once", on_click=print, args=(held := {"a hand"},))
    st.held = weakref.ref(held)
    del held
inner.forget_undrawn_widgets()
facts["held"] = st.held() is not None
st.warning(json.dumps(facts))
"""


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    """What the page finds on a first visit, after an upload, and once the first tab has closed."""

    async def found(action):
        response = await action
        await response.taken()
        assert not response.errors
        return json.loads(response.notices[-1])

    async def visit(server):
        async with visiting(server) as first:
            seen = [await found(first.open("")), await found(first.upload("file", b"AA"))]
        async with visiting(server) as second:
            return [*seen, await found(second.open("")), await found(second.back())]

    folder = tmp_path_factory.mktemp("server")
    (folder / "server.py").write_text(SERVER)
    (folder / "page.py").write_text(PAGE)
    command = [sys.executable, "-m", "streamlit", "run", folder / "server.py"]
    with running_app(command) as server:
        return run_apart(visit(server))


def test_a_server_is_told_from_a_test(facts):
    assert facts[0]["served"]  # The other half is in test_start_up.py.


def test_the_route_of_an_upload_names_its_visitor_and_its_file(facts):
    assert facts[1]["routed"]


def test_streamlits_copy_of_a_file_can_be_dropped(facts):
    assert facts[1]["kept"] == [1, 0]


def test_what_a_callback_holds_is_freed_once_its_widget_is_no_longer_drawn(facts):
    assert [each["held"] for each in facts[:2]] == [True, False]


def test_a_closed_tab_is_told_from_an_open_one(facts):
    assert [each["connected"] for each in facts[:3]] == [[True], [True], [False, True]]


def test_a_run_after_back_is_told_from_others(facts):
    assert [each["by history"] for each in facts] == [False, False, False, True]


def test_no_other_file_reaches_inside_streamlit():
    inside = re.compile(r"streamlit(\.| import )(runtime|web|proto|elements|config)|\bst\.runtime")
    sources = [*ROOT.glob("*.py"), *(ROOT / "ui").rglob("*.py"), *(ROOT / "pages").glob("*.py")]
    reaching = [path.name for path in sources if inside.search(path.read_text(encoding="utf-8"))]
    assert reaching == ["streamlit_internals.py"]

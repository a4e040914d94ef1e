"""Everything that the app takes from Streamlit which is not in its public interface.

These are why Streamlit is held to one minor version. Each has a test against a real server.
"""

import re

from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

UPLOAD_ROUTE = re.compile(r"/_stcore/upload_file/(?P<visitor>[^/]+)/(?P<file>[^/]+)$")
"""Where a browser sends a file. Middleware has no other way to tell whose file is arriving."""


def is_served() -> bool:
    """Whether a server is running this script, and not a test or an import.

    A plain `streamlit run` has no hook for start-up, so the script has to find that out itself.
    `AppTest` puts a mock in the runtime's place.
    """
    return runtime.exists() and type(runtime.get_instance()) is runtime.Runtime


def visitor() -> str | None:
    """The session that this run is for, to which its share of the upload budget is charged."""
    context = get_script_run_ctx(suppress_warning=True)
    return context.session_id if context else None


def is_connected(visitor: str) -> bool:
    """Whether a visitor's tab is still open. Streamlit may keep a closed tab's state for ever."""
    return runtime.get_instance().is_active_session(visitor)


def forget_file(visitor: str, file: str) -> None:
    """Drop Streamlit's copy of an upload, which it would keep for the whole visit."""
    runtime.get_instance().uploaded_file_mgr.remove_file(visitor, file)  # type: ignore[attr-defined]


def by_history() -> bool:
    """Whether Back or Forward caused this run. The address alone cannot show that."""
    context = get_script_run_ctx()
    return bool(context and context.is_history_navigation)


def forget_undrawn_widgets() -> None:
    """Drop the widgets that this run has not drawn. Call it once a page is complete.

    Streamlit would keep every widget's callback for the whole visit, and with it all that the
    callback holds, such as hands that their owner has asked the app to forget.
    """
    if context := get_script_run_ctx():
        state, drawn = context.session_state, context.shared.widget_ids_this_run.snapshot()
        with state._lock:
            state._yield_callback()  # This ends a run that a newer one has overtaken.
            known = state._state._new_widget_state.widget_metadata
            for widget in known.keys() - drawn:
                # A component's events have a widget of their own, whose id holds the component's.
                if not any(component in widget for component in drawn):
                    del known[widget]

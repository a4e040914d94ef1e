"""The browser's address bar, which is always a link to the answer on the screen."""

from datetime import timedelta
from urllib.parse import urlencode

import streamlit as st

from ..assets import asset
from .link_format import Query
from .store import Store

_TRACKERS = ("utm_", "fbclid", "gclid", "igshid", "msclkid")


def received() -> Query:
    """The query that the browser sent with this run."""
    names = [name for name in st.query_params if not name.startswith(_TRACKERS)]
    return {name: st.query_params.get_all(name) for name in names}


def send(query: Query) -> None:
    """Show a query. If it is new, that is a step for the Back button; after Back, it is not."""
    st.query_params.from_dict(query)


def keep(page: str, visit: int, store: Store, *, by_history: bool) -> None:
    """Put the address right on arrival or after Back, and have a tab that reconnects read it."""
    with st.container(key="unseen-address"):
        _keeper(page, visit, store, by_history)


# Streamlit reruns a tab that reconnects only if it has a timer, so this is an idle one. A tab that
# slept, or whose server stopped, gets a new session, which has to read the address before the
# visitor's next change.
@st.fragment(run_every=timedelta(days=20))
def _keeper(page: str, visit: int, store: Store, by_history: bool) -> None:
    """On arrival, `send` would reach the browser before the new path does, and add a step for Back.

    After Back, it could reach a browser that has gone Back again, and overwrite that step. So a
    script replaces the address where that is needed, and `send` follows it to tell Streamlit and
    any host's frame. An edit that is to add no step goes the same way.
    """
    keeper = st.components.v2.component("oddsmith_address", js=asset("address.js"))
    query = urlencode(store.address, doseq=True)
    data = {"page": page, "visit": visit, "query": query, "byHistory": by_history}
    data |= {"inPlace": store.in_place, "opened": urlencode(store.opened, doseq=True)}
    if keeper(key=f"{page}-address", data=data, on_replaced_change=lambda: None).get("replaced"):
        send(store.address)

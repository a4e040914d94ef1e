"""What every page does first, whether it is a game or a text."""

from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ..inputs.link_format import Query
from ..inputs.store import Destination
from .catalogue import PAGES
from .navigation import ensure_routed
from .theme import dress


def open_page(name: str) -> DeltaGenerator:
    """Set up a page, and show its title and purpose. Returns the place for `share_button`."""
    ensure_routed()
    title = PAGES[name].title
    dress(f"{title} · Oddsmith")
    heading = st.container(horizontal=True, wrap=False, gap="xsmall", key="heading")
    heading.title(title, anchor=False)
    st.html(f'<p class="lead">{escape(PAGES[name].purpose)}</p>')
    return heading


def link_to(page: str, label: str, query: Query | None = None) -> None:
    """A link to another page, with its icon."""
    st.page_link(PAGES[page].script, label=label, icon=PAGES[page].icon, query_params=query)


def point_to(destination: Destination, *, instead: bool = False) -> None:
    """A link to the page that a list belongs on, which `assets/page.js` follows at once.

    With `instead`, it takes this address's place in the browser's history. A move made by the
    server would add steps for Back, and a tap that was already on its way would undo it.
    """
    title = PAGES[destination.page].title
    with st.container(key="follow-instead" if instead else "follow-next"):
        st.info(f"This list belongs on the {title} page.")
        link_to(destination.page, f"Open it on the {title} page", destination.query)


def prose() -> DeltaGenerator:
    """A column narrow enough to read."""
    return st.container(key="prose")

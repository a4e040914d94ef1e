"""The Share button."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ..display.copying import copy_box
from .links import Link

SAME_ANSWER = "the same answer"

_SAFE_LINK_LENGTH = 8_000


def nothing_to_share(place: DeltaGenerator, why: str) -> None:
    """The same button, for an answer that no link can give. `why` is Markdown."""
    with _popover(place):
        st.markdown(why)


def _popover(place: DeltaGenerator) -> DeltaGenerator:
    return place.popover("Share", icon=":material/link:")


def share_button(
    place: DeltaGenerator, link: Link, url: str | None = None, gives: str = SAME_ANSWER
) -> None:
    """A way to copy the page's address, or another `url` that gives the same answer."""
    with _popover(place):
        url = url or link.url()
        if len(url) > _SAFE_LINK_LENGTH:
            st.warning("This link is very long, and some servers and chat apps will refuse it.")
        copy_box("link", url, "Copy link", width=320, height=140)
        st.caption(
            f"Anybody with this link sees {gives}. It never holds an uploaded file or screen names."
        )

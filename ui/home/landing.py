"""What Oddsmith is, and the ways in to its pages."""

import streamlit as st

from ..assets import asset
from ..shell.catalogue import PAGES, SECTIONS, Entry
from ..shell.theme import dress
from . import paste_box

_PROMISES = (
    (
        ":material/functions:",
        "Counted wherever possible",
        "Where other calculators deal at random, Oddsmith counts every case that it can.",
    ),
    (
        ":material/verified:",
        "Each figure says how it was found",
        "Most are exact. Any other is marked as simulated, approximate or an estimate.",
    ),
    (
        ":material/link:",
        "Share an answer as a link",
        "What you type is kept in the address. Send it, and a friend sees what you see.",
    ),
)


def draw() -> None:
    """Show what Oddsmith is, and a way in to each page."""
    dress("Oddsmith · exact odds for games")
    st.html(
        '<header class="hero"><h1>What are the odds?</h1>'
        "<p>Exact answers for players who study their game.</p></header>"
    )
    paste_box.draw()
    with st.container(key="index"), st.grid(2, min_column_width=120, gap="xsmall"):  # on a phone
        for entry in PAGES.values():
            if entry.examples:
                st.page_link(entry.script, label=entry.title, icon=entry.icon, width="stretch")
    for section, entries in SECTIONS.items():
        st.header(section, anchor=False)
        with st.grid(3, min_column_width=300, gap="small"):
            for entry in entries:
                _tile(entry)
    st.space("xsmall")
    for column, (icon, title, text) in zip(st.columns(len(_PROMISES)), _PROMISES, strict=True):
        column.markdown(f":primary[{icon}] **{title}**  \n{text}")
    st.caption("For study and review. Oddsmith is no aid to live play and gives no betting advice.")


def _tile(entry: Entry) -> None:
    with st.container(border=True, height="stretch", gap="xsmall"):
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.image(asset(f"{entry.name}.svg"), width=128, alt="")
            with st.container(key=f"open-{entry.name}"):
                st.page_link(entry.script, label=entry.title, icon=entry.icon)
        st.write(entry.summary)
        with st.container(gap=None):
            for example in entry.examples:
                st.page_link(
                    entry.script,
                    label=example.label,
                    icon=":material/arrow_forward:",
                    query_params=example.query,
                )

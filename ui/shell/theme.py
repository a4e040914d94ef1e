"""The look that every page shares, beyond what `.streamlit/config.toml` can say."""

from functools import cache

import streamlit as st

from ..assets import asset


def dress(title: str) -> None:
    """Set the browser tab, the logo, the style sheet and the script that every page has."""
    st.set_page_config(page_title=title, page_icon=asset("icon.svg"), layout="wide")
    st.logo(asset("logo.svg"), size="medium")
    st.html(_style())
    with st.container(key="unseen-script"):
        st.html(f"<script>{asset('page.js')}</script>", unsafe_allow_javascript=True)


@cache
def _style() -> str:
    """On one line, because Streamlit looks at the indent of every line on every run."""
    rules = "".join(map(asset, ("pieces.css", "tables.css", "style.css")))
    return f"<style>{' '.join(rules.split())}</style>"

"""Freeing what departed visitors held."""

import time

import streamlit as st

from . import uploads
from .memory import budget
from .streamlit_internals import is_connected

_EVERY_SECONDS = 10


def tidy_for_ever() -> None:
    """Streamlit forgets a closed tab only when other visitors come, and then only by collection."""
    absent_since: dict[str, float] = {}
    while True:
        time.sleep(_EVERY_SECONDS)
        uploads.drop_unclaimed()
        absent_since = release_departed(absent_since, time.monotonic())


def release_departed(absent_since: dict[str, float], now: float) -> dict[str, float]:
    """Release what is held for tabs that can no longer reconnect. Returns who is absent now."""
    absent, patience = {}, st.get_option("server.disconnectedSessionTTL")
    for held in budget.holdings():
        if held.visitor and not is_connected(held.visitor):
            absent[held.visitor] = absent_since.get(held.visitor, now)
            if now - absent[held.visitor] > patience:
                held.release()
    return absent

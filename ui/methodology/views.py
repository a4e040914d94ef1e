"""One game's section of the methodology page."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from engine import data

from ..display.formats import literal
from ..display.tables import Columns, Row, table
from ..games.warming import MANA, PUSH_FOLD, SET_UP
from ..inputs.links import Link
from ..inputs.refusals import explained_errors
from ..runtime.jobs import quick_answer
from ..runtime.start_up import wait_for
from ..shell.catalogue import PAGES
from ..shell.page import link_to
from .methods_by_game import Account
from .outside_figures import compared

_SLOW_TO_COMPILE = {"poker": PUSH_FOLD, "deck": SET_UP, "magic": MANA}


def draw(link: Link, account: Account) -> None:
    """The account, its stored simulations and files, and the figures that it matches."""
    game = link["view"]
    files: dict[str, dict[str, Any]] = {}
    with explained_errors(link):
        files = {name: entry for name, entry in data.manifest().items() if name in account.files}
    st.header("What is counted", anchor=False)
    st.markdown(account.counted)
    st.header("What is simulated", anchor=False)
    st.markdown(account.simulated)
    if runs := [
        _run(account.files[name], entry) for name, entry in files.items() if "trials" in entry
    ]:
        columns: Columns = {
            "Table": str,
            "Trials": "{:,}".format,
            "Seed": str,
            "Largest error": "{:.2g}".format,
        }
        table("simulations", columns, runs)
        st.caption(
            "These are standard errors, in percentage points or in big blinds per 100 hands."
        )
    st.header("What is assumed", anchor=False)
    st.markdown(account.assumed)
    st.header("What it matches", anchor=False)
    st.markdown(f"{account.tested} The last column comes from the engine that is running now.")
    with explained_errors(link):
        wait_for(_SLOW_TO_COMPILE.get(game, ()))
        rows = quick_answer(compared, game=game)
        table("matches", {"Figure": str, "Expected": str, "Here": str}, rows)
    if files:
        st.header("What is worked out in advance", anchor=False)
        st.markdown(
            "\n".join(f"- **{account.files[n]}.** {literal(e['method'])}" for n, e in files.items())
        )
    page = PAGES[account.page or game]
    link_to(page.name, f"Open {page.title}")


def _run(title: str, entry: Mapping[str, Any]) -> Row:
    error, unit = entry["standard_error"], entry.get("error_unit")
    name = f"{title} ({unit or 'points'})"
    return name, entry["trials"], entry["seed"], error if unit else 100 * error

"""The views that every card page has, and the end of its account of the method."""

from collections.abc import Callable
from typing import Any, TypeAlias

import streamlit as st

from ...inputs.links import Link
from ...shell.game_page import View
from . import combos, compare, groups, hand, opening, table_editor
from .lists import Asked

Part: TypeAlias = Callable[[Link, Asked[Any]], None]
Worked: TypeAlias = Callable[[Link, Asked[Any]], str]
CardView: TypeAlias = View[Asked[Any], Asked[Any]]

LEFT_OUT = "No figure allows for what your opponent does, or is advice on which cards to cut."


def view(label: str, lead: Part, detail: Part, worked: Worked, **options: Any) -> CardView:
    """A view whose `lead` draws its own answer, ahead of the list."""

    def summary(link: Link, asked: Asked[Any]) -> Asked[Any]:
        short = (deck for deck in (asked.deck, asked.other) if deck and deck.unmatched)
        with st.container():
            for deck in short:
                whose = "These" if deck is asked.deck else "The second list's"
                st.warning(
                    f"{whose} figures are over {deck.size} cards. They leave out the "
                    f"{deck.listed_size - deck.size} that are named under the list as not known."
                )
        lead(link, asked)
        return asked

    return View(label, summary, detail, worked, **options)


def shared_views(worked: Worked, own: dict[str, CardView]) -> dict[str, CardView]:
    """The views in the order of the bar. One of a page's `own` may replace a shared one."""
    first = {"cards": view("Opening", opening.lead, opening.seen, worked)}
    rest = {
        "combos": view("Combinations", combos.lead, combos.curve, worked, beside_inputs=True),
        "groups": view("Groups", groups.lead, groups.editor, worked),
        "hand": view("Deal a hand", hand.lead, hand.rarity, worked),
        "compare": view("Compare", compare.lead, compare.cards, worked),
        "edit": view("Edit", table_editor.lead, table_editor.draw, worked),
    }
    return first | {code: one for code, one in own.items() if code not in rest} | rest | own

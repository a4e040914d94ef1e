"""Rent at each level of building, and the turns that it takes to pay back."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from engine import monopoly
from engine.monopoly import SQUARES, group_paybacks, name_of

from ...display.charts import Bar, bars
from ...display.figures import figures
from ...display.specs import show
from ...display.tables import Columns, InUnit, Row, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .labels import GROUP_COLOURS, GROUP_NAMES, money, money_column

_PROPERTIES = [place for place, square in enumerate(SQUARES) if square.group]


class Payback(NamedTuple):
    """Every property at every level, and the chosen property at its quickest."""

    every: Sequence[monopoly.Investment]
    best: monopoly.Investment


def inputs(link: Link, rules: monopoly.Rules) -> None:
    """The choice of a property."""
    if link["square"] not in _PROPERTIES:
        nearest = min(_PROPERTIES, key=lambda square: abs(square - link["square"]))
        link.instead("square", nearest, "that square earns no rent")
    controls.select(link, "square", "Property", {s: name_of(s, rules.edition) for s in _PROPERTIES})


def summary(link: Link, rules: monopoly.Rules) -> Payback:
    """The chosen property at its quickest level."""
    every = quick_answer(monopoly.investments, rules=rules)
    best = min((row for row in every if row.square == link["square"]), key=lambda row: row.payback)
    level = f"opponent turns, at its quickest level: {best.level}"
    rent = money(best.rent_per_turn, rules.edition)
    figures(
        (f"{best.name} pays back in", f"{best.payback:.1f}", level),
        ("Rent at that level", rent, "for each turn that an opponent takes"),
        method=best.method,
    )
    return Payback(every, best)


def detail(link: Link, payback: Payback) -> None:
    """The chosen property at every level, and whole groups."""
    (every, best), edition = payback, link["edition"]
    columns: Columns = {
        "Level": str,
        "Rent a turn": money_column(edition),
        "Outlay": money_column(edition, 0),
        "Turns to pay back": "{:.1f}".format,
        "Last purchase alone": InUnit("{:.1f}".format, "turns to pay back"),
    }
    table("payback", columns, (_cells(row) for row in every if row.square == best.square))
    st.caption(
        "Outlay is this property and its buildings, without the rest of its set. The last column "
        "is the turns for the last house, railroad or utility to pay for itself."
    )
    st.subheader("Whole groups, at their quickest level", anchor=False)
    quickest = group_paybacks(every)
    rows = [
        Bar(f"{GROUP_NAMES[g]}, {level}", turns, f"{turns:.1f}") for turns, g, level in quickest
    ]
    colours = [GROUP_COLOURS[each.group] for each in quickest]
    show(bars(rows, "Opponent turns to pay back", "Group", "d", colours), "Each group's payback.")
    named = ((row.name, *_cells(row)) for row in every)
    folded_table("every-payback", {"Property": str, **columns}, named, "Every property")


def _cells(row: monopoly.Investment) -> Row:
    return row.level.capitalize(), row.rent_per_turn, row.outlay, row.payback, row.step_payback

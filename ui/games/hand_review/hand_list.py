"""A session's hands as a table, in which a row opens its hand."""

from functools import partial

import streamlit as st

from engine.poker.basics import written

from ...display.tables import Columns, download
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.rows import openable_rows
from .fields import ORDERS
from .money import shown
from .session import Results

_MOST_ROWS = 200
_SIGNED = ("Result", "Luck", "Result, bb")


def draw(link: Link, results: Results) -> None:
    """The hands that come first in the chosen order."""
    controls.switch(link, "order", "Show first", ORDERS)
    question, order = results.question, link["order"]
    asked = question.player, question.unit, order
    rows = question.hands.remembered("rows", asked, lambda: _rows(results, order))
    if not rows:
        st.info("No hand in this session is of that kind.")
        return
    st.caption(
        f"Tick a row to open its hand. Tap a heading to sort. The first {_MOST_ROWS} by big "
        "blinds are listed."
    )
    numbers = dict.fromkeys(_SIGNED, "%+,.2f") | {"Pot": "%,.2f"}
    places, cells = list(rows), list(rows.values())
    openable_rows(
        link.key(f"rows-{order}"), cells, numbers, lambda row: question.open(link, places[row])
    )
    money = partial(shown, unit=results.session.unit)
    columns: Columns = {
        **dict.fromkeys(cells[0], str),
        "Result": money,
        "Luck": money,
        "Pot": money,
    }
    download("hands", columns, [tuple(row.values()) for row in cells])


def _rows(results: Results, order: str) -> dict[int, dict[str, object]]:
    """Each hand's cells, by its place."""
    question, session = results
    rows = {}
    for row in session.ranked(order)[:_MOST_ROWS]:
        hand, net = question.hand(place := int(session.places[row])), session.net[row]
        seat = hand.seat_of(question.player) or 0
        rows[place] = {
            "Cards": written(hand.holdings[seat] or (), " "),
            "Result": net,
            "Luck": net - session.adjusted[row],
            "Pot": session.pots[row],
            "Result, bb": net / session.big_blinds[row],
            "Board": " / ".join(written(board, " ") for board in hand.boards),
            "Seat": hand.position_names[seat],
            "Time": f"{time:%Y-%m-%d %H:%M}" if (time := hand.time) else "",
            "Hand": hand.id,
        }
    return rows

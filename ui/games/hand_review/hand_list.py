"""A session's hands as a table, in which a row opens its hand."""

from functools import partial

import streamlit as st

from engine.poker.basics import written

from ...display.formats import literal
from ...display.tables import Columns, download
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ...inputs.rows import openable_rows
from . import opening
from .fields import ANY, ORDERS, SPOT
from .money import shown
from .session import Results, totals
from .sources import Question

_MOST_ROWS = 200
_DID = {"yes": "Did it", "no": "Did not", ANY: "Both"}
_SIGNED = ("Result", "Luck", "Result, bb")


def summary(link: Link, question: Question) -> Results:
    """The results of the hands that are listed, under the choice of any statistic's hands."""
    question.session()  # It says so if the filters leave no hand.
    if spot := question.spot:
        st.markdown(f"**{literal(f'The hands for {spot}')}**")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            controls.switch(link, "did", "Which of the chances", _DID, label_visibility="collapsed")
            st.button("List all hands", on_click=opening.clear, args=(link, SPOT))
    if not len(listed := question.listed()):
        raise NoQuestionError("No hand is left to list. Choose **Both**, or widen the filters.")
    return totals(question, listed)


def draw(link: Link, results: Results) -> None:
    """The hands that come first in the chosen order."""
    controls.switch(link, "order", "Show first", ORDERS)
    question, order = results.question, link["order"]
    rows = _rows(results, order)
    if not rows:
        st.info("No hand in this session is of that kind.")
        return
    cut = f" The first {_MOST_ROWS} are listed." if len(rows) == _MOST_ROWS else ""
    st.caption(f"Tick a row to open its hand. Tap a heading to sort.{cut}")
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

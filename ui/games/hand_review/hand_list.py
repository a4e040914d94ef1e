"""A session's hands as a table, in which a row opens its hand."""

from functools import partial

import streamlit as st

from engine.poker.basics import written

from ...display.formats import literal, signed
from ...display.tables import Columns, Row, download
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ...inputs.rows import openable_rows
from . import opening
from .fields import ANY, ORDERS, SPOT
from .money import column
from .session import Results, totals
from .sources import Question

_MOST_ROWS = 200
_DID = {"yes": "Did it", "no": "Did not", ANY: "Both"}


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
    st.caption(f"Tap a hand's cards to open it, or a heading to sort.{cut}")
    unit = results.session.unit
    columns: Columns = {
        "Cards": str,
        **dict.fromkeys(("Result", "Luck"), column(unit, plus=True)),
        "Pot": column(unit),
        "Result, bb": partial(signed, places=1),
        **dict.fromkeys(("Board", "Seat", "Time", "Hand"), str),
    }
    openable_rows(link, "hands", columns, rows, partial(question.open, link))
    download("hands", columns, list(rows.values()))


def _rows(results: Results, order: str) -> dict[int, Row]:
    """Each hand's cells, by its place."""
    question, session = results
    rows: dict[int, Row] = {}
    for row in session.ranked(order)[:_MOST_ROWS]:
        hand, net = question.hand(place := int(session.places[row])), session.net[row]
        seat = hand.seat_of(question.player) or 0
        rows[place] = (
            written(hand.holdings[seat] or (), " ") or "Not shown",
            net,
            net - session.adjusted[row],
            session.pots[row],
            net / session.big_blinds[row],
            " / ".join(written(board, " ") for board in hand.boards),
            hand.position_names[seat],
            f"{time:%Y-%m-%d %H:%M}" if (time := hand.time) else "",
            hand.id,
        )
    return rows

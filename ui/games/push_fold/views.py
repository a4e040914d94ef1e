"""The views of the push or fold page."""

from functools import partial
from typing import Any

import streamlit as st

from engine.poker import PushFold
from engine.poker.tournaments import MOST_ALL_IN

from ...display.formats import amount, signed
from ...display.tables import Columns, InUnit, table
from ...inputs.links import Link
from ...shell.game_page import View
from ..poker.tournaments import worth
from . import by_depth, by_hand, method
from .question import Question, Solved
from .summary import decisions_table, headline, small_print


def _values(link: Link, question: Question) -> Solved:
    solved, played = headline(question), question.table
    if played.folded:
        st.caption(f"Everybody before {played.positions[played.folded]} has folded.")
    columns: Columns = {"Seat": str, "Stack, bb": amount}
    for solution in solved.solutions.values():
        columns = {**columns, **_value_column(solution)}
    values = (solution.values for solution in solved.solutions.values())
    table("push-fold-values", columns, zip(played.positions, played.stacks, *values, strict=True))
    small_print(solved)
    return solved


def _every_range(link: Link, solved: Solved) -> None:
    st.subheader("Every push and call", anchor=False)
    lines = sorted(line for line in solved.question.table.lines if len(line) < MOST_ALL_IN)
    decisions_table("push-fold-ranges", solved, lines)


def _value_column(solution: PushFold) -> Columns:
    if solution.table.prizes.payouts:
        prize = partial(worth, table=solution.table, plus=False)
        return {"Expected prize": InUnit(prize, "in the unit of the payouts")}
    return {"Big blinds won, in chips": partial(signed, places=3)}


VIEWS: dict[str, View[Question, Any]] = {
    "range": View("Range", by_hand.summary, by_hand.detail, method.worked),
    "depth": View(
        "As stacks shrink",
        by_depth.summary,
        by_depth.detail,
        lambda link, found: method.worked(link, found.solved),
        beside_inputs=True,
    ),
    "table": View("Whole table", _values, _every_range, method.worked, beside_inputs=True),
}

"""How a range widens as stacks shrink."""

from typing import NamedTuple

import streamlit as st

from engine.poker.tournaments import shares_by_depth, verb

from ...display.charts import Point, curves
from ...display.formats import amount
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from .fields import SHRINKING
from .question import Question, Solved
from .summary import heading, headline, share, small_print

_DEPTHS = (2, 3, 4, 6, 8, 10, 12, 15, 20)


class Curves(NamedTuple):
    """A solved question, and its share of hands at each depth."""

    solved: Solved
    points: list[Point]


def summary(link: Link, question: Question) -> Curves:
    """The headline, and the chart."""
    solved, line = headline(question), question.line
    controls.switch(link, "shrink", "What shrinks", SHRINKING)
    alone, tables = link["shrink"] == "own", question.tables
    asked = {"line": line, "depths": _DEPTHS, "alone": alone, "fixed": question.fixed}
    found = answer(shares_by_depth, tables=tuple(tables.values()), **asked)
    points = [
        Point(depth, part, share(part), heading(by))
        for by, shares in zip(tables, found, strict=True)
        for depth, part in shares.items()
    ]
    if not points:
        st.info("At none of these depths does this seat have this decision.")
        return Curves(solved, points)
    own = question.table.positions[line[-1]]
    title = f"{own}'s {'stack' if alone else 'effective stack'}, in big blinds"
    now = question.table.stacks[line[-1]] if alone else question.table.depth(line)
    marked = now if _DEPTHS[0] <= now <= _DEPTHS[-1] else None
    show(
        curves(points, title, f"Hands that {verb(line)}", marked=marked),
        f"The share of hands with which {question.named(line)}, by the depth of the stack.",
    )
    st.caption(
        "The other stacks stay as they are."
        if alone
        else "Every stack shrinks in proportion, as it does when the blinds and antes go up."
    )
    small_print(solved)
    return Curves(solved, points)


def detail(link: Link, found: Curves) -> None:
    """The chart's figures."""
    rows = ((point.x, point.series, point.y) for point in found.points)
    folded_table("push-fold-depths", {"Big blinds": amount, "Solved": str, "Range": share}, rows)

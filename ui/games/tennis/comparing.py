"""Serve strengths and formats, side by side."""

import numpy as np
import streamlit as st

from engine import InputError
from engine.tennis import (
    EDGES,
    FORMAT_NAMES,
    FORMATS,
    PRESETS,
    SERVES,
    Format,
    before_the_toss,
    by_edge,
    described,
    holds,
)

from ...display.charts import Point, curves
from ...display.formats import percent
from ...display.specs import show
from ...display.tables import table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .form import Players
from .importance import shares_map

_GRID = tuple(range(45, 85, 5))
_CHARTED = ("bo5_tb10", "bo3_tb7", "bo3_noad_mtb", "fast4")


def draw(link: Link, players: Players) -> None:
    """The view. Every figure is from the start of a match."""
    st.subheader("These players in each format", anchor=False)
    rows = quick_answer(_by_format, serve_a=players.serve_a, serve_b=players.serve_b)
    table("formats", {"Format": str, "A wins": percent, "Mean games": "{:,.1f}".format}, rows)
    st.caption("From before the toss. A format in which these players would never finish is blank.")
    with st.expander("What each format is"):
        st.markdown(
            "\n".join(f"- **{n}.** {described(FORMATS[c])}" for c, n in FORMAT_NAMES.items())
        )

    kind = min(PRESETS, key=lambda kind: abs(2 * PRESETS[kind] - players.serve_a - players.serve_b))
    st.subheader("How a format favours the stronger player", anchor=False)
    wins = dict(zip(FORMATS, by_edge(kind)[..., 0].tolist(), strict=True))
    points = [
        Point(round(100 * edge), win, percent(win), FORMAT_NAMES[name])
        for name in dict.fromkeys((*_CHARTED, link["format"]))
        if name in wins
        for edge, win in zip(EDGES.tolist(), wins[name], strict=True)
    ]
    title = f"Edge on serve, percentage points around {PRESETS[kind]:.0%}"
    show(
        curves(points, title, "Wins the match", from_zero=False), "The chance of winning, by edge."
    )

    st.subheader("Holding serve", anchor=False)
    points = [
        Point(serve, hold, percent(hold), name)
        for name, chances in zip(("Deuce", "No-ad"), holds().tolist(), strict=True)
        for serve, hold in zip(SERVES.tolist(), chances, strict=True)
    ]
    chart = curves(
        points, "Points won on serve", "Games held", x_format="~%", marked=players.serve_a
    )
    show(chart, "The chance of holding, with deuce and with no-ad.")

    st.subheader("The match, by both strengths", anchor=False)
    grid = np.array(quick_answer(_by_strengths, form=players.format))
    titles = "A's serve, %", "B's serve, %"
    show(
        shares_map(grid, list(map(str, _GRID)), titles, "A wins"),
        "A's chance for each pair of serves.",
    )


def _by_format(serve_a: float, serve_b: float) -> list[tuple[str, float | None, float | None]]:
    rows: list[tuple[str, float | None, float | None]] = []
    for name, label in FORMAT_NAMES.items():
        try:
            rows.append((label, *before_the_toss(serve_a, serve_b, FORMATS[name])))
        except InputError:
            rows.append((label, None, None))
    return rows


def _by_strengths(form: Format) -> list[list[float]]:
    return [[before_the_toss(a / 100, b / 100, form)[0] for b in _GRID] for a in _GRID]

"""Heat maps of what hangs on each score."""

from collections.abc import Sequence

import numpy as np
import streamlit as st

from engine import tennis
from engine.jit import Array
from engine.tennis import PLAYERS, Sheet

from ...display.formats import percent
from ...display.heat_maps import Gradient, Side, heat_map
from ...display.palette import SEQUENTIAL
from ...display.specs import Chart, show
from ...display.tables import table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .form import Players


def draw(link: Link, players: Players) -> None:
    """The view, with whoever serves next on serve."""
    tables, server = quick_answer(tennis.importance_tables, **players._asdict()), link["server"]
    for unit, within, swings, calls in (
        ("point", "game", tables.game, ("0", "15", "30", "40", "AD")),
        ("game", "first set", tables.set, ()),
        ("set", "match", tables.match, ()),
    ):
        grid = swings[PLAYERS.index(server)]
        st.subheader(f"A {unit}'s swing for the {within}, {server} serving", anchor=False)
        labels = calls or tuple(map(str, range(len(grid))))
        chart = shares_map(grid, labels, (f"A's {unit}s", f"B's {unit}s"), "Importance")
        show(chart, f"How much of the {within} hangs on each {unit}.")
    st.subheader("The most important points of the match", anchor=False)
    rows = []
    for score, swing in tables.biggest:
        parts = score.sets, score.games, Sheet(players.format, (), score).calls()
        rows.append((*(f"{a}-{b}" for a, b in parts), score.server, swing))
    columns = dict.fromkeys(("Sets", "Games", "Points", "Server"), str)
    table("biggest-scores", {**columns, "Importance": percent}, rows)


def shares_map(grid: Array, labels: Sequence[str], titles: tuple[str, str], name: str) -> Chart:
    """A square table of shares, with A down the side. NaN is left out."""
    fields = [title.replace("'s", "") for title in (name, *titles)]  # Vega trips on an apostrophe.
    cells = [
        {"row": labels[a], "column": labels[b], "value": share}
        | {"text": percent(share, 0).removesuffix("%")}
        | dict(zip(fields, (percent(share), labels[a], labels[b]), strict=True))
        for (a, b), value in np.ndenumerate(grid)
        if not np.isnan(share := float(np.clip(value, 0, 1)))
    ]
    return heat_map(
        cells,
        columns=Side(titles[1], tuple(labels)),
        rows=Side(titles[0], tuple(labels)),
        legend=Gradient(f"{name}, %", ".0%", (0, 1)),
        colours=SEQUENTIAL,
        lines=("text",),
        height=140 + 30 * len(labels),
    )

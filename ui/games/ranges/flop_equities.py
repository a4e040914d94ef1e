"""The range's equity against another on every flop: by texture, as a spread, and flop by flop."""

from functools import partial

import numpy as np
import streamlit as st

from engine.poker import FlopEquities, RangeProfile, flop_equities
from engine.poker.basics import written

from ...display.charts import Bar, Point, bars, histogram
from ...display.figures import figures
from ...display.formats import percent
from ...display.specs import show
from ...display.tables import Columns, download
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.rows import openable_rows
from ...runtime.jobs import answer
from ..equity.linking import open_equity
from ..poker import inputs
from . import form
from .fields import TEXTURES

_AT_A_TIME = 2_000  # This lists all 1,755 flops of ranges that single out no suit.


def draw(link: Link, profile: RangeProfile) -> None:
    """The opponent's input, and everything that follows from it."""
    controls.text(link, "vs", "Against", "AhKh, or TT+,AQs+", help=inputs.NOTATION)
    dead = form.dead_besides(link, link["vs"])
    result = answer(flop_equities, hands=link["range"], against=link["vs"], dead=dead)
    flops = [written(flop, " ") for flop in result.flops]
    best, worst = int(result.equities.argmax()), int(result.equities.argmin())
    figures(
        ("Over all flops", percent(result.equity), f"{len(flops):,} distinct flops"),
        ("Best flop", percent(result.equities[best]), flops[best]),
        ("Worst flop", percent(result.equities[worst]), flops[worst]),
        method=result.method,
        outcome="showdown",
    )
    if link["board"].strip():
        st.caption("This view leaves the board aside. Dead cards still count.")
    _spread(result)
    _by_texture(link, result)
    _table(link, result, flops, dead)


def _spread(result: FlopEquities) -> None:
    chances = np.bincount(np.rint(100 * result.equities).astype(int), result.chances)
    points = [Point(equity, p, percent(p)) for equity, p in enumerate(chances.tolist()) if p]
    show(
        histogram(points, "Equity on the flop, %", "Share of flops"),
        f"How the range's equity is spread over all flops, from {points[0].x}% to {points[-1].x}%.",
    )


def _by_texture(link: Link, result: FlopEquities) -> None:
    controls.switch(link, "texture", "Group the flops by", TEXTURES)
    rows = [
        Bar(f"{group.name} ({percent(group.chance, 1)})", group.equity, percent(group.equity, 1))
        for group in result.grouped(link["texture"])
    ]
    show(bars(rows, "Equity", "Flop"), "The range's equity on each texture of flop.")
    st.caption("In brackets: how often such a flop comes.")


def _table(link: Link, result: FlopEquities, flops: list[str], dead: str) -> None:
    columns: Columns = {
        "Flop": str,
        "Equity": percent,
        "Chance": partial(percent, places=3),
        **dict.fromkeys(TEXTURES.values(), str),
    }
    every = zip(
        flops, result.equities, result.chances, *map(result.textures, TEXTURES), strict=True
    )
    rows = sorted(every, key=lambda row: -row[1])

    st.caption("Tap a flop to open it in Poker equity, or a heading to sort.")
    starts = range(0, len(rows), _AT_A_TIME)
    start = link["flops_from"] if link["flops_from"] in starts else 0
    if len(starts) > 1:
        parts = {n: f"{n + 1:,} to {min(n + _AT_A_TIME, len(rows)):,}" for n in starts}
        label = f"Which of the {len(rows):,} flops to list, counting from the best"
        controls.select(link, "flops_from", label, parts, value=start, width=360)
    by_flop = {row[0]: row for row in rows[start : start + _AT_A_TIME]}
    openable_rows(link, "flops", columns, by_flop, partial(link.__setitem__, "flop"))
    download("flop-equities", columns, rows)
    if flop := link["flop"]:
        link["flop"] = None
        open_equity(p1=link["range"], p2=link["vs"], board=flop, dead=dead)

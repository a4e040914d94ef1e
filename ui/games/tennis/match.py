"""A real match, point by point."""

import random
from heapq import nlargest

import streamlit as st

from engine import tennis
from engine.tennis import PLAYERS, Format, Sheet

from ...display.charts import Point, curves
from ...display.figures import figures
from ...display.formats import percent
from ...display.specs import show
from ...display.tables import Columns, folded_table, table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .form import Players

_BIGGEST = 8
_GENERATED_SERVE = 0.63
_PLAYED: Columns = {"Score": str, "Server": str, "Won by": str}


def summary(link: Link, players: Players) -> tennis.Replay:
    """The match's score. A serves first."""
    text = link["points"].strip() or _generated(players.format)
    match = quick_answer(tennis.replay, points=text, **players._asdict())
    name = "Score" if link["points"].strip() else "A generated match"
    figures((name, match.score, f"{len(match.points)} points"), method=match.method)
    return match


def course(link: Link, match: tennis.Replay) -> None:
    """A's chance through the match, and its biggest points."""
    wins = [Point(n, p.win, f"{percent(p.win)} at {p.score}") for n, p in enumerate(match.points)]
    wins.append(Point(len(wins), match.win, f"{percent(match.win)} at {match.score}"))
    show(curves(wins, "Points played", "A wins the match"), "A's chance through the match.")
    swings = [
        Point(n, p.importance, f"{percent(p.importance)} at {p.score}")
        for n, p in enumerate(match.points)
    ]
    show(
        curves(swings, "Points played", "Importance").with_height(220),
        "Each point's importance.",
    )
    st.subheader("The biggest points", anchor=False)
    biggest = nlargest(_BIGGEST, match.points, key=lambda point: point.importance)
    rows = ((point.score, point.server, point.winner, point.importance) for point in biggest)
    table("biggest-points", {**_PLAYED, "Importance": percent}, rows)
    columns: Columns = {"Point": str, **_PLAYED, "A's chance": percent, "Importance": percent}
    every = (
        (n, p.score, p.server, p.winner, p.win, p.importance) for n, p in enumerate(match.points, 1)
    )
    folded_table("points", columns, every, "Every point")


def _generated(form: Format) -> str:
    rng, sheet, marks = random.Random(1), Sheet(form), ""
    while sheet.winner is None:
        held = rng.random() < _GENERATED_SERVE
        sheet = sheet.after(PLAYERS.index(sheet.score.server) ^ (not held))
        marks += "RS"[held]
    return marks

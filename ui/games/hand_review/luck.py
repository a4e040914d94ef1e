"""How lucky a session's all-ins were."""

from functools import partial
from typing import NamedTuple

import altair as alt
import streamlit as st

from engine.poker.reviewing import Luck, Session

from ...display.charts import marker, tips
from ...display.figures import figures
from ...display.formats import amount, percent, quantity
from ...display.palette import MARKED, SERIES
from ...display.specs import Chart, as_table, layered, show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import private_answer
from .fields import SCALES
from .money import BLINDS, chosen_unit, column, shown
from .sources import Question

_COLUMNS = 40


class Lucky(NamedTuple):
    """The luck of a session's all-ins, in some unit."""

    session: Session
    luck: Luck
    unit: str


def summary(link: Link, question: Question) -> Lucky | None:
    """How far the all-ins ran from their average, and how unusual that is."""
    session = question.session()
    if not session.gambles:
        st.info(
            "None of these hands has an all-in before the river with every hand shown, so there "
            "is no luck to measure."
        )
        return None
    unit = chosen_unit(link, session.unit)
    work = partial(private_answer, session.luck, in_blinds=unit == BLINDS)
    found = question.hands.latest("luck", (question.player, question.filters, unit), work)
    all_ins = f"against their average, over {quantity(len(session.gambles), 'all-in')}"
    figures(
        (f"Luck{question.generated}", shown(found.real, unit, plus=True), all_ins),
        ("Chance of doing worse", percent(found.worse, 1), "with the same cards and pots"),
        ("Chance of doing better", percent(found.better, 1), "with the same cards and pots"),
        ("Standard deviation", shown(found.deviation, unit), "of the total"),
        method=found.method,
    )
    return Lucky(session, found, unit)


def detail(link: Link, lucky: Lucky) -> None:
    """The distribution of the total, with the real one marked."""
    controls.switch(link, "scale", "Show in", SCALES)
    found, money = lucky.luck, partial(shown, unit=lucky.unit, plus=True)
    spans = found.columns(_COLUMNS)
    rows = as_table(
        {
            "low": low,
            "high": high,
            "chance": chance,
            "Luck": f"{money(low)} to {money(high)}",
            "Chance": percent(chance),
        }
        for low, high, chance in spans
    )
    across = alt.X("low:Q", title=f"Luck, in {lucky.unit}", axis=alt.Axis(format=",~f", grid=False))
    columns = (
        alt.Chart()
        .mark_rect(color=SERIES[0])
        .encode(
            across,
            alt.X2("high:Q"),
            alt.Y("chance:Q", title="Chance", axis=alt.Axis(format="~%")),
            alt.Y2Datum(0),
            tooltip=tips("Luck", "Chance"),
        )
    )
    real = marker(low=repr(float(found.real))).encode(across)
    side = 1 if found.real < 0 else -1
    label = real.mark_text(
        color=MARKED, fontWeight="bold", align="left" if side > 0 else "right", dx=6 * side, y=-8
    )
    layers = [
        columns,
        real.mark_rule(color=MARKED, strokeWidth=2.5),
        label.encode(alt.TextValue(f"What happened: {money(found.real)}")),
    ]
    chart = Chart(rows, layered(layers, height=320))
    show(chart, "The chance of each total, with the real one marked.")
    st.caption(
        f"Each all-in's chances are exact. To add them up, each result was rounded to the nearest "
        f"{amount(found.step)} ({lucky.unit}). The chance of just this total is "
        f"{percent(found.same)}."
    )
    ends = dict.fromkeys(("Luck from", "Luck to"), column(lucky.unit, plus=True))
    folded_table("luck", {**ends, "Chance": percent}, spans)

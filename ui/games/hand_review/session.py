"""A session's winnings, and how lucky its all-ins were."""

from functools import partial
from typing import NamedTuple

import altair as alt
import streamlit as st

from engine import Method
from engine.poker.reviewing import Luck, Rate, Session

from ...display.charts import Point, curves, marker, tips
from ...display.figures import figures
from ...display.formats import amount, percent, quantity, signed
from ...display.palette import MARKED, SERIES
from ...display.specs import Chart, as_table, layered, show
from ...display.tables import Columns, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import private_answer
from .fields import SCALES
from .money import BLINDS, shown
from .sources import Question

_LINES = {
    **{"net": "Winnings", "adjusted": "All-in adjusted"},
    **{"showdown": "At showdown", "no_showdown": "Without showdown"},
}
_POINTS, _COLUMNS = 200, 40


class Results(NamedTuple):
    """A session, and the question that it answers."""

    question: Question
    session: Session


class Lucky(NamedTuple):
    """The luck of a session's all-ins, in some unit."""

    session: Session
    luck: Luck
    unit: str


def summary(link: Link, question: Question) -> Results:
    """The winnings, with and without the luck of the all-ins."""
    session = question.session()
    money, hands = partial(shown, unit=session.unit), len(session.net)
    all_ins = f"with {quantity(len(session.gambles), 'all-in')} paid by equity"
    rate, adjusted = session.rate(), session.rate(adjusted=True)
    played = f"in {quantity(hands, 'hand')}, in {session.unit}"
    figures(
        (f"Winnings{question.generated}", money(session.total, plus=True), played),
        ("All-in adjusted", money(session.adjusted_total, plus=True), all_ins),
        ("Win rate, bb/100", signed(rate.mean, 1), _error(rate)),
        ("Adjusted, bb/100", signed(adjusted.mean, 1), _error(adjusted)),
        ("Rake paid", money(session.rake), "with jackpot fees, by share of each pot"),
        method=Method(kind="exact", algorithm="ledgers", outcomes=hands),
        outcome="hand",
    )
    return Results(question, session)


def _error(rate: Rate) -> str:
    if rate.standard_error is None:
        return "One hand gives no standard error."
    return f"standard error ±{rate.standard_error:,.1f}"


def _unit(link: Link, session: Session) -> str:
    return BLINDS if link["scale"] == "blinds" else session.unit


def winnings(link: Link, results: Results) -> None:
    """The running totals, and the results by position."""
    controls.switch(link, "scale", "Show in", SCALES)
    session = results.session
    unit = _unit(link, session)
    hands, lines = session.curves(unit == BLINDS, _POINTS)
    points = [
        Point(played, total, shown(total, unit, plus=True), label)
        for name, label in _LINES.items()
        for played, total in zip(hands.tolist(), lines[name].tolist(), strict=True)
    ]
    show(
        curves(points, "Hands", f"Total, in {unit}", y_format=",~f"),
        "Running totals of winnings: real, all-in adjusted, at showdown and without one.",
    )
    if session.unadjusted:
        st.caption(
            f"The real result stands in {quantity(session.unadjusted, 'other all-in')}: on the "
            "river, with betting on a later street, with a hand not shown, or cashed out."
        )
    totals = zip(hands, *(lines[name] for name in _LINES), strict=True)
    folded_table("winnings", {"Hands": str, **dict.fromkeys(_LINES.values(), amount)}, totals)
    st.subheader("By position", anchor=False)
    money = partial(shown, unit=session.unit, plus=True)
    columns: Columns = {
        "Seat": str,
        "Hands": amount,
        "Winnings": money,
        "Adjusted": money,
        "bb/100": partial(signed, places=1),
        "Error, bb/100": "±{:,.1f}".format,
    }
    table("positions", columns, ((*at[:4], *at.rate) for at in session.by_position()))


def luck_summary(link: Link, question: Question) -> Lucky | None:
    """How far the all-ins ran from their average, and how unusual that is."""
    session = question.session()
    if not session.gambles:
        st.info(
            "None of these hands has an all-in before the river with every hand shown, so there "
            "is no luck to measure."
        )
        return None
    unit = _unit(link, session)
    work = partial(private_answer, session.luck, in_blinds=unit == BLINDS)
    found = question.hands.remembered("luck", (question.player, question.unit, unit), work)
    all_ins = f"against their average, over {quantity(len(session.gambles), 'all-in')}"
    figures(
        (f"Luck{question.generated}", shown(found.real, unit, plus=True), all_ins),
        ("Chance of doing worse", percent(found.worse, 1), "with the same cards and pots"),
        ("Chance of doing better", percent(found.better, 1), "with the same cards and pots"),
        ("Standard deviation", shown(found.deviation, unit), "of the total"),
        method=found.method,
    )
    return Lucky(session, found, unit)


def luck_detail(link: Link, lucky: Lucky) -> None:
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
    folded_table("luck", {"From": amount, "To": amount, "Chance": percent}, spans)

"""A session's winnings: in all, by position and by starting hand."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from engine import Method
from engine.poker.basics import CLASSES
from engine.poker.reviewing import Rate, Session

from ...display.charts import Point, curves
from ...display.figures import figures
from ...display.formats import amount, quantity, signed
from ...display.heat_maps import Gradient
from ...display.specs import show
from ...display.tables import Columns, InUnit, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ..poker.grid import class_map
from .fields import SCALES
from .money import BLINDS, chosen_unit, column, shown
from .sources import Question

_LINES = {
    **{"net": "Winnings", "adjusted": "All-in adjusted"},
    **{"showdown": "At showdown", "no_showdown": "Without showdown"},
}
_POINTS = 200
_COLOURED = 0.9  # The share of the grid's cells that are within its scale of colours.


class Results(NamedTuple):
    """A session, and the question that it answers."""

    question: Question
    session: Session


def summary(link: Link, question: Question) -> Results:
    """The winnings, with and without the luck of the all-ins."""
    return totals(question, question.session())


def totals(question: Question, session: Session) -> Results:
    """The same for some of the hands."""
    money, hands = partial(shown, unit=session.unit), len(session)
    all_ins = f"with {quantity(len(session.gambles), 'all-in')} paid by equity"
    rate, adjusted = session.rate(), session.rate(adjusted=True)
    played = f"in {question.counted(hands)}, in {session.unit}"
    figures(
        (f"Winnings{question.generated}", money(session.total, plus=True), played),
        ("All-in adjusted", money(session.adjusted_total, plus=True), all_ins),
        ("Win rate, bb/100", signed(rate.mean, 1), _error(rate)),
        ("Adjusted, bb/100", signed(adjusted.mean, 1), _error(adjusted)),
        ("Rake paid", money(session.rake), "with jackpot fees, by share of each pot"),
        ("Rake, bb/100", f"{session.rake_rate():,.1f}", "already taken off the winnings"),
        method=Method(kind="exact", algorithm="ledgers", outcomes=hands),
        outcome="hand",
    )
    return Results(question, session)


def _error(rate: Rate) -> str:
    if rate.standard_error is None:
        return "One hand gives no standard error."
    return f"standard error ±{rate.standard_error:,.1f}"


def winnings(link: Link, results: Results) -> None:
    """The running totals, and the results by position."""
    controls.switch(link, "scale", "Show in", SCALES)
    session = results.session
    unit = chosen_unit(link, session.unit)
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
    amounts = dict.fromkeys(_LINES.values(), column(unit, plus=True))
    folded_table("winnings", {"Hands": str, **amounts}, totals)
    _by_position(session)
    _by_starting_hand(session)


def _by_position(session: Session) -> None:
    st.subheader("By position", anchor=False)
    money, rate = column(session.unit, plus=True), partial(signed, places=1)
    error = InUnit("±{:,.1f}".format, "bb/100")
    columns: Columns = {
        **{"Seat": str, "Hands": amount, "bb/100": rate, "Error": error},
        **{"Adjusted bb/100": rate, "Adjusted error": error},
        **{"Winnings": money, "Adjusted winnings": money},
    }
    rows = (
        (at.name, at.hands, *at.rate, *at.adjusted_rate, at.net, at.adjusted)
        for at in session.by_position()
    )
    table("positions", columns, rows)
    st.caption("Each error is a standard error, in bb/100.")


def _by_starting_hand(session: Session) -> None:
    """The grid is for two-card games, and for hands whose cards are known."""
    if not (parts := session.by_starting_hand()):
        return
    st.subheader("By starting hand", anchor=False)
    money = column(session.unit, plus=True)
    cells: dict[str, dict[str, object]] = {
        name: {"value": None, "text": "", "count": ""} for name in CLASSES
    }
    for part in parts:
        cells[part.name] = {
            **{"value": part.blinds, "text": _short(part.blinds), "count": _short(part.hands)[1:]},
            **{"Hands": f"{part.hands:,}", "Winnings": money(part.net)},
            **{"Big blinds": signed(part.blinds, 1), "In bb/100": signed(part.rate.mean, 0)},
        }
    sizes = sorted(abs(part.blinds) for part in parts)
    reach = float(f"{sizes[int(_COLOURED * len(sizes))]:.1g}") or 1
    legend = Gradient("Big blinds won", ",~f", (-reach, 0, reach))
    best, worst = (pick(parts, key=lambda part: part.blinds).name for pick in (max, min))
    show(
        class_map(cells, legend, lines=("text", "count")),
        f"Big blinds won with each starting hand. The most is with {best}, and the least {worst}.",
    )
    unknown = len(session) - sum(part.hands for part in parts)
    left_out = f" It leaves out {quantity(unknown, 'hand')} without two known cards."
    st.caption(
        "Each cell has the big blinds won, and under that the number of hands. A few big pots "
        f"decide most cells.{left_out if unknown else ''}"
    )
    columns: Columns = {
        **{"Hand": str, "Hands": amount, "Winnings": money, "Adjusted": money},
        **{"Big blinds won": partial(signed, places=1), "bb/100": partial(signed, places=0)},
    }
    rows = ((p.name, p.hands, p.net, p.adjusted, p.blinds, p.rate.mean) for p in parts)
    folded_table("starting-hands", columns, rows)


def _short(number: float) -> str:
    """A signed number that fits a cell of the grid.

    >>> [_short(number) for number in (0.2, -999.4, 1234, 56789)]
    ['0', '−999', '+1.2k', '+57k']
    """
    if abs(number) < 999.5:
        return signed(number, 0)
    return f"{signed(number / 1000, 1 if abs(number) < 9950 else 0)}k"

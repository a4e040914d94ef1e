"""The totals of some expressions, and one against another."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf

import streamlit as st

from engine import InputError
from engine.dice import split_expressions
from engine.errors import bounded_text

from ...display.charts import Bar, bars, curves, histogram
from ...display.figures import Tile, caption_lines, figures
from ...display.formats import amount, as_float, one_in, percent, ratio
from ...display.specs import show
from ...display.tables import Columns, Row, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import Arguments, answer
from .fields import KINDS, MAX_ROLLS_TEXT, MOST_ROLLS
from .report import MOST_POINTS, Outline, Report, every_total, report

_TILE_DIGITS = 4  # A longer fraction is given under the chart.


def chance_tile(name: str, chance: Fraction) -> Tile:
    """A chance as a percentage, with its fraction or its odds."""
    return name, percent(chance), ratio(chance, _TILE_DIGITS) or one_in(chance)


def summary(link: Link, question: Arguments) -> Report:
    """The headline figures of the first expression."""
    found = answer(report, texts=_texts(link), total=link["total"], kind=link["show"], **question)
    first = found.outlines[0]
    questions = [
        chance_tile(f"Chance that {outline.expression} is true", outline.mean)
        for outline in found.outlines
        if outline.is_comparison
    ]
    tiles = questions if first.is_comparison else [*_total_tiles(first, found.total), *questions]
    figures(*tiles, method=first.method)
    caption_lines(found.notes)
    return found


def _total_tiles(roll: Outline, total: int) -> list[Tile]:
    note = f"Standard deviation {roll.standard_deviation:,.2f}; {roll.low:,} to {roll.high:,}"
    if roll.mean.denominator > 1 and ratio(roll.mean, _TILE_DIGITS):
        note = f"{ratio(roll.mean)}. {note}"
    chances = (
        chance_tile(f"{label} {total:,} on {roll.expression}", roll.chances[kind])
        for kind, label in KINDS.items()
    )
    return [(f"Mean of {roll.expression}", amount(float(roll.mean)), note), *chances]


def _true_or_false(outlines: list[Outline]) -> None:
    rows = [
        Bar(outline.expression, float(chance), percent(chance), outcome)
        for outline in outlines
        for outcome, chance in (("True", outline.mean), ("False", 1 - outline.mean))
    ]
    show(bars(rows, "Chance", "Comparison"), "The chance that each comparison is true or false.")
    chances = [(each.expression, as_float(each.mean), str(each.mean)) for each in outlines]
    columns: Columns = {"Comparison": str, "Chance of being true": percent, "As a fraction": str}
    folded_table("true", columns, chances)


def detail(link: Link, found: Report) -> None:
    """The chart, the contests and the table."""
    if all(outline.is_comparison for outline in found.outlines):
        _true_or_false(found.outlines)
        return
    _chart(link, found)
    if found.contests:
        _compared(found)
    _every_total(link, found)
    chances = found.outlines[0].chances
    if not all(ratio(chance, _TILE_DIGITS) for chance in chances.values()):
        with st.expander(f"The fractions for {found.total:,}, in full"):
            lines = [f"{label}: {chances[kind]}" for kind, label in KINDS.items()]
            st.code("\n".join(lines), language=None, wrap_lines=True)


def _every_total(link: Link, found: Report) -> None:
    def rows() -> Iterator[Row]:
        asked = {"texts": _texts(link), "depth": link["depth"], "dialect": link["dialect"]}
        yield from zip(*answer(every_total, **asked).to_pydict().values(), strict=True)

    columns: Columns = {"Total": str, "Dice": str, **dict.fromkeys(KINDS.values(), percent)}
    if any(outline.has_fractions for outline in found.outlines):
        columns = {**columns, **{f"{kind}, as a fraction": str for kind in KINDS.values()}}
    folded_table("totals", columns, rows())


def _texts(link: Link) -> tuple[str, ...]:
    texts = split_expressions(bounded_text(link["roll"], "The dice", limit=MAX_ROLLS_TEXT))
    if len(texts) > MOST_ROLLS:
        raise InputError(f"That is {len(texts)} expressions. Compare up to {MOST_ROLLS}.")
    return texts or ("",)


def _chart(link: Link, found: Report) -> None:
    controls.switch(link, "show", "Chart", KINDS, label_visibility="collapsed")
    points, total, title = found.points, found.total, KINDS[link["show"]]
    low, high = min(point.x for point in points), max(point.x for point in points)
    if len(found.outlines) == 1 and len(points) <= MOST_POINTS // 2 and high - low < MOST_POINTS:
        lit = {"exactly": (total, total), "at_least": (total, inf), "at_most": (-inf, total)}
        chart = histogram(points, "Total", title, lit=lit[link["show"]])
    else:
        joined = link["show"] != "exactly" or not any(
            outline.has_gaps for outline in found.outlines
        )
        chart = curves(
            points, "Total", title, marked=total if low <= total <= high else None, joined=joined
        )
    show(chart, f"The chance of {title.lower()} each total.")


def _compared(found: Report) -> None:
    at_least = f"At least {found.total:,}"
    rows = (
        (r.expression, float(r.mean), r.standard_deviation, as_float(r.chances["at_least"]))
        for r in found.outlines
    )
    table(
        "means",
        {"Dice": str, "Mean": amount, "Standard deviation": amount, at_least: percent},
        rows,
    )
    outcomes = dict.fromkeys(("Higher", "Tie", "Lower"), _both_ways)
    table("contests", {"Contest": str, **outcomes}, found.contests)


def _both_ways(chance: Fraction | float) -> str:
    fraction = ratio(chance, most_digits=3) if isinstance(chance, Fraction) else ""
    return f"{percent(chance)} ({fraction})" if "/" in fraction else percent(chance)

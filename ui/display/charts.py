"""The common charts: bars, curves and histograms. `specs` says why each is made in two steps."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import altair as alt
import pyarrow as pa

from .palette import MARKED, SERIES
from .specs import SPECS_KEPT, Chart, Spec, given, layered

_LEGEND_LETTERS, _SWATCH_LETTERS = 44, 5  # what fits across a phone
_MOST_DOTS = 30


class Bar(NamedTuple):
    """One bar: its label, its length, that length in words, and its series if there are several."""

    label: str
    value: float
    shown: str
    series: str = ""


class Point(NamedTuple):
    """One point of a curve, with its height in words."""

    x: float
    y: float
    shown: str
    series: str = ""


def series_colour(field: str, names: Sequence[str], shown: Sequence[str]) -> alt.Color:
    """Colour by series. Each of `names` keeps its colour, whichever of them are `shown`."""
    scale = alt.Scale(domain=list(shown), range=[SERIES[names.index(name)] for name in shown])
    columns = max(1, _LEGEND_LETTERS // (_SWATCH_LETTERS + max(map(len, shown))))
    legend = alt.Legend(title=None, orient="top", columns=columns, labelLimit=240)
    return alt.Color(f"{field}:N", scale=scale, legend=legend)


def tips(*fields: str) -> list[alt.Tooltip]:
    """Tooltips for columns that already hold their values in words."""
    return [alt.Tooltip(f"{field}:N") for field in fields]


def marker(**fields: str) -> alt.Chart:
    """A layer with one row of its own, whose fields are given as Vega expressions."""
    return (
        alt.Chart()
        .transform_aggregate(rows="count()")
        .transform_calculate(alt.Undefined, alt.Undefined, **fields)
    )


def bars(
    rows: Sequence[Bar],
    value_title: str,
    label_title: str,
    number_format: str = "~%",
    colours: Sequence[str] = (),
) -> Chart:
    """Labelled horizontal bars in the order given, side by side if there are several series.

    With `colours`, each bar has its own.
    """
    labels, names = list(dict.fromkeys(row.label for row in rows)), _series_in(rows)
    values = [0.0, *(float(row.value) for row in rows)]
    low, high = min(values), max(values)
    spec = given(
        _bars(value_title, label_title, number_format, names, tuple(colours)),
        height=90 + 40 * any(names) + len(labels) * (12 + 17 * len(names)),
        labels=labels,
        span=[low, high + 0.3 * (high - low) or 1],  # This leaves room for the longest bar's text.
        ends_at_certainty=number_format.endswith("%") and high <= 1,
    )
    return Chart(_table(rows, Bar._fields), spec)


@lru_cache(SPECS_KEPT)
def _bars(
    value_title: str,
    label_title: str,
    number_format: str,
    names: tuple[str, ...],
    colours: tuple[str, ...],
) -> Spec:
    labels, room = alt.ExprRef("labels"), alt.Scale(domain=alt.ExprRef("span"), nice=False)
    possible = "ends_at_certainty && datum.value > 1 ? '' : datum.label"
    axis = alt.Axis(format=number_format, tickCount=4, labelExpr=possible)
    base = alt.Chart().encode(
        alt.Y(
            "label:N",
            title=label_title,
            scale=alt.Scale(domain=labels),
            axis=alt.Axis(labelLimit=150),
        ),
        alt.YOffset("series:N", sort=list(names)),
        _colour(names),
        tooltip=_tooltips(names, "label:N", (label_title, value_title)),
    )
    text = base.transform_calculate(end="max(datum.value, 0)").encode(
        alt.X("end:Q"), alt.Text("shown:N")
    )
    bar = base.mark_bar().encode(alt.X("value:Q", title=value_title, axis=axis, scale=room))
    if colours:
        scale = alt.Scale(domain=labels, range=list(colours))
        bar = bar.encode(alt.Color("label:N", scale=scale, legend=None))
    return layered([bar, text.mark_text(align="left", dx=4, fontSize=11, fontWeight="bold")])


class _Curves(NamedTuple):
    """How a chart of curves looks, apart from its points."""

    titles: tuple[str, str]
    x_format: str
    y_format: str
    names: tuple[str, ...]
    from_zero: bool
    joined: bool
    dotted: bool
    has_rule: bool
    label_side: tuple[bool, bool] | None  # whether a label is left of its point, and under it


def curves(
    points: Sequence[Point],
    x_title: str,
    y_title: str,
    *,
    x_format: str = "d",
    y_format: str = "~%",
    marked: float | None = None,
    label: str = "",
    from_zero: bool = True,
    joined: bool = True,
) -> Chart:
    """One line a series, with a rule at x = `marked`, and any `label` beside its point."""
    look = _Curves(
        titles=(x_title, y_title),
        x_format=x_format,
        y_format=y_format,
        names=_series_in(points),
        from_zero=from_zero,
        joined=joined,
        dotted=len({point.x for point in points}) <= _MOST_DOTS or not joined,
        has_rule=marked is not None,
        label_side=_side_with_room(points, marked) if label and marked is not None else None,
    )
    spec = given(_curves(look), height=340, marked=float(marked or 0), label=label)
    return Chart(_table(points, Point._fields), spec)


def _side_with_room(points: Sequence[Point], marked: float) -> tuple[bool, bool]:
    first, last = points[0], points[-1]
    on_left = marked > (first.x + last.x) / 2
    return on_left, last.y > first.y and not on_left


@lru_cache(SPECS_KEPT)
def _curves(look: _Curves) -> Spec:
    x_title, y_title = look.titles
    steps = alt.Axis(format=look.x_format, tickMinStep=1 if look.x_format == "d" else 0)
    x = alt.X("x:Q", title=x_title, axis=steps, scale=alt.Scale(zero=False, nice=False, padding=8))
    heights = alt.Scale(zero=look.from_zero)
    y = alt.Y("y:Q", title=y_title, axis=alt.Axis(format=look.y_format), scale=heights)
    tooltips = _tooltips(look.names, "x:Q", look.titles)
    tooltips[-2] = tooltips[-2].format(look.x_format)
    base = alt.Chart().encode(x, y, _colour(look.names))
    layers = [
        base.mark_line(strokeWidth=2.5 if look.joined else 0),
        base.mark_circle(size=45 if look.dotted else 0, opacity=1),
        base.mark_circle(size=250, fillOpacity=0).encode(alt.ColorValue("gray"), tooltip=tooltips),
    ]
    if look.has_rule:
        layers.insert(0, marker(x="marked").mark_rule(color="gray", strokeDash=[4, 3]).encode(x))
    if look.label_side:
        layers += _called_out(base, *look.label_side)
    return layered(layers)


def _called_out(base: alt.Chart, on_left: bool, under: bool) -> list[alt.Chart]:
    """A filled point, and its label clear of the line."""
    own = base.transform_filter("datum.x == marked").encode(alt.ColorValue(MARKED))
    text = own.mark_text(
        align="right" if on_left else "left",
        dx=-10 if on_left else 10,
        dy=16 if under else -14,
        fontSize=14,
        fontWeight="bold",
        text=alt.ExprRef("label"),
    )
    return [own.mark_circle(size=170, opacity=1), text]


def histogram(
    points: Sequence[Point],
    x_title: str,
    y_title: str = "Chance",
    *,
    lit: tuple[float, float] = (inf, inf),
) -> Chart:
    """A column for each whole number. Those from one end of `lit` to the other are picked out."""
    is_lit = pa.array([lit[0] <= point.x <= lit[1] for point in points])
    spec = _histogram(x_title, y_title, _series_in(points), len(points) <= 2 * _MOST_DOTS)
    return Chart(_table(points, Point._fields).append_column("lit", is_lit), spec)


@lru_cache(SPECS_KEPT)
def _histogram(x_title: str, y_title: str, names: tuple[str, ...], has_gaps: bool) -> Spec:
    half = 0.42 if has_gaps else 0.5
    axis = alt.Axis(format="d", tickMinStep=1, grid=False)
    columns = (
        alt.Chart()
        .transform_calculate(left=f"datum.x - {half}", right=f"datum.x + {half}")
        .mark_rect()
        .encode(
            alt.X("left:Q", title=x_title, axis=axis, scale=alt.Scale(zero=False, nice=False)),
            alt.X2("right:Q"),
            alt.Y("y:Q", title=y_title, axis=alt.Axis(format="~%")),
            alt.Y2Datum(0),
            alt.Color(
                "lit:N", scale=alt.Scale(domain=[False, True], range=SERIES[:2]), legend=None
            ),
            tooltip=_tooltips(names, "x:Q", (x_title, y_title)),
        )
    )
    return layered([columns], height=300)


def _table(rows: Sequence[Bar] | Sequence[Point], fields: tuple[str, ...]) -> pa.Table:
    columns = {name: [row[place] for row in rows] for place, name in enumerate(fields)}
    for name in columns.keys() & {"value", "x", "y"}:
        columns[name] = list(map(float, columns[name]))
    return pa.table(columns)


def _series_in(rows: Sequence[Bar] | Sequence[Point]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(row.series for row in rows))


def _colour(names: Sequence[str]) -> alt.Color | alt.ColorValue:
    return series_colour("series", names, names) if any(names) else alt.ColorValue(SERIES[0])


def _tooltips(names: Sequence[str], across: str, titles: tuple[str, str]) -> list[alt.Tooltip]:
    series = [alt.Tooltip("series:N", title="Series")] if any(names) else []
    return [*series, alt.Tooltip(across, title=titles[0]), alt.Tooltip("shown:N", title=titles[1])]

"""Grids of cells that are coloured by a figure."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import altair as alt

from .charts import tips
from .palette import DIVERGING, INK, MARKED
from .specs import SPECS_KEPT, Chart, Spec, as_table, given, layered

_LAYOUTS = {
    1: [(0.0, "bold")],
    2: [(-5.5, "normal"), (6.5, "bold")],
    3: [(-11.0, "normal"), (0.5, "bold"), (12.0, "normal")],
}
"""For each number of lines in a cell: how many pixels each is below the middle, and its weight."""


class Side(NamedTuple):
    """The rows or the columns of a heat map: their title, and their labels in order."""

    title: str
    labels: tuple[str, ...]


class Gradient(NamedTuple):
    """A heat map's legend. It has a tick at the value for which each of the colours stands.

    If there are `stops`, the colours stand for those instead.
    """

    title: str
    number_format: str
    ticks: Sequence[float]
    stops: Sequence[float] = ()


def heat_map(
    cells: Sequence[Mapping[str, object]],
    *,
    columns: Side,
    rows: Side,
    legend: Gradient,
    lines: Sequence[str],
    height: int,
    colours: Sequence[str] = DIVERGING,
    row_label_size: int = 12,
) -> Chart:
    """Cells by `row` and `column`, coloured by their `value`, with up to three `lines` of text.

    The fields whose names start with a capital are the tooltips. A cell whose value is None is
    greyed, and one whose `marked` is true is outlined. Screen readers skip the greyed cells and the
    outlines.
    """
    tooltips = tuple(dict.fromkeys(name for cell in cells for name in cell if name[0].isupper()))
    spec = _spec(
        columns,
        rows,
        row_label_size,
        legend._replace(ticks=(), stops=()),
        tuple(colours),
        tooltips,
        tuple(lines),
    )
    ticks = list(map(float, legend.ticks))
    stops = list(map(float, legend.stops)) or ticks
    return Chart(as_table(cells), given(spec, height, stops=stops, ticks=ticks))


@lru_cache(SPECS_KEPT)
def _spec(
    columns: Side,
    rows: Side,
    row_label_size: int,
    legend: Gradient,
    colours: tuple[str, ...],
    tooltips: tuple[str, ...],
    lines: tuple[str, ...],
) -> Spec:
    top = alt.Axis(orient="top", labelAngle=0, labelOverlap=False, labelPadding=4, titlePadding=6)
    side = alt.Axis(
        labelOverlap=False, labelPadding=4, titlePadding=4, labelFontSize=row_label_size
    )
    base = alt.Chart().encode(
        alt.X("column:N", title=columns.title, scale=_band(columns), axis=top),
        alt.Y("row:N", title=rows.title, scale=_band(rows), axis=side),
        tooltip=tips(*tooltips),
    )
    filled = base.transform_filter("isValid(datum.value)")
    empty = base.transform_filter("!isValid(datum.value)")
    marked = base.transform_filter("datum.marked")
    size = alt.ExprRef("width < 400 ? 9.5 : 11.5")
    layers = [
        empty.mark_rect(color="gray", opacity=0.05, cornerRadius=3, aria=False),
        empty.mark_text(color="gray", opacity=0.55, fontSize=size, aria=False).encode(
            alt.Text(f"{lines[0]}:N")
        ),
        filled.mark_rect(cornerRadius=3).encode(_colour(legend, colours)),
        marked.mark_rect(fillOpacity=0, stroke=MARKED, strokeWidth=2.5, cornerRadius=3, aria=False),
    ]
    for line, (offset, weight) in zip(lines, _LAYOUTS[len(lines)], strict=True):
        text = filled.mark_text(dy=offset, color=INK, fontSize=size, fontWeight=weight)  # type: ignore[arg-type]
        layers.append(text.encode(alt.Text(f"{line}:N")))
    return layered(layers)


def _band(side: Side) -> alt.Scale:
    return alt.Scale(domain=list(side.labels), paddingInner=0.06)


def _colour(legend: Gradient, colours: Sequence[str]) -> alt.Color:
    stops = alt.ExprRef("stops")
    return alt.Color(
        "value:Q",
        scale=alt.Scale(domain=stops, range=list(colours), interpolate="lab", clamp=True),
        legend=alt.Legend(
            title=legend.title,
            format=legend.number_format,
            orient="bottom",
            titleLimit=320,
            gradientLength=220,
            values=alt.ExprRef("ticks"),
        ),
    )

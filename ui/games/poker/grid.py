"""Figures on the grid of starting hands."""

from collections.abc import Mapping, Sequence

from engine.poker.basics import HOLDEM, RANKS, classes_in

from ...display.heat_maps import Gradient, Side, heat_map
from ...display.palette import DIVERGING
from ...display.specs import Chart

HIGH_FIRST = list(reversed(RANKS))


def class_map(
    cells: Mapping[str, Mapping[str, object]],
    legend: Gradient,
    colours: Sequence[str] = DIVERGING,
    ranks: range = HOLDEM.ranks,
    lines: Sequence[str] = ("text",),
) -> Chart:
    """A heat map. Each class has a `value` (None to grey it), its `lines`, and its tooltips."""
    order = tuple(HIGH_FIRST[: len(ranks)])
    placed = [
        {"row": order[place // len(order)], "column": order[place % len(order)], "Hand": name}
        | dict(cells[name])
        for place, name in enumerate(classes_in(ranks))
    ]
    return heat_map(
        placed,
        columns=Side("Kicker, if suited", order),
        rows=Side("Kicker, if offsuit", order),
        legend=legend,
        colours=colours,
        lines=("Hand", *lines),
        height=130 + (18 + 12 * len(lines)) * len(order),
    )

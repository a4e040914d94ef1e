"""The charts of the starting hands page."""

from collections.abc import Sequence

import altair as alt

from engine.poker import ClassMatchups, StartingHand

from ...display.charts import Point, curves, series_colour, tips
from ...display.formats import error_points, percent
from ...display.heat_maps import Gradient
from ...display.palette import SEQUENTIAL
from ...display.specs import Chart, as_table, layered
from ..poker.grid import class_map
from .fields import FIGURES

_KINDS = {6: "Pair", 4: "Suited", 12: "Offsuit"}


def equity_text(hand: StartingHand) -> str:
    """A hand's equity, with its error if it has one."""
    error = f" ± {error_points(hand.standard_error)}" if hand.standard_error else ""
    return percent(hand.equity) + error


def figure_map(hands: Sequence[StartingHand], figure: str, chosen: str) -> Chart:
    """One figure for every class."""
    values = [getattr(hand, figure) for hand in hands]
    cells = {
        hand.name: {
            "value": value,
            "marked": hand.name == chosen,
            "text": str(value) if figure == "rank" else percent(value, 1).removesuffix("%"),
            "Equity": equity_text(hand),
            "Win": percent(hand.win),
            "Tie": percent(hand.tie),
            "Loss": percent(hand.loss),
            "Rank": str(hand.rank),
        }
        for hand, value in zip(hands, values, strict=True)
    }
    ends = min(values), max(values)
    if figure == "equity":
        domain = ends[0], 1 / hands[0].players, ends[1]
        legend = Gradient("Equity; the palest is an even share", ".0%", domain)
        return class_map(cells, legend)
    legend = Gradient(FIGURES[figure], "d" if figure == "rank" else ".1%", ends)
    return class_map(cells, legend, SEQUENTIAL[:: -1 if figure == "rank" else 1])


def by_table_size(rows: Sequence[StartingHand], players: int) -> Chart:
    """Some hands' equities at each table size, beside an even share."""
    points = [
        Point(row.players, row.equity, f"{equity_text(row)}, rank {row.rank}", row.name)
        for row in rows
    ]
    sizes = sorted({row.players for row in rows})
    points += [Point(size, 1 / size, percent(1 / size), "Even share") for size in sizes]
    return curves(points, "Players", "Equity", marked=players)


def matchup_map(matchups: ClassMatchups, name: str) -> Chart:
    """One class's equity against each."""
    row = matchups.classes.index(name)
    figures = (matrix[row].tolist() for matrix in (matchups.equities, matchups.wins, matchups.ties))
    cells = {
        other: {
            "value": equity,
            "text": percent(equity, 0).removesuffix("%"),
            f"Equity of {name}": percent(equity),
            "Win": percent(win),
            "Tie": percent(tie),
        }
        for other, equity, win, tie in zip(matchups.classes, *figures, strict=True)
    }
    return class_map(cells, Gradient(f"Equity of {name}", ".0%", (0, 0.5, 1)))


def chen_against_equity(hands: Sequence[StartingHand], named: Sequence[str]) -> Chart:
    """Every class by its score and its equity, with some of them labelled."""
    rows = as_table(
        {
            "Hand": hand.name,
            "Kind": _KINDS[hand.combos],
            "Score": hand.chen,
            "value": hand.equity,
            "Equity": equity_text(hand),
            "Rank": hand.rank,
            "label": hand.name if hand.name in named else "",
        }
        for hand in hands
    )
    kinds = list(_KINDS.values())
    base = alt.Chart().encode(
        alt.X("Score:Q", title="Chen score", scale=alt.Scale(nice=False, padding=24)),
        alt.Y("value:Q", title="Equity", axis=alt.Axis(format="~%"), scale=alt.Scale(zero=False)),
        series_colour("Kind", kinds, kinds),
        tooltip=tips("Hand", "Score", "Equity", "Rank"),
    )
    labels = base.mark_text(align="right", dx=-6, dy=-7, fontSize=12, fontWeight="bold")
    layers = [base.mark_circle(size=55, opacity=0.75), labels.encode(alt.Text("label:N"))]
    return Chart(rows, layered(layers, height=460))

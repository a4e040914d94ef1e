"""The charts of the deck page."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate

import altair as alt
import pandas as pd

from engine import tcg
from engine.tcg.sample_hands import RARE

from ...display.charts import Point, curves, tips
from ...display.formats import percent
from ...display.palette import MARKED, SERIES
from ...display.specs import Chart, layered
from .labels import odds


def curve(
    points: Mapping[int, Fraction], marked: int, label: str, titles: tuple[str, str]
) -> Chart:
    """A chance over whole numbers, with one point filled and labelled."""
    rows = [Point(x, float(chance), odds(chance)) for x, chance in points.items()]
    return curves(rows, *titles, marked=marked, label=label)


def mulligan_curve(opening: tcg.Opening, starters: int, word: str) -> Chart:
    """The mulligan rate for other numbers of Basics in a deck of this size."""
    label = f"This deck: {starters}, {odds(opening.mulligan)}"
    return curve(
        opening.mulligan_curve, starters, label, (f"{word.capitalize()}s in the deck", "Mulligan")
    )


def rarity(result: tcg.Rarity) -> Chart:
    """The share of deals at each chance of a hand, with both rare ends and this hand marked."""
    shares = result.distribution
    below = accumulate(shares.values())
    frame = pd.DataFrame(
        {
            "odds": result.deals / ways,
            "share": float(share),
            "Hand": f"1 in {result.deals / ways:,.0f}",
            "Share of deals": percent(share),
            "Rarity": "Unusual" if min(upto, 1 - upto + share) <= RARE else "Typical",
            "label": ("This hand" if ways == result.ways else ""),
        }
        for (ways, share), upto in zip(shares.items(), below, strict=True)
    )
    colours = alt.Scale(domain=["Typical", "Unusual"], range=[SERIES[0], SERIES[1]])
    x = alt.X(
        "odds:Q",
        title="A hand's chance: 1 in …",
        scale=alt.Scale(type="log", nice=False, padding=30),
        axis=alt.Axis(format="~s", tickCount=5, labelExpr="replace(datum.label, 'G', 'B')"),
    )
    base = alt.Chart().encode(x, tooltip=tips("Hand", "Share of deals", "Rarity"))
    bars = base.mark_rule(strokeWidth=3).encode(
        alt.Y("share:Q", title="Share of deals", axis=alt.Axis(format="~%")),
        alt.Y2(datum=0),
        alt.Color("Rarity:N", scale=colours, legend=alt.Legend(title=None, orient="bottom")),
    )
    mine = base.transform_filter("datum.label != ''")
    label = mine.mark_text(color=MARKED, fontSize=14, fontWeight="bold", dy=-10)
    layers = [
        mine.mark_rule(color=MARKED, strokeDash=[4, 3], strokeWidth=2),
        bars,
        label.encode(alt.Text("label:N"), y=alt.value(0)),
    ]
    return Chart(frame, layered(layers, height=340))

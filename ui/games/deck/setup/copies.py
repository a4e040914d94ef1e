"""What one copy of each card buys."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import altair as alt
import streamlit as st

from engine import tcg
from engine.tcg.pokemon import Change
from engine.wording import listed

from ....display.charts import series_colour, tips
from ....display.figures import method_label
from ....display.formats import error_points, literal, points
from ....display.specs import Chart, as_table, layered, show
from ....display.tables import Row, folded_table
from ....inputs.links import Link
from ....runtime.jobs import answer
from . import asking

_MORE, _FEWER = "One more", "One fewer"
_ERRORS_SHOWN = 2


def draw(link: Link, deck: tcg.Deck) -> None:
    """The ranked chart, what it leaves out, and its table."""
    asking.seat_switch(link)
    result = answer(tcg.copy_values, **asking.question(link, deck, link["seat"]))
    moving = [card for card in result.cards if any(any(one) for _, one in _changes(card))]
    if not moving:
        st.info("No card changed the result of any game, with one copy more or one fewer.")
        return
    method_label(result.method)
    show(_chart(moving), "The change in the goal's chance with one more or one fewer of each card.")
    st.caption("\n".join(f"- {literal(note)}" for note in _notes(result, moving)))
    columns: dict[str, Callable[[Any], str]] = {"Card": str, "Copies": str}
    for step in (_MORE, _FEWER):
        columns[f"{step}, points"] = lambda change: points(change / 100)
        columns[f"{step}, error"] = "±{:.2f}".format
    folded_table("copies", columns, map(_row, result.cards))


def _changes(card: tcg.CopyValue) -> list[tuple[str, Change]]:
    steps = (_MORE, card.one_more), (_FEWER, card.one_fewer)
    return [(step, change) for step, change in steps if change is not None]


def _notes(result: tcg.CopyValues, moving: Sequence[tcg.CopyValue]) -> Iterator[str]:
    yield "One fewer puts a blank card in the place of a copy."
    if result.blank:
        yield f"One more takes the place of one {result.blank}, which does nothing for this goal."
    else:
        yield "Every card here plays a part, so there is no blank for one more copy to replace."
    yield (
        "Every version of the deck plays the same shuffles. Thin lines span two standard errors "
        "each way, so a bar whose line crosses zero may be chance."
    )
    if any(card.one_more and not card.allowed for card in moving):
        yield "A faint bar is a copy that the rules do not allow."
    if still := [card.name for card in result.cards if card not in moving]:
        yield f"These changed no game: {listed(still)}."
    yield "This measures one goal. A card that buys nothing here may be what wins you the game."


def _row(card: tcg.CopyValue) -> Row:
    row: list[object] = [card.name, card.count]
    for one in (card.one_more, card.one_fewer):
        row += (100 * one.change, 100 * one.standard_error) if one else (None, None)
    return row


def _chart(cards: Sequence[tcg.CopyValue]) -> Chart:
    rows = as_table(
        {
            "Card": f"{card.count} {card.name}",
            "Copy": step,
            "Change": f"{points(one.change)} points",
            "Standard error": f"±{error_points(one.standard_error)} points",
            "value": 100 * one.change,
            "low": 100 * (one.change - _ERRORS_SHOWN * one.standard_error),
            "high": 100 * (one.change + _ERRORS_SHOWN * one.standard_error),
            "allowed": card.allowed or step == _FEWER,
        }
        for card in cards
        for step, one in _changes(card)
    )
    order, steps = rows["Card"].unique().to_pylist(), [_MORE, _FEWER]
    base = alt.Chart().encode(
        alt.Y("Card:N", title=None, sort=order, axis=alt.Axis(labelLimit=150, grid=True)),
        alt.YOffset("Copy:N", sort=steps),
        tooltip=tips("Card", "Copy", "Change", "Standard error"),
    )
    title = "Change in the chance, points"
    axis = alt.Axis(format="~f", tickCount=4, orient="top")
    layers = [
        base.mark_bar().encode(
            alt.X("value:Q", title=title, axis=axis),
            series_colour("Copy", steps, steps),
            alt.Opacity(
                "allowed:N", scale=alt.Scale(domain=[True, False], range=[1, 0.35]), legend=None
            ),
        ),
        base.mark_rule(color="gray", strokeWidth=1.5).encode(
            alt.X("low:Q", title=title), alt.X2("high:Q")
        ),
    ]
    return Chart(rows, layered(layers, height=110 + 28 * len(order)))

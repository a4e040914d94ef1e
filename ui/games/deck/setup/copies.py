"""What one copy of each card buys."""

from collections.abc import Iterator, Sequence
from functools import partial

import altair as alt
import streamlit as st

from engine import tcg
from engine.tcg.pokemon import Change
from engine.wording import listed

from ....display.charts import series_colour, tips
from ....display.figures import method_label
from ....display.formats import error_points, literal, points
from ....display.specs import Chart, as_table, layered, show
from ....display.tables import Columns, Download, Row, folded_table
from ....inputs import controls
from ....inputs.links import Link
from ....runtime.jobs import answer
from . import asking, swaps, words

_MORE, _FEWER = "One more", "One fewer"
_ERRORS_SHOWN = 2
_SHOWN: Columns = {
    "Card": str,
    **dict.fromkeys(
        (f"{_MORE}, points", f"{_FEWER}, points"),
        lambda change: points(change) if change else words.NO_CLEAR_CHANGE,
    ),
}
_IN_FULL: Columns = {
    **dict.fromkeys(("Card", "Copies"), str),
    **{
        f"{step}, {part}": "{:.2f}".format
        for step in (_MORE, _FEWER)
        for part in ("points", "standard error in points")
    },
}


def draw(link: Link, deck: tcg.Deck) -> None:
    """The ranked chart, what it leaves out, its table, and the swaps that can be tried."""
    seat = asking.chosen_seat(link, deck)
    if obstacle := asking.usual(link, deck)[seat].obstacle:
        st.info(literal(f"No game can reach the goal, so there is nothing to compare. {obstacle}"))
        return
    result = answer(tcg.copy_values, **asking.question(link, deck, seat))
    clear = [card for card in result.cards if any(one.clear for _, one in _changes(card))]
    method_label(result.method)
    if clear:
        about = "The change in the goal's chance with one more or one fewer of each card."
        show(_chart(clear), about)
    else:
        st.info("No card made a clear change, with one copy more or one fewer.")
    notes = _notes(result, clear, asking.usual(link, deck)[seat].left_out)
    st.caption("\n".join(f"- {literal(note)}" for note in notes))
    numbers = Download(_IN_FULL, list(map(_numbers, result.cards)))
    folded_table("copies", _SHOWN, map(_row, result.cards), in_full=numbers)
    _offer_swaps(link, deck, result)


def _offer_swaps(link: Link, deck: tcg.Deck, result: tcg.CopyValues) -> None:
    """The cards come in the list's order, since they are offered and not recommended."""
    blank, values = result.blank or "", {card.name: card for card in result.cards}
    cards = [values[name] for name in deck.counts if name != blank]

    def offer(name: str, label: str, names: list[str], adds: bool) -> None:
        if names:
            choices = {card: literal(card) for card in names}
            on_edit = partial(_try, link, blank, adds)
            controls.several(link, name, literal(label), choices, value=[], on_edit=on_edit)

    other = f"one {blank}" if blank else "a card that you choose"
    with st.container(key="opens-another-view"):
        st.markdown("**Try a swap under Compare**")
        names = [card.name for card in cards if card.allowed]
        offer("try_more", f"One more, in the place of {other}", names, adds=True)
        names = [card.name for card in cards if card.one_fewer is not None]
        offer("try_fewer", f"One fewer, with {other} in its place", names, adds=False)


def _try(link: Link, blank: str, adds: bool, tapped: list[str]) -> None:
    for card in tapped:
        swaps.start(link, more=card if adds else blank, fewer=blank if adds else card)


def _changes(card: tcg.CopyValue) -> list[tuple[str, Change]]:
    steps = (_MORE, card.one_more), (_FEWER, card.one_fewer)
    return [(step, change) for step, change in steps if change is not None]


def _notes(
    result: tcg.CopyValues, clear: Sequence[tcg.CopyValue], left_out: Sequence[str]
) -> Iterator[str]:
    yield "One fewer puts a blank card in the place of a copy."
    if result.blank:
        yield f"One more takes the place of one {result.blank}, which does nothing for this goal."
    else:
        yield "Every card here plays a part, so there is no blank for one more copy to replace."
    yield (
        "Every version of the deck plays the same shuffles. A change is clear if it is more than "
        "two standard errors, which the thin lines span each way."
    )
    if any(card.one_more and card.one_more.clear and not card.allowed for card in clear):
        yield "A faint bar is a copy that the rules do not allow."
    if unclear := [card.name for card in result.cards if card not in clear]:
        yield f"These made {words.NO_CLEAR_CHANGE} either way: {listed(unclear)}."
    if left_out:
        yield f"{words.not_played(left_out)} Such a card may be worth more than it shows here."
    yield "This measures one goal. A card that buys nothing here may be what wins you the game."


def _row(card: tcg.CopyValue) -> Row:
    changes = (one and _if_clear(one).change for one in (card.one_more, card.one_fewer))
    return f"{card.count} {card.name}", *changes


def _numbers(card: tcg.CopyValue) -> Row:
    row: list[object] = [card.name, card.count]
    for one in (card.one_more, card.one_fewer):
        row += (100 * one.change, 100 * one.standard_error) if one else (None, None)
    return row


def _if_clear(change: Change) -> Change:
    return change if change.clear else Change(0.0, 0.0)


def _chart(cards: Sequence[tcg.CopyValue]) -> Chart:
    rows = as_table(
        {
            "Card": f"{card.count} {card.name}",
            "Copy": step,
            "Change": f"{points(one.change)} points" if one.clear else words.NO_CLEAR_CHANGE,
            "Standard error": f"±{error_points(measured.standard_error)} points",
            "value": 100 * one.change,
            "low": 100 * (one.change - _ERRORS_SHOWN * one.standard_error),
            "high": 100 * (one.change + _ERRORS_SHOWN * one.standard_error),
            "allowed": card.allowed or step == _FEWER,
            "clear": one.clear,
        }
        for card in cards
        for step, measured in _changes(card)
        for one in [_if_clear(measured)]
    )
    order, steps = rows["Card"].unique().to_pylist(), [_MORE, _FEWER]
    base = alt.Chart().encode(
        alt.Y("Card:N", title=None, sort=order, axis=alt.Axis(labelLimit=150, grid=True)),
        alt.YOffset("Copy:N", sort=steps),
        tooltip=tips("Card", "Copy", "Change", "Standard error"),
    )
    title = "Change in the chance, points"
    axis = alt.Axis(format="~f", tickCount=4, orient="top")
    # The words for an unclear change start at zero, and go to the side that has more room.
    room_on_the_right = max(rows["high"].to_pylist()) > -min(rows["low"].to_pylist())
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
        base.transform_filter("!datum.clear")
        .mark_text(
            align="left" if room_on_the_right else "right",
            dx=4 if room_on_the_right else -4,
            fontSize=10,
            color="gray",
        )
        .encode(alt.X("value:Q", title=title), alt.Text("Change:N")),
    ]
    return Chart(rows, layered(layers, height=110 + 28 * len(order)))

"""Text inputs for cards and ranges, each with a picker that opens beneath it."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from math import comb

import streamlit as st

from engine.poker import Card, Range
from engine.poker.basics import (
    DECK,
    GAMES,
    MAX_CARD_TEXT,
    MIN_PLAYERS,
    RANK,
    SHORT_DECK,
    SHORT_DECK_TRIPS,
    Variant,
)
from engine.poker.equities import MAX_PLAYERS
from engine.poker.omaha import OmahaRange, omaha_hand
from engine.poker.ranges import MAX_RANGE_TEXT

from ...display.formats import percent, quantity
from ...inputs import controls
from ...inputs.link_fields import Choice, Text
from ...inputs.links import Link
from .pickers import card_picker, cards_in

NOTATION = (
    "A hand (`AhKh`), `random`, or a range: `TT+`, `A5s-A2s`, `KQo`, `15%`. "
    "Weights: `AKs:0.5`, `AKs@50` or `[50]AKs[/50]`. Leave a hand out with `!QQ`."
)

OMAHA_NOTATION = (
    "A hand of 4 to 6 cards (`AsAhKsKh`), `random`, or a range: `AAxx`, `AsKs**`, `JT98 ds`, "
    "`KK ss`, `(AK)(QJ)`, `QQ+`, `15%`. Use `AA,KK` for either, `AA:15%` for both, and `AA!AAA` to "
    "leave out."
)
GAME_FIELD = Choice(tuple(GAMES))

_GAME_LABELS = {code: game.name for code, game in GAMES.items() if game is not SHORT_DECK_TRIPS}
_LONGEST_ECHO = 300
_LOST_PLUS = re.compile(rf"\b({RANK}{{2}}[so]?) (?=[ ,;:@)\[]|$)", re.IGNORECASE)


def range_field(default: str | None) -> Text:
    """A range in a link, where a hand-typed `+` arrives as a space."""
    return Text(default, MAX_RANGE_TEXT, lambda text: _LOST_PLUS.sub(r"\1+", text))


def cards_field(default: str = "") -> Text:
    """Cards in a link."""
    return Text(default, MAX_CARD_TEXT)


def game_switch(link: Link, choose: Callable[[str], None]) -> Variant:
    """The choice of game, kept in the link's `game`. `choose` is given each new code."""
    variant = GAMES[link["game"]]
    shown = SHORT_DECK.code if variant.short else variant.code
    hidden = {"label_visibility": "collapsed"}
    controls.switch(link, "game", "Game", _GAME_LABELS, value=shown, on_edit=choose, **hidden)
    with st.container() if variant.short else st.empty():
        if variant.short:
            controls.toggle(
                link,
                "trips",
                "Three of a kind beats a straight",
                value=variant is SHORT_DECK_TRIPS,
                on_edit=lambda on: choose((SHORT_DECK_TRIPS if on else SHORT_DECK).code),
            )
    return variant


def offer_omaha(link: Link, texts: Iterable[str], choose: Callable[[str], None]) -> None:
    """In a two-card game, a button that changes to Omaha if a hand has four cards or more."""
    if not GAMES[link["game"]].omaha and any(map(omaha_hand, texts)):
        st.button("Switch to Omaha", type="primary", on_click=choose, args=("omaha",))


def taken_out(variant: Variant) -> set[Card]:
    """The cards that a game's deck lacks."""
    return set(DECK).difference(variant.deck)


def picker_toggle(link: Link, name: str, on_open: Callable[[], None] = lambda: None) -> bool:
    """A button that opens this input's picker and closes any other. Returns whether it is open.

    The page needs a private input called `picking`.
    """
    is_open: bool = link["picking"] == name

    def pressed() -> None:
        link["picking"] = None if is_open else name
        on_open()

    st.button(
        "Done" if is_open else "Pick",
        key=f"pick-{name}",
        type="primary" if is_open else "secondary",
        width=64,
        on_click=pressed,
    )
    return is_open


def cards_input(
    link: Link, name: str, label: str, hint: str, sizes: Sequence[int], taken: Collection[Card]
) -> None:
    """An input of as many cards as one of `sizes`. Its message goes beneath the picker."""
    with link.messages.group():
        with controls.row(link, name):
            controls.text(link, name, label, hint)
            picking = picker_toggle(link, name)
        with st.empty():
            if picking:
                card_picker(link, name, cards_in(link[name]), taken, sizes)


def cards_elsewhere(link: Link, names: Sequence[str], besides: str) -> set[Card]:
    """The cards in all of some inputs but one."""
    return {card for name in names if name != besides for card in cards_in(link[name])}


def range_echo(held: Range | OmahaRange, typed: str) -> str:
    """A range's size and, if it was typed another way, how it was read."""
    if isinstance(held, OmahaRange):
        share = percent(held.combos / comb(len(DECK), held.hole_cards))
        return f"{quantity(held.combos, 'hand')} of {held.hole_cards} cards, {share} of them all"
    share = percent(held.combos / comb(len(held.variant.deck), 2), 1)
    size = f"{quantity(held.combos, 'combo')}, {share} of hands"
    read = str(held)
    if len(read) > _LONGEST_ECHO:
        read = read[:_LONGEST_ECHO].rpartition(",")[0] + ",…"
    return size if read == typed else f"{size}: {read.replace(',', ', ')}"


def players_switch(link: Link) -> None:
    """The size of the table, kept in the link's `players`."""
    controls.switch(
        link, "players", "Players", {n: str(n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
    )

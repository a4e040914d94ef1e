"""The deck page's table for changing any card's count, kind and roles."""

from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

import pandas as pd
import streamlit as st

from engine import tcg
from engine.tcg.cards import POKEMON_GAMES
from engine.tcg.deck import MAX_CARDS

from ...display.formats import literal
from ...inputs.binding import sent
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from . import edits, summary
from .labels import KIND_NAMES

_ROLES = {
    "Draws": ("draw", "It has you draw cards."),
    "Searches": ("search", "It searches your deck."),
    "Looks at a few": ("dig", "It takes cards from the top or bottom few of your deck."),
    "Not on turn 1": ("late", "Its own text rules out your first turn."),
}
_KINDS = {name: kind for kind, name in KIND_NAMES.items()}


@dataclass
class _Sheet:
    """The table as it was opened. Giving it new data after an edit would lose focus and clicks."""

    key: str
    cards: list[tcg.Card]
    opened_with: str
    stands_for: tuple[str, ...]


def draw(link: Link, deck: tcg.Deck) -> None:
    """The table, under a line of the figures that it moves."""
    with st.container(), explained_errors(link):
        figures = " · ".join(f"{name} {value}" for name, value, _ in summary.tiles(link, deck))
        st.markdown(literal(f"{deck.size} cards. The exact figures are now: {figures}"))
    if not deck.cards:
        return
    sheet = _sheet(link, deck)

    def changed() -> None:
        link["edits"] = sheet.opened_with
        for row, cells in sent(sheet.key)["edited_rows"].items():
            _record(link, sheet.cards[int(row)], cells)
        sheet.stands_for = _inputs(link)

    columns = st.column_config
    st.data_editor(
        _frame(deck.game, sheet.cards),
        key=sheet.key,
        on_change=changed,
        hide_index=True,
        height="content",
        disabled=["Card"],
        column_config={
            "Card": columns.TextColumn(pinned=True),
            "Copies": columns.NumberColumn(min_value=0, max_value=MAX_CARDS, step=1, required=True),
            "Kind": columns.SelectboxColumn(options=list(_KINDS), required=True),
            **{name: columns.CheckboxColumn(help=words) for name, (_, words) in _ROLES.items()},
        },
    )
    stored = edits.stored(link)
    st.button(
        "Undo every edit",
        disabled=not stored["cards"],
        on_click=edits.store,
        args=(link, stored | {"cards": {}}),
    )


def _inputs(link: Link) -> tuple[str, ...]:
    return link["list"], link["game"], link["edits"]


def _sheet(link: Link, deck: tcg.Deck) -> _Sheet:
    """The open table, or a new one if the deck has been changed by anything else."""
    sheet: _Sheet | None = link["sheet"]
    if not sheet or sheet.key not in st.session_state or sheet.stands_for != _inputs(link):
        first: dict[str, tcg.Card] = {}
        for card in deck.cards:
            first.setdefault(card.name, replace(card, count=deck.counts.get(card.name, 0)))
        sheet = _Sheet(f"deck-table-{uuid4()}", list(first.values()), link["edits"], _inputs(link))
        link["sheet"] = sheet
    return sheet


def _frame(game: str, cards: list[tcg.Card]) -> pd.DataFrame:
    frame = pd.DataFrame({"Card": card.name, "Copies": card.count} for card in cards)
    if game in POKEMON_GAMES:
        frame["Kind"] = [KIND_NAMES[card.kind] for card in cards]
        for column, (role, _) in _ROLES.items():
            frame[column] = [role in card.roles for card in cards]
    return frame


def _record(link: Link, card: tcg.Card, cells: dict[str, Any]) -> None:
    if cells.get("Copies") is not None:
        edits.change_card(link, card.name, count=int(cells["Copies"]))
    if cells.get("Kind"):
        edits.change_card(link, card.name, kind=_KINDS[cells["Kind"]])
    if cells.keys() & _ROLES.keys():
        roles = [role for name, (role, _) in _ROLES.items() if cells.get(name, role in card.roles)]
        edits.change_card(link, card.name, roles=roles)

"""The table for changing any card's count, and any facts that its game adds."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from uuid import uuid4

import streamlit as st

from engine import InputError, tcg

from ...display.formats import literal
from ...inputs.binding import sent
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from . import edits, opening
from .labels import odds
from .lists import Asked


class Columns(NamedTuple):
    """A game's own columns."""

    config: Mapping[str, Any] = {}
    cells: Callable[[Any], dict[str, Any]] = lambda card: {}
    facts: Callable[[Any, dict[str, Any]], dict[str, Any]] = lambda card, edited_cells: {}


@dataclass
class _Sheet:
    """The table as it was opened. Giving it new data after an edit would lose focus and clicks."""

    key: str
    cards: list[tcg.Card]
    opened_with: str
    stands_for: tuple[str, ...]


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The figures that the table moves. A deck that has none can still be edited."""
    with explained_errors(link):
        opening.lead(link, asked)


def draw(link: Link, asked: Asked[tcg.Deck], own: Columns | None = None) -> None:
    """The table, under a line of the figures, which a phone shows too far above it."""
    deck, own = asked.deck, own or Columns()
    with st.container(), suppress(InputError):
        figures = " · ".join(f"{one.name}: {odds(one.chance)}" for one in opening.headline(asked))
        st.markdown(literal(f"{deck.size} cards. These are the exact figures now. {figures}"))
    if not deck.cards:
        return
    sheet = _sheet(link, deck)

    def changed() -> None:
        link["edits"] = sheet.opened_with
        for row, cells in sent(sheet.key)["edited_rows"].items():
            card = sheet.cards[int(row)]
            count = {} if cells.get("Copies") is None else {"count": int(cells["Copies"])}
            edits.change_card(link, card.name, **count, **own.facts(card, cells))
        sheet.stands_for = _inputs(link)

    columns = st.column_config
    st.data_editor(
        [{"Card": c.name, "Copies": c.count} | own.cells(c) for c in sheet.cards],
        key=sheet.key,
        on_change=changed,
        hide_index=True,
        height="content",
        width="stretch" if own.config else "content",
        disabled=["Card"],
        column_config={
            "Card": columns.TextColumn(pinned=True),
            "Copies": columns.NumberColumn(
                min_value=0, max_value=tcg.MAX_CARDS, step=1, required=True
            ),
            **own.config,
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
        sheet = _Sheet(f"table-{uuid4()}", list(first.values()), link["edits"], _inputs(link))
        link["sheet"] = sheet
    return sheet

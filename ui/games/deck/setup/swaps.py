"""Trying one card in the place of another, under Compare.

The link's `more` and `fewer` name the two cards. While it has either, the first list with that
swap stands in for the second list, whose own text is left as it is.
"""

from dataclasses import replace
from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import PokemonDeck

from ....display.formats import literal
from ....inputs import controls
from ....inputs.links import Link
from ...cards.lists import Asked

_LABELS = {"more": "One more", "fewer": "One fewer"}


def start(link: Link, more: str, fewer: str) -> None:
    """Open Compare on a swap. Either card may be "", for the visitor to choose. For a callback."""
    link["more"], link["fewer"], link["view"] = more, fewer, "compare"


def applied(link: Link, asked: Asked[tcg.Deck]) -> Asked[tcg.Deck]:
    """The page's question, with the swapped deck as its second list if a swap is being tried."""
    deck, counts = asked.deck, asked.deck.counts
    cards = _cards(link, deck)
    is_offered = link["view"] == "compare" and deck.game == "pokemon"
    if not (is_offered and any(cards.values())):
        return asked
    more, fewer = cards.values()
    if not (more and fewer):
        return replace(asked, other=None, is_swap=True)
    other = deck.edited(fewer, count=counts[fewer] - 1)
    other = other.edited(more, count=other.counts.get(more, 0) + 1)
    return replace(asked, other=other, is_swap=True)


def draw(link: Link, asked: Asked[PokemonDeck]) -> None:
    """The swap's two cards, either of which can be changed, and the way out of it."""
    names = {name: name for name in asked.deck.counts}
    with controls.row(link, "swap"):
        for field, name in _cards(link, asked.deck).items():
            options = {} if name else {"placeholder": "Choose a card"}
            controls.select(link, field, _LABELS[field], names, value=name, **options)
    if asked.other:
        for warning in asked.other.warnings:
            if warning not in asked.deck.warnings:
                st.warning(literal(warning))
    else:
        st.info("Choose the other card of the swap, so that the deck keeps its size.")
    label = "Back to my second list" if link["other"].strip() else "Stop trying this swap"
    st.button(label, on_click=partial(start, link, "", ""))


def _cards(link: Link, deck: tcg.Deck) -> dict[str, str | None]:
    return {field: link[field] if link[field] in deck.counts else None for field in _LABELS}

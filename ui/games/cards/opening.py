"""The view that a card page opens on: its game's headline figures, and each card's odds."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

import streamlit as st

from engine import Method, tcg
from engine.wording import listed

from ...display.figures import figures, method_label
from ...display.formats import as_float, literal, quantity
from ...display.tables import table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from . import edits
from .labels import basis, odds, turn_name, turns
from .lists import Asked


def headline(asked: Asked[tcg.Deck], deck: tcg.Deck | None = None) -> list[tcg.Figure]:
    """The game's figures for the first list, or for another deck."""
    return quick_answer(tcg.opening_figures, deck=deck or asked.deck, **asked.options)


def show_figures(deck: tcg.Deck, found: Iterable[tcg.Figure], method: Method | None = None) -> None:
    """Some of a deck's exact chances, as a view's answer. They may have their own `method`."""
    tiles = [(figure.name, odds(figure.chance), _note(figure)) for figure in found]
    figures(*tiles, method=method or deck.method, outcome="opening hand")


def _note(figure: tcg.Figure) -> str:
    number = "<0.01" if 0 < figure.beside <= 0.005 else f"{float(figure.beside):.2f}"
    return figure.note.replace("{number}", number).replace("{chance}", odds(figure.beside))


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The headline figures, and the deck that they are for."""
    deck = asked.deck
    show_figures(deck, headline(asked))
    words = f"Figures for a deck of {quantity(deck.size, 'card')}"
    counts = {kind: deck.count(kind) for kind in deck.definition.cards.kinds}
    if sum(counts.values()) == deck.size:  # Where kinds overlap, a list of them would mislead.
        words += ": " + ", ".join(f"{n} {kind.capitalize()}" for kind, n in counts.items() if n)
    if changed := list(filter(deck.find, edits.stored(link)["cards"])):
        words += f". Your edits name {listed(changed)}"
    st.caption(literal(f"{words}."))


def seen(link: Link, asked: Asked[tcg.Deck], columns: Mapping[str, int] | None = None) -> None:
    """The chance of having seen each card by each turn, or after the draws that `columns` name."""
    deck = asked.deck
    draws = columns or {turn_name(turn): drawn for turn, drawn in turns(link, deck).items()}
    cards = quick_answer(tcg.card_odds, deck=deck, draws=max(draws.values()), given_kept=asked.kept)
    title = "In the first hand" if columns else "Seen by each turn"
    st.subheader(f"{title}, {basis(asked)}", anchor=False)
    card_table("seen", [(c, {name: c.by_draws[n] for name, n in draws.items()}) for c in cards])
    each = ". ".join(f"{figure.name}: {odds(figure.chance)}" for figure in tcg.copy_figures(deck))
    if each:
        st.caption(f"In an opening hand of {deck.rules.hand}, of all shuffles. {each}.")


def card_table(
    name: str, rows: list[tuple[tcg.CardOdds, Mapping[str, Fraction | None]]], narrow: bool = False
) -> None:
    """Some chances for each card. A `narrow` table has no column of copies, so it fits a phone."""
    method_label(rows[0][0].method, "opening hand")
    cells = []
    for card, chances in rows:
        named = (f"{card.count} {card.name}",) if narrow else (card.name, card.count)
        cells.append((*named, *(None if p is None else as_float(p) for p in chances.values())))
    names = dict.fromkeys(["Card"] if narrow else ["Card", "Copies"], str)
    table(name, {**names, **dict.fromkeys(rows[0][1], odds)}, cells)

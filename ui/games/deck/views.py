"""The views of a Pokémon deck, beside those that every card page has."""

from fractions import Fraction
from typing import Any

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import KINDS, PokemonCard, PokemonDeck

from ...display.charts import Point, curves
from ...display.formats import as_float
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from ..cards import compare, opening, table_editor
from ..cards.labels import basis, odds
from ..cards.lists import Asked
from ..cards.views import shared_views, view
from .method import worked
from .setup import comparison, swaps
from .setup import method as setup_method
from .setup import view as setup

_ROLES = {
    "Draws": ("draw", "It has you draw cards."),
    "Searches": ("search", "It searches your deck."),
    "Looks at a few": ("dig", "It takes cards from the top or bottom few of your deck."),
    "Not on turn 1": ("late", "Its own text rules out your first turn."),
}


def _prize_risks(link: Link, asked: Asked[PokemonDeck]) -> None:
    """The card that is likeliest to be wholly prized, and the likeliest lone starter."""
    rows, found = _prize_rows(asked), []
    for column, note in ("All prized", "have every copy prized"), ("Only starter", "must start it"):
        chances = {f"{card.count} {card.name}": row[column] or Fraction(0) for card, row in rows}
        name = max(chances, key=chances.__getitem__)
        note = f"{basis(asked)} {note}. No card's chance is higher."
        found.append(tcg.Figure(f"{column} ({name})", chances[name], note))
    opening.show_figures(asked.deck, found)


def _prize_rows(asked: Asked[PokemonDeck]) -> list[Any]:
    rows = []
    for card in quick_answer(tcg.card_odds, deck=asked.deck, given_kept=asked.kept):
        prized = card.prized or tcg.prized(asked.deck, card.name)  # which says why there are none
        row = {
            "1 or more prized": prized.at_least(1),
            "2 or more prized": prized.at_least(2) if card.count > 1 else None,
            "All prized": prized.at_least(card.count),
            "Only starter": card.only_starter,
        }
        rows.append((card, row))
    return rows


def _prizes(link: Link, asked: Asked[PokemonDeck]) -> None:
    st.subheader(f"Prizes and lone starters, {basis(asked)}", anchor=False)
    opening.card_table("prizes", _prize_rows(asked), narrow=True)


def _mulligan(link: Link, asked: Asked[PokemonDeck]) -> None:
    opening.show_figures(asked.deck, opening.headline(asked)[:1])


def _mulligan_curve(link: Link, asked: Asked[PokemonDeck]) -> None:
    deck, found = asked.deck, quick_answer(tcg.opening, deck=asked.deck)
    line = [Point(n, as_float(chance), odds(chance)) for n, chance in found.mulligan_curve.items()]
    title, own = f"{deck.starter_word.capitalize()}s in the deck", odds(found.mulligan)
    label = f"This deck: {deck.starters}, {own}"
    show(
        curves(line, title, "Mulligan", marked=deck.starters, label=label),
        f"The mulligan rate by number of Basics. With this deck's {deck.starters} it is {own}.",
    )
    folded_table("mulligans", {"Basics": str, "Mulligan": odds}, ((at.x, at.y) for at in line))


def _compare_lead(link: Link, asked: Asked[PokemonDeck]) -> None:
    """A swap is tried for the sake of the goal, so the goal then comes first."""
    if not asked.is_swap:
        compare.lead(link, asked)
        return
    st.markdown("The second list here is your first, with this swap.")
    swaps.draw(link, asked)
    if asked.other:
        comparison.draw(link, asked.deck, asked.other)


def _compare(link: Link, asked: Asked[PokemonDeck]) -> None:
    if asked.other and not _unfit(asked):
        if asked.is_swap:
            st.subheader("Opening hands", anchor=False)
            compare.lead(link, asked)
        first, second = (
            float(quick_answer(tcg.opening, deck=each).extra_cards)
            for each in (asked.deck, asked.other)
        )
        st.caption(f"The opponent's extra cards a game: up to {first:.2f} and {second:.2f}.")
        if not asked.is_swap:
            comparison.draw(link, asked.deck, asked.other)
    compare.cards(link, asked)


def _edit(link: Link, asked: Asked[tcg.Deck]) -> None:
    def cells(card: PokemonCard) -> dict[str, Any]:
        roles = {column: role in card.roles for column, (role, _) in _ROLES.items()}
        return {"Kind": card.kind.capitalize()} | roles

    def facts(card: PokemonCard, edited: dict[str, Any]) -> dict[str, Any]:
        now = cells(card) | edited
        roles = {"roles": [role for column, (role, _) in _ROLES.items() if now[column]]}
        kind = {"kind": edited["Kind"].lower()} if edited.get("Kind") else {}
        return kind | (roles if edited.keys() & _ROLES.keys() else {})

    kinds = st.column_config.SelectboxColumn(options=map(str.capitalize, KINDS), required=True)
    config = {name: st.column_config.CheckboxColumn(help=one[1]) for name, one in _ROLES.items()}
    own = table_editor.Columns({"Kind": kinds} | config, cells, facts)
    table_editor.draw(link, asked, own if isinstance(asked.deck, PokemonDeck) else None)


def _unfit(asked: Asked[tcg.Deck]) -> str:
    if asked.deck.game == "pocket":
        return "Pocket has no mulligans or prizes"
    return "it is for Pokémon decks" if asked.deck.game == "other" else ""


VIEWS = shared_views(
    worked,
    {
        "setup": view("Set-up", setup.lead, setup.detail, setup_method.worked, unfit=_unfit),
        "prizes": view("Prizes", _prize_risks, _prizes, worked, unfit=_unfit),
        "mulligans": view("Mulligans", _mulligan, _mulligan_curve, worked, unfit=_unfit),
        "compare": view("Compare", _compare_lead, _compare, worked),
        "edit": view("Edit", table_editor.lead, _edit, worked),
    },
)

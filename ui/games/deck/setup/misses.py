"""Why the goal is missed, and the chance that a key card is wholly prized."""

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import PokemonDeck

from ....display.figures import figures
from ....display.formats import as_float, percent
from ....display.tables import table
from ....inputs import controls
from ....inputs.links import Link
from ....runtime.jobs import quick_answer
from . import asking
from .asking import SEATS

_MOST_SUGGESTED = 3


def draw(link: Link, deck: PokemonDeck) -> None:
    """The three ways in which a game can go, beside the key cards."""
    outcomes, key_cards = st.columns(2, gap="medium")
    with outcomes:
        _outcomes(link, deck)
    with key_cards:
        _key_cards(link, deck)


def _outcomes(link: Link, deck: PokemonDeck) -> None:
    results = asking.by_seat(link, deck)
    names = ["The goal is reached", "The prizes rule it out", "The cards do not come in time"]
    columns = {
        SEATS[seat]: [result.probability, as_float(result.prized), result.not_found]
        for seat, result in results.items()
    }
    rows = zip(names, *columns.values(), strict=True)
    table("setup-outcomes", {"Of kept hands": str, **dict.fromkeys(columns, percent)}, rows)
    asking.least_certain_label(results.values())
    st.caption(
        "The prizes rule a goal out when they hold too many of its cards, or of the cards that "
        "those evolve from. That row is always exact. A game lost to a prized search card is "
        "counted in the last row."
    )


def _key_cards(link: Link, deck: PokemonDeck) -> None:
    names = list(deck.counts)
    chosen = _scarcest(deck) if link["key_cards"] is None else link["key_cards"].splitlines()
    chosen = [name for name in dict.fromkeys(chosen) if name in names]
    controls.select_several(
        link,
        "key_cards",
        "Key cards",
        names,
        value=chosen,
        on_edit=lambda picked: link.__setitem__("key_cards", "\n".join(picked)),
    )
    if not chosen:
        st.caption("Pick the cards that you cannot do without.")
        return
    lost = quick_answer(tcg.any_prized, deck=deck, cards=tuple(chosen))
    note = "of kept hands have every copy of at least one of these cards in the prizes"
    figures(
        ("A key card is wholly prized", percent(lost), note),
        method=deck.method,
        outcome="opening hand",
    )


def _scarcest(deck: PokemonDeck) -> list[str]:
    """The Pokémon with the fewest copies."""
    counts = deck.counts
    pokemon = (c.name for c in deck.cards if c.count and c.kind in ("basic", "evolution"))
    return sorted(dict.fromkeys(pokemon), key=counts.__getitem__)[:_MOST_SUGGESTED]

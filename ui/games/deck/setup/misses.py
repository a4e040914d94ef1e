"""Why the goal is missed, and the chance that a key card is wholly prized."""

from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import PokemonDeck

from ....display.figures import caption_lines, figures
from ....display.formats import percent, sampled_percent
from ....display.tables import table
from ....inputs import controls
from ....inputs.links import Link
from ....runtime.jobs import quick_answer
from . import asking, words
from .asking import SEATS

_MOST_SUGGESTED = 3


def draw(link: Link, deck: PokemonDeck) -> None:
    """What the games that missed the goal lacked, beside the key cards."""
    outcomes, key_cards = st.columns(2, gap="medium")
    with outcomes:
        _causes(link, deck)
    with key_cards:
        _key_cards(link, deck)


def _causes(link: Link, deck: PokemonDeck) -> None:
    results = asking.by_seat(link, deck)
    caption_lines(f"{SEATS[seat]}: {one.obstacle}" for seat, one in results.items() if one.obstacle)
    if possible := {seat: one for seat, one in results.items() if not one.obstacle}:
        _lacked(link, deck, possible)
        _prized(possible)


def _lacked(link: Link, deck: PokemonDeck, results: dict[str, tcg.SetupOdds]) -> None:
    played = [asking.with_causes(link, deck, seat, result) for seat, result in results.items()]
    causes = [result.missing._asdict() for result in played if result.missing]
    rows = [
        (thing[0].upper() + thing[1:], *(shares[cause] for shares in causes))
        for cause, thing in words.LACKED.items()
        if any(shares[cause] for shares in causes)
    ]
    notes = ["No simulated game missed the goal."]
    if rows:
        share = partial(sampled_percent, exact=False, places=1)
        columns = {SEATS[seat]: share for seat in results}
        table("setup-misses", {"What was missing": str, **columns}, rows)
        notes = [
            "These are shares of kept hands. A game that missed the goal is put down to the first "
            "thing that it lacked."
        ]
    words.least_certain_label(played)
    if any(result.method.exact for result in results.values()):
        notes.append(
            "A count does not say what was missing, so games were simulated for this table. Its "
            "total can differ a little from what the exact chance leaves."
        )
    if names := words.left_out(played):
        notes.append(words.not_played(names))
    caption_lines(notes)


def _prized(results: dict[str, tcg.SetupOdds]) -> None:
    prized = {seat: result.prized for seat, result in results.items()}
    name, note = "The prizes alone rule it out", "of kept hands; exact"
    tiles = [(f"{name} {SEATS[seat].lower()}", percent(one), note) for seat, one in prized.items()]
    if len(set(prized.values())) == 1:
        tiles = [(name, tiles[0][1], note)]
    figures(*tiles)
    st.caption(
        "The prizes rule a goal out when they hold too many of its cards, or of the cards that "
        "those evolve from. Those games are also in the table, under the card that they lacked."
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

"""Which of the deck's cards are played and as what, with the inputs that change that."""

from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import MAX_EFFECT_TEXT, card_uses
from engine.wording import listed

from ....display.formats import literal
from ....display.tables import table
from ....inputs import controls
from ....inputs.links import Link
from ....runtime.jobs import quick_answer
from . import plays


def draw(link: Link, deck: tcg.Deck) -> None:
    """The switches, the list of effects and reasons, and the box for a new effect."""
    changes = plays.changes_to(link, deck)
    switched_on = quick_answer(card_uses, deck=deck, plays=changes._replace(off=[]).plays)
    if offered := list(dict.fromkeys(use.name for use in switched_on if use.switchable)):
        controls.several(
            link,
            "playing",
            "Tap a card to switch its effect off or on",
            {name: literal(name) for name in offered},
            value=[name for name in offered if name not in changes.off],
            on_edit=partial(plays.switch_on, link, offered),
        )
    with controls.fold(link, "Give a card an effect"):
        _effect_inputs(link, deck, changes)

    uses = quick_answer(card_uses, deck=deck, plays=changes.plays)
    rows = [(use, use.played_as) for use in uses if use.played_as]
    rows += [(use, f"Left out. {use.left_out}") for use in uses if use.left_out]
    with st.container(key="card-effects"):
        if rows:
            named = ((f"{use.count} {use.name}", words) for use, words in rows)
            table("card-effects", {"Card": str, "Played as": str}, named)
    if plain := dict.fromkeys(use.name for use in uses if not (use.played_as or use.left_out)):
        st.caption(
            literal(f"These have no effect that matters to a set-up: {listed(list(plain))}.")
        )
    st.caption(
        "A card with no effect can still be put into play, searched for or discarded as a cost, "
        "and a Pokémon can still retreat or be the goal's attacker."
    )


def _effect_inputs(link: Link, deck: tcg.Deck, changes: plays.Changes) -> None:
    names = list(deck.counts)
    if not names:
        return
    likeliest = next(iter([*changes.refused, *changes.given, *names]))
    name = link["effect_card"] if link["effect_card"] in names else likeliest
    controls.select(link, "effect_card", "Card", {own: own for own in names}, value=name)

    def give(card: str, text: str) -> None:
        link["effect_card"] = card
        plays.give_effect(link, card, text)

    # Each card has a box of its own, so that text typed for one can never be given to another.
    box = f"effect-{names.index(name)}"
    controls.text(
        link,
        box,
        "Its effect",
        "Nest Ball, or: Draw 3 cards.",
        value=plays.effects(link).get(name, ""),
        on_edit=partial(give, name),
        max_chars=MAX_EFFECT_TEXT,
    )
    if name in changes.refused:
        link.messages.under(box).error(literal(changes.refused[name]))
    st.caption(
        "Name a card that it plays like, or paste its whole English text. Empty the box to play it "
        "as printed."
    )

"""Making groups of cards, which a combination can then name."""

import streamlit as st

from engine import tcg
from engine.errors import InputError

from ...display.formats import literal
from ...inputs import controls
from ...inputs.links import Link
from . import edits, yugioh


def draw(link: Link, deck: tcg.Deck) -> None:
    """The view: quick tags for Yu-Gi-Oh, and groups of any name for every game."""
    if deck.game == "yugioh":
        yugioh.tags(link, deck)
        st.subheader("Other groups", anchor=False)
    st.caption("A combination can name a group as it does a card, as in 2 Ramp and no Bricks.")
    editor(link, deck)


def editor(link: Link, deck: tcg.Deck) -> None:
    """The groups that there are, and a form for another."""

    def change(label: str, names: list[str]) -> None:
        stored = edits.stored(link)
        stored["groups"][label] = names
        edits.store(link, stored)

    def save() -> None:
        label, names = link["group"].strip(), link["members"]
        try:
            if not names:
                raise InputError("Pick the group's cards.")
            deck.with_group(label, names)
        except InputError as error:
            link["group_refusal"] = str(error)
        else:
            change(label, names)
            link["group"], link["members"], link["group_refusal"] = "", [], ""

    for label, names in deck.groups.items():
        size = sum(deck.counts.get(name, 0) for name in names)
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.text(f"{label} ({size} cards): {', '.join(sorted(names))}", width="stretch")
            st.button("Remove", key=f"deck-ungroup-{label}", on_click=change, args=(label, []))
    controls.text(link, "group", "Group name", "Ramp")
    controls.select_several(link, "members", "Its cards", list(deck.counts))
    st.button("Save group", on_click=save)
    if link["group_refusal"]:
        st.error(literal(link["group_refusal"]))

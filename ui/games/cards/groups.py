"""Making groups of cards, which a combination can then name."""

from functools import partial

import streamlit as st

from engine import InputError, tcg

from ...display.formats import literal
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from . import edits
from .labels import basis
from .lists import Asked
from .opening import headline, show_figures


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The chance of opening with a card of each group."""
    headline(asked)  # This refuses a deck that cannot be dealt.
    deck, note = asked.deck, f"{basis(asked)} open with one or more"
    found = (answer(tcg.chance, deck=deck, query=own, given_kept=asked.kept) for own in deck.groups)
    if deck.groups:
        show_figures(deck, [tcg.Figure(one.query, one.probability, note) for one in found])
    else:
        st.info("Make a group of cards below, to see how often you open with one of them.")


def editor(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The groups that there are, and a form for another."""
    deck, change = asked.deck, partial(edits.change_group, link)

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

    st.caption("A combination can name a group as it does a card, as in 2 Ramp and no Bricks.")
    for label, names in deck.groups.items():
        size = sum(deck.counts.get(name, 0) for name in names)
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.text(f"{label} ({size} cards): {', '.join(sorted(names))}", width="stretch")
            st.button("Remove", key=link.key(f"ungroup-{label}"), on_click=change, args=(label, []))
    controls.text(link, "group", "Group name", "Ramp")
    controls.select_several(link, "members", "Its cards", list(deck.counts))
    st.button("Save group", on_click=save)
    if link["group_refusal"]:
        st.error(literal(link["group_refusal"]))

"""Making groups of cards, which a combination can then name."""

from collections.abc import Set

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


def newcomers(link: Link, asked: Asked[tcg.Deck]) -> None:
    """A choice of groups for the cards that only the second list has, which no other view shows."""
    other = asked.other or asked.deck
    new = [name for name in other.counts if not asked.deck.find(name)]
    if not (new and asked.deck.groups):
        return
    st.caption("A card that is new in the second list is in no group until you add it to one.")
    for place, label in enumerate(asked.deck.groups):
        members = other.groups.get(label, frozenset())

        def change(names: list[str], label: str = label, kept: Set[str] = members) -> None:
            edits.change_group(link, label, other, [*sorted(kept - set(new)), *names])

        chosen = [name for name in new if name in members]
        with asked.inputs:
            title = literal(f"Cards new in the second list that count as {label}")
            controls.select_several(link, f"new_{place}", title, new, value=chosen, on_edit=change)


def editor(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The groups that there are, and a form for another."""
    deck = asked.deck

    def change(label: str, names: list[str]) -> None:
        edits.change_group(link, label, deck, names)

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

    st.caption("A combination can name a group as it does a card, as in 2 Searchers and no Bricks.")
    for label, names in deck.groups.items():
        size = sum(deck.counts.get(name, 0) for name in names)
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.text(f"{label} ({size} cards): {', '.join(sorted(names))}", width="stretch")
            st.button("Remove", key=link.key(f"ungroup-{label}"), on_click=change, args=(label, []))
    controls.text(link, "group", "Group name", "Searchers")
    controls.select_several(link, "members", "Its cards", list(deck.counts))
    st.button("Save group", on_click=save)
    if link["group_refusal"]:
        st.error(literal(link["group_refusal"]))

"""The Yu-Gi-Oh page's list."""

import streamlit as st

from engine import tcg

from ...inputs.links import Link
from ..cards import lists


def draw(link: Link) -> lists.Asked[tcg.Deck]:
    """Draw the inputs. Returns the decks with their edits."""
    asked = lists.draw(link, lambda link, name, deck: deck)
    if link["view"] != "cards":
        lists.first_switch(link, asked)
    elif not asked.deck.groups:
        st.button("Tag starters and hand traps", on_click=link.__setitem__, args=("view", "groups"))
    return asked

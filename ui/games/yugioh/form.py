"""The Yu-Gi-Oh page's list."""

import streamlit as st

from engine import tcg

from ...inputs.links import Link
from ..cards import lists
from .fields import POT_CODES


def draw(link: Link) -> lists.Asked[tcg.Deck]:
    """Draw the inputs. Returns the decks with their edits."""
    pots = tuple(pot for code, pot in POT_CODES.items() if code in link["pots"])
    asked = lists.draw(link, lambda link, name, deck: deck, pots=pots)
    if link["view"] != "cards":
        lists.first_switch(link, asked)
    elif not asked.deck.groups:
        st.button("Tag starters and hand traps", on_click=link.__setitem__, args=("view", "groups"))
    return asked

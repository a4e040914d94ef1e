"""The dice on the table, and what becomes of them when a box is typed or taken back."""

from contextlib import suppress

import streamlit as st

from engine import InputError
from engine.yahtzee import Dice, Moves, read_faces

from ...inputs.links import Link


def dice_in(link: Link) -> Dice:
    """The dice typed so far, or none if they cannot be read."""
    with suppress(InputError):
        return read_faces(link["dice"])
    return ()


def end_turn(link: Link) -> None:
    """Clear the dice for the next turn, and remember them in case the box was an earlier turn's."""
    if dice_in(link):
        link["cleared"] = link["dice"], link["rerolls"]
    link["dice"], link["rerolls"], link["move"] = "", 2, None


def resume_turn(link: Link) -> None:
    """Go back to the dice that were kept, if a box that ended their turn has been taken back."""
    if link["rerolls"] == 2 and (keep := Moves.read(link["moves"]).kept):
        link["dice"], link["rerolls"] = "".join(map(str, keep[0])), keep[1]


def offer_to_put_back(link: Link) -> None:
    """A button for the dice that a typed box cleared, until there are others."""

    def put_back() -> None:
        if link["cleared"]:  # A second tap can arrive before the button has gone.
            (link["dice"], link["rerolls"]), link["cleared"] = link["cleared"], None

    if link["cleared"] and not link["dice"].strip():
        dice = " ".join(map(str, read_faces(link["cleared"][0])))
        st.button(f"Put the dice back: {dice}", on_click=put_back)

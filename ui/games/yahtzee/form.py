"""The inputs of the Yahtzee page."""

from functools import partial

import streamlit as st

from engine.yahtzee import Review

from ...display.pieces import PIPS
from ...inputs import controls
from ...inputs.editors import editor
from ...inputs.links import Link
from ...inputs.refusals import REFUSALS
from ..practice.linking import link_to_drill
from . import card, game
from .labels import JOKERS
from .rolling import dice_in


def draw(link: Link) -> Review:
    """Draw the dice, the scorecard and the rules, and return the game so far."""
    try:
        with st.container():
            played = game.played(link)
    except REFUSALS:
        _inputs(link, None)
        raise
    _inputs(link, played)
    return played


def _inputs(link: Link, played: Review | None) -> None:
    kept = (played and played.kept) or ()

    with controls.row(link, "dice"):
        controls.text(link, "dice", "Dice", "Five faces")
        controls.switch(link, "rerolls", "Rerolls left", {2: "2", 1: "1", 0: "0"})
    data = {"dice": dice_in(link), "kept": kept, "pips": PIPS}
    editor(link, "dice-picker", "dice_picker", data, partial(link.__setitem__, "dice"))
    with st.container(horizontal=True):
        st.button(
            "Roll for me",
            icon=":material/casino:",
            on_click=game.roll,
            args=(link, kept),
            disabled=bool(played and not played.scorecard.open),
        )
        st.button("Undo", disabled=not link["moves"], on_click=game.undo, args=(link,))
        with st.popover("New game", key=link.key(f"new-{link['games']}")):  # A new key closes it.
            st.button("Erase the scorecards and moves", on_click=game.start_again, args=(link,))
    with st.expander("Scorecard", expanded=True):
        card.draw(link, played)
    with controls.fold(link, "House rules"):
        controls.select(link, "joker", "Five of a kind, once the Yahtzee box is filled", JOKERS)
        with controls.row(link, "bonuses"):
            controls.whole(link, "extra", "Extra Yahtzee bonus")
            controls.whole(link, "bonus", "Upper bonus")
            controls.whole(link, "threshold", "Upper total needed")
    with controls.fold(link, "Moves, as text"):
        controls.text(link, "moves", "Moves played", "11666/2 keep 666; 26666/1 sixes")
    link_to_drill("yahtzee", "Practise keeps and boxes")

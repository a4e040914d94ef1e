"""The cards of the outs page."""

from functools import partial

import streamlit as st

from engine.poker.basics import OMAHA_SIZES

from ...inputs.links import Link
from ...runtime.jobs import Arguments
from ..poker import inputs
from ..practice.linking import link_to_drill
from .fields import EXAMPLES

_CARDS = {
    "hand": ("Your hand", "Ah Kh", (2,)),
    "board": ("Board", "A flop or a turn", (3, 4)),
    "vs": ("Opponent", "Unknown, Qs Qd, or QQ-TT,AQs", (0, 2)),
}
_OMAHA_CARDS = _CARDS | {
    "hand": ("Your hand", "Ah Kh Qd Jd", OMAHA_SIZES),
    "vs": ("Opponent", "Unknown, or Qs Qc 8s 7c", (0, *OMAHA_SIZES)),
}


def draw(link: Link) -> Arguments:
    """Draw the inputs for the game and the cards, and return the arguments for `poker.outs`."""
    with st.container(gap="xsmall"):
        variant = inputs.game_switch(link, partial(_change_game, link))
        for name, (label, hint, sizes) in (_OMAHA_CARDS if variant.omaha else _CARDS).items():
            taken = inputs.cards_elsewhere(link, tuple(_CARDS), name) | inputs.taken_out(variant)
            inputs.cards_input(link, name, label, hint, sizes, taken)
        inputs.offer_omaha(link, [link["hand"]], partial(_change_game, link))
    link_to_drill("outs", "Practise counting outs and calling")
    cards = {"hand": link["hand"], "board": link["board"], "opponent": link["vs"]}
    return cards | {"game": link["game"]}


def _change_game(link: Link, game: str) -> None:
    """What the visitor typed stays, but one game's example gives way to the next."""
    if all(link[name] == text for name, text in EXAMPLES[link["game"]].items()):
        for name, text in EXAMPLES[game].items():
            link[name] = text
    link["game"], link["picking"] = game, None

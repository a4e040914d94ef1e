"""The choice of what to practise."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine.drills import Round, deal_round

from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from . import own_hands
from .drills import DRILLS
from .keeping import is_own, new_seed

_EVERY_KIND = ""


class Chosen(NamedTuple):
    """The names of the kinds of spot, and what deals the round."""

    kinds: Mapping[str, str]
    deal: Callable[[], Round]


def draw(link: Link) -> Chosen:
    """Draw the chosen drill's settings, the kind of spot, and a button for another round."""
    offer = DRILLS[link["view"]]
    if "own" in offer.fields:
        own_hands.switch(link)
    with st.container():
        if is_own(link.store.values):
            kinds, deal = own_hands.chosen()
        else:
            drill = offer.make(link)
            kinds, deal = drill.kinds, partial(answer, deal_round, drill=drill)
    if link["kind"] not in (None, *kinds):
        link.instead("kind", None, "this drill has no such kind of spot with these settings")
    with controls.row(link, "round"):
        controls.select(
            link,
            "kind",
            "Kind of spot",
            {_EVERY_KIND: "Every kind", **kinds},
            value=link["kind"] or _EVERY_KIND,
            on_edit=lambda kind: link.__setitem__("kind", kind or None),
            filter_mode=None,
        )
        st.button(
            "New round",
            key=link.key("deal"),
            icon=":material/shuffle:",
            on_click=lambda: link.__setitem__("seed", new_seed()),
        )
    return Chosen(kinds, partial(deal, seed=link["seed"], kind=link["kind"]))

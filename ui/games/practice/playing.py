"""The round at the top of the page, and what a visitor's taps do to it."""

from dataclasses import replace
from typing import Any

import streamlit as st

from ...display.formats import quantity
from ...inputs.editors import actions
from ...inputs.links import Link
from . import keeping, screens
from .form import Chosen
from .sitting import Sitting


def draw(link: Link, chosen: Chosen) -> Sitting:
    """Deal the round, and show the question that the visitor is at."""
    dealt, values = chosen.deal(), link.store.values
    own = dealt if keeping.is_own(values) else None
    name = keeping.round_name(values, own)
    score = keeping.score_so_far(link, dealt, name)
    reached = len(score.marks) + 1
    if (link["at"] or 0) > reached:
        link.instead("at", reached, "the questions before it have not been answered")
    sitting = Sitting(score, link["at"] or reached, chosen.kinds, link["kind"])

    def act(action: dict[str, Any]) -> None:
        if action["round"] != keeping.round_name(link.store.values, own):
            return  # The tap was for a round that has since been left.
        if "answer" in action:
            keeping.take_answer(link, dealt, name, action["at"], action["answer"])
        elif "deal" in action:
            link["kind"] = action["deal"].removeprefix("kind:") or None
            link["seed"] = keeping.new_seed()
        else:
            link["at"] = action["at"]

    # The browser is sent the next screen too, so that it can show that without asking for it.
    ready = [sitting, replace(sitting, at=sitting.at + 1)] if sitting.marks else [sitting]
    data = {"round": name, "at": sitting.at, "screens": {s.at: screens.markup(s) for s in ready}}
    actions(link, "question", "practice", data, act, ("pieces.css", "practice.css"))
    if others := sum(sitting.focus not in (None, each.kind) for each in dealt.questions):
        st.caption(
            "These settings have too few close decisions of that kind, so this round has "
            f"{quantity(others, 'question')} of other kinds."
        )
    return sitting

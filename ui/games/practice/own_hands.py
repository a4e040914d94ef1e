"""Practising the push-or-fold mistakes that Hand review found in a visitor's own tournaments."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from engine.drills import Round, round_from
from engine.poker.drills import SHOVE_KINDS
from engine.poker.histories import TOURNAMENT_CHIPS

from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ...shell.page import link_to
from ..poker import uploads

_SOURCES = {False: "Dealt at random", True: "My costliest mistakes"}


def switch(link: Link) -> None:
    """The choice between dealt hands and the visitor's own."""
    controls.switch(link, "own", "Hands", _SOURCES)


def chosen() -> tuple[Mapping[str, str], Callable[..., Round]]:
    """The kinds of spot among the mistakes, and what deals a round of them."""
    if not (hands := uploads.held()):
        link_to("hand_review", "Add your tournament hands in Hand review")
        raise NoQuestionError(f"None of your hands are here. {uploads.GONE}")
    graded = {"view": ["shoves"], "upload": [hands.label], "unit": [TOURNAMENT_CHIPS]}
    if hands.mistakes is None:
        link_to("hand_review", "Grade your decisions in Hand review", graded)
        raise NoQuestionError(
            "Your hands have not been graded yet. Hand review does that, with any payouts that you "
            "give it, and then links back here."
        )
    link_to("hand_review", "See every decision in Hand review", graded)
    if not hands.mistakes:
        raise NoQuestionError("Hand review found no push-or-fold mistake in those hands.")
    st.caption("These hands and your answers stay out of the address, so a reload ends the round.")
    found = {question.kind for question in hands.mistakes}
    kinds = {kind: name for kind, name in SHOVE_KINDS.items() if kind in found}
    return kinds, partial(round_from, hands.mistakes)

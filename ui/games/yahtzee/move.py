"""The answer at the top of the Yahtzee page, and playing a move from it."""

import streamlit as st

from engine.yahtzee import Advice, Option, Review

from ...display.figures import figures, method_label
from ...display.formats import quantity, signed
from ...inputs import controls
from ...inputs.links import Link
from . import game
from .game import Turn
from .labels import dice_html, rules_name
from .rolling import dice_in


def draw(link: Link, played: Review) -> Turn:
    """The best move, or where the game stands if there is no roll to play."""
    card, advice = played.scorecard, game.advice(link, played)
    so_far = f"You have {card.score}, with {card.upper} in the upper section."
    if advice:
        best, *others = advice.options
        margin = (
            f"{others[0].cost:.2f} points ahead of {others[0].label}"
            if others
            else "It is the only move."
        )
        st.html(dice_html(advice.dice, best.keep))
        figures(
            ("Best move", best.label, margin),
            ("Expected final score", f"{best.expected_final:.2f}", so_far),
        )
    elif card.open:
        dice = dice_in(link)
        st.html(dice_html(dice))
        figures(("Expected final score", f"{played.expected_final:.4f}", so_far))
        more = f"{5 - len(dice)} more of " if dice else ""
        st.info(f"Enter {more}your five dice for turn {len(card.boxes) + 1}.")
    else:
        split = f"luck {signed(played.luck, 1)}, decisions {signed(played.decisions, 1)}"
        figures(("Final score", str(card.score), split if played.steps else ""))
    method_label(played.method)
    st.caption(rules_name(card.rules))
    with st.container():
        if advice:
            _choice(link, advice)
    return Turn(played, advice)


def _choice(link: Link, advice: Advice) -> None:
    """The menu starts on the best move for each new roll."""
    names = {
        option: f"{option.label} ({signed(-option.cost) if option.cost else 'best'})"
        for option in advice.options
    }

    def chosen() -> Option:
        return link["move"] if link["move"] in names else advice.options[0]

    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
        label = f"Your move, of {quantity(len(names), 'option')}"
        controls.select(link, "move", label, names, value=chosen(), filter_mode=None)
        st.button("Play", type="primary", on_click=lambda: game.play(link, advice, chosen()))

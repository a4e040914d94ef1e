"""The goal's inputs, its chance, and the steps by which the deck's cards raise it."""

from contextlib import suppress

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import MOST_TURNS, PokemonDeck

from ....display.charts import Bar, bars
from ....display.specs import show
from ....display.tables import folded_table
from ....inputs import controls
from ....inputs.links import Link
from ....inputs.refusals import REFUSALS, explained_errors
from ...cards.labels import odds
from ...cards.lists import Asked
from . import asking, card_effects, copies, headline, misses, sample, words
from .asking import SEATS, STEPS

_PARTS = {
    "effects": ("Cards played", card_effects.draw),
    "copies": ("What one copy buys", copies.draw),
    "misses": ("Why it fails", misses.draw),
    "sample": ("Sample turn", sample.draw),
}
_TURNS = {turn: f"Turn {turn}" for turn in range(1, MOST_TURNS + 1)}
_HELP = """
- `Dragapult ex can attack` asks for it to be Active, with the Energy for any of its attacks.
- `Dragapult ex can use Phantom Dive` asks for that one attack.
- `Budew active` asks for it to be in the Active Spot.
- `2 Dreepy in play` asks for at least two on the table.
- A name by itself counts in your hand or in play.

Join parts with `and`, `or`, `not` and brackets. Kinds such as `Basic` and your own groups work too.
"""


def lead(link: Link, asked: Asked[PokemonDeck]) -> None:
    """The goal's inputs and odds. With no answer, the cards' effects can still be changed."""
    with asked.inputs:
        _goal_inputs(link, asked.deck)
    with explained_errors(link):
        headline.draw(link, asked.deck)


def detail(link: Link, asked: Asked[PokemonDeck]) -> None:
    """The steps to the goal's chance, and then the chosen closer look."""
    steps, answered = st.container(), False
    # The switch is drawn before the work starts, so that a visitor can move on without waiting.
    labels = {code: label for code, (label, _) in _PARTS.items()}
    controls.switch(link, "part", "More about this goal", labels)
    with steps, suppress(*REFUSALS):  # `lead` has reported it.
        answered = bool(asking.by_seat(link, asked.deck))
    if answered:
        with steps, explained_errors(link):
            _steps(link, asked.deck)
    if answered or link["part"] == "effects":
        with st.container(key=f"part-{link['part']}"):
            _PARTS[link["part"]][1](link, asked.deck)


def _goal_inputs(link: Link, deck: tcg.Deck) -> None:
    goals, turn = asking.suggested(link, deck), asking.turn_of(link, deck)

    def set_goal(goal: str | None) -> None:
        """The turn on the screen stays, although it may have come with the suggested goal."""
        link["goal_turn"] = link["goal_turn"] or turn
        link["goal"] = goal or ""

    controls.text(link, "goal", "Goal", goals[0], help=_HELP, on_edit=set_goal)
    controls.select(
        link,
        "suggested",
        "Suggested goals",
        {goal: goal for goal in goals},
        value=link["goal"] if link["goal"] in goals else None,
        on_edit=set_goal,
        placeholder="Or pick a suggested goal",
        label_visibility="collapsed",
    )
    controls.switch(link, "goal_turn", "At the end of your", _TURNS, value=turn)


def _steps(link: Link, deck: tcg.Deck) -> None:
    if not any(result.probability for result in asking.by_seat(link, deck).values()):
        return
    steps = [
        (step, SEATS[seat], result)
        for effects, step in STEPS.items()
        for seat, result in asking.by_seat(link, deck, effects).items()
    ]
    rows = [Bar(step, one.probability, _marked(one), seat) for step, seat, one in steps]
    show(
        bars(rows, "Chance of the goal", ""),
        "The goal's chance from the cards drawn alone, with searches, and with draws too, going "
        "first and going second.",
    )
    caption = (
        "Each step plays more of the deck: first no effects, then searches and the other effects "
        "that need no luck, then the cards that draw as well. Figures marked ≈ are simulated, and "
        "the others are exact."
    )
    if words.left_out(one for _, _, one in steps):
        caption += " A figure marked ≥ could be higher with the cards that are not played."
    st.caption(caption)
    chances = (
        (step, seat, one.probability if words.has_figure(one) else None, _method(one))
        for step, seat, one in steps
    )
    folded_table("setup-steps", {"Step": str, "Order": str, "Chance": odds, "Method": str}, chances)


def _marked(result: tcg.SetupOdds) -> str:
    if not words.has_figure(result):
        return words.NO_FIGURE
    floor = "≥ " if result.left_out else ""
    return floor + ("" if result.method.exact else "≈") + odds(result.probability)


def _method(result: tcg.SetupOdds) -> str:
    return str(result.method) + ("; some cards are not played" if result.left_out else "")

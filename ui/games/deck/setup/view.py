"""The goal, its chance from each seat, and the steps by which the deck's cards raise it."""

from contextlib import suppress

import streamlit as st

from engine import InputError, tcg
from engine.tcg.pokemon import PokemonDeck
from engine.wording import listed

from ....display.charts import Bar, bars
from ....display.figures import figures
from ....display.formats import literal
from ....display.specs import show
from ....display.tables import folded_table
from ....inputs import controls
from ....inputs.links import Link
from ....inputs.refusals import REFUSALS, explained_errors
from ...cards.compare import knowing, side_by_side
from ...cards.labels import odds
from ...cards.lists import Asked
from . import asking, card_effects, copies, misses, sample
from .asking import SEATS, STEPS
from .plays import changes_to

_PARTS = {
    "effects": ("Cards played", card_effects.draw),
    "copies": ("What one copy buys", copies.draw),
    "misses": ("Why it fails", misses.draw),
    "sample": ("Sample turn", sample.draw),
}
_TURNS = {turn: f"Turn {turn}" for turn in (1, 2, 3)}
_HELP = (
    "A card counts if it is in your hand or in play. Add `in play` if it has to be on the table: "
    "`2 Dreepy in play and Energy`. Join cards with `and`, `or`, `not` and brackets. A number "
    "means at least that many. Kinds such as `Basic` and your own groups work too."
)


def lead(link: Link, asked: Asked[PokemonDeck]) -> None:
    """The goal's inputs and odds. With no answer, the cards' effects can still be changed."""
    with asked.inputs:
        _goal_inputs(link, asked.deck)
    with explained_errors(link):
        _headline(link, asked.deck)


def detail(link: Link, asked: Asked[PokemonDeck]) -> None:
    """The steps to the goal's chance, and then the chosen closer look."""
    steps, answered = st.container(), False
    # The switch is drawn before the work starts, so that a visitor can move on without waiting.
    labels = {code: label for code, (label, _) in _PARTS.items()}
    controls.switch(link, "part", "More about this goal", labels)
    with suppress(*REFUSALS):  # `lead` has reported it.
        answered = bool(asking.by_seat(link, asked.deck))
    if answered:
        with steps, explained_errors(link):
            _steps(link, asked.deck)
    if answered or link["part"] == "effects":
        with st.container(key=f"part-{link['part']}"):
            _PARTS[link["part"]][1](link, asked.deck)


def compared(link: Link, deck: tcg.Deck, other: tcg.Deck) -> None:
    """The goal from each seat, with each of two lists."""
    st.subheader("Set-up goal", anchor=False)
    goal = asking.goal_of(link, deck)
    try:
        first, second = (asking.by_seat(link, each, goal=goal) for each in knowing(deck, other))
    except InputError as error:
        st.caption(literal(f"The goal is left out. {error}"))
        return
    results = [*first.values(), *second.values()]
    words = (
        f"The chance of {results[0].goal} at the end of turn {link['goal_turn']}, of kept hands, "
        "with the search and draw cards played. Change the goal under Set-up."
    )
    if not all(result.method.exact for result in results):
        words += " Between simulated figures, a change of about half a point may be chance."
    st.caption(literal(words))
    asking.least_certain_label(results)
    rows = [(SEATS[seat], first[seat].probability, second[seat].probability) for seat in SEATS]
    side_by_side("goal-comparison", rows)


def _goal_inputs(link: Link, deck: tcg.Deck) -> None:
    goals = asking.suggested(link, deck)
    controls.text(link, "goal", "Goal", goals[0], help=_HELP)
    controls.select(
        link,
        "suggested",
        "Suggested goals",
        {goal: goal for goal in goals},
        value=link["goal"] if link["goal"] in goals else None,
        on_edit=lambda goal: link.__setitem__("goal", goal or ""),
        placeholder="Or pick a suggested goal",
        label_visibility="collapsed",
    )
    controls.switch(link, "goal_turn", "At the end of your", _TURNS)


def _headline(link: Link, deck: tcg.Deck) -> None:
    results, changes = asking.by_seat(link, deck), changes_to(link, deck)
    goal = literal(results["first"].goal)
    st.markdown(f"The chance of **{goal}** at the end of turn {link['goal_turn']}:")
    tiles = [
        (SEATS[seat], asking.chance(result), f"of kept hands; {asking.how(result.method)}")
        for seat, result in results.items()
    ]
    figures(*tiles)
    asking.least_certain_label(results.values())
    notes = []
    if not any(result.probability for result in results.values()):
        notes.append(
            "No game reached this goal. Remember that nothing evolves on turn 1, that the Bench "
            "holds five, and that you attach one Energy a turn."
        )
    if changes.off:
        notes.append(f"You switched off {listed(changes.off)}.")
    if changes.given:
        notes.append(f"You gave an effect to {listed(list(changes.given))}.")
    if changes.refused:
        notes.append(f"The effect that you gave {listed(list(changes.refused))} is not used.")
    if notes:
        st.caption(literal(" ".join(notes)))


def _steps(link: Link, deck: tcg.Deck) -> None:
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
    st.caption(
        "Each step plays more of the deck: first no effects, then searches and Rare Candy, then "
        "the cards that draw as well. Figures marked ≈ are simulated, and the others are exact."
    )
    chances = ((step, seat, one.probability, str(one.method)) for step, seat, one in steps)
    folded_table("setup-steps", {"Step": str, "Order": str, "Chance": odds, "Method": str}, chances)


def _marked(result: tcg.SetupOdds) -> str:
    return ("" if result.method.exact else "≈") + odds(result.probability)

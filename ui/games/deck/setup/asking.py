"""The visitor's goal as a question for the engine."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import streamlit as st

from engine import InputError, Method, tcg
from engine.tcg.pokemon import opening_goal, suggested_goals

from ....display.formats import literal
from ....inputs import controls
from ....inputs.links import Link
from ....runtime.jobs import Arguments, answer, quick_answer
from ....runtime.start_up import wait_for
from ...warming import SET_UP
from ..fields import TRIALS
from .plays import changes_to

SEATS = {"first": "Going first", "second": "Going second"}
STEPS = {"none": "Cards drawn", "search": "With searches", "all": "With draws too"}


def turn_of(link: Link, deck: tcg.Deck) -> int:
    """The visitor's turn. With neither a turn nor a goal, it is that of the deck's main attack."""
    if link["goal_turn"]:
        return int(link["goal_turn"])
    return 1 if link["goal"].strip() else _opening(deck)[1]


def suggested(link: Link, deck: tcg.Deck) -> tuple[str, ...]:
    """Goals for this deck and turn. The first one is used until the visitor gives their own."""
    goals = quick_answer(suggested_goals, deck=deck, turn=turn_of(link, deck))
    if not (link["goal_turn"] or link["goal"].strip()):
        return tuple(dict.fromkeys([_opening(deck)[0], *goals]))
    if link["suggest"] == "line":
        return tuple(sorted(goals, key=lambda goal: not goal.endswith(" in play")))
    return goals


def goal_of(link: Link, deck: tcg.Deck) -> str:
    """The visitor's goal, or else the first that is suggested."""
    return str(link["goal"]).strip() or suggested(link, deck)[0]


def _opening(deck: tcg.Deck) -> tuple[str, int]:
    wait_for(SET_UP)
    return answer(_find_opening, deck=deck)


def _find_opening(deck: tcg.Deck, progress: Callable[[float], None]) -> tuple[str, int]:
    progress(0.0)
    with suppress(InputError):  # A deck may be too small for the last turn, but not for the first.
        return opening_goal(deck)
    return suggested_goals(deck, 1)[0], 1


def question(link: Link, deck: tcg.Deck, seat: str) -> Arguments:
    """The arguments that every call about a set-up takes."""
    wait_for(SET_UP)
    return {
        "deck": deck,
        "goal": goal_of(link, deck),
        "turn": turn_of(link, deck),
        "going_first": seat == "first",
        "plays": changes_to(link, deck).plays,
    }


def usual(link: Link, deck: tcg.Deck, effects: str = "all") -> dict[str, tcg.SetupOdds]:
    """The goal's odds going first and going second, from the usual number of games."""
    return {
        seat: answer(tcg.setup_odds, **question(link, deck, seat), effects=effects)
        for seat in SEATS
    }


def by_seat(link: Link, deck: tcg.Deck, effects: str = "all") -> dict[str, tcg.SetupOdds]:
    """Like `usual`, but with every card played it has as many games as the visitor asked for."""
    results = usual(link, deck, effects)
    for seat, result in results.items():
        if effects == "all" and (trials := more_trials(link, result.method)):
            results[seat] = _simulated(link, deck, seat, trials)
    return results


def with_causes(link: Link, deck: tcg.Deck, seat: str, result: tcg.SetupOdds) -> tcg.SetupOdds:
    """An answer that says what was missing. A count does not, so its goal is simulated as well."""
    return result if result.missing else _simulated(link, deck, seat, None)


def _simulated(link: Link, deck: tcg.Deck, seat: str, trials: int | None) -> tcg.SetupOdds:
    return answer(tcg.setup_odds, **question(link, deck, seat), method="simulate", trials=trials)


def more_trials(link: Link, method: Method) -> int | None:
    """The number of games that the visitor asked for, if a simulated figure has fewer."""
    trials = 0 if link["trials"] == "auto" else int(link["trials"])
    return trials if not method.exact and trials > (method.trials or 0) else None


def trials_switch(link: Link, results: Iterable[tcg.SetupOdds]) -> None:
    """The choice of more games, if any of these figures is simulated."""
    if not all(result.method.exact for result in results):
        labels = {code: "Usual" if code == "auto" else f"{int(code):,}" for code in TRIALS}
        why = (
            "Each simulated figure then comes from at least this many games. Four times the games "
            "halve its error, and take four times as long."
        )
        controls.switch(link, "trials", "More games", labels, help=why)


def chosen_seat(link: Link, deck: tcg.Deck) -> str:
    """The seat for a part that shows one. There is no choice if only one can reach the goal."""
    obstacles = {seat: result.obstacle for seat, result in usual(link, deck).items()}
    match [seat for seat in SEATS if not obstacles[seat]]:
        case [seat]:
            st.caption(literal(f"{SEATS[seat]}. {''.join(obstacles.values())}"))
            return seat
    controls.switch(link, "seat", "Going first or second", SEATS, label_visibility="collapsed")
    return str(link["seat"])

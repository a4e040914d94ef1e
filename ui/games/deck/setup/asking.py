"""The visitor's goal as a question for the engine, and the words that its answers share."""

from collections.abc import Iterable

from engine import Method, tcg
from engine.tcg.pokemon import suggested_goals

from ....display.figures import method_label
from ....display.formats import error_points, sampled_percent
from ....inputs import controls
from ....inputs.links import Link
from ....runtime.jobs import Arguments, answer, quick_answer
from .plays import changes_to

SEATS = {"first": "Going first", "second": "Going second"}
STEPS = {"none": "Cards drawn", "search": "With searches", "all": "With draws too"}


def suggested(link: Link, deck: tcg.Deck) -> tuple[str, ...]:
    """Goals that suit this deck on the chosen turn."""
    return quick_answer(suggested_goals, deck=deck, turn=link["goal_turn"])


def goal_of(link: Link, deck: tcg.Deck) -> str:
    """The visitor's goal, or one from their deck's main line until they give one."""
    return str(link["goal"]).strip() or suggested(link, deck)[0]


def question(link: Link, deck: tcg.Deck, seat: str, goal: str = "") -> Arguments:
    """The arguments that every call about a set-up takes."""
    return {
        "deck": deck,
        "goal": goal or goal_of(link, deck),
        "turn": link["goal_turn"],
        "going_first": seat == "first",
        "plays": changes_to(link, deck).plays,
    }


def by_seat(
    link: Link, deck: tcg.Deck, effects: str = "all", goal: str = ""
) -> dict[str, tcg.SetupOdds]:
    """The goal's odds going first and going second."""
    return {
        seat: answer(tcg.setup_odds, **question(link, deck, seat, goal), effects=effects)
        for seat in SEATS
    }


def seat_switch(link: Link) -> None:
    """The choice of going first or second, for a part that shows one of them."""
    controls.switch(link, "seat", "Going first or second", SEATS, label_visibility="collapsed")


def chance(result: tcg.SetupOdds) -> str:
    """A goal's chance, to one decimal place."""
    return sampled_percent(result.probability, exact=result.method.exact, places=1)


def how(method: Method) -> str:
    """How one figure was obtained, in a word or three."""
    return "exact" if method.exact else f"simulated, ±{error_points(method.standard_error)}"


def least_certain_label(results: Iterable[tcg.SetupOdds]) -> None:
    """One label for several figures, which says Exact only if they all are."""
    methods = (result.method for result in results)
    method_label(max(methods, key=lambda method: (not method.exact, method.standard_error)))

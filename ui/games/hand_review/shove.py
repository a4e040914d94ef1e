"""The grade of a short stack's decision in the open hand."""

from functools import partial

import streamlit as st

from engine.poker import PushFold
from engine.poker.reviewing import DEEPEST, Grade, Shove, Standing
from engine.poker.tournaments import CLOSE
from engine.wording import listed

from ...display.figures import Tile, figures
from ...display.formats import amount, literal, percent
from ...shell.page import link_to
from ..poker.tournaments import doing, solution_label, worth
from ..push_fold.linking import query_of


def draw(shove: Shove, standing: Standing, solution: PushFold | None) -> None:
    """The values of the two choices or the reason that there are none, and a link to the spot."""
    st.subheader("Push or fold", anchor=False)
    if why_not := shove.why_not or standing.lacks(shove.hand):
        st.write(literal(f"This decision has no grade, because {why_not}."))
        st.caption(
            f"The model covers decisions at {DEEPEST} big blinds or fewer, in which each player "
            "either goes all in or folds."
        )
    elif solution:
        _graded(shove, shove.graded(solution), solution)
    if solution:
        link_to("push_fold", "Open this spot in Push or fold", query_of(shove, standing))


def tile(shove: Shove, solution: PushFold) -> Tile:
    """What a decision gained or cost, against the other choice."""
    grade, (made, other) = shove.graded(solution), _choices(shove)
    gain = grade.as_played - grade.otherwise
    unit = "in prizes" if grade.in_prizes else "in chips"
    close = ", which is close" if abs(gain) < CLOSE * grade.blind_worth else ""
    name = f"{made.capitalize()} {shove.hand_class}"
    return name, worth(gain, solution.table), f"against {other}, {unit}{close}"


def _choices(shove: Shove) -> tuple[str, str]:
    """The words for the choice that was made, and for the other one."""
    going_in = doing(shove.line)
    return (going_in, "folding") if shove.went_in else ("folding", going_in)


def _graded(shove: Shove, grade: Grade, solution: PushFold) -> None:
    table, line = solution.table, shove.line
    unit = "the expected prize" if grade.in_prizes else "the hand's average result"
    (made, other), shown = _choices(shove), partial(worth, table=table, plus=not grade.in_prizes)
    figures(
        (f"{made.capitalize()}, as played", shown(grade.as_played), unit),
        (other.capitalize(), shown(grade.otherwise), unit),
    )
    solution_label(solution)
    ranges = [
        f"{table.positions[each[-1]]} {percent(solution.decisions[each].share, 1)}"
        for each in (line[:size] for size in range(1, len(line) + 1))
    ]
    said = (
        f"This is {shove.hand_class} at an effective stack of {amount(round(shove.depth, 1))} big "
        f"blinds. The solved {'ranges are' if len(line) > 1 else 'range is'} {listed(ranges)}. "
        "The values suppose that the others play the solution, which real players may not."
    )
    if table.prizes.bounties:
        said += " Bounties are counted."
    if shove.kept_chips_back:
        said += " The player kept some chips back, and is valued here as if all in."
    st.caption(literal(said))

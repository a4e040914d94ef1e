"""One decision, hand by hand: the grid of gains, and the range as text."""

from functools import partial

import streamlit as st

from engine.poker import parse_range
from engine.poker.basics import CLASSES
from engine.poker.tournaments import Decision, verb

from ...display.formats import percent, signed
from ...display.heat_maps import Gradient
from ...display.palette import SPLIT
from ...display.specs import show
from ...display.tables import Columns, InUnit, folded_table
from ...inputs.links import Link
from ..equity.linking import link_to_players
from ..poker.exporting import export_tabs
from ..poker.grid import class_map
from ..poker.tournaments import doing, places_for, worth
from .question import Question, Solved
from .summary import decisions_table, headline, small_print

_JUMP = 1e-6  # The colours jump from one side to the other within this part of their scale.
_MOSTLY = 0.5


def summary(link: Link, question: Question) -> Solved:
    """The headline, and the main solution's grid."""
    solved = headline(question)
    _grid(solved, next(iter(solved.solutions)))
    small_print(solved)
    return solved


def detail(link: Link, solved: Solved) -> None:
    """The grid in chips, the range as text, and the other players' ranges."""
    left, right = st.columns(2, gap="large")
    with left:
        for by in list(solved.solutions)[1:]:
            st.subheader("The same in chips", anchor=False)
            _grid(solved, by)
            _what_icm_changes(solved, solved.solutions[by].decisions[solved.question.line])
        _gains(solved)
    with right if len(solved.solutions) > 1 else left:
        _handing_over(solved)
    with right:
        _others(solved)


def _what_icm_changes(solved: Solved, in_chips: Decision) -> None:
    by_icm, did = solved.decision.frequencies, doing(solved.question.line)
    changes = (
        (f"ICM stops {did} with", in_chips.frequencies - by_icm),
        (f"ICM starts {did} with", by_icm - in_chips.frequencies),
    )
    for label, change in changes:
        if names := [name for name, more in zip(CLASSES, change, strict=True) if more > _MOSTLY]:
            st.caption(f"{label} {str(parse_range(','.join(names))).replace(',', ', ')}.")


def _grid(solved: Solved, by: str) -> None:
    """Each class's gain. The colours reach their ends at the worth of one big blind."""
    played, decision = (
        solved.solutions[by].table,
        solved.solutions[by].decisions[solved.question.line],
    )
    reach, cells = float(f"{played.blind_worth:.1g}"), {}
    for (name, gain), often, chance in zip(
        decision.gains.items(), decision.frequencies, decision.chances, strict=True
    ):
        cells[name] = {
            "value": gain if chance else None,
            "text": _short(gain),
            "marked": name == solved.question.hand,
            "Gain": worth(gain, played),
            verb(decision.line).capitalize(): f"{percent(often, 0)} of the time",
        }
    unit = "prize money" if played.prizes.payouts else "big blinds"
    title, stops = (
        f"Gain from {doing(decision.line)}, in {unit}",
        (-reach, -_JUMP * reach, 0, reach),
    )
    show(
        class_map(cells, Gradient(title, ",~f", (-reach, 0, reach), stops), SPLIT),
        f"Each hand's gain from {doing(decision.line)}. The range is {decision.range}.",
    )


def _short(gain: float) -> str:
    """A signed number that fits a cell of the grid.

    >>> [_short(gain) for gain in (0.046, -0.5, 2.34, -17.2, 1234, 0.001)]
    ['+.05', '−.50', '+2.3', '−17', '+1k', '.00']
    """
    if abs(gain) < 0.995:
        return signed(gain, 2).replace("0.", ".", 1)
    if abs(gain) < 999.5:
        return signed(gain, 1 if abs(gain) < 9.95 else 0)
    return f"{signed(gain / 1000, 0)}k"


def _gains(solved: Solved) -> None:
    line = solved.question.line
    columns: Columns = {"Hand": str}
    figures_by_column = []
    for by, solution in solved.solutions.items():
        decision = solution.decisions[line]
        unit = "prize money" if solution.table.prizes.payouts else "big blinds"
        gain = InUnit(partial(signed, places=places_for(solution.table.blind_worth)), unit)
        columns = {**columns, f"Gain {by}": gain, f"Played {by}": partial(percent, places=0)}
        figures_by_column += [list(decision.gains.values()), decision.frequencies.tolist()]
    rows = sorted(zip(CLASSES, *figures_by_column, strict=True), key=lambda row: -row[1])
    folded_table("push-fold-gains", columns, rows)


def _handing_over(solved: Solved) -> None:
    """The range as text, and links that set it against the ranges that it meets."""
    question, decisions, by = solved.question, solved.main.decisions, next(iter(solved.solutions))
    line = question.line
    st.subheader(f"The range {by}", anchor=False)
    if not solved.decision.share:
        st.write(f"No hand is worth {doing(line)}.")
        return
    export_tabs(solved.decision.range)
    meetings = [line] if len(line) > 1 else question.table.around(line)[1:]
    with st.container(horizontal=True, gap="xsmall", key="push-fold-links"):
        for met in meetings:
            held = [decisions[met[:size]].held for size in range(1, len(met) + 1)]
            names = " against ".join(question.table.positions[seat] for seat in met)
            link_to_players(f"{names} in Equity", held, "", "holdem")


def _others(solved: Solved) -> None:
    question = solved.question
    if lines := [each for each in question.table.around(question.line) if each != question.line]:
        st.subheader("The other players", anchor=False)
        decisions_table("push-fold-others", solved, lines)

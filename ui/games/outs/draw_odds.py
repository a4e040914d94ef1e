"""The chance of hitting an out, beside the Rule of 2 and 4."""

from collections.abc import Callable, Iterator

import streamlit as st

from engine.poker import DrawOdds, Outs, draw_odds
from engine.poker.study import Hitting
from engine.wording import listed

from ...display.charts import Point, curves
from ...display.figures import figures
from ...display.formats import percent, points, quantity
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ..poker.labels import OUT_NAMES
from .fields import STREETS

_UNSEEN_AND_TO_COME = {"flop": (47, 2), "turn": (46, 1)}
_CHARTED_OUTS = 21


def odds_for(link: Link, result: Outs | None) -> DrawOdds | None:
    """The odds for the outs that are counted, or for a number that was typed, if there are any."""
    outs = _counted(link, result) if link["outs"] is None else link["outs"]
    if outs is not None and link["street"] != "board":
        unseen, to_come = _UNSEEN_AND_TO_COME[link["street"]]
        return draw_odds(outs, unseen=unseen, to_come=to_come)
    if outs is not None and result:
        return draw_odds(outs, unseen=result.unseen, to_come=5 - len(result.board))
    return None


def _counted(link: Link, result: Outs | None) -> int | None:
    return sum(result.groups[group] for group in chosen_groups(link, result)) if result else None


def chosen_groups(link: Link, result: Outs) -> list[str]:
    """The groups of outs that the page counts."""
    chosen = [group for group in link["groups"] or () if group in result.groups]
    if not chosen and link["groups"] != []:  # None was chosen, or only groups that this hand lacks.
        return list(result.winning_groups)
    return chosen


def draw(link: Link, result: Outs | None) -> DrawOdds | None:
    """Draw the inputs and the odds, and return those odds."""
    theirs = result is not None and result.standing == "ahead"
    st.header("Their draw odds" if theirs else "Draw odds", anchor=False)
    with st.container():
        if result and result.groups:
            _groups(link, result)
    counted = _counted(link, result)
    hint = "Any number" if counted is None else f"{counted}, as above"
    with controls.row(link, "draw"):
        controls.number(link, "outs", "Outs", hint)
        controls.select(link, "street", "Drawing from", STREETS)
    with st.container():
        if counted is not None and link["outs"] is not None:
            st.info(
                f"The odds below use the {quantity(link['outs'], 'out')} that you typed. "
                f"The cards above give {counted}."
            )
            st.button("Use the counted outs", on_click=link.__setitem__, args=("outs", None))
    if link["street"] == "board" and not result:
        st.info("Fix the cards above, or choose a flop or a turn to draw from.")
    with explained_errors(link):
        if odds := odds_for(link, result):
            tiles = [_tile(name, rule, hitting) for name, rule, hitting in _horizons(odds)]
            figures(*tiles, method=odds.method, outcome="run-out")
            _curves(odds)
        return odds
    return None


def _groups(link: Link, result: Outs) -> None:
    """Show the odds for each group of outs, and which groups are counted."""
    groups = result.groups
    rows = []
    for group, outs in groups.items():
        odds = draw_odds(outs, unseen=result.unseen, to_come=5 - len(result.board))
        chances = {name: hitting.chance for name, _, hitting in _horizons(odds)}
        rows.append((OUT_NAMES[group], outs, *chances.values()))
    table("groups", {"Outs that make": str, "Outs": str, **dict.fromkeys(chances, percent)}, rows)

    chosen = chosen_groups(link, result)
    names = {group: OUT_NAMES[group] for group in groups}
    controls.several(link, "groups", "Count the outs that make", names, value=chosen)
    counted = sum(groups[group] for group in chosen)
    if left_out := [f"“{names[group]}”" for group in groups if group not in chosen]:
        why = ""
        if set(chosen) == set(result.winning_groups):
            why = " A straight or flush draw relies on its own outs, as the others often lose."
        st.caption(
            f"The odds below count {quantity(counted, 'out')}, and leave out those under "
            f"{listed(left_out)}.{why}"
        )


def _horizons(odds: DrawOdds) -> Iterator[tuple[str, str, Hitting]]:
    yield "On the turn" if odds.to_come == 2 else "On the river", "Rule of 2", odds.next_card
    if odds.to_come == 2:
        yield "By the river", "Rule of 4", odds.by_river


def _tile(name: str, rule: str, hitting: Hitting) -> tuple[str, str, str]:
    error = f"{rule}: {hitting.rule:.0%}, an error of {points(hitting.rule_error)} points"
    return name, percent(hitting.chance), error


def _curves(odds: DrawOdds) -> None:
    every = [
        draw_odds(outs, unseen=odds.unseen, to_come=odds.to_come)
        for outs in range(max(_CHARTED_OUTS, odds.outs) + 1)
    ]
    lines = []
    for row in every:
        for name, rule, hitting in _horizons(row):
            estimate = f"{hitting.rule:.0%} ({points(hitting.rule_error)} points)"
            lines.append(Point(row.outs, hitting.chance, percent(hitting.chance), name))
            lines.append(Point(row.outs, hitting.rule, estimate, rule))
    show(
        curves(lines, "Outs", "Chance of hitting", marked=odds.outs),
        "The exact chance of hitting for each number of outs, beside the Rule of 2 and 4.",
    )
    columns: dict[str, Callable[[float], str]] = {"Outs": str}
    for name, rule, _ in _horizons(odds):
        columns |= {name: percent, rule: "{:.0%}".format}
    rows = (
        (row.outs, *(x for *_, hit in _horizons(row) for x in (hit.chance, hit.rule)))
        for row in every
    )
    folded_table("draw-odds", columns, rows)

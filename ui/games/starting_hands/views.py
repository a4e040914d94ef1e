"""The answers on the starting hands page."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from engine import InputError, Method, poker
from engine.poker import StartingHand
from engine.poker.basics import MIN_PLAYERS
from engine.poker.equities import MAX_PLAYERS
from engine.poker.study import MOST_COUNTED, chen_misses
from engine.wording import quote

from ...display.figures import figures, method_label
from ...display.formats import amount, error_points, percent
from ...display.specs import show
from ...display.tables import SHARE, Columns, InUnit, Row, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...shell.game_page import View
from . import charts, method
from .fields import FIGURES

_MOST_COMPARED = 7
_MISSES_SHOWN = 5
_FIGURES: Columns = {
    "Rank": str,
    **dict.fromkeys(["Equity", "Win", "Tie", "Loss"], percent),
    "Chen": str,
    "Standard error": InUnit(
        lambda error: f"±{error_points(error)} points" if error else "exact", SHARE
    ),
}


def _summary(link: Link, question: tuple[str, int]) -> StartingHand:
    hand = poker.starting_hand(*question)
    even = f"An even share among {hand.players} is {percent(1 / hand.players)}"
    figures(
        (f"Equity of {hand.name}", percent(hand.equity), even),
        ("Rank", str(hand.rank), "of 169, by equity"),
        ("Win", percent(hand.win), f"Tie {percent(hand.tie)} · Loss {percent(hand.loss)}"),
        ("Chen score", amount(hand.chen), "from −1 to 20"),
        method=hand.method,
        outcome="showdown",
    )
    return hand


def _method(hands: Sequence[StartingHand]) -> Method:
    """The label for many hands: that of the least certain."""
    least = max(hands, key=lambda hand: hand.method.standard_error).method
    return replace(least, outcomes=None)


def _cells(hand: StartingHand) -> Row:
    return hand.rank, hand.equity, hand.win, hand.tie, hand.loss, hand.chen, hand.standard_error


def _map(link: Link, hand: StartingHand) -> None:
    hands = poker.starting_hands(hand.players)
    controls.switch(link, "show", "Show", FIGURES)
    method_label(_method(hands))
    show(
        charts.figure_map(hands, link["show"], hand.name),
        f"{FIGURES[link['show']]} of every starting hand with {hand.players} players.",
    )


def _table(link: Link, hand: StartingHand) -> None:
    hands = poker.starting_hands(hand.players)
    method_label(_method(hands))
    rows = ((each.name, *_cells(each)) for each in hands)
    table(f"starting-hands-{hand.players}", {"Hand": str, **_FIGURES}, rows)


def _curve(link: Link, hand: StartingHand) -> None:
    controls.text(link, "with", "Compare with", "AKo, 77")
    with about("with"):
        weights = poker.parse_range(link["with"]).weights if link["with"].strip() else {}
    others = [name for name, weight in weights.items() if weight and name != hand.name]
    if len(others) > _MOST_COMPARED:
        raise InputError(
            f"{quote(link['with'])} is {len(others)} hands. Compare up to {_MOST_COMPARED}.", "with"
        )
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    rows = [poker.starting_hand(name, size) for name in (hand.name, *others) for size in sizes]
    method_label(_method(rows))
    st.caption(f"The figures for up to {MOST_COUNTED} players are exact, and the rest simulated.")
    show(charts.by_table_size(rows, hand.players), f"The equity of {hand.name} by table size.")
    cells = ((each.name, each.players, *_cells(each)) for each in rows)
    folded_table("by-table-size", {"Hand": str, "Players": str, **_FIGURES}, cells)


def _matchups(link: Link, hand: StartingHand) -> None:
    matchups = poker.class_matchups()
    st.subheader(f"{hand.name} against each hand, heads-up: equity, %", anchor=False)
    method_label(replace(matchups.method, outcomes=None))
    show(charts.matchup_map(matchups, hand.name), f"The equity of {hand.name} against each hand.")
    st.caption("In the table, each cell is the equity of its row's hand against its column's.")
    rows = ((name, *row) for name, row in zip(matchups.classes, matchups.equities, strict=True))
    folded_table("class-matrix", {"Hand": str, **dict.fromkeys(matchups.classes, percent)}, rows)


def _chen(link: Link, hand: StartingHand) -> None:
    steps = "".join(f"| {why} | {amount(points, plus=True)} |\n" for why, points in hand.chen_steps)
    st.markdown(
        f"| {hand.name} | Points |\n|---|--:|\n{steps}| **Score** | **{amount(hand.chen)}** |"
    )
    hands, misses = poker.starting_hands(hand.players), chen_misses(hand.players)
    ends = {"underrates": misses[:_MISSES_SHOWN], "overrates": misses[: -_MISSES_SHOWN - 1 : -1]}
    st.subheader(f"Where the score misleads, with {hand.players} players", anchor=False)
    method_label(_method(hands))
    named = [hand.name, misses[0][0].name, misses[-1][0].name]
    show(charts.chen_against_equity(hands, named), "Each hand's Chen score against its equity.")
    for verb, worst in ends.items():
        listing = ", ".join(f"{miss.name} ({place:.0f} and {miss.rank})" for miss, place in worst)
        st.markdown(f"**It most {verb}** {listing}.")
    st.caption(
        "The brackets give the hand's rank by Chen score, and then by equity. Hands with the same "
        "score share their average rank."
    )


VIEWS = {
    "map": View("Heat map", _summary, _map, method.worked),
    "table": View("Table", _summary, _table, method.worked),
    "curve": View("By table size", _summary, _curve, method.worked),
    "matchups": View("Hand against hand", _summary, _matchups, method.worked),
    "chen": View("Chen score", _summary, _chen, method.worked),
}

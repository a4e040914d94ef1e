"""Where playing for a target or for the win parts from playing for points."""

from collections.abc import Iterator, Sequence

import streamlit as st

from engine.yahtzee import Difference, Option

from ...display.figures import Tile
from ...display.formats import percent
from ...display.tables import Columns, Row, folded_table
from .labels import faces

MOVE_COLUMNS: Columns = {"Move": str, "Chance": percent, "Points given up": "{:.2f}".format}


def best_move_tile(title: str, option: Option) -> Tile:
    """The best move for another aim, and what it costs in points."""
    cost = (
        f"It gives up {option.cost:.2f} points." if option.cost else "It is also best for points."
    )
    return title, option.label, cost


def move_rows(options: Sequence[tuple[Option, float]]) -> Iterator[Row]:
    """Each move, with its chance and its cost."""
    return ((option.label, chance, option.cost) for option, chance in options)


def _cells(roll: Difference) -> Row:
    for_points = roll.for_points.label, roll.points_chance
    for_target = roll.for_target.label, roll.target_chance
    return faces(roll.dice).replace(" ", ""), *for_points, *for_target


def differences(rows: Sequence[Difference], aim: str) -> None:
    """The first rolls of this turn on which the best move for `aim` is not that for points."""
    st.caption(
        f"The best move for {aim} differs from the best move for points on {len(rows)} of the 252 "
        "first rolls of this turn."
    )
    if not rows:
        return
    columns: Columns = {
        "First roll": str,
        "For points": str,
        "Its chance": percent,
        f"For {aim}": str,
        "Best chance": percent,
    }
    folded_table("differences", columns, map(_cells, rows), "The rolls on which they differ")

"""Where playing for a target or for the win parts from playing for points."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from engine.yahtzee import Difference, Option

from ...display.formats import percent
from ...display.tables import Formats, folded_table
from .labels import faces, move_name

MOVE_FORMATS: Formats = {"Chance": percent, "Points given up": "{:.2f}".format}


def best_move_tile(title: str, option: Option) -> tuple[str, str, str]:
    """The best move for another aim, and what it costs in points."""
    cost = (
        f"It gives up {option.cost:.2f} points." if option.cost else "It is also best for points."
    )
    return title, move_name(option), cost


def moves_frame(options: Sequence[tuple[Option, float]]) -> pd.DataFrame:
    """Each move, with its chance and its cost."""
    rows = [(move_name(option), chance, option.cost) for option, chance in options]
    return pd.DataFrame(rows, columns=["Move", *MOVE_FORMATS])


def differences(rows: Sequence[Difference], aim: str) -> None:
    """The first rolls of this turn on which the best move for `aim` is not that for points."""
    st.caption(
        f"The best move for {aim} differs from the best move for points on {len(rows)} of the 252 "
        "first rolls of this turn."
    )
    if not rows:
        return
    folded_table(
        "differences",
        lambda: pd.DataFrame(
            {
                "First roll": faces(row.dice).replace(" ", ""),
                "For points": move_name(row.for_points),
                "Its chance": row.points_chance,
                f"For {aim}": move_name(row.for_target),
                "Best chance": row.target_chance,
            }
            for row in rows
        ),
        {"Its chance": percent, "Best chance": percent},
        label="The rolls on which they differ",
    )

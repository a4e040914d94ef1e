"""The distribution of the final score, and playing for a target."""

from functools import partial
from math import inf

import streamlit as st

from engine import yahtzee
from engine.yahtzee import BOX_NAMES, MOST_OPEN_FOR_A_TARGET, TRIALS, TargetPlay

from ...display.charts import Bar, Point, bars, histogram
from ...display.figures import figures
from ...display.formats import percent, quantity, sampled_percent
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import Arguments, answer
from . import aims
from .game import Turn

_CHARTED = 0.998
_PARTS = BOX_NAMES | {"upper_bonus": "Upper bonus", "yahtzee_bonus": "Extra Yahtzees"}


def trials_for(dice: str) -> int:
    """How many games to simulate. Every roll is a new question, and has to be answered at once."""
    return 5_000 if dice else TRIALS


def draw(link: Link, turn: Turn) -> None:
    """The view, for the card and any dice on the table."""
    card, target, (dice, rerolls) = turn.played.scorecard, link["target"], turn.roll
    controls.whole(link, "target", "Target", step=10)
    position: Arguments = {"scorecard": card.boxes, "yahtzee_bonuses": card.yahtzee_bonuses}
    position |= {"dice": dice, "rerolls": rerolls, "rules": card.rules}
    when = "before this turn's roll"
    if dice:
        when = f"from {dice} with {quantity(rerolls, 'reroll')} left"
    scores = answer(yahtzee.forecast, trials=trials_for(dice), **position)
    shown = partial(sampled_percent, exact=scores.method.exact)
    spread = f"Mean {scores.mean:.1f}, standard deviation {scores.standard_deviation:.1f}"
    reached = f"{target} or more", shown(scores.at_least(target)), f"playing for points, {when}"
    figures(reached, ("Median", str(scores.quantile(0.5)), spread), method=scores.method)
    if 1 <= len(card.open) <= MOST_OPEN_FOR_A_TARGET:
        _for_target(answer(yahtzee.play_for, target=target, **position))
    top = scores.quantile(_CHARTED)
    columns = [Point(score, p, shown(p)) for score, p in scores.chances.items() if score <= top]
    st.subheader("Playing for points", anchor=False)
    show(histogram(columns, "Final score", lit=(target, inf)), "The chance of each final score.")
    if beyond := scores.at_least(top + 1):
        st.caption(f"A further {shown(beyond)} is above {top}.")
    rows = ((score, chance, scores.at_least(score)) for score, chance in scores.chances.items())
    folded_table("final-scores", {"Score": str, "Exactly": shown, "At least": shown}, rows)
    means = [Bar(_PARTS[part], mean, f"{mean:.2f}") for part, mean in scores.box_means.items()]
    st.subheader("The mean of each box", anchor=False)
    show(bars(means, "Mean points", "Box", "d"), "The mean of each box under best play.")
    folded_table(
        "box-means", {"Box": str, "Mean score": "{:.4f}".format}, (bar[:2] for bar in means)
    )


def _for_target(play: TargetPlay) -> None:
    st.subheader(f"Playing for {play.target}", anchor=False)
    tiles = [("Best chance", percent(play.chance), "before this turn's roll")]
    for option, chance in play.options[:1]:
        tiles = [
            ("Best chance", percent(chance), f"with these dice; it was {percent(play.chance)}"),
            aims.best_move_tile("Best move for it", option),
        ]
    figures(*tiles, method=play.method)
    if play.options:
        rows = aims.move_rows(play.options)
        folded_table("target-moves", aims.MOVE_COLUMNS, rows, "Every move, by its chance")
    aims.differences(play.differences, "the target")

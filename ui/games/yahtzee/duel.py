"""The chance of beating an opponent, and the moves that are best for that."""

from functools import partial

import streamlit as st

from engine import yahtzee
from engine.yahtzee import BOX_NAMES, BOXES, MOST_OPEN_FOR_A_TARGET, Duel, read_scorecard

from ...display.charts import Point, curves
from ...display.figures import figures
from ...display.formats import sampled_percent
from ...display.specs import show
from ...display.tables import table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...runtime.jobs import answer
from . import aims
from .card import ROWS
from .final_score import trials_for
from .game import Turn

_TAIL = 0.002


def draw(link: Link, turn: Turn) -> None:
    """The chances, above the opponent's scorecard."""
    headline = st.container()
    with controls.fold(link, "The opponent's scorecard", expanded=True):
        _their_card(link)
    with headline:
        found = _asked(link, turn)
        _headline(found)
    if found.options:
        st.subheader("Every move, by its chance of winning", anchor=False)
        table("duel-moves", aims.MOVE_COLUMNS, aims.move_rows(found.options))
    if found.best_win is None:
        st.caption(
            f"Once you have {MOST_OPEN_FOR_A_TARGET} boxes or fewer open, each move is also ranked "
            "by its chance of winning."
        )
    elif turn.played.scorecard.open:
        aims.differences(found.differences, "the win")
    _final_scores(found)


def _their_card(link: Link) -> None:
    for boxes in ROWS:
        with controls.row(link, f"their_{boxes[0]}"):
            for box in boxes:
                name = BOX_NAMES[box] if box == "yahtzee" else BOX_NAMES[box].lower()
                controls.number(link, f"their_{box}", f"Their {name}", "Open")
            if boxes == ROWS[-1]:
                controls.whole(link, "their_extras", "Their extra Yahtzees")


def _asked(link: Link, turn: Turn) -> Duel:
    card, (dice, rerolls) = turn.played.scorecard, turn.roll
    theirs = {box: points for box in BOXES if (points := link[f"their_{box}"]) is not None}
    for box, points in theirs.items():
        with about(f"their_{box}"):
            read_scorecard({box: points}, card.rules, 0)
    return answer(
        yahtzee.duel,
        mine=card.boxes,
        theirs=theirs,
        yahtzee_bonuses=(card.yahtzee_bonuses, link["their_extras"]),
        dice=dice,
        rerolls=rerolls,
        rules=card.rules,
        trials=trials_for(dice),
    )


def _headline(found: Duel) -> None:
    shown = partial(sampled_percent, exact=found.method.exact)
    rest = f"You tie {shown(found.tie)} of games and lose {shown(found.loss)}."
    tiles = [("You win, if both play for points", shown(found.win), rest)]
    if found.best_win is not None:
        tiles.append(("If you play to win", shown(found.best_win), "They still play for points."))
    tiles += [aims.best_move_tile("Best move to win", option) for option, _ in found.options[:1]]
    figures(*tiles, method=found.method)


def _final_scores(found: Duel) -> None:
    sides = {"You": found.mine, "Opponent": found.theirs}
    low = min(scores.quantile(_TAIL) for scores in sides.values())
    high = max(scores.quantile(1 - _TAIL) for scores in sides.values())
    points = [
        Point(score, chance, sampled_percent(chance, exact=scores.method.exact), name)
        for name, scores in sides.items()
        for score in range(low, high + 2, (high - low) // 100 + 1)
        for chance in [scores.at_least(score)]
    ]
    chart = curves(points, "Final score", "Chance of this or more")
    show(chart, "Each player's chance of reaching each final score, playing for points.")

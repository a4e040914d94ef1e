"""The views beneath the answer on the Yahtzee page."""

import streamlit as st

from engine.yahtzee import BOX_NAMES, box_guide, keep_name

from ...display.charts import Point, curves
from ...display.figures import figures
from ...display.formats import percent, signed
from ...display.specs import show
from ...display.tables import InUnit, table
from ...inputs import controls
from ...inputs.links import Link
from ...shell.game_page import View
from . import duel, final_score, method, move
from .game import Turn
from .labels import faces

_TWO_PLACES = "{:.2f}".format


def _moves(link: Link, turn: Turn) -> None:
    if not (advice := turn.advice):
        st.caption("Every keep and box is ranked here once there are five dice.")
        return
    rows = ((option.label, option.expected_final, option.cost) for option in advice.options)
    table(
        "moves",
        {"Move": str, "Expected final score": _TWO_PLACES, "Points given up": _TWO_PLACES},
        rows,
    )


def _review(link: Link, turn: Turn) -> None:
    played = turn.played
    if not played.steps:
        st.info("Press **Play** for each move that you made, and the game is reviewed here.")
        return
    mistakes = sum(step.chosen.cost > 0 for step in played.steps)
    slips = f"Moves that were not the best: {mistakes} of {len(played.steps)}."
    figures(
        ("Luck", signed(played.luck), f"from an expected {played.start:.2f} at the start"),
        ("Decisions, in points", signed(played.decisions), slips),
        method=played.method,
    )
    # Each box typed mid-game comes between the moves before it and after it.
    worths = [(place + 0.5, step.chosen.expected_final) for place, step in enumerate(played.steps)]
    worths += [(entry.after, entry.expected_final) for entry in played.entries]
    path = [played.start, *(worth for _, worth in sorted(worths, key=lambda pair: pair[0]))]
    line = [Point(move, worth, f"{worth:.2f}") for move, worth in enumerate(path)]
    chart = curves(line, "Move", "Expected final score", y_format="d", from_zero=False)
    show(chart, "The expected final score after each move.")
    rows = []
    for step in played.steps:
        dice, cost = faces(step.dice).replace(" ", ""), step.chosen.cost
        better = step.best.label if cost else ""
        rows.append((step.turn, dice, step.chosen.label, better, step.luck, -cost))
    columns = dict.fromkeys(("Turn", "Dice", "Played", "Better"), str)
    changes = dict.fromkeys(("Luck", "Decision"), InUnit(signed, "points"))
    table("review", {**columns, **changes}, rows)
    if played.entries:
        typed = signed(sum(entry.luck for entry in played.entries))
        st.caption(f"What you typed on the card mid-game counts as luck: {typed} in all.")


def _one_box(link: Link, turn: Turn) -> None:
    advice = turn.advice
    controls.select(link, "box", "The box to go for this turn", BOX_NAMES)
    controls.toggle(
        link, "any", "Go for the best chance of scoring at all, and not the most points"
    )
    fresh = box_guide(link["box"], chance=link["any"])
    name = "Chance" if fresh.is_chance else "Mean score"

    def shown(value: float) -> str:
        return percent(value, 4) if fresh.is_chance else f"{value:.4f}"

    def keeping(dice: tuple[int, ...]) -> str:
        return "Keep all five" if len(dice) == 5 else keep_name(dice)

    tiles = [(f"{name} over a whole turn", shown(fresh.value), "three rolls, with no Joker")]
    guide = advice and box_guide(link["box"], advice.dice, advice.rerolls, chance=link["any"])
    if guide:
        tiles.insert(0, (f"{name} from these dice", shown(guide.value), keeping(guide.keeps[0][0])))
    figures(*tiles, method=fresh.method)
    if guide:
        rows = [(keeping(keep), value) for keep, value in guide.keeps]
        table("one-box", {"Keep": str, name: shown}, rows)


VIEWS = {
    "moves": View("Every move", move.draw, _moves, method.worked),
    "review": View("Review", move.draw, _review, method.worked),
    "final": View("Final score", move.draw, final_score.draw, method.worked),
    "duel": View("Against an opponent", move.draw, duel.draw, method.worked),
    "box": View("One box", move.draw, _one_box, method.worked),
}

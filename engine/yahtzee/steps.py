"""Where a turn of best play leads from each of many states."""

from typing import NamedTuple

import numpy as np

from ..jit import Array, kernel
from ..pool import Runner
from .rolls import KEEPS, LARGER, NUMBER_OF, ROLLS, Dice
from .rules import (
    BOX_COUNT,
    FIVE_ALIKE,
    ILLEGAL,
    Moves,
    Terms,
    empty_moves,
    extra_for,
    moves_from,
    parts_of,
)
from .scorecard import Scorecard
from .turn import TIE, Turn, empty_turn, planned, play_turn

_STATES_A_CHUNK = 1000
_MOST_POINTS = 50


class Steps(NamedTuple):
    """Each different end of a turn. Those from one state are together, in the states' order."""

    source: Array  # a place among the states asked about
    state: Array  # the next one
    chance: Array
    box: Array
    points: Array
    extra: Array  # the bonus for a further Yahtzee
    gain: Array  # points, with both bonuses


_TYPES = np.int32, np.int32, np.float64, np.int8, np.int8, np.int16, np.int16


def steps_from(terms: Terms, table: Array, states: Array, runner: Runner) -> Steps:
    """The steps from these states."""

    def run(start: int) -> list[Array]:
        part = states[start : start + _STATES_A_CHUNK]
        steps = Steps(*(np.zeros(len(part) * ROLLS, kind) for kind in _TYPES))
        slots = np.full((BOX_COUNT, _MOST_POINTS + 1, 2), -1)
        scratch = empty_moves(), empty_turn(), np.zeros(ROLLS, np.int64), np.zeros((3, KEEPS))
        found = _list_steps(terms, table, part, start, *scratch, slots, steps)
        return [column[:found].copy() for column in steps]

    parts = runner.each(run, range(0, len(states), _STATES_A_CHUNK))
    return Steps(*map(np.concatenate, zip(*parts, strict=True)))


def steps_from_roll(card: Scorecard, table: Array, roll: Dice, rerolls: int) -> Steps:
    """The steps that end a turn which is under way, with this roll on the table."""
    moves = moves_from(card.rules, card.state)
    by_box = np.where(moves.points == ILLEGAL, -np.inf, moves.gains + table[moves.states])
    turn, chances = planned(by_box.max(1)), np.eye(ROLLS)[NUMBER_OF[roll]]
    for left in range(rerolls, 0, -1):
        kept = np.bincount(turn.best[left, :ROLLS], chances, KEEPS)
        for keep in range(KEEPS - 1, ROLLS - 1, -1):  # Roll the missing dice, one at a time.
            kept[LARGER[keep]] += kept[keep] / 6
        chances = kept[:ROLLS]
    rolls = np.flatnonzero(chances)
    boxes = (by_box[rolls] >= by_box[rolls].max(1, keepdims=True) - TIE).argmax(1)
    bonus = card.rules.yahtzee_bonus if card.boxes.get("yahtzee") else 0
    steps = Steps(
        source=np.zeros(len(rolls)),
        state=moves.states[rolls, boxes],
        chance=chances[rolls],
        box=boxes,
        points=moves.points[rolls, boxes],
        extra=np.where(FIVE_ALIKE[rolls] > 0, bonus, 0),
        gain=moves.gains[rolls, boxes],
    )
    return Steps(*(column.astype(kind) for column, kind in zip(steps, _TYPES, strict=True)))


@kernel
def _list_steps(
    terms: Terms,
    table: Array,
    states: Array,
    start: int,
    moves: Moves,
    turn: Turn,
    boxes: Array,
    scratch: Array,
    slots: Array,
    steps: Steps,
) -> int:
    """Write to `steps` each different end of a turn of best play, and return how many there are.

    Last rolls that score the same points in the same box, with the same bonus, are one step, whose
    chance is their sum. `slots[box, points, five alike]` remembers where that step is. `start` is
    the place of `states[0]` among all the states asked about.
    """
    found = 0
    for place in range(len(states)):
        first, fifty = found, parts_of(terms, states[place])[1]
        play_turn(terms, states[place], table, moves, turn, boxes, scratch)
        chances = scratch[0]
        for roll in range(ROLLS):
            if chances[roll]:
                box = boxes[roll]
                slot = slots[box, moves.points[roll, box]]
                alike = int(FIVE_ALIKE[roll] > 0)
                if slot[alike] < first:
                    slot[alike] = found
                    steps.source[found], steps.box[found] = start + place, box
                    steps.state[found] = moves.states[roll, box]
                    steps.points[found] = moves.points[roll, box]
                    steps.extra[found] = extra_for(terms, fifty, roll)
                    steps.gain[found] = moves.gains[roll, box]
                    found += 1
                steps.chance[slot[alike]] += chances[roll]
    return found

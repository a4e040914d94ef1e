"""Playing for the best chance of reaching a score, near the end of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError, whole_number
from ..jit import Array, kernel
from ..method import Method
from ..pool import Progress, Runner
from .advice import EXACT, Option, advice_for
from .many_turns import LANES, empty_lanes, larger, turn_start
from .rolls import NUMBER_OF, ROLLS, SETS, Dice, read_roll
from .rules import BOX_COUNT, BOXES, ILLEGAL, PRINTED, Moves, Rules, moves_from
from .scorecard import Scorecard, read_scorecard
from .solver import table_for
from .turn import TIE, Turn, planned, tidy

MOST_OPEN_FOR_A_TARGET = 5
MAX_TARGET = 5000


@dataclass(frozen=True)
class Difference:
    """A first roll on which the two aims part, and the chance of the target after each move."""

    dice: Dice
    for_points: Option
    for_target: Option
    points_chance: float
    target_chance: float


@dataclass(frozen=True)
class TargetPlay:
    """Chances of reaching a target, if every later move is made for it."""

    target: int
    chance: float  # at the start of the turn
    options: tuple[tuple[Option, float], ...]  # for the dice given, the best first
    differences: tuple[Difference, ...]  # the largest first
    method: Method


def play_for(
    target: int,
    scorecard: Mapping[str, int | None],
    dice: str | Sequence[int] = "",
    rerolls: int = 2,
    rules: Rules = PRINTED,
    yahtzee_bonuses: int = 0,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
) -> TargetPlay:
    """The play that gives the best chance of `target` or more, with one to five boxes open."""
    card = read_scorecard(scorecard, rules, yahtzee_bonuses)
    target = whole_number(target, "target", low=0, high=MAX_TARGET)
    rerolls = whole_number(rerolls, "rerolls", low=0, high=2)
    roll = None if isinstance(dice, str) and not dice.strip() else read_roll(dice)
    if not 1 <= len(card.open) <= MOST_OPEN_FOR_A_TARGET:
        raise InputError(
            f"Play for a target is solved with 1 to {MOST_OPEN_FOR_A_TARGET} boxes open, and this "
            f"card has {len(card.open)}.",
            "scorecard",
        )
    table, runner = table_for(rules, progress), Runner(threads, progress)
    return best_play(card, roll, rerolls, target, lambda scores: scores >= target, table, runner)


def best_play(
    card: Scorecard,
    roll: Dice | None,
    rerolls: int,
    target: int,
    success: Callable[[Array], Array],
    table: Array,
    runner: Runner,
) -> TargetPlay:
    """The play with the best chance of success, given that chance for any final scores.

    No score may be any better than `target` is.
    """
    by_box = _chances_by_box(card, target, success, runner)
    turn = planned(by_box.max(1))

    def ranked(roll: Dice, left: int) -> list[tuple[Option, float]]:
        options = advice_for(card, roll, left, table).options
        return [(option, _chance(option, roll, left, by_box, turn)) for option in options]

    differences = []
    for first in SETS[:ROLLS]:
        usual, *_ = options = ranked(first, 2)
        best = max(options, key=lambda pair: pair[1])
        if all(pair[1] < best[1] - TIE for pair in options if not pair[0].cost):
            differences.append(Difference(first, usual[0], best[0], usual[1], best[1]))
    return TargetPlay(
        target,
        tidy(turn.kept[-1, -1]),
        tuple(sorted(ranked(roll, rerolls), key=lambda pair: -pair[1])) if roll else (),
        tuple(sorted(differences, key=lambda row: row.points_chance - row.target_chance)),
        EXACT,
    )


def _chance(option: Option, roll: Dice, rerolls: int, by_box: Array, turn: Turn) -> float:
    if option.keep is None:
        return tidy(by_box[NUMBER_OF[roll], BOXES.index(str(option.box))])
    return tidy(turn.kept[rerolls, NUMBER_OF[option.keep]])


def _chances_by_box(
    card: Scorecard, target: int, success: Callable[[Array], Array], runner: Runner
) -> Array:
    """After scoring each roll in each box now, the best chance of success."""
    layers, most = [np.array([card.state])], 0
    for _ in card.open:
        legal = [_legal(moves_from(card.rules, state)) for state in layers[-1].tolist()]
        layers.append(np.unique(np.concatenate([states for states, _ in legal])))
        most += max(gain for _, gain in legal)
    needed = min(max(target - card.score, 0), most)
    states = np.sort(np.concatenate(layers))
    chances = np.zeros((len(states), (needed // LANES + 1) * LANES))  # [state, points needed]
    chances[:] = success(card.score + needed - np.arange(chances.shape[1]))

    def run(state: int) -> None:
        moves = moves_from(card.rules, state)
        rows = np.searchsorted(states, moves.states)
        _solve(moves, rows, empty_lanes(), chances, int(np.searchsorted(states, state)))

    for layer in layers[-2:0:-1]:
        for _ in runner.each(run, layer.tolist()):
            pass
    moves = moves_from(card.rules, card.state)
    later = chances[np.searchsorted(states, moves.states), np.maximum(needed - moves.gains, 0)]
    return np.where(moves.points == ILLEGAL, -np.inf, later)


def _legal(moves: Moves) -> tuple[Array, int]:
    """The states that some moves lead to, and the most that one gains."""
    legal = moves.points != ILLEGAL
    return np.unique(moves.states[legal]), int(moves.gains[legal].max())


@kernel
def _solve(moves: Moves, rows: Array, values: Array, chances: Array, row: int) -> None:
    """Fill in `chances[row, needed]`: one state's best chance when so many points are needed.

    A last roll is worth the most, over its legal boxes, of chances[next row, needed - gain], where
    `rows[roll, box]` is the next row. `turn_start` works back to the first roll. Each number of
    points has a lane of `values`.
    """
    for start in range(0, chances.shape[1], LANES):
        for roll in range(ROLLS):
            best = values[roll]
            for lane in range(LANES):
                best[lane] = 0.0
            for box in range(BOX_COUNT):
                if moves.points[roll, box] != ILLEGAL:
                    later, first = chances[rows[roll, box]], start - moves.gains[roll, box]
                    for lane in range(LANES):
                        best[lane] = larger(best[lane], later[np.uint64(max(first + lane, 0))])
        turn_start(values)
        for lane in range(LANES):
            chances[row, start + lane] = values[-1, lane]

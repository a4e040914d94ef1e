"""Playing many games to the end with best play, each in its own vector lane."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..bits import next_below, random_stream
from ..jit import Array, helper, kernel
from ..pool import Runner
from .many_turns import LANES, choose_keeps, empty_lanes, value_keeps
from .rolls import KEEPS, LARGER, NUMBER_OF, ROLLS, SETS
from .rules import BOX_COUNT, ILLEGAL, Terms, after, extra_for, parts_of, points_for
from .solver import empty_offers, value_last_rolls
from .turn import TIE

_GAMES_A_CHUNK, _FACES = 24 * LANES, 6
_UPPER_BONUS, _EXTRAS = BOX_COUNT, BOX_COUNT + 1

# By roll: the 32 ways to keep some of its dice. Those that keep more come first, and so win ties.
_KEEPS_OF = np.array(
    [
        [NUMBER_OF[keep] for size in range(5, -1, -1) for keep in combinations(roll, size)]
        for roll in SETS[:ROLLS]
    ],
    np.uint16,
)


class _Room(NamedTuple):
    """Working space. The keeps' worths are by [set of dice, lane]."""

    offers: Array
    last_keeps: Array  # with one reroll left
    first_keeps: Array  # with two


def played_out(
    terms: Terms, table: Array, states: Array, turns: int, seed: int, runner: Runner
) -> tuple[Array, Array]:
    """Each game's gain over so many turns, and the total gain in each box and each bonus."""

    def run(start: int) -> tuple[Array, Array]:
        own = states[start : start + _GAMES_A_CHUNK].astype(np.int64)
        gains, parts = np.zeros(len(own), np.int64), np.zeros(_EXTRAS + 1, np.int64)
        room = _Room(empty_offers(), empty_lanes(), empty_lanes())
        _play(terms, table, own, turns, random_stream(seed, start), room, gains, parts)
        return gains, parts

    gains, parts = zip(*runner.each(run, range(0, len(states), _GAMES_A_CHUNK)), strict=True)
    return np.concatenate(gains), np.sum(parts, axis=0)


@kernel
def _play(
    terms: Terms,
    table: Array,
    states: Array,
    turns: int,
    random: np.uint64,
    room: _Room,
    gains: Array,
    parts: Array,
) -> None:
    """Play each of `states` on, adding its points to its place in `gains` and to `parts`.

    The worth of every keep is worked out for a row of games together, as the solver does. Each game
    then rolls, takes its best keep twice, and scores in its best box.
    """
    for start in range(0, len(states), LANES):
        row = states[start : start + LANES]
        for _ in range(turns):
            value_last_rolls(terms, row, table, room.offers, room.last_keeps)
            value_keeps(room.last_keeps)
            for keep in range(KEEPS):
                for lane in range(LANES):
                    room.first_keeps[keep, lane] = room.last_keeps[keep, lane]
            choose_keeps(room.first_keeps)
            value_keeps(room.first_keeps)
            for lane in range(len(row)):
                random, roll = _rolled(random, KEEPS - 1)
                random, roll = _rolled(random, _best_keep(room.first_keeps[:, lane], roll))
                random, roll = _rolled(random, _best_keep(room.last_keeps[:, lane], roll))
                gain, row[lane] = _scored(terms, table, row[lane], roll, parts)
                gains[start + lane] += gain


@helper
def _rolled(random: np.uint64, kept: int) -> tuple[np.uint64, int]:
    """The roll once the dice that were not kept are thrown."""
    dice = np.int64(kept)
    while dice >= ROLLS:
        random, face = next_below(random, _FACES)
        dice = np.int64(LARGER[dice, face])
    return random, int(dice)


@helper
def _best_keep(worths: Array, roll: int) -> int:
    best = _KEEPS_OF[roll, 0]
    for keep in _KEEPS_OF[roll]:
        if worths[keep] > worths[best] + TIE:
            best = keep
    return int(best)


@helper
def _scored(terms: Terms, table: Array, state: int, roll: int, parts: Array) -> tuple[int, int]:
    """The gain from the best box for a roll, which is also added to `parts`, and the next state."""
    filled, fifty, upper = parts_of(terms, state)
    best, chosen = -np.inf, (0, 0, 0, 0)
    for box in range(BOX_COUNT):
        points = points_for(terms, filled, fifty, roll, box)
        if points != ILLEGAL:
            bonus, onward = after(terms, filled, fifty, upper, box, points)
            if points + bonus + table[onward] > best + TIE:
                best, chosen = points + bonus + table[onward], (box, points, bonus, onward)
    box, points, bonus, onward = chosen
    extra = extra_for(terms, fifty, roll)
    parts[box] += points
    parts[_UPPER_BONUS] += bonus
    parts[_EXTRAS] += extra
    return points + bonus + extra, onward

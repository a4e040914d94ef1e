"""The expected rest of the game from every reachable scorecard, by backward induction.

- A *state* is all that matters of a card: the boxes filled, the upper total, and whether the
  Yahtzee box holds 50. A *layer* is the states with one number of boxes filled.
- A state's *twin* is a simpler state of the same worth, which is solved in its place.
- An *offer* is what one way of filling a box is worth in one state, whichever roll fills it.
- A *lane* is one place in a row of numbers that the processor works on together. Each has a state.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

import numpy as np

from .. import data
from ..errors import InputError
from ..jit import Array, helper, kernel
from ..method import Method
from ..once import once
from ..pool import Chunk, Progress, Runner
from ..wording import quote
from .many_turns import LANES, empty_lanes, larger, turn_start
from .rolls import ROLLS
from .rules import (
    ALL_FILLED,
    BOX_COUNT,
    FIVE_ALIKE,
    ILLEGAL,
    PRINTED,
    SCORES,
    UPPER,
    YAHTZEE,
    Rules,
    Terms,
    after,
    extra_for,
    parts_of,
    points_for,
    terms_of,
)

_STATES_A_CHUNK = 128 * LANES

# A roll is worth the best of the few offers that it can take up. The offers are numbered: five for
# each upper box, by the dice that count; one for each lower box, without its points; and the best
# box for a zero, which every roll can take.
_FIRST_LOWER = 5 * UPPER
_ZERO = _FIRST_LOWER + BOX_COUNT - UPPER


def _offer_for(box: int, points: int) -> tuple[int, int]:
    """The offer for scoring some points in a box, and the points that it does not yet include."""
    if box < UPPER:
        dice = points // (box + 1)
        return 5 * box + dice - 1, 0
    return _FIRST_LOWER + box - UPPER, points


_OFFERS_BY_ROLL = [
    [_offer_for(box, points) for box, points in enumerate(row) if points] for row in SCORES.tolist()
]
# The same for the kernel: a roll's offers run from _FIRST_OFFER[roll] to _FIRST_OFFER[roll + 1].
_OFFER, _OFFER_POINTS = np.concatenate(_OFFERS_BY_ROLL).T.copy()
_FIRST_OFFER = np.cumsum([0, *map(len, _OFFERS_BY_ROLL)])
_YAHTZEE_ROLLS = np.flatnonzero(FIVE_ALIKE)

_MOST_TO_COME = np.array(
    [
        sum(5 * (box + 1) for box in range(UPPER) if not filled >> box & 1)
        for filled in range(1 << UPPER)
    ]
)
"""By the upper boxes that are filled: the most that the others can add."""

_tables: WeakValueDictionary[Rules, Array] = WeakValueDictionary()
_latest: deque[Array] = deque(maxlen=2)


@dataclass(frozen=True, eq=False)
class Solution:
    """What an empty card is worth under best play. The method's outcomes are the states solved."""

    rules: Rules
    expected_score: float
    method: Method
    _table: Array = field(repr=False)


def solve(
    rules: Rules = PRINTED, *, threads: int | None = None, progress: Progress | None = None
) -> Solution:
    """Solve the game afresh.

    >>> round(solve(Rules(joker="free")).expected_score, 4)
    254.5896
    """
    if not isinstance(rules, Rules):
        raise InputError(f"Give the rules as yahtzee.Rules(), not {quote(rules)}.", "rules")
    terms, table, layers = terms_of(rules), _empty_table(rules), list(reachable(rules))
    states, done = sum(map(len, layers)), len(layers[-1])

    def run(part: Array) -> None:
        _solve(terms, part, empty_offers(), empty_lanes(), table)

    for layer in layers[:-1][::-1]:
        twins = _twins(layer, rules)
        own = layer[layer == twins]
        parts = [own[at : at + _STATES_A_CHUNK] for at in range(0, len(own), _STATES_A_CHUNK)]
        chunks = (Chunk(partial(run, part), len(part) / len(own)) for part in parts)
        for _ in Runner(threads, progress).part(done / states, len(layer) / states).results(chunks):
            pass
        table[layer] = table[twins]
        done += len(layer)
    method = Method(kind="exact", algorithm="backward induction", outcomes=states)
    return Solution(rules, float(table[0]), method, table)


def table_for(rules: Rules, progress: Progress | None = None) -> Array:
    """The expected rest of the game by state.

    A table for house rules is solved once, and is then shared for as long as anybody holds it. The
    last two to be solved are held here.
    """
    if rules == PRINTED:
        return _shipped_table()
    table = _tables.get(rules)
    if table is None:
        table = _tables.setdefault(rules, solve(rules, progress=progress)._table)
        _latest.append(table)
    return table


@once
def _shipped_table() -> Array:
    table = _empty_table(PRINTED)
    table[np.concatenate(list(reachable(PRINTED)))] = data.load("yahtzee_values")["values"]
    return table


def reachable(rules: Rules) -> Iterator[Array]:
    """The states that a game can reach, by the number of boxes filled."""
    width = rules.upper_threshold + 1
    totals = np.zeros((1 << UPPER, width), bool)
    totals[0, 0] = True
    for boxes in range(1, len(totals)):
        face = boxes.bit_length()
        before = np.flatnonzero(totals[boxes ^ 1 << face - 1])
        totals[boxes, np.minimum(before[:, None] + face * np.arange(6), width - 1)] = True
    cards = np.arange(2 * (ALL_FILLED + 1))
    cards = cards[(cards & 1) <= (cards >> YAHTZEE + 1 & 1)]
    for filled in range(BOX_COUNT + 1):
        layer = cards[np.bitwise_count(cards >> 1) == filled]
        card, upper = np.nonzero(totals[(layer >> 1) % len(totals)])
        yield layer[card] * width + upper


def _twins(states: Array, rules: Rules) -> Array:
    """A state of equal worth for each: once the bonus is out of reach, the upper total is idle."""
    cards, upper = np.divmod(states, rules.upper_threshold + 1)
    hopeless = upper + _MOST_TO_COME[(cards >> 1) % (1 << UPPER)] < rules.upper_threshold
    return np.where(hopeless, states - upper, states)


def _empty_table(rules: Rules) -> Array:
    return np.zeros(2 * (ALL_FILLED + 1) * (rules.upper_threshold + 1))


@helper
def _worth(
    terms: Terms, filled: int, fifty: int, upper: int, box: int, points: int, table: Array
) -> float:
    bonus, state = after(terms, filled, fifty, upper, box, points)
    return float(points + bonus + table[np.uint64(state)])


@helper
def _make_offers(terms: Terms, state: int, table: Array, offers: Array) -> None:
    filled, fifty, upper = parts_of(terms, state)
    zero = -np.inf
    for offer in range(_ZERO):
        offers[offer] = -np.inf
    for box in range(BOX_COUNT):
        if filled >> box & 1:
            continue
        nothing = _worth(terms, filled, fifty, upper, box, 0, table)
        zero = larger(zero, nothing)
        if box < UPPER:
            for dice in range(5):
                points = (dice + 1) * (box + 1)
                offers[5 * box + dice] = _worth(terms, filled, fifty, upper, box, points, table)
        else:  # Only the Yahtzee box remembers whether it scored.
            scored = _worth(terms, filled, fifty, upper, box, 1, table) - 1
            offers[_FIRST_LOWER + box - UPPER] = scored
    offers[_ZERO] = zero


@helper
def _value_jokers(terms: Terms, state: int, table: Array, values: Array) -> None:
    filled, fifty, upper = parts_of(terms, state)
    for face in range(6 if filled >> YAHTZEE & 1 else 0):
        roll, best = _YAHTZEE_ROLLS[face], -np.inf
        for box in range(BOX_COUNT):
            points = points_for(terms, filled, fifty, roll, box)
            if points != ILLEGAL:
                best = larger(best, _worth(terms, filled, fifty, upper, box, points, table))
        values[roll] = best + extra_for(terms, fifty, roll)


def empty_offers() -> Array:
    """Room for a worth by [offer, lane]."""
    return np.zeros((_ZERO + 1, LANES))


@helper
def value_last_rolls(
    terms: Terms, states: Array, table: Array, offers: Array, values: Array
) -> None:
    """Put the worth of scoring each roll in `values[roll, lane]`, with a lane for each state."""
    for lane in range(len(states)):
        _make_offers(terms, states[lane], table, offers[:, lane])
    for roll in range(ROLLS):
        best = values[roll]
        for lane in range(LANES):
            best[lane] = offers[_ZERO, lane]
        for place in range(_FIRST_OFFER[roll], _FIRST_OFFER[roll + 1]):
            offer, points = offers[_OFFER[place]], float(_OFFER_POINTS[place])
            for lane in range(LANES):
                best[lane] = larger(best[lane], offer[lane] + points)
    for lane in range(len(states)):
        _value_jokers(terms, states[lane], table, values[:, lane])


@kernel
def _solve(terms: Terms, states: Array, offers: Array, values: Array, table: Array) -> None:
    """Put the expected rest of the game for each of `states` in `table`.

    The table must hold every state with one more box filled. A last roll is worth the most, over
    the open boxes, of points + bonuses + table[next state], and `turn_start` works back from those
    to the first roll. States are taken a lane each. `offers` and `values` are working space.
    """
    for start in range(0, len(states), LANES):
        used = min(LANES, len(states) - start)
        value_last_rolls(terms, states[start : start + used], table, offers, values)
        turn_start(values)
        for lane in range(used):
            table[states[start + lane]] = values[-1, lane]

"""The 169 starting hands against random hands, and against each other."""

from dataclasses import dataclass
from functools import cache
from math import comb, prod

import numpy as np

from ... import data
from ...errors import InputError, blaming, whole_number
from ...jit import Array
from ...method import Method
from ...once import once
from ...wording import quote
from ..basics.chen import CLASS_SCORES, chen_steps
from ..basics.combos import CLASS_OF, CLASS_SIZES, CLASSES
from ..basics.matchup_table import BOARDS, FIRST_CATEGORY, TIES, WINS, matchups
from ..basics.places import MIN_PLAYERS
from ..equities.spot import MAX_PLAYERS
from ..ranges.parsing import parse_range

MOST_COUNTED = 3
"""Tables of up to this many players are exact."""

WIN, TIE, LOSS, EQUITY = range(4)
"""The last axis of the stored figures."""


@dataclass(frozen=True)
class StartingHand:
    """A class against random hands that all reach showdown."""

    name: str
    players: int
    combos: int
    win: float
    tie: float
    loss: float
    equity: float
    standard_error: float  # of the equity; zero when exact
    rank: int  # by equity at this table size, from 1
    chen: int
    chen_steps: tuple[tuple[str, float], ...]
    method: Method


@dataclass(frozen=True, eq=False)
class ClassMatchups:
    """Heads-up figures for the row's class against the column's, both in the order of `classes`."""

    classes: tuple[str, ...]
    equities: Array
    wins: Array
    ties: Array
    method: Method


def starting_hand(hand: str, players: int = 6) -> StartingHand:
    """The figures for a class such as `AKs`, or for any two cards in it.

    >>> aces = starting_hand("AA", players=2)
    >>> round(aces.equity, 4), aces.rank, aces.chen
    (0.852, 1, 20)
    """
    with blaming("hand"):
        places = np.unique(CLASS_OF[parse_range(hand).by_combo > 0])
        if len(places) > 1:
            raise InputError(
                f"{quote(hand)} is more than one starting hand. Write a pair such as QQ, "
                "AKs for suited, AKo for offsuit, or two cards."
            )
    return next(row for row in starting_hands(players) if row.name == CLASSES[places[0]])


def starting_hands(players: int = 6) -> tuple[StartingHand, ...]:
    """All 169 classes, the best first."""
    return _table(whole_number(players, "players", low=MIN_PLAYERS, high=MAX_PLAYERS))


def chen_misses(players: int) -> list[tuple[StartingHand, float]]:
    """Each class with its rank by Chen score, ties averaged; the most underrated first."""
    scores: list[int] = sorted(CLASS_SCORES.tolist(), reverse=True)

    def rank(score: int) -> float:
        return scores.index(score) + (scores.count(score) + 1) / 2

    ranked = ((hand, rank(hand.chen)) for hand in starting_hands(players))
    return sorted(ranked, key=lambda pair: pair[0].rank - pair[1])


@once
def class_matchups() -> ClassMatchups:
    """Every class against every other, over all the suits that the two can have together."""
    opposing = np.eye(len(CLASSES))[CLASS_OF]
    table = matchups()
    played = table[..., FIRST_CATEGORY:].sum(2) @ opposing
    wins, ties = (table[..., column] @ opposing / played for column in (WINS, TIES))
    figures = wins + ties / 2, wins, ties
    for matrix in figures:
        matrix.flags.writeable = False
    outcomes = int(CLASS_SIZES.sum()) * comb(50, 2) * BOARDS
    return ClassMatchups(
        CLASSES, *figures, Method(kind="exact", algorithm="table", outcomes=outcomes)
    )


@cache
def _table(players: int) -> tuple[StartingHand, ...]:
    stored = data.load("poker_starting_hands")
    figures, errors = (stored[name][players - MIN_PLAYERS] for name in ("figures", "errors"))

    def method(place: int) -> Method:
        if players > MOST_COUNTED:
            trials, seed = int(stored["trials"]), int(stored["seed"])
            return Method.simulated("boards", trials, seed, float(errors[place].max()))
        hands = prod(comb(50 - 2 * dealt, 2) for dealt in range(players - 1))
        outcomes = int(CLASS_SIZES[place]) * hands * comb(52 - 2 * players, 5)
        return Method(kind="exact", algorithm="sweep", outcomes=outcomes)

    return tuple(
        StartingHand(
            CLASSES[place],
            players,
            int(CLASS_SIZES[place]),
            win=float(figures[place, WIN]),
            tie=float(figures[place, TIE]),
            loss=float(figures[place, LOSS]),
            equity=float(figures[place, EQUITY]),
            standard_error=float(errors[place, EQUITY]),
            rank=rank,
            chen=int(CLASS_SCORES[place]),
            chen_steps=chen_steps(CLASSES[place]),
            method=method(place),
        )
        for rank, place in enumerate(np.argsort(-figures[:, EQUITY]).tolist(), start=1)
    )

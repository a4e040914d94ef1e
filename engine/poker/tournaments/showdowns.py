"""How two or three classes of starting hand finish when they are all in before the flop.

A *finish* gives each hand its place, counted from 0, and hands that tie share a place. Two hands
have 3 finishes and three hands have 13. All of the places matter, because the second-best hand can
win a side pot. A *deal* is a choice of one combo from each class, with no card used twice.
"""

from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from ... import data
from ...jit import Array
from ...once import once
from ..basics.combos import CLASS_OF, CLASS_SIZES, CLASSES, COMBO_MASKS
from ..basics.matchup_table import BOARDS, STAND_INS, TIES, WINS, matchups

Finish: TypeAlias = tuple[int, ...]

HANDS = len(CLASSES)
ROW = 176
"""A row has a number for each class, and then zeros, so that it fills whole vector registers."""

PARTS = 255
"""The table of three hands gives each finish's chance as a whole number of this many parts."""


@cache
def finishes(hands: int) -> tuple[Finish, ...]:
    """Every way in which some hands can finish.

    >>> finishes(2)
    ((0, 0), (0, 1), (1, 0))
    """
    every = product(range(hands), repeat=hands)
    return tuple(places for places in every if len(set(places)) == max(places) + 1)


def among(*hands: int) -> Array:
    """For each finish of three hands, the finish of some of them, taken in the given order."""
    known, found = finishes(len(hands)), []
    for finish in finishes(3):
        places = [finish[hand] for hand in hands]
        found.append(known.index(tuple(sorted(set(places)).index(place) for place in places)))
    return np.array(found)


class TwoWay(NamedTuple):
    """Every pair of classes."""

    deals: Array  # [first, row of seconds]
    finishes: Array  # [first, finish, row of seconds]: the deals, times the chance of that finish


class ThreeWay(NamedTuple):
    """Every triple of classes. A pair is listed once, with its earlier class first."""

    pair_of: Array  # [first, second] -> pair, in either order
    deals: Array  # [pair, row of thirds]
    chances: Array  # [pair, finish, row of thirds], in `PARTS`


NO_TRIPLES = ThreeWay(
    np.zeros((0, 0), np.uint16), np.zeros((0, 0), np.uint16), np.zeros((0, 0, 0), np.uint8)
)
"""Stands in for the table of three hands where nobody can be a third."""


@once
def two_way() -> TwoWay:
    """The exact table for two hands."""
    in_class = np.eye(HANDS, ROW)[CLASS_OF]
    deals = CLASS_SIZES[:, None] * ((COMBO_MASKS[STAND_INS, None] & COMBO_MASKS == 0) @ in_class)
    won, tied = (
        CLASS_SIZES[:, None] * (matchups()[..., column] @ in_class) / BOARDS
        for column in (WINS, TIES)
    )
    return TwoWay(deals, np.stack([tied, won, deals - won - tied], axis=1))


def triples_from(first: int) -> tuple[Array, ...]:
    """The stored triples that start with a class, as three arrays. Each is in rising order."""
    second, third = np.add(np.triu_indices(HANDS - first), first)
    return np.full_like(second, first), second, third


@once
def three_way() -> ThreeWay:
    """The table for three hands, which takes 38 MB once each pair has a row of every third."""
    stored = data.load("poker_three_way")
    earlier, later = np.triu_indices(HANDS)
    pair_of = np.empty((HANDS, HANDS), np.uint16)
    pair_of[earlier, later] = pair_of[later, earlier] = np.arange(len(earlier))
    deals = np.zeros((len(earlier), ROW), np.uint16)
    chances = np.zeros((len(earlier), len(finishes(3)), ROW), np.uint8)
    orders = {order: among(*order)[:, None] for order in ((0, 1, 2), (0, 2, 1), (1, 2, 0))}
    part = slice(0, 0)
    # The triples are taken a first class at a time, since all at once would need 20 MB more.
    for classes in map(triples_from, range(HANDS)):
        part = slice(part.stop, part.stop + len(classes[0]))
        for (first, second, third), finish in orders.items():
            pairs, thirds = pair_of[classes[first], classes[second]], classes[third]
            deals[pairs, thirds] = stored["deals"][part]
            chances[pairs, finish, thirds] = stored["chances"][:, part]
    return ThreeWay(pair_of, deals, chances)

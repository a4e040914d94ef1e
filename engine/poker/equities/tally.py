"""The running sums that every way of counting fills in."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...jit import Array
from ..basics.combos import COMBOS
from ..basics.symmetry import spread_cards, spread_combos
from ..basics.variants import CATEGORIES

DEALT, WON, TIED, SHARE = range(4)
"""The weight of deals played, won outright and split, and of the pots taken."""

_EVERY_COMBO = np.ones(COMBOS)


class Tally(NamedTuple):
    """Sums of deal weights. Unless detail is asked for, only WON, TIED and SHARE are complete."""

    combos: Array  # [player, combo, DEALT..SHARE]
    categories: Array  # [player, category]: the weight of deals in which it is made
    cards: Array  # [player, card]: the pots taken on boards that hold the card

    def totals(self) -> Array:
        """The sums by [player, DEALT..SHARE]."""
        return np.asarray(_EVERY_COMBO @ self.combos)


def empty_tally(players: int) -> Tally:
    """A tally of no deals."""
    return Tally(
        np.zeros((players, COMBOS, 4)),
        np.zeros((players, len(CATEGORIES))),
        np.zeros((players, 52)),
    )


def add_into(total: Tally, part: Tally) -> None:
    """Add one tally to another."""
    for sums, more in zip(total, part, strict=True):
        np.add(sums, more, out=sums)


def summed(parts: Iterable[Tally], players: int) -> Tally:
    """The sum of some tallies."""
    total = empty_tally(players)
    for part in parts:
        add_into(total, part)
    return total


def spread(tally: Tally, group: Array) -> Tally:
    """A tally of one deal from each family, with the detail shared among the family's members."""
    return Tally(
        spread_combos(tally.combos, group), tally.categories, spread_cards(tally.cards, group)
    )

"""One player's statistic, and the hands that they were seen to do it with."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from ...errors import one_of, whole_number
from ...jit import Array
from ..basics.combos import CLASS_OF, CLASSES, COMBO_OF
from .draft import MAX_SEATS
from .hand import POSITIONS, Hand
from .statistics import SHOWED, STATS

Records: TypeAlias = Array
"""A row a hand: flags, place in POSITIONS, players dealt in, and class or UNKNOWN."""

UNKNOWN = len(CLASSES)

_CLASS_OF_CARDS = CLASS_OF[COMBO_OF].tolist()
_POSITION_PLACES = {name: place for place, name in enumerate(POSITIONS)}
_NEARLY_ALL = 0.95


@dataclass(frozen=True)
class Sample:
    """The hands in which a player had the chance to take an action."""

    chances: int
    taken: int
    shown: dict[str, int]  # by class: hands in which they took it, and their cards are known
    known: dict[str, int]  # by class: all of the chances in which their cards are known
    complete: bool  # whether their cards are known without being shown, as the hero's are

    @property
    def share(self) -> float | None:
        """The statistic, if there was ever a chance."""
        return self.taken / self.chances if self.chances else None

    @property
    def frequencies(self) -> dict[str, float]:
        """How often they took the action with each class dealt; true only if `complete`."""
        return {name: self.shown.get(name, 0) / dealt for name, dealt in self.known.items()}


def records_by_player(hands: Iterable[Hand]) -> dict[str, Records]:
    """Every player's records."""
    rows: defaultdict[str, array[int]] = defaultdict(partial(array, "B"))
    for hand in hands:
        seats = zip(hand.players, hand.flags, hand.positions, hand.holdings, strict=True)
        for name, flags, position, held in seats:
            place = _CLASS_OF_CARDS[held[0].number][held[1].number] if held else UNKNOWN
            rows[name].extend((flags, _POSITION_PLACES[position], len(hand.players), place))
    return {name: np.frombuffer(row, np.uint8).reshape(-1, 4) for name, row in rows.items()}


def sample_from(
    records: Records, stat: str, position: str | None, table_size: tuple[int, int]
) -> Sample:
    """The sample in the records that pass the filters."""
    chance, action = STATS[one_of(stat, tuple(STATS), "stat")]
    fewest, most = (whole_number(n, "table size", low=2, high=MAX_SEATS) for n in table_size)
    flags, positions, sizes, classes = records.T
    counted = (flags & chance != 0) & (fewest <= sizes) & (sizes <= most)
    if position is not None:
        counted &= positions == _POSITION_PLACES[one_of(position, POSITIONS, "position")]
    taken = counted & (flags & action != 0)

    def by_class(rows: Array) -> dict[str, int]:
        counts = np.bincount(classes[rows], minlength=UNKNOWN).tolist()
        return {name: count for name, count in zip(CLASSES, counts, strict=False) if count}

    unshown = classes[flags & SHOWED == 0]
    complete = len(unshown) > 0 and bool(np.mean(unshown != UNKNOWN) >= _NEARLY_ALL)
    return Sample(
        int(counted.sum()), int(taken.sum()), by_class(taken), by_class(counted), complete
    )

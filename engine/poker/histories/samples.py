"""A statistic of one player or of many, and the hands that they were seen to do it with."""

from dataclasses import dataclass

import numpy as np

from ...errors import one_of, whole_number
from ...jit import Array
from ..basics.combos import CLASSES
from .draft import MAX_SEATS
from .hand import POSITIONS
from .index import CLASS_OF_COMBO, Index
from .statistics import RANGE_STATS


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


def sample_from(
    index: Index, seats: Array, stat: str, position: str | None, table_size: tuple[int, int]
) -> Sample:
    """The sample in those of some seats that play Hold'em and pass the filters."""
    statistic = RANGE_STATS[one_of(stat, tuple(RANGE_STATS), "stat")]
    seats = seats & index.by_seat(index.at(game="holdem") | index.at(game="limit_holdem"))
    counted = seats & index.had_the_chance(statistic) & at_tables_of(index, table_size)
    if position is not None:
        place = POSITIONS.index(one_of(position, POSITIONS, "position"))
        counted &= index.seats["position"] == place
    taken = counted & index.did(statistic)

    def by_class(rows: Array) -> dict[str, int]:
        counts = np.bincount(CLASS_OF_COMBO[index.seats["combo"][rows]]).tolist()
        return {name: count for name, count in zip(CLASSES, counts, strict=False) if count}

    complete = index.knows_the_cards(seats)
    return Sample(
        int(counted.sum()), int(taken.sum()), by_class(taken), by_class(counted), complete
    )


def at_tables_of(index: Index, table_size: tuple[int, int]) -> Array:
    """Which seats are in a hand that was dealt to from so many to so many players."""
    fewest, most = (whole_number(n, "table size", low=2, high=MAX_SEATS) for n in table_size)
    sizes = index.hands["players"]
    return index.by_seat((fewest <= sizes) & (sizes <= most))

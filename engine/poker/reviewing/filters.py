"""Choosing some hands, and some seats in them, out of many."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from ...errors import InputError, blaming, one_of, real_number, whole_number
from ...jit import Array
from ...wording import quote
from ..histories.hand import POSITIONS
from ..histories.index import GAMES, UNKNOWN_DEPTH, Index
from ..histories.samples import at_tables_of
from ..histories.statistics import POTS
from ..ranges.parsing import parse_range


@dataclass(frozen=True, kw_only=True)
class Filters:
    """Which hands to count. Whatever is left out lets every hand pass.

    The last four are about one seat, so a hand can pass for one player and not for another.
    """

    since: date | None = None
    until: date | None = None  # That day is included.
    unit: str | None = None
    big_blind: float | None = None
    game: str | None = None
    table_size: tuple[int, int] | None = None  # the fewest and the most players dealt in
    positions: tuple[str, ...] = ()
    depth: tuple[int, int | None] | None = None  # from so many big blinds, to under so many
    pot: str | None = None  # one of POTS
    hands: str | None = None  # a range of two-card starting hands

    def passed_by(self, index: Index) -> Array:
        """Which of the seats in an index pass."""
        seats, passed = index.seats, index.by_seat(self._hands_passed(index))
        if self.table_size:
            passed &= at_tables_of(index, self.table_size)
        if self.positions:
            names = (self.positions,) if isinstance(self.positions, str) else self.positions
            wanted = [one_of(name, POSITIONS, "position") for name in names]
            passed &= np.isin(POSITIONS, wanted)[seats["position"]]
        if self.depth:
            ends = self.depth[0], UNKNOWN_DEPTH if self.depth[1] is None else self.depth[1]
            least, under = (whole_number(n, "depth", low=0, high=UNKNOWN_DEPTH) for n in ends)
            passed &= (least <= seats["depth"]) & (seats["depth"] < under)
        if self.pot is not None:
            passed &= (index.pots == POTS.index(one_of(self.pot, POTS, "pot")))[seats["line"]]
        if self.hands is not None:
            with blaming("hands"):
                held = parse_range(self.hands).by_combo > 0
            passed &= np.append(held, False)[seats["combo"]]  # Cards that are not known come last.
        return passed

    def _hands_passed(self, index: Index) -> Array:
        if self.game is not None:
            one_of(self.game, GAMES, "game")
        if self.big_blind is not None:
            real_number(self.big_blind, "big blind", low=0, high=10**15)
        passed = index.at(unit=self.unit, big_blind=self.big_blind, game=self.game)
        if self.since is None and self.until is None:
            return passed
        first, last = _day(self.since or date.min, "since"), _day(self.until or date.max, "until")
        if first > last:
            raise InputError(
                f"The last day, {self.until}, is before the first day, {self.since}.", "until"
            )
        days = index.hands["day"]
        return np.asarray(passed & (first <= days) & (days <= last))


def main_game(index: Index, seats: Array) -> str:
    """The game that most of some seats are in."""
    return max(GAMES, key=lambda game: np.count_nonzero(seats & index.by_seat(index.at(game=game))))


def _day(given: date, name: str) -> int:
    if not isinstance(given, date):
        raise InputError(f"{name} must be a datetime.date, not {quote(given)}.", name)
    return given.toordinal()

"""Many hands as arrays, so that a filter or a count need not unpack any of them."""

from collections.abc import Hashable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain, islice, starmap
from typing import NamedTuple, TypeVar

import numpy as np

from ...batches import by_batch
from ...errors import InputError
from ...jit import Array
from ...pool import Progress
from ...wording import quote
from ..basics.combos import CLASS_OF, CLASSES, COMBO_OF, COMBOS
from .amounts import ONE
from .hand import POSITIONS, Hand
from .packing import Parts
from .statistics import POTS, STATISTICS, Line

Key = TypeVar("Key", bound=Hashable)

GAMES = (
    *("holdem", "omaha", "omaha_hi_lo", "short_deck"),
    *("limit_holdem", "limit_omaha", "limit_omaha_hi_lo"),
)
"""The games whose statistics are kept apart. Short deck is one game under either of its rules."""

UNKNOWN_COMBO, UNKNOWN_CLASS, UNKNOWN_DEPTH = COMBOS, len(CLASSES), 2**16 - 1
CLASS_OF_COMBO = np.append(CLASS_OF, UNKNOWN_CLASS)

_HAND = np.dtype(
    [
        ("day", np.int32),  # as `date.toordinal` gives it, or 0
        ("stakes", np.int32),  # in `Index.stakes`
        ("players", np.uint8),
        ("pot", np.float32),  # in big blinds, if it adds up and there was a flop; otherwise 0
        ("rake", np.float32),  # as a share of that pot
    ]
)
_SEAT = np.dtype(
    [
        ("name", np.int32),  # in `Index.names`
        ("line", np.int32),  # a row of `Index.chances`, `taken` and `pots`
        ("position", np.uint8),  # in POSITIONS
        ("combo", np.uint16),  # the two hole cards, if they are known
        ("depth", np.uint16),  # the most whole big blinds that the seat could lose
        ("is_hero", bool),
        ("showed", bool),
    ]
)
_HANDS_A_BATCH = 1000
_COMBO_OF_CARDS = COMBO_OF.tolist()
_POSITION_PLACES = {name: place for place, name in enumerate(POSITIONS)}
_NEARLY_ALL = 0.95


class Stakes(NamedTuple):
    """What a table plays for. The big blind is a plain number, in the `unit`."""

    site: str
    game: str  # one of GAMES
    unit: str
    big_blind: float


@dataclass(frozen=True, eq=False)
class Index:
    """A row for each hand, and a row for each of its seats in turn."""

    hands: Array
    seats: Array
    stakes: tuple[Stakes, ...]
    names: tuple[str, ...]
    chances: Array  # [line, statistic]
    taken: Array  # [line, statistic]
    pots: Array  # [line]: in POTS

    def by_seat(self, by_hand: Array) -> Array:
        """Each hand's value, repeated for each of its seats."""
        return np.repeat(by_hand, self.hands["players"])

    def first_seats(self) -> Array:
        """The row of each hand's first seat."""
        players = self.hands["players"].astype(np.int32)
        return np.asarray(np.cumsum(players, dtype=np.int32) - players)

    def at(self, **wanted: object) -> Array:
        """Which hands have these values in their `Stakes`. None stands for any."""
        given = {name: value for name, value in wanted.items() if value is not None}
        fits = [given.items() <= stakes._asdict().items() for stakes in self.stakes]
        return np.asarray(np.array(fits, bool)[self.hands["stakes"]])

    def seats_of(self, player: str | None) -> Array:
        """Which seats are a player's, or else the hero's."""
        if player is None:
            return self.seats["is_hero"].copy()
        if not isinstance(player, str) or player not in self.names:
            raise InputError(f"{quote(player)} is in none of these hands.", "player")
        return np.asarray(self.seats["name"] == self.names.index(player))

    def others_than(self, player: str | None) -> Array:
        """Which seats are other people's. A hero is left out of hands that others saved, too."""
        names, is_own = self.seats["name"], np.zeros(len(self.names), bool)
        is_own[names[self.seats_of(player)]] = True
        return np.asarray(~is_own[names])

    def had_the_chance(self, statistic: str) -> Array:
        """Which seats had the chance at a statistic."""
        return np.asarray(self.chances[:, STATISTICS.index(statistic)][self.seats["line"]])

    def did(self, statistic: str) -> Array:
        """Which seats took it."""
        return np.asarray(self.taken[:, STATISTICS.index(statistic)][self.seats["line"]])

    def knows_the_cards(self, seats: Array) -> bool:
        """Whether the cards of some seats are known even when not shown, as the hero's are."""
        unshown = self.seats["combo"][seats & ~self.seats["showed"]]
        return len(unshown) > 0 and bool(np.mean(unshown != UNKNOWN_COMBO) >= _NEARLY_ALL)


class _Batch(NamedTuple):
    """Some hands' rows. Their `stakes` and `line` are places in this batch's own lists."""

    hands: Array
    seats: Array
    stakes: list[Stakes]
    lines: list[Line]


def index_of(hands: Sequence[Hand], progress: Progress | None, worker: Executor | None) -> Index:
    """The index of some hands. Any `worker` unpacks them."""
    stakes: dict[Stakes, int] = {}
    names: dict[str, int] = {}
    lines: dict[Line, int] = {}
    hand_rows, seat_rows = [np.empty(0, _HAND)], [np.empty(0, _SEAT)]
    dealt = chain.from_iterable(hand.players for hand in hands)
    for batch in by_batch(_batch, hands, _HANDS_A_BATCH, progress, worker):
        batch.hands["stakes"] = np.array(_numbered(batch.stakes, stakes))[batch.hands["stakes"]]
        batch.seats["name"] = _numbered(islice(dealt, len(batch.seats)), names)
        batch.seats["line"] = np.array(_numbered(batch.lines, lines))[batch.seats["line"]]
        hand_rows.append(batch.hands)
        seat_rows.append(batch.seats)
    return Index(
        np.concatenate(hand_rows),
        np.concatenate(seat_rows),
        tuple(stakes),
        tuple(names),
        chances=_marked([line.chances for line in lines]),
        taken=_marked([line.taken for line in lines]),
        pots=np.array([POTS.index(line.pot) for line in lines], np.uint8),
    )


def _numbered(keys: Iterable[Key], numbers: dict[Key, int]) -> list[int]:
    """The number of each key. One that is new takes the next."""
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def _marked(sets: Sequence[frozenset[str]]) -> Array:
    marks = [name in members for members in sets for name in STATISTICS]
    return np.array(marks, bool).reshape(-1, len(STATISTICS))


def _batch(hands: Sequence[Hand]) -> _Batch:
    """The rows of some hands. They are filled in a column at a time, which is quicker."""
    unpacked = [(hand, hand.parts) for hand in hands]
    stakes: dict[Stakes, int] = {}
    rows = np.zeros(len(hands), _HAND)
    rows["day"] = [time.toordinal() if (time := parts.dealt_at) else 0 for _, parts in unpacked]
    rows["stakes"] = _numbered(starmap(_stakes, unpacked), stakes)
    rows["players"] = [len(hand.players) for hand in hands]
    rows["pot"], rows["rake"] = np.array(list(starmap(_pot_and_rake, unpacked))).T
    lines: dict[Line, int] = {}
    seats = np.zeros(rows["players"].sum(), _SEAT)
    seats["line"] = _numbered(chain(*starmap(Hand.lines_from, unpacked)), lines)
    seats["position"] = [_POSITION_PLACES[name] for hand in hands for name in hand.positions]
    seats["depth"] = list(chain(*(_depths(parts.stacks, parts.big_blind) for _, parts in unpacked)))
    _mark_cards(seats, unpacked)
    return _Batch(rows, seats, list(stakes), list(lines))


def _stakes(hand: Hand, parts: Parts) -> Stakes:
    game = f"limit_{hand.game}" if parts.fixed_limit else hand.game
    game = "short_deck" if hand.variant.short else game
    return Stakes(hand.site, game, hand.unit, parts.big_blind * parts.factor / ONE)


def _pot_and_rake(hand: Hand, parts: Parts) -> tuple[float, float]:
    pot = parts.chips.total / parts.factor if parts.boards and not hand.fault else 0
    return (pot / parts.big_blind, parts.fees / pot) if pot else (0, 0)


def _mark_cards(seats: Array, unpacked: Sequence[tuple[Hand, Parts]]) -> None:
    """Fill in each seat's `combo`, `is_hero` and `showed`."""
    combos, is_hero, showed = seats["combo"], seats["is_hero"], seats["showed"]
    combos[:], first = UNKNOWN_COMBO, 0
    for hand, parts in unpacked:
        for seat in parts.showed:
            showed[first + seat] = True
        for seat, cards in parts.cards.items():
            if len(cards) == 2:
                combos[first + seat] = _COMBO_OF_CARDS[cards[0]][cards[1]]
        if (hero := hand.seat_of()) is not None:
            is_hero[first + hero] = True
            if len(unseated := hand.unseated_cards) == 2:
                combos[first + hero] = _COMBO_OF_CARDS[unseated[0].number][unseated[1].number]
        first += len(hand.players)


def _depths(stacks: Sequence[int], big_blind: int) -> list[int]:
    """Each seat's effective stack: its own, or the largest other one if that is smaller."""
    if len(stacks) < 2 or not big_blind or not all(stacks):
        return [UNKNOWN_DEPTH] * len(stacks)
    most = min(sorted(stacks)[-2] // big_blind, UNKNOWN_DEPTH - 1)
    return [depth if (depth := stack // big_blind) < most else most for stack in stacks]

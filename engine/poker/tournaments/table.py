"""A tournament table before a hand, and what each way of playing that hand would be worth.

Amounts of chips are in big blinds. A *seat* is a place in the order of play, counted from 0, so the
big blind is last. A *line* is the seats that are all in, in that order.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from typing import TypeAlias

import numpy as np

from ...errors import InputError, real_number, whole_number
from ...jit import Array
from ...wording import listed
from .chip_model import amounts
from .prizes import Prizes
from .showdowns import finishes

Line: TypeAlias = tuple[int, ...]

MIN_SEATS, MAX_SEATS = 2, 9
MOST_ALL_IN = 3
MAX_STACK, MAX_ANTE = 10_000, 10

_LEAST_STACK, _LEAST_BLIND, _LARGEST_BLIND = 1e-6, 0.001, 10**12
_LATE_POSITIONS = ("HJ", "CO", "BTN", "SB", "BB")
_NO_CHIPS = 1e-9  # What is left of a stack when it is less than this is only rounding.


def position_names(seats: int, small_blind: bool = True) -> tuple[str, ...]:
    """The name of each seat.

    >>> position_names(3), position_names(7)[:3]
    (('BTN', 'SB', 'BB'), ('UTG', 'UTG+1', 'HJ'))
    """
    late = [name for name in _LATE_POSITIONS if small_blind or seats == 2 or name != "SB"][-seats:]
    return (*(f"UTG+{seat}" if seat else "UTG" for seat in range(seats - len(late))), *late)


def seat_code(position: str) -> str:
    """A position, as a link writes it."""
    return position.lower().replace("+", "")


def verb(line: Line) -> str:
    """What the last seat of a line does by going in."""
    return ("push", "call", "overcall")[len(line) - 1]


@dataclass(frozen=True, kw_only=True)
class Table:
    """The stacks, the blinds and what is at stake. One that cannot be played is refused."""

    stacks: tuple[float, ...]  # before the blinds and antes
    ante: float  # from each player
    big_blind_ante: float
    small_blind: float
    folded: int  # how many of the first seats are out
    prizes: Prizes

    @classmethod
    def checked(
        cls,
        stacks: tuple[float, ...],
        prizes: Prizes,
        *,
        big_blind: float = 1,
        small_blind: float | None = None,
        ante: float = 0,
        big_blind_ante: float = 0,
        folded: int = 0,
    ) -> "Table":
        """A table from amounts in chips. `checked_stacks` gives the stacks."""
        big = real_number(big_blind, "big blind", low=_LEAST_BLIND, high=_LARGEST_BLIND)
        small = big / 2 if small_blind is None else small_blind
        for stack in stacks:
            if not _LEAST_STACK <= stack / big <= MAX_STACK:
                raise InputError(
                    f"A stack of {stack:,.10g} is {stack / big:,.6g} big blinds. It has to be from "
                    f"{_LEAST_STACK:f} to {MAX_STACK:,} big blinds. Check that the big blind is in "
                    "the same unit as the stacks.",
                    "stacks",
                )
        most = MAX_ANTE * big
        return cls(
            stacks=tuple(stack / big for stack in stacks),
            ante=real_number(ante, "ante", low=0, high=most) / big,
            big_blind_ante=real_number(big_blind_ante, "big blind ante", low=0, high=most) / big,
            small_blind=real_number(small, "small blind", low=0, high=big) / big,
            folded=whole_number(folded, "folded", low=0, high=len(stacks) - 2),
            prizes=prizes.scaled(1 / big),
        )

    def __post_init__(self) -> None:
        names = [self.positions[seat] for seat in self.forced]
        if self.forced and self.forced[0] < self.folded:
            raise InputError(f"{names[0]} is all in for the ante, and so cannot fold.", "stacks")
        if len(names) > 1 and len(self.stacks) - self.folded > MOST_ALL_IN:
            raise InputError(
                f"{listed(names)} are all in before the deal. At most {MOST_ALL_IN} players can be "
                "all in here, which leaves no room for a push and a call.",
                "stacks",
            )

    @property
    def positions(self) -> tuple[str, ...]:
        """The name of each seat."""
        return position_names(len(self.stacks), self.small_blind > 0)

    @property
    def antes(self) -> dict[str, float]:
        """Each ante that there is, by its name in a sentence."""
        sizes = {"an ante": self.ante, "a big-blind ante": self.big_blind_ante}
        return {name: size for name, size in sizes.items() if size}

    @cached_property
    def posted(self) -> Array:
        """What each seat puts in before the deal. A short big blind pays the blind first."""
        owed = np.full(len(self.stacks), self.ante)
        owed[-2:] += self.small_blind, 1 + self.big_blind_ante
        return np.asarray(np.minimum(owed, self.stacks))

    @cached_property
    def forced(self) -> Line:
        """The seats that the blinds and antes put all in."""
        return tuple(np.flatnonzero(self.stacks - self.posted < _NO_CHIPS).tolist())

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Every line that can be played. A place is kept in it for each seat that is forced in."""
        seats = range(self.folded, len(self.stacks))

        def can_be_played(line: Line) -> bool:
            others = set(self.forced) - set(line)
            in_order = all(seat > line[-1] for seat in others)
            return line[0] != seats[-1] and in_order and len(line) + len(others) <= MOST_ALL_IN

        every = (line for size in range(MOST_ALL_IN) for line in combinations(seats, size + 1))
        return tuple(filter(can_be_played, every))

    def around(self, line: Line) -> list[Line]:
        """The decisions that lead to a line, the line itself, and those that answer it."""
        return [each for each in self.lines if each == line[: len(each)] or each[:-1] == line]

    @property
    def blind_worth(self) -> float:
        """What a big blind is worth on average, in the unit of this table's values."""
        return self.prizes.chip_worth(self.stacks)

    def in_chips(self) -> "Table":
        """The same table without its payouts."""
        return replace(self, prizes=self.prizes.in_chips(self.stacks))

    def depth(self, line: Line) -> float:
        """The effective stack of a line's last seat: the most that it could lose by going in."""
        *before, seat = line
        rivals = [*before, *range(seat + 1, len(self.stacks))]
        return min(self.stacks[seat], max(self.stacks[rival] for rival in rivals))

    def at_depth(self, line: Line, depth: float, *, alone: bool) -> "Table":
        """The table with that seat's stack at some depth, or else with every stack scaled to it."""
        if alone:
            stacks = (depth if seat == line[-1] else own for seat, own in enumerate(self.stacks))
            return replace(self, stacks=tuple(stacks))
        factor = depth / self.depth(line)
        scaled = tuple(factor * stack for stack in self.stacks)
        return replace(self, stacks=scaled, prizes=self.prizes.scaled(factor))

    def endings(self, lines: Sequence[Line]) -> list[Array]:
        """For each line, every seat's value after each of its finishes, by [finish, seat]."""
        stacks, knockouts = zip(*map(self._played, lines), strict=True)
        values = self.prizes.values(self.stacks, np.concatenate(stacks), np.concatenate(knockouts))
        return np.split(values, np.cumsum(list(map(len, stacks)))[:-1])

    def _played(self, line: Line) -> tuple[Array, Array]:
        """The stacks after each finish of a line, and the bounties taken, by [finish, seat]."""
        seats, put_in = list(line), self.posted.copy()
        put_in[seats] = np.array(self.stacks)[seats]
        # A big-blind ante is paid for the whole table, so all of it is in the main pot.
        dead = max(self.posted[-1] - self.ante - 1, 0)
        bets = put_in.copy()
        bets[-1] -= dead
        stacks = np.tile(self.stacks - put_in, (len(finishes(len(line))), 1))
        knockouts, below = np.zeros(stacks.shape), 0.0
        for level in sorted(set(bets[seats])):
            shares = _shares(len(line), tuple(bets[seats] >= level))
            stacks[:, seats] += shares * (np.clip(bets - below, 0, level - below).sum() + dead)
            below, dead = level, 0.0
        stacks += np.maximum(bets - below, 0)  # the part of a blind that nobody could match
        stacks[stacks < _NO_CHIPS] = 0
        bounties = self.prizes.bounties
        for seat in seats if bounties else ():
            # Whoever wins the last pot that a player could have won knocks that player out.
            shares = _shares(len(line), tuple(bets[seats] >= bets[seat]))
            knockouts[:, seats] += shares * (stacks[:, [seat]] == 0) * bounties[seat]
        return stacks, knockouts


def checked_stacks(stacks: Iterable[float]) -> tuple[float, ...]:
    """Some stacks, if there are as many as a table can have."""
    chips = amounts(stacks, "stacks")
    if not MIN_SEATS <= len(chips) <= MAX_SEATS:
        raise InputError(
            f"Give {MIN_SEATS} to {MAX_SEATS} stacks, not {len(chips):,}. They go in the order of "
            "play, ending with the small blind and the big blind.",
            "stacks",
        )
    if not all(chips):
        raise InputError("Every stack needs chips. Leave out a player who has none.", "stacks")
    return chips


@cache
def _shares(hands: int, contesting: tuple[bool, ...]) -> Array:
    """Each hand's share of a pot that only some of them contest, by [finish, hand]."""
    places = np.where(contesting, finishes(hands), hands)
    best = places == places.min(1, keepdims=True)
    return np.asarray(best / best.sum(1, keepdims=True))

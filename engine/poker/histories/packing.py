"""The few bytes in which most of a hand is kept."""

import pickle
from collections.abc import Sequence
from datetime import datetime
from math import gcd
from typing import Any, NamedTuple

from .actions import MoveColumns
from .amounts import ONE, Money
from .chips import Chips, Payouts
from .draft import Draft
from .tournament import Tournament


class Parts(NamedTuple):
    """What a hand keeps packed. It is pickled, which writes a small number in two or three bytes.

    Only `packed` makes such a pickle, from values that it is given, so none ever comes from a file.
    """

    time: int  # written as YYYYMMDDhhmmss
    fixed_limit: bool
    tournament: tuple[Any, ...]  # the fields of a `Tournament`, or none
    cards: dict[int, bytes]  # by seat
    showed: bytes  # the seats that did
    boards: list[bytes]
    streets: bytes  # These three, and `amounts`, have an entry for each move.
    players: bytes
    acts: bytes
    cashed: dict[int, Money]
    bounties: dict[int, Money]
    factor: Money  # Each amount below is a multiple of this.
    big_blind: int
    added: int
    fees: int
    stacks: list[int]
    won: list[int]  # empty if the site states no payouts
    amounts: list[int]

    def money(self, multiples: list[int]) -> list[Money]:
        """The amounts that some multiples stand for."""
        factor = self.factor
        return [factor * each for each in multiples]

    @property
    def dealt_at(self) -> datetime | None:
        """The `time`, if the site gave one that can be read."""
        clock = str(self.time)
        try:
            return datetime.fromisoformat(f"{clock[:8]}T{clock[8:]}")
        except ValueError:
            return None

    @property
    def chips(self) -> Chips:
        """What each seat put in, once any uncalled bet is returned. The hand has to add up."""
        moves = zip(self.streets, self.players, self.acts, self.money(self.amounts), strict=True)
        chips = Chips.after(moves, len(self.stacks), self.added * self.factor)
        chips.return_uncalled()
        return chips

    def last_street_of(self, seat: int) -> int:
        """The last street on which a seat made a move."""
        return self.streets[self.players.rindex(seat)] if seat in self.players else 0


def packed(
    draft: Draft,
    seats: dict[str, int],
    big_blind: Money,
    stacks: Sequence[Money],
    moves: MoveColumns,
    payouts: Payouts,
) -> bytes:
    """A hand's `Parts`, as bytes."""
    streets, players, acts, amounts = moves
    won, fees, cashed, bounties = payouts
    factor = gcd(big_blind, draft.added, fees, *stacks, *won, *amounts) or 1
    parts = (
        draft.time,
        draft.fixed_limit,
        _with_heads(draft.tournament, draft.heads, seats) if draft.tournament else (),
        {seats[name]: numbers for name, numbers in draft.cards.items()},
        bytes([seats[name] for name in seats if name in draft.showed]) if draft.showed else b"",
        draft.boards,
        bytes(streets),
        bytes(players),
        bytes(acts),
        cashed,
        bounties,
        factor,
        big_blind // factor,
        draft.added // factor,
        fees // factor,
        [amount // factor for amount in stacks],
        [amount // factor for amount in won],
        [amount // factor for amount in amounts],
    )
    return pickle.dumps(parts)


def _with_heads(
    tournament: Tournament, heads: dict[str, Money], seats: dict[str, int]
) -> tuple[Any, ...]:
    """A tournament's fields, with the bounty on each seat."""
    bounties = tuple(heads.get(name, 0) / ONE for name in seats) if heads else ()
    return tuple(tournament._replace(bounties=bounties))


def unpacked(data: bytes) -> Parts:
    """The parts that `packed` was given."""
    return Parts._make(pickle.loads(data))

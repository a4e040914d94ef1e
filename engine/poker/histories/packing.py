"""The few bytes in which most of a hand is kept."""

import pickle
from collections.abc import Sequence
from math import gcd
from typing import Any, NamedTuple

from .actions import Act
from .amounts import ONE, Money
from .chips import Payouts
from .draft import Draft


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


def packed(
    draft: Draft,
    seats: dict[str, int],
    big_blind: Money,
    stacks: Sequence[Money],
    moves: Sequence[tuple[int, int, Act, Money]],
    payouts: Payouts,
) -> bytes:
    """A hand's `Parts`, as bytes."""
    streets, players, acts, amounts = zip(*moves, strict=True) if moves else ((),) * 4
    won, fees, cashed, bounties = payouts
    factor = gcd(big_blind, draft.added, fees, *stacks, *won, *amounts) or 1
    heads = tuple(draft.heads.get(name, 0) / ONE for name in seats) if draft.heads else ()
    parts = (
        draft.time,
        draft.fixed_limit,
        tuple(draft.tournament._replace(bounties=heads)) if draft.tournament else (),
        {seats[name]: numbers for name, numbers in draft.cards.items()},
        bytes([seat for name, seat in seats.items() if name in draft.showed]),
        draft.boards,
        *(bytes(streets), bytes(players), bytes(acts), cashed, bounties),
        *(factor, big_blind // factor, draft.added // factor, fees // factor),
        [amount // factor for amount in stacks],
        [amount // factor for amount in won],
        [amount // factor for amount in amounts],
    )
    return pickle.dumps(parts)


def unpacked(data: bytes) -> Parts:
    """The parts that `packed` was given."""
    return Parts._make(pickle.loads(data))

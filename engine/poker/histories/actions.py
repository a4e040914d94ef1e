"""What a player can do in a hand."""

from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias

from .amounts import Money

STREETS = ("preflop", "flop", "turn", "river")
"""The betting rounds. A street is given by its place here, so the flop is street 1."""

BOARD_SIZES = (0, 3, 4, 5)
RIVER = 3


class Act(IntEnum):
    """What a player does."""

    DEAD = auto()  # an ante or a dead blind, which does not count towards a call
    SMALL = auto()
    BIG = auto()
    POST = auto()  # a blind out of turn
    STRADDLE = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    RAISE = auto()  # or a bet
    # Sites write these two. In a `Hand`, each has become a CALL or a RAISE.
    RAISE_TO = auto()
    ALL_IN = auto()


FORCED = frozenset({Act.DEAD, Act.SMALL, Act.BIG, Act.POST, Act.STRADDLE})

# Python 3.11 is slow to look up a member of an enum, and these are wanted for every bet.
DEAD, SMALL, BIG, POST, STRADDLE, FOLD, CHECK, CALL, RAISE, RAISE_TO, ALL_IN = Act


class Move(NamedTuple):
    """One post, fold, check, call or raise. `amount` is what it adds to the pot."""

    street: int
    player: int  # counted from 0, in the order of play before the flop
    act: Act
    amount: Money


MoveColumns: TypeAlias = tuple[list[int], list[int], list[Act], list[Money]]
"""The streets, the players, the acts and the amounts of a hand's moves."""

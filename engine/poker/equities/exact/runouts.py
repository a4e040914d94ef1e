"""The ways to finish a board that give one suit three cards or more, as that suit sees them.

Each is a pattern, in the words of `basics.board_patterns`. A *group* is the patterns with one rest,
which can all be dealt in the same number of ways.
"""

from typing import NamedTuple

import numpy as np

from ....bits import bit_count, lowest_bit
from ....jit import Array, kernel
from ...basics.board_patterns import NO_RANK, Patterns, cards_left
from ...basics.evaluator import ALL_RANKS

BOARD, SUITED = range(2)
"""A run-out's columns: the class of the finished board, and its suited set."""

START, END, FIRST, SECOND, FIRST_LEFT, SECOND_LEFT, SUITED_CARDS = range(7)
"""A group's columns: its span of run-outs, the two ranks still to come outside the suit, the cards
of each that are neither dead nor on the board, and the number of board cards in the suit."""

_MOST_RUNOUTS = 36_608


class Runouts(NamedTuple):
    """Run-outs in order of their groups."""

    patterns: Array  # [run-out, BOARD or SUITED]
    groups: Array  # [group, START..SUITED_CARDS]


def runouts_in(suit: int, board: int, dead: int, patterns: Patterns) -> Runouts:
    """The run-outs for a suit, given the masks of the board so far and of the dead cards."""
    found = np.empty((_MOST_RUNOUTS, 2), np.uint16), np.empty((len(patterns.rests), 7), np.uint16)
    tables = patterns.rests, patterns.suited_of, patterns.suited, patterns.class_of
    runouts, groups = _list_runouts(*tables, suit, board, board | dead, *found)
    return Runouts(found[0][:runouts], found[1][:groups])


@kernel
def _list_runouts(
    rests: Array,
    suited_of: Array,
    suited_sets: Array,
    class_of: Array,
    suit: int,
    board: int,
    gone: int,
    runouts: Array,
    groups: Array,
) -> tuple[int, int]:
    """List the patterns that hold `board` and no other card of `gone`, and their groups.

    Returns the number of each.
    """
    shown, taken = (board >> 16 * suit) & ALL_RANKS, (gone >> 16 * suit) & ALL_RANKS
    whole_suit, listed, found = ALL_RANKS << 16 * suit, 0, 0
    for rest in range(len(rests)):
        first, second = int(rests[rest, 0]), int(rests[rest, 1])
        outside, holds_the_board = board & ~whole_suit, True
        while outside:
            rank = lowest_bit(outside) & 15
            outside &= outside - 1
            holds_the_board &= rank in (first, second)
            first, second = second if rank == first else first, NO_RANK
        first_left = cards_left(gone | whole_suit, first)
        second_left = cards_left(gone | whole_suit, second)
        if not holds_the_board or first_left <= (first == second != NO_RANK) or second_left == 0:
            continue
        start = listed
        for suited in range(suited_of[rest, 0], suited_of[rest, 1]):
            if suited_sets[suited] & taken == shown:
                runouts[listed, BOARD], runouts[listed, SUITED] = class_of[suited, rest], suited
                listed += 1
        if listed > start:
            group = groups[found]
            group[START], group[END] = start, listed
            group[FIRST], group[FIRST_LEFT] = first, first_left
            group[SECOND], group[SECOND_LEFT] = second, second_left
            group[SUITED_CARDS] = bit_count(int(suited_sets[runouts[start, SUITED]]))
            found += 1
    return listed, found

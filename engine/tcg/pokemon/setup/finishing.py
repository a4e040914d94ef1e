"""Finding a sure way to the goal within the turn: a depth-first search of the searches."""

import numpy as np

from ....bits import lowest_bit
from ....jit import Array, helper
from .layout import MOST_MOVES, STATE, TO_HAND, Record, record
from .turns import (
    ATTACH,
    PAY,
    PAYING,
    PLAYING,
    TAKE,
    USE,
    list_moves,
    make_move,
    meets_goal,
    on_board,
)

DEEPEST = 96
NO_WAY, GAVE_UP = -1, -2

_REMEMBERED = 1 << 12
_MIX = 0x2545F4914F6CDD1D
_SEARCH = record(
    ("calls steps", ()),
    ("count tried", (DEEPEST,)),
    ("moves", (DEEPEST, MOST_MOVES)),
    ("keys stamps", (_REMEMBERED,)),
)


def new_search() -> tuple[Record, Array]:
    """Working space for `finish`: its notes, and its stack of positions."""
    return np.zeros(1, _SEARCH)[0], np.zeros(DEEPEST, STATE)


@helper
def finish(table: Record, search: Record, stack: Array, most_steps: int) -> int:
    """The number of moves in a sure way from `stack[0]` to the goal, or `NO_WAY` or `GAVE_UP`.

    The way's positions are left in `stack`, and its moves are given by `move_at`.
    """
    search.calls += 1
    last_step = search.steps + most_steps
    depth, arriving = 0, True
    while depth >= 0:
        state = stack[depth]
        if arriving:
            search.steps += 1
            if search.steps > last_step or depth == DEEPEST - 1:
                return GAVE_UP
            search.tried[depth] = search.count[depth] = 0
            playing = state.phase == PLAYING
            if playing and meets_goal(table, state.hand, on_board(state), True):
                return depth
            if not playing or (_within_reach(table, state) and _is_new(search, state)):
                search.count[depth] = _worth_trying(table, state, search.moves[depth])
        arriving = search.tried[depth] < search.count[depth]
        if arriving:
            search.tried[depth] += 1
            stack[depth + 1] = state
            make_move(table, stack[depth + 1], move_at(search, depth))
        depth += 1 if arriving else -1
    return NO_WAY


@helper
def move_at(search: Record, depth: int) -> int:
    """The move being tried at a depth."""
    move: int = search.moves[depth, search.tried[depth] - 1]
    return move


@helper
def _within_reach(table: Record, state: Record) -> bool:
    """Whether the goal would be met if every search were free and took all that it can find."""
    usable = table.searchers & table.usable[state.turn] & ~state.used & ~state.spent
    reach = state.hand
    sources = (reach | (state.play | state.stadium) & table.each_turn | state.offer) & usable
    while sources:
        card = lowest_bit(sources)
        usable &= ~table.alike[card]
        reach |= table.fetches[card] & state.deck
        sources = (sources | reach) & usable
    return meets_goal(table, reach, reach | on_board(state), False)


@helper
def _is_new(search: Record, state: Record) -> bool:
    key = 0
    for zone in (state.hand, state.deck, state.play, state.attached, state.used, state.spent):
        key = (key ^ zone ^ key >> 29) * _MIX
    for zone in (state.fresh, state.offer, state.stadium, state.active):
        key = (key ^ zone ^ key >> 29) * _MIX
    slot = key >> 40 & _REMEMBERED - 1
    if search.keys[slot] == key and search.stamps[slot] == search.calls:
        return False
    search.keys[slot], search.stamps[slot] = key, search.calls
    return True


@helper
def _worth_trying(table: Record, state: Record, moves: Array) -> int:
    """List the moves, less those that draw and those that another move is sure to be as good as."""
    spare = state.hand & ~table.wanted & table.cost_mask[max(state.source, 0)]
    if state.phase == PAYING and spare:
        moves[0] = PAY << 12 | lowest_bit(spare)
        return 1
    kept = 0
    for place in range(list_moves(table, state, table.wanted, moves)):
        move = moves[place]
        verb, bit = move >> 12, 1 << (move & 63)
        if ATTACH <= verb <= USE and bit & table.random & table.usable[state.turn]:
            continue
        if verb == TAKE and not bit & table.wanted and not table.compulsory >> state.source & 1:
            # Any other card is good only for paying a later cost.
            costs = (state.hand | state.deck | on_board(state)) & table.costly & table.wanted
            if not costs or table.want_to[state.source, state.step] != TO_HAND:
                continue
        moves[kept] = move
        if verb == TAKE and bit & table.wanted:
            moves[kept], moves[0] = moves[0], move
        kept += 1
    return kept

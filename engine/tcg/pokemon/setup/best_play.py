"""The chance of the goal under best play from a position whose prizes are known: expectimax.

Positions are remembered by a 64-bit key that does not tell apart cards that are alike.
"""

import numpy as np

from ....bits import bit_count, lowest_bit
from ....jit import Array, helper
from .layout import MOST_MOVES, STATE, Record, record
from .turns import (
    DECKED_OUT,
    DRAW,
    DRAWING,
    PLAYING,
    drawable,
    list_moves,
    make_move,
    meets_goal,
    move_of,
    on_board,
)

_DEEPEST = 200
_MOST_REMEMBERED = 1 << 22
_MIX = 0x2545F4914F6CDD1D
_CERTAIN = 1 - 1e-13
_TREE = record(
    ("steps", ()),
    ("count tried key chance", (_DEEPEST,)),
    ("moves", (_DEEPEST, MOST_MOVES)),
    real="chance",
)
_MEMORY = record(("key chance", ()), real="chance")


def new_tree(positions: int) -> tuple[Record, Array, Array]:
    """Working space for `best_chance`: its notes, its stack, and a memory for some `positions`."""
    size = min(_MOST_REMEMBERED, 1 << positions.bit_length())
    return np.zeros(1, _TREE)[0], np.zeros(_DEEPEST, STATE), np.zeros(size, _MEMORY)


@helper
def key_of(table: Record, state: Record) -> int:
    """A position's key."""
    key: int = (((state.turn * 8 + state.phase) * 64 + state.left) * 8 + state.step) * _MIX + 1
    fresh = state.fresh & state.play if state.turn > 1 else 0
    active = state.active if table.active_only or table.leaves else 0
    source = 1 << state.source if state.source >= 0 else 0
    for cards in (
        state.hand, state.deck, state.play, state.attached, state.stadium, state.bottom,
        state.looked, state.under, fresh, state.used, fresh & state.used, active,
        active & fresh, active & state.used, state.offer, source, source & active,
    ):  # fmt: skip
        key = (key ^ key >> 32) * _MIX + 1
        while cards:
            kind = table.alike[lowest_bit(cards)]
            mark = (lowest_bit(kind) * 64 + bit_count(cards & kind)) * _MIX
            key += (mark ^ mark >> 29) * _MIX
            cards &= ~kind
    key = (key ^ key >> 32 ^ state.spent) * _MIX
    return int((key ^ key >> 32 ^ state.barred) * _MIX)


@helper
def slot_of(memory: Array, key: int) -> int:
    """Where a key is remembered. It takes the place of whichever was there."""
    return key >> 36 & len(memory) - 1


@helper
def best_chance(table: Record, tree: Record, path: Array, memory: Array, limit: int) -> float:
    """The best chance from `path[0]`, or -1 if `tree.steps` reaches `limit` first."""
    depth, arriving = 0, True
    while True:
        state = path[depth]
        if arriving:
            tree.steps += 1
            if tree.steps > limit or depth == _DEEPEST - 1:
                return -1.0
            _open(table, tree, memory, state, depth)
        chance = tree.chance[depth]
        arriving = tree.tried[depth] < tree.count[depth] and chance < _CERTAIN
        if arriving:
            path[depth + 1] = state
            make_move(table, path[depth + 1], tree.moves[depth, tree.tried[depth]])
            depth += 1
            continue
        if tree.count[depth]:
            remembered = memory[slot_of(memory, tree.key[depth])]
            remembered.key, remembered.chance = tree.key[depth], chance
        if depth == 0:
            return float(chance)
        depth -= 1
        if path[depth].phase == DRAWING:
            pool, card = drawable(path[depth]), tree.moves[depth, tree.tried[depth]] & 63
            tree.chance[depth] += chance * bit_count(pool & table.alike[card]) / bit_count(pool)
        else:
            tree.chance[depth] = max(tree.chance[depth], chance)
        tree.tried[depth] += 1


@helper
def _open(table: Record, tree: Record, memory: Array, state: Record, depth: int) -> None:
    """List a position's moves, unless its chance is plain or remembered."""
    tree.count[depth] = tree.tried[depth] = 0
    tree.chance[depth] = 0.0
    if state.phase == DECKED_OUT:
        return
    last = state.phase == PLAYING and state.turn == table.last_turn
    if last and meets_goal(table, state.hand, on_board(state), True):
        tree.chance[depth] = 1.0
        return
    key = tree.key[depth] = key_of(table, state)
    remembered = memory[slot_of(memory, key)]
    if remembered.key == key:
        tree.chance[depth] = remembered.chance
    elif state.phase != DRAWING:
        tree.count[depth] = list_moves(table, state, table.everything, tree.moves[depth])
    else:
        pool = drawable(state)
        while pool:
            card = lowest_bit(pool)
            pool &= ~table.alike[card]
            tree.moves[depth, tree.count[depth]] = move_of(DRAW, card)
            tree.count[depth] += 1

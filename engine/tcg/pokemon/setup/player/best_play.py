"""The chance of the goal under best play from a position whose prizes are known: expectimax."""

from typing import Annotated

from .....bits import bit_count
from .....jit import helper, kernel, outer_helper
from ....records import ZERO, Record, Rows, blanks
from ..rules.judging import has_won
from ..rules.moves import list_moves
from ..rules.playing import make_move
from ..rules.position import Move, Moves, Phase, Position, Verb, by_chance, full_key, in_play
from ..rules.steps import drawable
from ..rules.table import Table
from .sure_ways import GAVE_UP, NO_WAY, Search, sure_way

TOO_LONG = -1.0
"""In place of a chance, when the steps ran out."""

_DEEPEST = 240
_MOST_REMEMBERED = 1 << 22
_CERTAIN = 1 - 1e-13


class Remembered(Record):
    """A position's key and its chance. A new one takes the place of whichever was there."""

    key: int
    chance: float


class Tree(Record):
    """Working space. Its steps are counted in `search.steps`."""

    limit: int  # the number of steps at which to give up
    search: Search
    path: Annotated[Rows[Position], _DEEPEST + 1]
    moves: Annotated[Rows[Moves], _DEEPEST]


def new_memory(positions: int) -> Rows[Remembered]:
    """A memory that suits about this many positions."""
    return blanks(Remembered, min(_MOST_REMEMBERED, 1 << positions.bit_length()))


@helper
def slot_for(memory: Rows[Remembered], key: int) -> Remembered:
    """Where a key is remembered."""
    return memory[key >> 36 & len(memory) - 1]


@outer_helper
def best_chance(table: Table, tree: Tree, memory: Rows[Remembered], position: Position) -> float:
    """The best chance from a position, or `TOO_LONG`."""
    tree.path[0] = position
    return _chance_at(table, tree, memory, ZERO)


@kernel
def _chance_at(table: Table, tree: Tree, memory: Rows[Remembered], depth: int) -> float:
    """Like `best_chance`, from `tree.path[depth]`: the best over moves, and the mean over luck."""
    position, moves, search = tree.path[depth], tree.moves[depth], tree.search
    search.steps += 1
    if has_won(table, position):
        return 1.0
    if search.steps > tree.limit or depth == _DEEPEST - 1:
        return TOO_LONG
    key = full_key(table, position)
    if slot_for(memory, key).key == key:
        return slot_for(memory, key).chance
    chance = 0.0
    if _luck_is_over(table, position):
        found = sure_way(table, search, position, tree.limit - search.steps)
        if found == GAVE_UP:
            return TOO_LONG
        chance = 0.0 if found == NO_WAY else 1.0
    else:
        list_moves(table, position, table.playable, moves)
        for place in range(moves.count):
            tree.path[depth + 1] = position
            make_move(table, tree.path[depth + 1], moves.rows[place])
            after = _chance_at(table, tree, memory, depth + 1)
            if after == TOO_LONG:
                return TOO_LONG
            if by_chance(position):
                chance += after * _likelihood(table, position, moves.rows[place])
            else:
                chance = max(chance, after)
                if chance > _CERTAIN:
                    break
    slot = slot_for(memory, key)
    slot.key, slot.chance = key, chance
    return chance


@helper
def _luck_is_over(table: Table, position: Position) -> bool:
    """Whether it is the goal's turn, and no effect that is lucky can be reached on it."""
    if position.phase != Phase.PLAYING or position.turn != table.last_turn:
        return False
    cards = position.hand & ~position.spent | in_play(position) & ~position.used
    if cards & table.hints.searchers:
        cards |= (position.deck | position.discard | position.prizes) & ~position.spent
        cards |= position.pokemon | position.under
    return not cards & table.hints.lucky


@helper
def _likelihood(table: Table, position: Position, move: Move) -> float:
    if move.verb != Verb.DRAW:
        return 0.5
    pool = drawable(table, position)
    return bit_count(pool & table.cards[move.card].alike) / bit_count(pool)

"""Whether a position meets the goal."""

from .....bits import bit_count, lowest_bit
from .....jit import helper, routine
from .board import can_use_attack
from .position import Phase, Position, in_play
from .table import PartRow, Table


@helper
def has_won(table: Table, position: Position) -> bool:
    """Whether the player could stop here, on the goal's turn, and have met the goal."""
    at_rest = position.phase == Phase.PLAYING or position.phase == Phase.OVER
    return at_rest and position.turn == table.last_turn and _meets_goal(table, position)


@routine
def _meets_goal(table: Table, position: Position) -> bool:
    for row in range(table.way_count):
        way = table.ways[row]
        for place in range(way.part_count):
            part = way.parts[place]
            if not part.least <= _count(table, position, part) <= part.most:
                break
        else:
            return True
    return False


@helper
def _count(table: Table, position: Position, part: PartRow) -> int:
    cards = position.hand & part.in_hand | in_play(position) & part.in_play
    cards |= position.active & part.active
    attacks = part.attacks if position.phase == Phase.PLAYING else 0
    while attacks:
        if can_use_attack(table, position, table.attacks[lowest_bit(attacks)]):
            cards |= position.active
        attacks &= attacks - 1
    return bit_count(cards)

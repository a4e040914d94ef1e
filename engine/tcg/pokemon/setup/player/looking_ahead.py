"""Choosing moves by a best-first search of the legal ones, as far as the next turn of chance.

A line of play ends where luck comes in: at a draw, a coin, or the end of the turn. The search goes
on from the most promising position that it has seen, and plays the line whose end has the highest
estimate. It follows one line for as long as that promises to be the best, and then starts another.
The order of the search comes from the estimate too, so it knows no card by name.
"""

from typing import Annotated

from .....jit import helper, kernel, outer_helper
from ....records import ZERO, Cards, Record, Rows
from ..rules.board import bench_room
from ..rules.judging import has_won
from ..rules.moves import list_moves
from ..rules.playing import make_move
from ..rules.position import NONE, Move, Moves, Position, Verb, by_chance, holders_of, quick_key
from ..rules.table import Table
from .estimate import TOO_LATE, estimate
from .guide import Guide
from .sheet import Sheet

LONGEST_LINE = 160

_MOST_NODES = 2_048
_REMEMBERED = 1 << 12
_SHORTLIST = 2  # the plans that a search follows
_A_CHORE = (
    0.93  # A position is searched later by this much for each move that its plan still needs.
)
_SLACK = 0.8  # Early in a search, a line is followed while it has this much of the best chance.
_SETBACK = 0.5  # A move is not followed at once if it leaves less than this share of the chance.
_A_LONG_GAME = 3  # Once a game has taken this many times the patience, its searches are halved.
_CLEARLY = 1 + 1e-6


class Node(Record):
    """A position that the search has reached."""

    position: Position
    parent: int
    move: Move  # the one that led to it
    chance: float


class Lookahead(Record):
    """Working space. The line that is chosen is left in `line`."""

    # After this many positions, a search only follows the line that it is on. Twice as many are
    # allowed on the goal's turn, and twice as many again while no line has been found.
    patience: int
    estimates: int  # how many have been made, over all searches
    before_the_game: int  # how many had been made when this game began
    salt: int  # This changes with each search, so that earlier ones are forgotten.
    node_count: int
    nodes: Annotated[Rows[Node], _MOST_NODES]
    promise: Annotated[Rows[float], _MOST_NODES]  # of each node that is yet to be searched from
    best: int  # the node at the end of the best line so far
    moves: Moves
    visited: Annotated[Rows[int], _REMEMBERED]
    line: Annotated[Rows[Move], LONGEST_LINE]


@kernel
def draw_up_shortlist(table: Table, guide: Guide, position: Position, sheet: Sheet) -> bool:
    """Put the likeliest plans on the sheet's shortlist. Returns whether any is not too late."""
    sheet.shortlist_count = guide.plan_count
    for row in range(guide.plan_count):
        sheet.shortlist[row], sheet.chances[row] = row, TOO_LATE
    estimate(table, guide, position, sheet)
    count, ceiling = 0, 2.0
    while count < _SHORTLIST:
        best, highest = NONE, TOO_LATE
        for row in range(guide.plan_count):
            if highest < sheet.chances[row] < ceiling:
                best, highest = row, sheet.chances[row]
        if best == NONE:
            break
        sheet.shortlist[count], count, ceiling = best, count + 1, highest
    sheet.shortlist_count = count
    return count > 0


@outer_helper
def choose_line(
    table: Table, guide: Guide, position: Position, sheet: Sheet, search: Lookahead
) -> int:
    """The number of moves in the line to play, which is 0 if none ends in luck or in the goal."""
    search.salt += 1
    root = search.nodes[0]
    root.position, root.parent, root.chance = position, NONE, 0.0
    search.node_count, search.best, node = 1, NONE, 0
    patience = search.patience * (2 if position.turn == table.last_turn else 1)
    if search.estimates - search.before_the_game > _A_LONG_GAME * search.patience:
        patience //= 2
    while node != NONE:
        first_child = search.node_count
        if _expand(table, guide, sheet, search, node):
            break
        bar = search.nodes[search.best].chance if search.best != NONE else 0.0
        patient = search.node_count < patience * (1 if search.best != NONE else 2)
        bar = max(bar * _SLACK, search.nodes[node].chance * _SETBACK) if patient else bar * _CLEARLY
        node = _most_promising(search, first_child, bar)
        if node == NONE and patient:
            node = _most_promising(search, ZERO, 0.0)
    return _write_line(search)


@helper
def _most_promising(search: Lookahead, first: int, bar: float) -> int:
    """The best node to search from, of those from `first` on whose chance is over the bar."""
    node, highest = NONE, 0.0
    for row in range(first, search.node_count):
        if search.promise[row] >= highest and search.nodes[row].chance > bar:
            node, highest = row, search.promise[row]
    return node


@outer_helper
def _expand(table: Table, guide: Guide, sheet: Sheet, search: Lookahead, parent: int) -> bool:
    """Add each position that one move leads to. Returns True at once if one meets the goal."""
    search.promise[parent] = -1.0
    list_moves(table, search.nodes[parent].position, table.playable, search.moves)
    _drop_needless(table, guide, search.nodes[parent], search.moves)
    for place in range(min(search.moves.count, _MOST_NODES - search.node_count)):
        row = search.node_count
        node = search.nodes[row]
        node.position, node.parent = search.nodes[parent].position, parent
        node.move = search.moves.rows[place]
        make_move(table, node.position, node.move)
        if has_won(table, node.position):
            search.best = row
            return True
        key = quick_key(node.position)
        if search.visited[key >> 40 & _REMEMBERED - 1] == key + search.salt:
            continue
        search.visited[key >> 40 & _REMEMBERED - 1] = key + search.salt
        search.node_count += 1
        search.estimates += 1
        node.chance = estimate(table, guide, node.position, sheet)
        search.promise[row] = node.chance * _A_CHORE**sheet.chores
        if by_chance(node.position):
            search.promise[row] = -1.0
            if search.best == NONE or node.chance > search.nodes[search.best].chance * _CLEARLY:
                search.best = row
    return False


@helper
def _drop_needless(table: Table, guide: Guide, node: Node, moves: Moves) -> None:
    """Keep one of the moves that differ only in which idle card, or idle Pokémon, they use.

    A Fossil's discard is dropped too, for as long as it would gain nothing.
    """
    position, kept, took_idle, parked = node.position, 0, False, 0
    to_discard = table.hints.wanted_in_discard | guide.good_to_discard
    paying = position.owed > 0 and not to_discard & position.hand
    staying = _staying(table, guide, node)
    for place in range(moves.count):
        move = moves.rows[place]
        card = 1 << move.card if move.card != NONE else 0
        if move.verb == Verb.USE and card & staying:
            continue
        if move.verb == Verb.TAKE and move.target == NONE and card & guide.idle:
            if paying and card & position.hand:
                moves.rows[0], moves.count = move, 1
                return
            if took_idle:
                continue
            took_idle = True
        elif move.target != NONE and card & table.energies and not table.cards[move.card].effects:
            on_idle = not (guide.leading | position.active) >> move.target & 1
            if on_idle and card & parked:
                continue
            parked |= card if on_idle else 0
        moves.rows[kept] = move
        kept += 1
    moves.count = kept


@helper
def _staying(table: Table, guide: Guide, node: Node) -> Cards:
    """The Pokémon, such as Fossils, that gain nothing by leaving until their place is needed.

    One may leave at any point if it holds Energy that an effect could attach again. Any other
    card that it holds is seldom of use in the discard pile, so that is tried as a first move only.
    """
    position = node.position
    staying = guide.leavers & position.pokemon & ~position.active
    if not staying or table.hints.has_most or bench_room(table, position) < guide.most_benched:
        return 0
    useful = position.attached & (-1 if node.parent == NONE else guide.good_to_discard)
    return staying & ~holders_of(position, useful)


@helper
def _write_line(search: Lookahead) -> int:
    length, node = 0, search.best
    while node > 0:
        length, node = length + 1, search.nodes[node].parent
    node = search.best
    for place in range(length - 1, -1, -1):
        if place < LONGEST_LINE:
            search.line[place] = search.nodes[node].move
        node = search.nodes[node].parent
    return min(length, LONGEST_LINE)

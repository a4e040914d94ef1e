"""Finding a way to the goal within its turn that needs no luck: a depth-first search."""

from typing import Annotated

from .....bits import bit_count, lowest_bit
from .....jit import helper, kernel, outer_helper
from ....records import ZERO, Cards, Record, Rows
from ...effects.vocabulary import Action, Zone
from ..rules.judging import has_won
from ..rules.moves import list_moves
from ..rules.playing import make_move
from ..rules.position import (
    MOST_MOVES,
    NONE,
    Move,
    Moves,
    Phase,
    Position,
    Verb,
    by_chance,
    in_play,
    quick_key,
)
from ..rules.steps import current_step
from ..rules.table import Table
from .reach import Reach, within_reach

DEEPEST = 160
NO_WAY, GAVE_UP = -1, -2

_REMEMBERED = 1 << 14
# Kinds of move, in the order in which they are tried.
_PLACING, _DIRECT, _ROUNDABOUT, _EXTRA, _SPARE, _POINTLESS = range(6)


class Prospects(Record):
    """What might still help, as it stood before the effect under way began."""

    cards: Cards
    plays: Cards  # those of them that it might help to play now
    lacking: Cards  # those that the goal counts, and may be short of
    next_active: Cards  # the Pokémon that it might help to make Active
    less_can_help: bool  # whether there can be any point in having fewer cards


class Search(Record):
    """Working space. A way that is found is left in `way`, and its positions in `path`."""

    steps: int
    limit: int  # the value of `steps` at which to give up
    salt: int  # This changes with each search, so that earlier ones are forgotten.
    reach: Reach
    narrower: Reach
    way: Annotated[Rows[Move], DEEPEST]
    path: Annotated[Rows[Position], DEEPEST + 1]
    moves: Annotated[Rows[Moves], DEEPEST]
    prospects: Annotated[Rows[Prospects], DEEPEST + 1]  # at each depth
    kinds: Annotated[Rows[int], MOST_MOVES]  # of the moves that are being put in order
    visited: Annotated[Rows[int], _REMEMBERED]


@outer_helper
def sure_way(table: Table, search: Search, position: Position, most_steps: int) -> int:
    """The number of moves in a sure way to the goal, or `NO_WAY`, or `GAVE_UP` after some steps."""
    search.salt += 1
    search.limit = search.steps + most_steps
    search.path[0] = position
    first = search.prospects[0]  # This holds if the search starts in the middle of an effect.
    first.cards = first.plays = first.lacking = first.next_active = table.everything
    first.less_can_help = True
    return _explore(table, search, ZERO)


@kernel
def _explore(table: Table, search: Search, depth: int) -> int:
    """Like `sure_way`, for a search that has come as far as `search.path[depth]`."""
    position, moves = search.path[depth], search.moves[depth]
    search.steps += 1
    if has_won(table, position):
        return depth
    if search.steps > search.limit or depth == DEEPEST - 1:
        return GAVE_UP
    if by_chance(position):
        return NO_WAY
    key = quick_key(position)
    if search.visited[key >> 40 & _REMEMBERED - 1] == key + search.salt:
        return NO_WAY
    search.visited[key >> 40 & _REMEMBERED - 1] = key + search.salt
    prospects = search.prospects[depth]
    if position.phase == Phase.PLAYING:
        if not within_reach(table, position, search.reach, search.narrower):
            return NO_WAY
        _weigh_prospects(table, position, search.reach, prospects)
    list_moves(table, position, prospects.plays & table.playable, moves)
    _put_in_order(table, position, prospects, moves, search.kinds)
    for place in range(moves.count):
        search.way[depth] = moves.rows[place]
        search.path[depth + 1], search.prospects[depth + 1] = position, prospects
        make_move(table, search.path[depth + 1], search.way[depth])
        found = _explore(table, search, depth + 1)
        if found != NO_WAY:
            return found
    return NO_WAY


@helper
def _weigh_prospects(table: Table, position: Position, reach: Reach, prospects: Prospects) -> None:
    """Fill in what might still help, given all that is within reach."""
    prospects.less_can_help = (
        table.hints.has_most or reach.effects & table.hints.emptying_effects != 0
    )
    if prospects.less_can_help:
        prospects.cards = table.everything if table.hints.emptying_effects else table.hints.wanted
        prospects.plays, prospects.lacking = prospects.cards, table.hints.named
        prospects.next_active = table.everything
        return
    # Some effects depend on who is Active. Otherwise only the goal's Pokémon is worth switching in.
    has_to_step_back = reach.effects & table.hints.bench_effects and position.active & reach.leaders
    anyone = has_to_step_back or reach.effects & table.hints.active_effects
    prospects.next_active = table.everything if anyone else reach.leaders & ~position.active
    cards = table.hints.wanted & ~(table.evolutions & ~reach.placeable & ~position.pokemon)
    cards &= ~(position.spent & table.supporters)
    if not prospects.next_active:
        cards &= ~table.hints.only_switchers
    if not (reach.cards | in_play(position)) & table.hints.hasty:
        cards &= ~table.hints.only_parents
    cards |= table.hints.held_for_the_goal
    prospects.cards = cards & ~_idle_searchers(table, position, reach, cards)
    # A search for a card that is already at hand can wait until that card has been discarded.
    surplus = _surplus(table, position, reach)
    prospects.lacking, prospects.plays = table.hints.named & ~surplus, prospects.cards
    if surplus:
        prospects.plays &= (
            ~_idle_searchers(table, position, reach, cards & ~surplus) | position.offer
        )


@helper
def _surplus(table: Table, position: Position, reach: Reach) -> Cards:
    """The goal's plain cards of which every part that counts them already has enough at hand."""
    ready = reach.placeable & position.hand & ~table.hints.choosy
    lacking = table.hints.choosy | table.hints.enablers
    for row in range(table.way_count):
        way = table.ways[row]
        for place in range(way.part_count):
            part = way.parts[place]
            if part.active or part.attacks:
                return 0
            cards = position.hand & part.in_hand | (in_play(position) | ready) & part.in_play
            lacking |= part.in_play if bit_count(cards) < part.least else 0
    return table.hints.named & ~lacking


@helper
def _idle_searchers(table: Table, position: Position, reach: Reach, useful: Cards) -> Cards:
    """Those of some useful cards that only search, and no longer lead to any of the others."""
    idle, before = table.hints.only_searchers & useful, 0
    while idle != before:
        before, effects = idle, table.hints.sure_effects
        pays = table.hints.payers & useful & ~idle & (reach.placeable | in_play(position))
        while effects:
            effect = table.effects[lowest_bit(effects)]
            effects &= effects - 1
            stock = effect.from_deck & position.deck
            stock |= effect.from_elsewhere & (
                position.discard | position.prizes | position.attached
            )
            if stock & useful & ~idle or (pays and effect.gives_fodder):
                idle &= ~effect.owners
    return idle


@helper
def _put_in_order(
    table: Table, position: Position, prospects: Prospects, moves: Moves, kinds: Rows[int]
) -> None:
    """Keep the moves that are worth trying, with those that go straight for the goal first.

    That finds a way sooner, and one that takes fewer cards from the deck, which matters to a count.
    A card that is of no use is only good for paying a cost, and any one does as well as another.
    """
    paying = position.phase == Phase.CHOOSING and position.owed > 0
    if paying:
        step = current_step(table, position)
        paying = step.source == Zone.HAND and step.to != Zone.ATTACHED
    listed, present = moves.count, 0
    for place in range(listed):
        kinds[place] = _kind_of(
            table, position, prospects, moves.rows[place], present >> _DIRECT & 1
        )
        present |= 1 << kinds[place]
    if paying and present >> _SPARE & 1 and not table.hints.wanted_in_discard & position.hand:
        present = 1 << _SPARE
    for kind in range(_POINTLESS):
        for place in range(listed if present >> kind & 1 else 0):
            if kinds[place] == kind:
                moves.rows[moves.count] = moves.rows[place]
                moves.count += 1
                if kind == _SPARE:
                    break
    moves.count -= listed
    for place in range(moves.count):
        moves.rows[place] = moves.rows[listed + place]


@helper
def _kind_of(
    table: Table, position: Position, prospects: Prospects, move: Move, has_direct: int
) -> int:
    """How a move helps. It is pointless if it needs luck, or can do no better than another."""
    if move.effect != NONE:
        effect = table.effects[move.effect]
        direct = effect.from_deck & position.deck & prospects.lacking
        return _POINTLESS if effect.lucky else _DIRECT if direct else _ROUNDABOUT
    switches = move.verb == Verb.RETREAT
    if position.phase == Phase.CHOOSING:
        step = current_step(table, position)
        switches = step.action == Action.SWITCH
        if move.verb == Verb.STOP:  # One more card in the hand does no harm.
            harmless = step.to == Zone.HAND and not (step.different or prospects.less_can_help)
            return _POINTLESS if has_direct and harmless else _ROUNDABOUT
        if move.verb == Verb.TAKE and not prospects.cards >> move.card & 1:
            fodder = step.to == Zone.HAND and table.hints.payers != 0
            return _SPARE if position.owed or fodder else _POINTLESS
    if switches:
        return _ROUNDABOUT if prospects.next_active >> move.target & 1 else _POINTLESS
    if move.card == NONE:
        return _ROUNDABOUT
    elsewhere = move.verb == Verb.ATTACH and not position.active >> move.target & 1
    if elsewhere and table.hints.only_switchers >> move.card & 1:
        return _ROUNDABOUT if prospects.next_active == table.everything else _POINTLESS
    if move.verb != Verb.TAKE or move.target != NONE:
        return _PLACING if table.hints.named >> move.card & 1 else _ROUNDABOUT
    if position.hand >> move.card & 1:  # It pays a cost.
        return _ROUNDABOUT if table.hints.named >> move.card & 1 else _DIRECT
    if prospects.lacking >> move.card & 1:
        return _DIRECT
    return _ROUNDABOUT if (prospects.plays & ~table.hints.named) >> move.card & 1 else _EXTRA

"""Playing a land, casting a spell or using an ability, and all that follows from it.

Anything that shows the top of the library is left to the game, which reads the move's events.
"""

from typing import Annotated

from ....jit import helper, outer_helper, routine
from ...records import Record, Rows
from ..effects.vocabulary import Place
from .pool import Till, add_units, filter_for, remove_unit, spend
from .position import (
    MOST_EVENTS,
    MOST_IN_PLAY,
    MOST_STORED,
    Event,
    Position,
    Verb,
    add_permanent,
    from_board,
    from_hand,
    gather,
    granted_to_lands,
    holding,
    kept_for_the_spell,
    to_hand,
    twin_in_play,
)
from .table import NONE, Find, Table, Use, Way
from .wishes import Wishes, best_land, enters_tapped

LOOKS_AHEAD = 5
"""The most turns that a search for a sure way covers."""


class Scratch(Record):
    """The player's working space."""

    till: Till
    wishes: Wishes
    next_turn: Position
    after_the_draw: Position
    turns_tried: int
    has_searched: bool  # whether any move of this game, made or imagined, searched the library
    line: Annotated[Rows[Position], LOOKS_AHEAD]  # one for each turn of a search for a sure way


@helper
def kind_used(position: Position, way: int, place: int) -> int:
    """The kind of a move's card, whose place is on the battlefield or in the hand."""
    return position.board[place].kind if way == Way.SACRIFICED else position.hand[place]


@routine
def is_possible(table: Table, scratch: Scratch, position: Position, way: int, place: int) -> bool:
    """Whether a move can be paid for. If so, the till's first pool is ready to pay for it."""
    use, till = table.kinds[kind_used(position, way, place)].uses[way], scratch.till
    till.pools[0] = position.pool
    if way == Way.SACRIFICED:  # The permanent cannot make mana as well.
        if use.taps and position.board[place].ready > position.turn:
            return False
        own = till.pools[1]
        own.count = own.filter_count = 0
        add_permanent(table, position, place, granted_to_lands(table, position), own)
        if own.count and not remove_unit(till.pools[0], own.units[0]):
            return False
    return use.price.total == 0 or filter_for(till, use.price)


@routine
def make_move(table: Table, scratch: Scratch, position: Position, way: int, place: int) -> None:
    """Make a move that is possible."""
    card = kind_used(position, way, place)
    kind, tapped = table.kinds[card], False
    price = kind.uses[way].price
    if price.total or way == Way.SACRIFICED:
        is_possible(table, scratch, position, way, place)
        position.pool = scratch.till.pools[0]
    if price.total:
        spend(position.pool, scratch.till.pools[1], price, table.price)
        position.has_spent = True
    position.event_count = 0
    if way == Way.SACRIFICED:
        from_board(position, place)
    else:
        from_hand(position, place)
    _note(position, way, card, False)
    if kind.is_land and way == Way.PLAYED:
        tapped = position.drops == 0
        position.tapped_drops -= tapped
        position.drops -= not tapped
        position.events[0].tapped = tapped
        for other in range(position.board_size - 1, -1, -1):
            if table.kinds[position.board[other].kind].fleeting:
                _give_up(position, other, Verb.LOST)
    done = 0
    while done < position.event_count:
        event = position.events[done]
        done += 1
        if event.verb > Verb.FETCHED:
            continue
        has_room = position.board_size < MOST_IN_PLAY
        if way_of(event) == Way.PLAYED and table.kinds[event.kind].stays and has_room:
            _enter(table, scratch, position, event)
        _resolve(table, scratch, position, table.kinds[event.became].uses[way_of(event)])


@helper
def way_of(event: Event) -> int:
    """Which of its card's uses an event sets off. A fetched land enters like one that is played."""
    return Way.PLAYED.value if event.verb == Verb.FETCHED else event.verb


@helper
def _note(position: Position, verb: int, kind: int, tapped: bool) -> None:
    event = position.events[min(position.event_count, MOST_EVENTS - 1)]
    event.verb, event.kind, event.became, event.tapped = verb, kind, kind, tapped
    position.event_count = min(position.event_count + 1, MOST_EVENTS)


@outer_helper
def _enter(table: Table, scratch: Scratch, position: Position, event: Event) -> None:
    kind = table.kinds[event.kind]
    event.tapped |= enters_tapped(table, position, kind)
    if kind.variants or kind.copies:
        wishes = scratch.wishes
        for variant in range(event.kind + 1, event.kind + 1 + kind.variants):
            wishes.offered[variant] = True
        for place in range(position.board_size if kind.copies else 0):
            other = position.board[place].kind
            wishes.offered[other] = table.kinds[other].is_land and not table.kinds[other].legend
        chosen = best_land(table, position, wishes, position.turn == table.last_turn)
        event.became = event.kind if chosen == NONE else chosen
    kind = table.kinds[event.became]
    twin = twin_in_play(table, position, kind)
    if twin != NONE:
        _give_up(position, twin, Verb.LOST)
    place = position.board_size
    permanent = position.board[place]
    permanent.kind, permanent.since = event.became, position.turn
    permanent.ready = position.turn + event.tapped
    position.board_size += 1
    position.drops += kind.drops
    if position.has_spent or not kind.changes_others:
        add_permanent(table, position, place, granted_to_lands(table, position), position.pool)
    else:
        gather(table, position, position.pool)


@outer_helper
def _resolve(table: Table, scratch: Scratch, position: Position, use: Use) -> None:
    for given in range(use.sacrifices + use.returns):
        place = _spare_land(table, position)
        if place != NONE:
            _give_up(position, place, Verb.LOST if given < use.sacrifices else Verb.RETURNED)
    for row in range(use.find_count):
        _search(table, scratch, position, use.finds[row])
    position.drops += use.drops
    position.tapped_drops += use.tapped_drops
    if use.adds.count:
        add_units(position.pool, use.adds.count, use.adds.first, use.adds.rest)
        position.has_spent = True
    for _ in range(min(use.stores.count, MOST_STORED - position.stored_count)):
        position.stored[position.stored_count] = use.stores.first
        position.stored_count += 1
        unit = kept_for_the_spell(table, position, use.stores.first)
        add_units(position.pool, 1, unit, unit)


@helper
def _give_up(position: Position, place: int, verb: int) -> None:
    """Lose a land, or return it to the hand. It is tapped for mana first."""
    kind = from_board(position, place)
    position.has_spent = True
    _note(position, verb, kind, False)
    if verb == Verb.RETURNED:
        to_hand(position, kind)


@helper
def _spare_land(table: Table, position: Position) -> int:
    """The place of the land that will be missed least."""
    spare, lowest = NONE, 0
    for place in range(position.board_size):
        kind = table.kinds[position.board[place].kind]
        rank = kind.rank + 200 * kind.tapped + 1_000 * kind.promise.count
        if kind.is_land and (spare == NONE or rank < lowest):
            spare, lowest = place, rank
    return spare


@helper
def can_find(table: Table, position: Position, find: Find) -> bool:
    """Whether the library still has a land for a search."""
    card = 1
    while card < table.kind_count and not _is_found(table, position, find, card):
        card += 1
    return card < table.kind_count


@helper
def _is_found(table: Table, position: Position, find: Find, card: int) -> bool:
    return position.left[card] > 0 and table.kinds[card].card_tags & find.tag != 0


@outer_helper
def _search(table: Table, scratch: Scratch, position: Position, find: Find) -> None:
    scratch.has_searched = True
    for card in range(table.kind_count):
        scratch.wishes.offered[card] = _is_found(table, position, find, card)
    tapped = find.to == Place.TAPPED and not holding(table, position, find.untaps, True)
    turns_left = table.last_turn - position.turn
    needed_now = turns_left + position.drops <= 1 if find.to == Place.HAND else turns_left == 0
    card = best_land(table, position, scratch.wishes, needed_now)
    if card != NONE:
        position.left[card] -= 1
        _note(position, Verb.TUTORED if find.to == Place.HAND else Verb.FETCHED, card, tapped)
        if find.to == Place.HAND:
            to_hand(position, card)

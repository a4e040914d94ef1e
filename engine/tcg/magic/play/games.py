"""Playing games from their deals. This is the only part of the kernel that sees the library.

A deal is a row of cards, each given by its place in the deck. Its first seven are the hand.
"""

from typing import Annotated

import numpy as np

from ....bits import next_below
from ....jit import Array, helper, kernel, outer_helper, routine
from ...cards import MAX_CARDS
from ...records import ZERO, Byte, Record, Rows
from ..effects.vocabulary import Rest
from ..mulligans import HAND, LANDS_WANTED
from .moves import Scratch, make_move, way_of
from .player import next_move
from .pool import can_pay
from .position import Position, Verb, begin_turn, to_hand
from .table import IDLE, NONE, Peek, Short, Table
from .wishes import desire, take_stock

MOST_SEEN, _LONGEST_LOG, _MOST_MOVES = 8, 400, 40


class Entry(Record):
    """One line of a game's log."""

    verb: Byte
    kind: Byte
    became: Byte
    tapped: bool
    card: Short  # for a card that leaves the library


class Outcome(Record):
    """How a game went."""

    paid: bool
    lands: Byte  # those that came to hand by the last turn
    searched: bool
    depth: Short  # how far into its deal the game had read when it was decided
    ways: int  # When games are counted, the chance of these draws is `ways` in `among`.
    among: int


class Game(Record):
    """The game being played."""

    counting: bool  # whether a deal's draws stand for every card of their kinds
    is_told: bool  # whether it goes on once it is certain, so that its log is whole
    position: Position
    start: Position
    scratch: Scratch
    outcome: Outcome
    depth: int  # how far into its deal it has read
    owed: int  # the draws that come before the next turn
    stream: int
    size: int  # of the library
    taken: Annotated[Rows[Byte], MAX_CARDS]  # the cards that the rest of the deal no longer has
    top_count: int
    top: Annotated[Rows[Short], 4 * MOST_SEEN]  # those known to be on top, the next one last
    shuffled_in: int  # how many of `under` have been shuffled back among the others
    under_count: int
    under: Annotated[Rows[Short], MAX_CARDS]  # those that were put on the bottom
    seen: Annotated[Rows[Short], MOST_SEEN]
    lifted: int  # how many of `seen` are off the library while it is still being looked at
    length: int
    log: Annotated[Rows[Entry], _LONGEST_LOG]


@kernel
def play_games(
    table: Table, game: Game, deals: Array, put_back: Array, numbers: Array, outcomes: Rows[Outcome]
) -> None:
    """Play the deals with these numbers. `put_back` is how many cards each must bottom."""
    for kind in range(table.kind_count):
        game.start.left[kind] = 0
    for card in range(table.card_count):
        game.start.left[table.kind_of[card]] += 1
    for row in range(len(numbers)):
        deal, position = deals[numbers[row]], game.position
        game.stream = numbers[row]
        _keep(table, game, deal, put_back[numbers[row]])
        for turn in range(1, table.last_turn + 1):
            if not game.outcome.paid:
                begin_turn(table, position)
                _log(game, Verb.NEW_TURN, IDLE, NONE)
            for _ in range(game.owed + (turn > 1 or table.draws_at_once)):
                _draw(table, game, _next_card(table, game, deal))
            game.owed = 0
            if not game.outcome.paid:
                game.outcome.paid = _play_turn(table, game, deal)
                game.outcome.depth, game.outcome.searched = game.depth, game.scratch.has_searched
        outcomes[row] = game.outcome


@helper
def _log(game: Game, verb: int, kind: int, card: int) -> Entry:
    entry = game.log[game.length]
    entry.verb, entry.kind, entry.became, entry.tapped, entry.card = verb, kind, kind, False, card
    game.length = min(game.length + (not game.outcome.paid), _LONGEST_LOG - 1)
    return entry


@helper
def _keep(table: Table, game: Game, deal: Array, put_back: int) -> None:
    """Take the opening hand. Lands beyond three go back first, and then spells."""
    game.position = game.start
    position, outcome = game.position, game.outcome
    outcome.lands, game.length, game.depth = 0, 0, HAND
    game.owed = game.top_count = game.under_count = game.shuffled_in = 0
    outcome.paid, game.scratch.has_searched, outcome.ways, outcome.among = False, False, 1, 1
    game.size, lands, back = table.card_count, 0, 0
    for card in range(table.card_count):
        game.taken[card] = False
    for place in range(HAND):
        lands += table.kinds[table.kind_of[deal[place]]].is_land
        game.taken[deal[place]] = True
    for _ in range(put_back):
        spare, lowest = 0, 1 << 30
        for place in range(HAND):
            kind = table.kinds[table.kind_of[deal[place]]]
            rank = kind.rank + 1_000 * (kind.is_land != (lands > LANDS_WANTED))
            if rank < lowest and not back >> place & 1:
                spare, lowest = place, rank
        back |= 1 << spare
        lands -= table.kinds[table.kind_of[deal[spare]]].is_land
    for place in range(HAND):
        if back >> place & 1:
            _put_under(table, game, deal[place])
        else:
            _draw(table, game, deal[place])
    for place in range(len(table.commanders)):
        if table.commanders[place] != IDLE:
            to_hand(position, table.commanders[place])


@helper
def _put_under(table: Table, game: Game, card: int) -> None:
    game.under[game.under_count] = card
    game.under_count += 1
    _log(game, Verb.PUT_BACK, table.kind_of[card], card)


@helper
def _draw(table: Table, game: Game, card: int) -> None:
    if card != NONE:
        kind = table.kind_of[card]
        game.position.left[kind] -= 1
        game.size -= 1
        game.outcome.lands += table.kinds[kind].is_land
        to_hand(game.position, kind)
        _log(game, Verb.DRAWN, kind, card)


@routine
def _next_card(table: Table, game: Game, deal: Array) -> int:
    """Lift the top card off the library, or return `NONE` if only those on the bottom are left."""
    outcome, unshuffled = game.outcome, game.under_count - game.shuffled_in
    if game.counting and game.depth < len(deal):
        card = int(deal[game.depth])
        game.depth += 1
        copies = game.position.left[table.kind_of[card]]
        for place in range(game.shuffled_in, game.under_count):
            copies -= table.kind_of[game.under[place]] == table.kind_of[card]
        outcome.ways *= max(0, copies)
        outcome.among *= max(1, game.size - unshuffled)
        return card if copies > 0 else NONE
    if game.top_count:
        game.top_count -= 1
        return game.top[game.top_count]
    if game.shuffled_in and not game.counting:
        state, drawn = next_below(np.uint64(game.stream), game.size - unshuffled - game.lifted)
        game.stream, place = int(np.int64(state)), int(np.int64(drawn))
        if place < game.shuffled_in:
            return _lift_from_under(game, place)
    while game.depth < len(deal):
        card = int(deal[game.depth])
        game.depth += 1
        if not game.taken[card]:
            game.taken[card] = True
            return card
    return NONE


@helper
def _lift_from_under(game: Game, place: int) -> int:
    """Take out one of the cards that were shuffled back in."""
    card = game.under[place]
    game.shuffled_in -= 1
    game.under_count -= 1
    game.under[place] = game.under[game.shuffled_in]
    game.under[game.shuffled_in] = game.under[game.under_count]
    return card


@helper
def _shuffle(game: Game) -> None:
    """The rest of the deal is in random order already, so only known cards have to be mixed in."""
    for place in range(game.top_count):
        game.under[game.under_count] = game.top[place]
        game.under_count += 1
    game.top_count, game.shuffled_in = 0, game.under_count


@helper
def _take_out(table: Table, game: Game, kind: int) -> int:
    """Take a card of a kind out of the library, without regard to where it lies."""
    _shuffle(game)
    game.size -= 1
    if game.counting:
        return NONE
    for place in range(game.under_count):
        if table.kind_of[game.under[place]] == kind:
            return _lift_from_under(game, place)
    card = 0
    while table.kind_of[card] != kind or game.taken[card]:
        card += 1
    game.taken[card] = True
    return card


@outer_helper
def _play_turn(table: Table, game: Game, deal: Array) -> bool:
    """Play until the spell can be paid for, or until there is nothing more worth doing."""
    position, scratch = game.position, game.scratch
    for _ in range(_MOST_MOVES):
        if can_pay(scratch.till, position.pool, table.price):
            return True
        way, place, is_sure = next_move(table, scratch, position)
        if is_sure and not game.is_told:
            return True
        if place == NONE:
            break
        make_move(table, scratch, position, way, place)
        for row in range(position.event_count):
            event, card = position.events[row], NONE
            if event.verb == Verb.FETCHED or event.verb == Verb.TUTORED:
                card = _take_out(table, game, event.kind)
                game.outcome.lands += event.verb == Verb.TUTORED
            entry = _log(game, event.verb, event.kind, card)
            entry.became, entry.tapped = event.became, event.tapped
        for row in range(position.event_count):
            event = position.events[row]
            if event.verb <= Verb.FETCHED:
                use = table.kinds[event.became].uses[way_of(event)]
                for peek in range(use.peek_count):
                    if use.peeks[peek].later:
                        game.owed += use.peeks[peek].takes
                    else:
                        _look(table, game, deal, use.peeks[peek])
                for _ in range(min(use.discards, position.idle)):
                    position.idle -= 1
                    _log(game, Verb.THROWN_AWAY, IDLE, NONE)
    return False


@outer_helper
def _look(table: Table, game: Game, deal: Array, peek: Peek) -> None:
    position, wishes, count = game.position, game.scratch.wishes, ZERO
    for _ in range(min(peek.sees, MOST_SEEN)):
        card = _next_card(table, game, deal)
        if card != NONE:
            game.seen[count] = card
            count += 1
            game.lifted = count
    game.lifted = 0
    for _ in range(peek.takes):
        if peek.sees > peek.takes:
            take_stock(table, position, wishes)
        best = _most_wanted(table, game, count, peek.tag, ZERO)
        if best != NONE:
            _draw(table, game, game.seen[best])
            count -= 1
            game.seen[best] = game.seen[count]
    if count and peek.rest != Rest.AWAY:
        take_stock(table, position, wishes)
    delay, kept = int(not peek.draw_follows), 0
    while count:  # The most wanted is dealt with first, so that it ends up on top.
        best = _most_wanted(table, game, count, ZERO, delay)
        card, count = game.seen[best], count - 1
        game.seen[best] = game.seen[count]
        is_wanted = desire(table, position, wishes, table.kind_of[card], delay) > 0
        has_to = peek.rest == Rest.STAY or (peek.rest == Rest.STAY_OR_SHUFFLE and kept > 0)
        if peek.rest != Rest.AWAY and (is_wanted or has_to) and game.top_count < len(game.top):
            for place in range(game.top_count, game.top_count - kept, -1):
                game.top[place] = game.top[place - 1]
            game.top[game.top_count - kept] = card
            game.top_count, kept = game.top_count + 1, kept + 1
            _log(game, Verb.LEFT_ON_TOP, table.kind_of[card], card)
        else:
            _put_under(table, game, card)
    if peek.rest == Rest.STAY_OR_SHUFFLE and not kept:
        _shuffle(game)
        _log(game, Verb.SHUFFLED, IDLE, NONE)


@routine
def _most_wanted(table: Table, game: Game, count: int, tag: int, delay: int) -> int:
    """The place of the best of the cards seen, among those with a tag if one is given."""
    best, highest = NONE, -1
    for place in range(count):
        card = table.kind_of[game.seen[place]]
        kind = table.kinds[card]
        # Among cards that are not wanted, one that does something is still the better.
        worth = 2 * desire(table, game.position, game.scratch.wishes, card, delay) + (card != IDLE)
        if worth > highest and (not tag or kind.card_tags & tag):
            best, highest = place, worth
    return best

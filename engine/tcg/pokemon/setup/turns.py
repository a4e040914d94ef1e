"""The rules of play: which moves a position allows, and what each does.

A move is one small step, such as playing a card, discarding one card of its cost, or taking one
card from the deck. A draw is a move too, made by chance. The deck has no order, so nothing that
chooses a move can see one.
"""

from ....bits import bit_count, highest_bit, lowest_bit
from ....jit import Array, helper, kernel
from .layout import BOTTOM, KEEP, MOST_IN_PLAY, SHUFFLE, TO_BENCH, TO_HAND, Record

# Phases.
STARTING, PLAYING, PAYING, DRAWING, TAKING, CLEARING, PROMOTING, DECKED_OUT = range(8)
# Verbs.
START, BENCH, EVOLVE, CANDY, ATTACH, PLAY, USE, END, PAY, TAKE, STOP, DRAW, PROMOTE = range(13)

NO_SOURCE = -1


@helper
def move_of(verb: int, card: int) -> int:
    """A move as one number. An evolution adds the Pokémon that evolves, shifted by six bits."""
    return verb << 12 | card


@helper
def on_board(state: Record) -> int:
    """The cards in play. A Pokémon that has evolved counts as its evolution alone."""
    cards: int = state.play | state.attached | state.stadium
    return cards


@helper
def meets_goal(table: Record, hand: int, board: int, at_most: bool) -> bool:
    """Whether these cards meet the goal. Without `at_most`, its upper bounds are ignored."""
    for way in range(table.way_count):
        for part in range(table.part_count[way]):
            held = bit_count(
                hand & table.part_held[way, part] | board & table.part_played[way, part]
            )
            if held < table.part_least[way, part] or (
                at_most and held > table.part_most[way, part]
            ):
                break
        else:
            return True
    return False


@helper
def drawable(state: Record) -> int:
    """The cards that the next draw may be. Those put under the deck come last."""
    unseen: int = state.deck & ~state.looked
    return (unseen & ~state.bottom) or unseen


@helper
def _takeable(table: Record, state: Record) -> int:
    source, step = state.source, state.step
    if table.want_to[source, step] == TO_BENCH and bit_count(state.play) == MOST_IN_PLAY:
        return 0
    cards: int = state.looked if table.look[source] else state.deck
    cards &= table.want_mask[source, step] & ~state.barred
    return int(cards)


@helper
def _can_use(table: Record, state: Record, card: int) -> bool:
    """Whether a card's effect has its conditions met, its cost in hand and something to do."""
    bit = 1 << card
    others = state.hand & ~bit
    if not bit & table.usable[state.turn] & ~state.used or not state.play & table.needs[card]:
        return False
    if bit & table.active_only & ~state.active or (bit & table.leaves and state.play == bit):
        return False
    if bit_count(others & table.cost_mask[card]) < table.cost[card]:
        return False
    fate = table.hand_goes[card]
    if (
        table.up_to[card]
        and fate == KEEP
        and bit_count(others) - table.cost[card] >= table.up_to[card]
    ):
        return False
    if table.want_to[card, 0] == TO_BENCH and bit_count(state.play) == MOST_IN_PLAY:
        return False
    return bool(state.deck or (others and fate in (SHUFFLE, BOTTOM)))


@helper
def list_moves(table: Record, state: Record, allowed: int, moves: Array) -> int:
    """Fill `moves` with the player's choices, and return how many there are.

    Only cards in `allowed` are played. Ending the last turn is not a move.
    """
    if state.phase == PLAYING:
        return _list_plays(table, state, allowed, moves)
    if state.phase == STARTING:
        verb, cards = START, state.hand & table.starters
    elif state.phase == PROMOTING:
        verb, cards = PROMOTE, state.play
    elif state.phase == PAYING:
        verb, cards = PAY, state.hand & table.cost_mask[state.source]
    else:
        verb, cards = TAKE, _takeable(table, state)
    count = 0
    while cards:
        alike = cards & table.alike[lowest_bit(cards)]
        # The first copies in a hand are the ones that a plan keeps, so the last is paid.
        moves[count] = move_of(verb, highest_bit(alike) if verb == PAY else lowest_bit(alike))
        count += 1
        cards &= ~alike
    if verb == TAKE and not table.compulsory >> state.source & 1:
        moves[count] = STOP << 12
        count += 1
    return count


@helper
def _list_plays(table: Record, state: Record, allowed: int, moves: Array) -> int:
    count = 0
    ready = state.play & ~state.fresh if state.turn > 1 else 0
    has_candy = state.hand & table.candies & table.usable[state.turn]
    cards = state.hand & allowed & ~state.spent
    while cards:
        card = lowest_bit(cards)
        bit, verb = 1 << card, -1
        cards &= ~table.alike[card]
        if bit & table.basics:
            verb = BENCH if bit_count(state.play) < MOST_IN_PLAY else -1
        elif bit & table.energies:
            verb = ATTACH
        elif bit & table.tools:
            verb = ATTACH if bit_count(state.attached & table.tools) < bit_count(state.play) else -1
        elif bit & table.stadiums:
            verb = -1 if state.stadium & table.namesakes[card] else PLAY
        elif bit & table.trainers:
            verb = PLAY if _can_use(table, state, card) else -1
        elif bit & table.evolutions:
            targets = ready & (table.parents[card] | (table.grandparents[card] if has_candy else 0))
            while targets:
                target = lowest_bit(targets)
                targets &= ~_same_as(table, state, target)
                how = EVOLVE if table.parents[card] >> target & 1 else CANDY
                moves[count] = move_of(how, card) | target << 6
                count += 1
        if verb >= 0:
            moves[count] = move_of(verb, card)
            count += 1
    cards = ((state.play | state.stadium) & table.each_turn | state.offer) & allowed & ~state.used
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        if _can_use(table, state, card):
            moves[count] = move_of(USE, card)
            count += 1
    if state.turn < table.last_turn:
        moves[count] = END << 12
        count += 1
    return count


@helper
def _same_as(table: Record, state: Record, card: int) -> int:
    """The Pokémon in play that there is no reason to evolve instead of this one."""
    same: int = table.alike[card] & (state.used if state.used >> card & 1 else ~state.used)
    if table.active_only:
        same &= state.active if state.active >> card & 1 else ~state.active
    return same


@kernel
def make_move(table: Record, state: Record, move: int) -> None:
    """Make a move, and whatever follows from it, up to the next choice or draw."""
    verb, card = move >> 12, move & 63
    bit = 1 << card
    state.offer = 0
    if verb == DRAW:
        state.left -= 1
        if state.source != NO_SOURCE and table.look[state.source]:
            state.looked |= bit
        else:
            state.deck &= ~bit
            state.hand |= bit
        state.bottom &= ~bit
    elif verb == TAKE:
        _take(table, state, bit)
    elif verb == STOP:
        # A card that splits what it finds puts the first in the hand, so that one comes first.
        state.barred = -1 if table.different >> state.source & 1 else 0
        state.left = 0
    elif verb == PAY:
        state.hand &= ~bit
        state.attached |= bit if table.attaches >> state.source & 1 else 0
        state.left -= 1
    elif verb == PROMOTE:
        state.active, state.phase = bit, PLAYING
    elif verb in (START, END):
        if verb == START:
            state.hand &= ~bit
            state.play = state.active = bit
        state.turn += 1
        state.fresh = state.used = state.spent = 0
        state.phase = DRAWING if state.deck else DECKED_OUT
        state.source, state.left = NO_SOURCE, 1
    elif _put_down(table, state, move):
        state.used |= table.used_with[card]
        state.phase, state.source, state.left = PAYING, card, table.cost[card]
    _carry_on(table, state)


@helper
def _put_down(table: Record, state: Record, move: int) -> bool:
    """Play a card or use one in play. Returns whether its effect begins."""
    verb, card = move >> 12, move & 63
    bit = 1 << card
    state.hand &= ~bit
    if verb == USE:
        return True
    if verb == ATTACH:
        state.attached |= bit
        state.spent |= table.energies if bit & table.energies else 0
        return _can_use(table, state, card)
    if verb == PLAY:
        state.spent |= table.supporters if bit & table.supporters else 0
        if bit & table.stadiums:
            state.stadium = bit
            state.spent |= table.stadiums
        return not bit & table.stadiums
    if verb != BENCH:
        target = 1 << (move >> 6 & 63)
        state.play &= ~target
        state.under |= target
        state.active = bit if state.active == target else state.active
        if verb == CANDY:
            state.hand &= ~(1 << lowest_bit(state.hand & table.candies))
    state.play |= bit
    state.fresh |= bit
    state.offer = bit & table.on_arrival
    return False


@helper
def _take(table: Record, state: Record, bit: int) -> None:
    to = table.want_to[state.source, state.step]
    state.deck &= ~bit
    state.looked &= ~bit
    state.left -= 1
    if to == TO_HAND:
        state.hand |= bit
    elif to == TO_BENCH:
        state.play |= bit
        state.fresh |= bit
    else:
        state.attached |= bit
    if table.different >> state.source & 1:
        state.barred |= table.namesakes[lowest_bit(bit)]


@helper
def _carry_on(table: Record, state: Record) -> None:
    """Take an effect through each of its stages that is finished or has nothing to do."""
    source = state.source
    if state.phase == PAYING and state.left == 0:
        fate = table.hand_goes[source]
        if fate != KEEP:
            state.deck |= state.hand if fate in (SHUFFLE, BOTTOM) else 0
            state.bottom |= state.hand if fate == BOTTOM else 0
            state.hand = 0
        if fate == SHUFFLE or table.searchers >> source & 1:
            state.bottom = 0
        short = max(0, table.up_to[source] - bit_count(state.hand))
        state.phase, state.left = DRAWING, table.draw[source] + table.look[source] + short
    if state.phase == DRAWING and (state.left == 0 or not drawable(state)):
        if source == NO_SOURCE:
            state.phase, state.left = PLAYING, 0
        else:
            state.phase, state.step, state.left = TAKING, 0, table.want_most[source, 0]
    while state.phase == TAKING and (state.left == 0 or not _takeable(table, state)):
        state.step += 1
        if state.step < table.want_count[source]:
            state.left = table.want_most[source, state.step]
        else:
            state.phase = CLEARING
    if state.phase == CLEARING:
        _clear_up(table, state)


@helper
def _clear_up(table: Record, state: Record) -> None:
    source = state.source
    if table.look[source]:
        if table.rest_goes[source] == SHUFFLE:
            state.bottom = 0
        elif table.rest_goes[source] == BOTTOM:
            state.bottom |= state.looked
        else:
            state.deck &= ~state.looked
    if table.leaves >> source & 1:
        leaving = 1 << source
        for beneath in (table.parents[source], table.grandparents[source]):
            leaving |= (state.under & beneath) & -(state.under & beneath)
        state.deck |= leaving
        state.play &= ~leaving
        state.under &= ~leaving
        state.used &= ~leaving
        state.bottom = 0
    state.phase = PLAYING if state.active & state.play else PROMOTING
    state.source = NO_SOURCE
    state.looked = state.barred = state.step = state.left = 0

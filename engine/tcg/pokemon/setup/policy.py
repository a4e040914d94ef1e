"""How the simulated player chooses a move when no sure way to the goal is in sight.

In order, it uses draws that cost nothing, puts down what its plan needs, and searches for what is
due this turn. Other searches are held, since a later draw may show a better use for them. It plays
a big draw, such as a draw Supporter, if that looks better than keeping the hand, and first spends
its searches on whatever can be put into play.
"""

from ....bits import bit_count, lowest_bit
from ....jit import Array, helper
from .layout import BOTTOM, DISCARD, KEEP, SHUFFLE, TO_BENCH, TO_HAND, Record
from .outlook import outlook, take_stock
from .turns import ATTACH, BENCH, CANDY, END, EVOLVE, PAY, PLAY, PLAYING, STOP, TAKE, USE

# The order of play. A move that ranks below ending the turn is not made.
_NEVER, _END_TURN, _BIG_DRAW, _FILL_HAND, _TIDY, _SPARE_SEARCH, _EARLY_SEARCH = range(
    -100, 600, 100
)
_PAID_DRAW, _HELPER, _DUE_SEARCH, _RESCUE, _NEEDED, _FREE_DRAW, _NOW_OR_NEVER = range(
    600, 1300, 100
)
_AFTER_BIG_DRAW = _END_TURN + 1

_LATER_WORTH = 0.7  # of a draw Supporter that is kept, against playing it now; found by trial
_HOPE = 3  # Plans are compared as if this many more cards will turn up.
_SURE = 0.999
_ALL, _NOTHING = -1, 0


@helper
def choose(
    table: Record, state: Record, view: Record, hits: Array, moves: Array, count: int
) -> int:
    """The move to make out of the first `count`, or -1 to stop playing."""
    if state.phase == PLAYING:
        _weigh_big_draws(table, state, view, hits, moves, count)
    # Given a bare constant, numba would compile `outlook` again for that value.
    outlook(table, state, view, hits, int(_ALL), state.deck, int(_HOPE))
    take_stock(table, state, view, view.plan)
    best, highest = -1, _NEVER if state.phase == PLAYING else 2 * _NEVER
    for place in range(count):
        move = moves[place]
        verb, card = move >> 12, move & 63
        if verb in (END, STOP):
            rank = _END_TURN
        elif verb == PAY:
            rank = -_worth_keeping(table, state, view, 1 << card)
        elif verb == TAKE:
            rank = _worth_taking(table, state, view, 1 << card)
        elif state.phase == PLAYING:
            rank = _rank_play(table, state, view, move)
        else:
            rank = _worth_as_active(table, view, 1 << card)
        if rank > highest:
            best, highest = move, rank
    return best


@helper
def _weigh_big_draws(
    table: Record, state: Record, view: Record, hits: Array, moves: Array, count: int
) -> None:
    """Decide which big draw, if any, to make this turn."""
    view.big_draw, view.lasting = 0, -1
    turns_left = table.last_turn - state.turn
    view.stuck = turns_left == 0
    if not (state.hand | state.play) & (table.big_draws | table.draw_finders):
        return
    keeping = 0.0
    if turns_left:
        keeping = outlook(table, state, view, hits, view.lasting, state.deck, int(_NOTHING))
    view.stuck = keeping == 0
    worth_playing = table.big_draws
    if not view.stuck and state.hand & table.supporters & table.searchers:
        take_stock(table, state, view, view.plan)
        finders = state.hand & view.due_finders
        if finders and not finders & ~table.supporters:
            worth_playing &= ~table.supporters  # This turn's Supporter has to find what is due.
    chosen, chosen_lasting, highest = 0, -1, 0.0
    for place in range(count):
        verb, card = moves[place] >> 12, moves[place] & 63
        if verb not in (PLAY, USE) or not worth_playing >> card & 1 or keeping > _SURE:
            continue
        fate, others = table.hand_goes[card], state.hand & ~(1 << card)
        lasting = -1 if fate == KEEP else _placeable(table, state)
        pool = state.deck | (others & ~lasting if fate == SHUFFLE else 0)
        drawn = table.draw[card] + table.look[card]
        if fate == BOTTOM and drawn > bit_count(pool):
            pool |= others & ~lasting
        drawn += max(0, table.up_to[card] - (bit_count(others) // 2 if fate == KEEP else 0))
        left = bit_count(state.deck | (others if fate in (SHUFFLE, BOTTOM) else 0)) - drawn
        if turns_left and left < turns_left and not table.look[card]:
            continue
        view.big_draw = 1 << card
        now = outlook(table, state, view, hits, lasting, pool, drawn) + 1e-6 * drawn
        if turns_left and not view.stuck and fate != KEEP and table.supporters >> card & 1:
            # Kept, the card is a second chance on a later turn. Played, it may draw another.
            another = hits[
                bit_count(pool), min(bit_count(pool & table.big_draws), 31), min(drawn + 1, 15), 1
            ]
            gain = now + (1 - now) * another * now - keeping - (1 - keeping) * now * _LATER_WORTH
        else:
            gain = now - keeping
        if gain > highest:
            chosen, chosen_lasting, highest = 1 << card, lasting, gain
    view.big_draw, view.lasting = chosen, chosen_lasting


@helper
def _placeable(table: Record, state: Record) -> int:
    """The cards that could be put into play at once."""
    cards: int = (table.basics | table.energies | table.tools | table.stadiums) & ~state.spent
    ready = state.play & ~state.fresh if state.turn > 1 else 0
    candy = state.hand & table.candies
    evolutions = table.evolutions if ready else 0
    while evolutions:
        card = lowest_bit(evolutions)
        evolutions &= ~table.alike[card]
        if ready & (table.parents[card] | (table.grandparents[card] if candy else 0)):
            cards |= table.alike[card]
        if ready & table.grandparents[card] and state.hand & table.alike[card]:
            cards |= table.candies
    return cards


@helper
def _rank_play(table: Record, state: Record, view: Record, move: int) -> int:
    verb, card = move >> 12, move & 63
    bit = 1 << card
    has_effect = bit & table.usable[state.turn] & ~state.used
    rank = _rank_effect(table, state, view, card) if has_effect else _NEVER
    if verb == USE or (verb == PLAY and not bit & table.stadiums):
        return _NOW_OR_NEVER if bit & state.offer and rank > _END_TURN else rank
    emptying = view.big_draw != 0 and (
        view.lasting != -1 or table.up_to[lowest_bit(view.big_draw)] > 0
    )
    if verb == BENCH:
        if bit & (view.keep | view.to_play & view.also_keep):
            return int(_NEEDED + (bit & view.keep != 0))
        if view.room <= 0:
            return _NEVER
        if bit & table.on_arrival & table.usable[state.turn]:
            return rank
        if bit & table.helpers and not bit & table.active_only:
            return _HELPER
        return _TIDY if emptying and view.room > 1 else _NEVER
    if verb in (EVOLVE, CANDY):
        target = 1 << (move >> 6 & 63)
        if bit & view.to_play:
            return int(_NEEDED + 2 * (verb == EVOLVE) + (target & state.used != 0))
        if target & view.fixed or (verb == CANDY and table.candies & view.also_keep):
            return _NEVER
        if bit & table.helpers and not target & table.each_turn:
            return _HELPER
        return _TIDY if emptying else _NEVER
    if bit & view.to_play:
        return _NEEDED - 1
    if verb == ATTACH and bit & table.energies and view.to_play & table.energies:
        return _NEVER  # The turn's one attachment is kept for the Energy that the goal names.
    if verb == PLAY and state.stadium & view.fixed:
        return _NEVER
    if rank > _END_TURN:
        return rank
    return _TIDY if emptying else _NEVER


@helper
def _rank_effect(table: Record, state: Record, view: Record, card: int) -> int:
    bit, cost = 1 << card, table.cost[card]
    if bit & table.big_draws:
        return _BIG_DRAW if bit == view.big_draw else _NEVER
    if not view.missing or bit & view.keep & table.trainers:
        return _NEVER
    precious = view.keep & view.lasting | view.big_draw | bit
    if bit & table.attaches:
        precious = bit
    if bit_count(state.hand & table.cost_mask[card] & ~precious) < cost:
        return _NEVER
    turns_left = table.last_turn - state.turn
    if bit & table.random:
        if bit & table.leaves & view.fixed:
            return _NEVER
        if (
            turns_left
            and bit_count(state.deck) - max(table.draw[card], table.up_to[card], 1) < turns_left
        ):
            return _NEVER
        if (
            bit & table.each_turn
            and not (cost or table.up_to[card])
            and view.missing & ~view.lasting
        ):
            return _AFTER_BIG_DRAW  # What it found now might be lost with the hand.
        return _FILL_HAND if table.up_to[card] else _PAID_DRAW if cost else _FREE_DRAW
    return _rank_search(table, state, view, card)


@helper
def _rank_search(table: Record, state: Record, view: Record, card: int) -> int:
    bit, cost = 1 << card, table.cost[card]
    found = table.fetches[card] & state.deck
    in_hand = found if table.want_to[card, 0] == TO_HAND else 0
    open_now = table.usable[state.turn] & ~state.spent & ~state.used & ~table.evolutions
    if bit & table.supporters or view.big_draw & table.supporters:
        if bit & table.supporters and view.big_draw & table.supporters:
            return _NEVER
        open_now &= ~table.supporters
    if table.hand_goes[card] == DISCARD and state.hand & view.keep:
        return _NEVER
    if view.stuck and in_hand & open_now & _draws_lacking(table, state, bit):
        return int(_RESCUE - cost)
    # The cheapest and narrowest search goes first, which leaves the others more to choose from.
    order = 50 - 10 * cost - bit_count(found & view.missing) + 5 * min(table.want_most[card, 0], 3)
    order += (20 if found & view.missing else 0) - (30 if bit & table.supporters else 0)
    lasts = view.lasting == -1
    if found & view.due & view.lasting or (
        view.due & view.lasting
        and in_hand & open_now & view.due_finders & ~table.alike[card]
        and not found & view.due
    ):
        return int(_DUE_SEARCH + order)
    once_a_turn = (
        bit & (table.supporters | table.each_turn) or not bit & table.usable[table.last_turn]
    )
    drawers = in_hand & view.missing & table.each_turn & table.random
    if drawers and drawers & _placeable(table, state):
        return int(_EARLY_SEARCH + order)  # The sooner it is in play, the more it draws.
    if found & view.also_missing & view.lasting and (not lasts or once_a_turn):
        return int(_EARLY_SEARCH + order)
    if lasts and once_a_turn and in_hand & view.finders:
        return int(_EARLY_SEARCH + order)
    if (lasts and bit & view.finders) or not found:
        return _NEVER
    # It finds nothing that the plan lacks, or is about to be lost: it may still get a draw going.
    if (
        found & table.helpers & table.basics & ~table.on_arrival
        and view.room > 0
        and cost <= bit_count(state.hand & ~view.also_keep & ~view.finders) - 2
    ):
        return int(_SPARE_SEARCH + order)
    if (
        in_hand
        & _draws_lacking(table, state, bit)
        & (open_now if state.turn == table.last_turn else -1)
    ):
        return int(_SPARE_SEARCH + order)
    thins = found & ~view.also_missing & ~view.finders & ~table.big_draws
    if table.want_to[card, 0] == TO_BENCH and view.room <= 1:
        return _NEVER
    fodder = state.hand & table.costly & view.finders and not in_hand and lasts
    return (
        _TIDY
        if thins and not cost and not fodder and not bit & (view.finders | table.on_arrival)
        else _NEVER
    )


@helper
def _draws_lacking(table: Record, state: Record, playing: int) -> int:
    """The big draws, and the cards that find one, unless the hand has one already."""
    if state.hand & ~playing & table.big_draws & table.usable[state.turn] & ~state.spent:
        return 0
    open_draws = (
        table.big_draws & table.usable[state.turn] & ~state.spent & ~state.used & state.deck
    )
    if not open_draws:
        return (
            table.big_draws & table.usable[table.last_turn]
            if state.turn < table.last_turn and not state.hand & table.big_draws
            else 0
        )
    cards: int = open_draws | table.draw_finders & ~table.supporters
    return cards


@helper
def _worth_taking(table: Record, state: Record, view: Record, bit: int) -> int:
    to = table.want_to[state.source, state.step]
    open_now = table.usable[state.turn] & ~state.spent & ~state.used & ~table.evolutions
    draws = bit & _draws_lacking(table, state, 0) if to == TO_HAND else 0
    size = table.draw[lowest_bit(bit)] + table.up_to[lowest_bit(bit)] // 2
    if draws & open_now and not view.big_draw:
        if view.stuck and not table.look[state.source]:
            return int(300 + size)
        # Among a few cards looked at, one that is due comes first, but not one for a later turn.
        if view.due and table.look[state.source] and not state.hand & view.due_finders:
            return int(215 + size)
    if bit & view.missing:
        outs = bit_count(state.deck & table.alike[lowest_bit(bit)])
        if bit & view.lasting:
            keeps_drawing = 10 if bit & table.random & table.each_turn else 0
            return (250 if bit & view.due else 200) + keeps_drawing - outs
        return 2 if table.look[state.source] else -1
    if to == TO_BENCH and view.room <= 0:
        return -1
    if to == TO_HAND and bit & view.finders & (
        open_now if state.turn == table.last_turn else ~table.evolutions
    ):
        direct = table.fetches[lowest_bit(bit)] & state.deck & view.missing
        return int(
            130
            + (20 if bit & view.due_finders & open_now else 0)
            + (10 if direct else 0)
            - table.cost[lowest_bit(bit)]
        )
    if draws:
        return int(100 + size)
    if bit & view.also_missing:
        return 80 if bit & view.lasting else -1
    if to == TO_HAND and bit & table.random & ~table.big_draws & ~table.active_only & (
        open_now | _placeable(table, state)
    ):
        return 60
    if bit & table.helpers and not bit & (table.active_only | table.on_arrival & table.basics):
        return 40
    if bit & (view.finders | table.big_draws):
        return 20 if to == TO_HAND and view.lasting == -1 else -1
    # Any other card thins the deck, as long as that leaves one to draw on each turn.
    spare = bit_count(state.deck) > table.last_turn - state.turn and (
        to != TO_BENCH or view.room > 1
    )
    return 1 if spare else -1


@helper
def _worth_keeping(table: Record, state: Record, view: Record, bit: int) -> int:
    if bit & view.big_draw:
        return 95
    if bit & view.keep:
        return 90 if bit & view.lasting else 30
    if bit & view.finders:
        return 60
    if bit & table.big_draws:
        return 50 if state.hand & table.big_draws == bit else 15
    if bit & view.also_keep:
        return 40
    return 10 if bit & (table.helpers | table.random | table.draw_finders) else 0


@helper
def _worth_as_active(table: Record, view: Record, bit: int) -> int:
    if bit & table.active_only and view.room > 0:
        return 4
    if bit & view.keep:
        return 3
    if bit & table.on_arrival:
        return 0
    return 2 if bit & (table.helpers | view.also_keep) else 1

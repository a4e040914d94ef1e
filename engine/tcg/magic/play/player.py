"""The player's choices. They rest on the hand, the battlefield and the deck list, and no more.

- It first looks for an order of lands that pays for the spell with the cards that it has already.
- Failing that, on the turn before the last, it tries each land with each card that it could draw.
- On earlier turns, it plays the land that lets it ramp most. Failing that, it gets a tapped land
  out of the way, and then it fills in the spell's colours.
- Ramp comes before card draw, and mana that can be made only once is kept for the spell.
"""

from ....bits import bit_count
from ....jit import helper, outer_helper, routine
from ...records import ZERO, constant
from .moves import LOOKS_AHEAD, Scratch, can_find, is_possible, kind_used, make_move
from .pool import MOST_UNITS, add_units, can_pay, outlook
from .position import Position, begin_turn, gather_next_turn, is_repeat, to_hand, twin_in_play
from .table import NONE, WAYS, Haste, Kind, Out, Table, Use, Way
from .wishes import Wishes, enters_tapped, is_ahead_of_curve, tags_worth, take_stock

_PLAYED = constant(Way.PLAYED)
_MOST_TURNS_TRIED = 16  # in one search for a sure way
_AN_OUT = 10_000
_A_MANA = 8  # what one more mana on later turns is worth, on the scale of `_value`


@outer_helper
def next_move(table: Table, scratch: Scratch, position: Position) -> tuple[int, int, bool]:
    """The way and the place of the card to use next, and whether the spell is now certain.

    The place is `NONE` at the end of the turn.
    """
    place, is_sure, turns_left = NONE, False, table.last_turn - position.turn
    if position.drops + position.tapped_drops:
        if turns_left < LOOKS_AHEAD:
            scratch.turns_tried = 0
            place = _sure_land(table, scratch, position, ZERO)
        is_sure = place != NONE
        if turns_left and not is_sure:
            place = _choose_land(table, scratch, position)
    way = _PLAYED
    if place == NONE or place == position.hand_size:
        way, place = _choose_use(table, scratch, position)
    return way, place, is_sure


@outer_helper
def _is_a_choice(table: Table, scratch: Scratch, position: Position, place: int) -> bool:
    """Whether a card in hand is a land that can be played, and the first of its kind."""
    kind = table.kinds[position.hand[place]]
    is_choice = kind.is_land and not (is_repeat(position, place) or _waits(table, position, kind))
    if is_choice and kind.uses[Way.PLAYED].price.total:
        is_choice = is_possible(table, scratch, position, _PLAYED, place)
    return is_choice


@helper
def _waits(table: Table, position: Position, kind: Kind) -> bool:
    """Whether a card is a second legend. It is kept for the last turn, when both can be tapped."""
    return position.turn < table.last_turn and twin_in_play(table, position, kind) != NONE


@helper
def _can_ramp_later(table: Table, position: Position, kind: Kind) -> bool:
    """Whether a card is ramp that there will still be time to cast, and so is not to be cycled."""
    cast = kind.uses[Way.PLAYED]
    in_time = max(position.turn + 1, cast.price.total) < table.last_turn
    return cast.usable and cast.lasting > 0 and in_time


@routine
def _choose_use(table: Table, scratch: Scratch, position: Position) -> tuple[int, int]:
    """The way and the place of the best spell or ability that can be paid for."""
    best_way, best_place, highest, has_stock = 0, NONE, 0, False
    most = position.pool.count + position.pool.filter_count
    for way in range(WAYS):
        for place in range(position.board_size if way == Way.SACRIFICED else position.hand_size):
            kind = table.kinds[kind_used(position, way, place)]
            use = kind.uses[way]
            if not use.usable or use.price.total > most or use.discards > position.idle:
                continue
            if way == Way.PLAYED and _waits(table, position, kind):
                continue
            if way == Way.DISCARDED and use.peek_count and _can_ramp_later(table, position, kind):
                continue
            if use.find_count and not can_find(table, position, use.finds[0]):
                continue
            if way == Way.SACRIFICED and kind.is_land and kind.source_count + use.price.total == 0:
                if is_possible(table, scratch, position, way, place):  # a fetch land
                    return way, place
                continue
            if not has_stock and (use.find_count or use.adds.count or use.enables):
                take_stock(table, position, scratch.wishes)
                has_stock = True
            value = _value(table, position, scratch.wishes, kind, use)
            net_cost = use.price.total - use.refund
            if position.turn == table.last_turn and net_cost > 0:
                mana = outlook(position.pool, table.price)[0] + position.drops
                value = value if mana - net_cost >= table.price.total else 0
            priority = 4 * value + (2_000 if net_cost <= 0 else 1_000) - 6 * net_cost
            if way == Way.PLAYED and twin_in_play(table, position, kind) != NONE:
                priority -= 500  # The first copy should make all the mana that it can.
            if (
                value > 0
                and priority > highest
                and is_possible(table, scratch, position, way, place)
            ):
                best_way, best_place, highest = way, place, priority
    return best_way, best_place


@helper
def _value(table: Table, position: Position, wishes: Wishes, kind: Kind, use: Use) -> int:
    """What a spell or an ability is worth now. It is not used unless that is over 0."""
    lacks_land = wishes.free_drops > 0 or wishes.at_all != 0 or table.building != 0
    value = 5 * use.tutors * lacks_land + 3 * (use.peek_count > 0) + 2 * use.enables
    if use.drops + use.tapped_drops + kind.drops:
        for place in range(position.hand_size):
            if table.kinds[position.hand[place]].is_land:
                value += _A_MANA
                break
    if use.enables and kind.reach & wishes.at_all:  # It gives a colour that is missing.
        value += 4
    if position.turn == table.last_turn:
        return value + _A_MANA * use.refund
    if use.adds.count and (wishes.at_all or not use.peek_count):  # Its mana is kept for the spell.
        return 0
    fixes = (
        use.find_count > use.tutors and wishes.at_all | wishes.for_helpers | wishes.for_ramp != 0
    )
    return value + _A_MANA * use.lasting + 6 * use.stores.count + 2 * fixes


@routine
def _play_out(table: Table, scratch: Scratch, position: Position, land: int) -> bool:
    """Imagine playing a land and the rest of the turn. Returns whether the spell can be paid."""
    way, place = _PLAYED, land
    while True:
        if place != NONE:
            use = table.kinds[kind_used(position, way, place)].uses[way]
            if use.usable:
                position.gained += _A_MANA * (use.lasting + use.stores.count) + 5 * use.tutors
                position.gained += 3 * (use.peek_count > 0) + 2 * use.enables
            make_move(table, scratch, position, way, place)
        if can_pay(scratch.till, position.pool, table.price):
            return True
        way, place = _PLAYED, NONE
        for own in range(position.hand_size if position.drops + position.tapped_drops else 0):
            is_better = place == NONE or _is_better_extra(table, position, own, place)
            if is_better and _is_a_choice(table, scratch, position, own):
                place = own
        if place == NONE:
            way, place = _choose_use(table, scratch, position)
        if place == NONE:
            return False


@helper
def _is_better_extra(table: Table, position: Position, place: int, other: int) -> bool:
    sooner = table.kinds[position.hand[place]].haste - table.kinds[position.hand[other]].haste
    return sooner < 0 if position.turn == table.last_turn else sooner > 0


@helper
def _is_within_reach(table: Table, position: Position) -> bool:
    """Whether the cards in play and in hand could have enough mana, on a generous count."""
    mana, lands, made = position.stored_count, 0, 0
    for place in range(position.board_size):
        kind = table.kinds[position.board[place].kind]
        mana, made = mana + kind.most_mana, made | kind.reach
    for place in range(position.hand_size):
        kind = table.kinds[position.hand[place]]
        mana, lands, made = mana + kind.most_mana, lands + kind.is_land, made | kind.reach
    unplayed = max(0, lands - position.drops - (table.last_turn - position.turn))
    is_coloured = position.stored_count > 0 or table.surely_needed & ~made == 0
    return is_coloured and max(mana - unplayed, position.pool.count) >= table.price.total


@routine
def _sure_land(table: Table, scratch: Scratch, position: Position, depth: int) -> int:
    """The place of a land that leads to the spell whatever is drawn, or `NONE`.

    It is the size of the hand if there is no land to play, and the spell can be reached without.
    """
    if not _is_within_reach(table, position):
        return NONE
    trial, untried = scratch.line[depth], ZERO
    for place in range(position.hand_size):
        untried |= _is_a_choice(table, scratch, position, place) << place
    while scratch.turns_tried < _MOST_TURNS_TRIED or position.turn == table.last_turn:
        place = _hastiest(table, position, untried)
        scratch.line[depth] = position
        scratch.turns_tried += 1
        is_sure = _play_out(table, scratch, trial, place)
        if not is_sure and position.turn < table.last_turn:
            begin_turn(table, trial)
            is_sure = _sure_land(table, scratch, trial, depth + 1) != NONE
        if is_sure:
            return position.hand_size if place == NONE else place
        untried &= ~(1 << max(0, place))
        if not untried:
            break
    return NONE


@helper
def _hastiest(table: Table, position: Position, places: int) -> int:
    """Of the lands in hand that have a bit in `places`, the one that most wants to be played."""
    best, highest = NONE, Haste.LATE.value - 1
    for place in range(position.hand_size):
        haste = table.kinds[position.hand[place]].haste
        if places >> place & 1 and haste > highest:
            best, highest = place, haste
    return best


@outer_helper
def _choose_land(table: Table, scratch: Scratch, position: Position) -> int:
    """The place of the land to play when the spell is not yet certain, or `NONE`."""
    choices, best, can_lose = 0, NONE, False
    for place in range(position.hand_size):
        if _is_a_choice(table, scratch, position, place):
            choices, best = choices + 1, place
            can_lose |= table.kinds[position.hand[place]].uses[Way.PLAYED].sacrifices > 0
    for place in range(position.board_size):
        can_lose |= table.kinds[position.board[place].kind].fleeting
    if choices > 1 or can_lose:
        gather_next_turn(table, position, scratch.wishes.pool)
        before = outlook(scratch.wishes.pool, table.price)[0]
        best, highest = NONE, -300 if can_lose else -_AN_OUT * _AN_OUT
        for place in range(position.hand_size):
            if _is_a_choice(table, scratch, position, place):
                score = _land_score(table, scratch, position, place, before)
                if score > highest:
                    best, highest = place, score
    return best


@outer_helper
def _land_score(table: Table, scratch: Scratch, position: Position, place: int, before: int) -> int:
    """How good it is to play a land. `before` is the mana that the next turn has without it."""
    land, later, tags = table.kinds[position.hand[place]], scratch.next_turn, 0
    scratch.next_turn = position
    _play_out(table, scratch, later, place)
    score = 12 * later.gained
    begin_turn(table, later)
    mana, gap, _ = outlook(later.pool, table.price)
    for other in range(position.board_size):
        tags |= table.kinds[position.board[other].kind].tags
    score += (12 if is_ahead_of_curve(table) else 2) * (mana - before)
    score -= 0 if mana > before else 200 if mana == before else 400
    score -= 10 * gap + 1_000 * max(0, gap - (table.last_turn - position.turn))
    score += 40 if land.haste == Haste.FIRST else -40 if land.haste == Haste.LATE else land.haste
    score += 8 * enters_tapped(table, position, land) + tags_worth(table, land.tags & ~tags)
    score += 5 * bit_count(land.promise.first & table.colours)
    if later.turn == table.last_turn:
        score += _AN_OUT * _outs(table, scratch, later)
    return score


@outer_helper
def _outs(table: Table, scratch: Scratch, position: Position) -> int:
    """The cards in the library that win if they are drawn for the last turn."""
    outs, drawn, pool = 0, scratch.after_the_draw, position.pool
    mana, gap, wanted = outlook(pool, table.price)
    for card in range(table.kind_count if pool.count < MOST_UNITS else 0):
        kind = table.kinds[card]
        if position.left[card] == 0 or kind.out == Out.NEVER:
            continue
        if kind.out == Out.BY_TRYING:
            scratch.after_the_draw = position
            drawn.left[card] -= 1
            to_hand(drawn, card)
            wins = _sure_land(table, scratch, drawn, ZERO) != NONE
        else:
            fits = gap == 0 or (gap == 1 and kind.promise.first & wanted != 0)
            wins = fits and mana + 1 >= table.price.total
            if wins and pool.filter_count:
                add_units(pool, 1, kind.promise.first, kind.promise.first)
                wins = can_pay(scratch.till, pool, table.price)
                pool.count -= 1
            wins = wins and not enters_tapped(table, position, kind)
        outs += position.left[card] * wins
    return outs

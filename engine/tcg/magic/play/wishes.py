"""What the player still lacks for the spell, and so which lands and cards are wanted."""

from typing import Annotated

from ....bits import bit_count
from ....jit import helper, routine
from ...records import Byte, Record, Rows
from .pool import Pool, add_units, outlook, supply
from .position import Position, gather_next_turn, holding
from .table import MOST_KINDS, NONE, Haste, Kind, Table, Way


class Wishes(Record):
    """What is lacking. Colours are bits of a unit."""

    pool: Pool
    soon: int  # the colours that the battlefield lacks
    at_all: int  # those that it lacks even with the lands in hand
    most: int  # the single colours that it lacks most of, with those lands
    for_helpers: int  # those that ramp and draw lack, even with the untapped ones
    for_ramp: int  # those of them without which there may be too little mana
    mana: int  # the mana that is lacking even with the lands in hand
    free_drops: int  # the land drops to come for which there is no land in hand
    tags: int  # those of the permanents and the lands in hand
    offered: Annotated[Rows[Byte], MOST_KINDS]  # the kinds for `best_land` to choose from


@helper
def is_ahead_of_curve(table: Table) -> bool:
    """Whether the spell takes more mana than one land a turn can give."""
    return table.price.total > table.last_turn


@routine
def take_stock(table: Table, position: Position, wishes: Wishes) -> None:
    """Fill in the wishes."""
    pool, turns_left = wishes.pool, table.last_turn - position.turn
    if turns_left:
        gather_next_turn(table, position, pool)
    else:
        wishes.pool = position.pool
    wishes.soon = outlook(pool, table.price)[2]
    wishes.tags = wishes.for_helpers = wishes.for_ramp = 0
    for place in range(position.board_size):
        wishes.tags |= table.kinds[position.board[place].kind].tags
    drops, lands = turns_left + position.drops, 0
    for is_tapped in range(2):
        if is_tapped and turns_left > 1:  # A tapped land would give its colour too late for ramp.
            _wish_for_helpers(table, position, wishes)
        for place in range(position.hand_size if drops > is_tapped else 0):
            kind = table.kinds[position.hand[place]]
            if kind.is_land and (kind.haste == Haste.FIRST) == is_tapped:
                add_units(pool, kind.promise.count, kind.promise.first, kind.promise.rest)
                wishes.tags |= kind.tags
                lands += 1
    mana, _, wishes.at_all = outlook(pool, table.price)
    wishes.most, shortest = 0, 0
    for row in range(table.price.count):
        bits = table.price.colours[row] << table.price.lane
        short = table.price.wants[row] - supply(pool, bits) if bit_count(bits) == 1 else 0
        if short > shortest:
            wishes.most, shortest = bits, short
        elif short == shortest and short:
            wishes.most |= bits
    wishes.mana = table.price.total - mana + max(0, lands - drops)
    wishes.free_drops = drops - lands
    if wishes.mana <= 0:
        wishes.for_ramp = 0


@helper
def _wish_for_helpers(table: Table, position: Position, wishes: Wishes) -> None:
    is_ahead = is_ahead_of_curve(table)
    for place in range(position.hand_size):
        kind = table.kinds[position.hand[place]]
        use = kind.uses[Way.PLAYED]
        if use.usable and use.price.count:
            lacking = outlook(wishes.pool, use.price)[2]
            wishes.for_helpers |= lacking
            fits = is_ahead or wishes.soon == 0 or kind.reach & wishes.soon != 0
            wishes.for_ramp |= lacking if fits and use.lasting > 0 else 0
    if is_ahead and not supply(wishes.pool, table.ramp_colours):  # Some ramp has yet to be drawn.
        wishes.for_ramp |= table.ramp_colours


@helper
def enters_tapped(table: Table, position: Position, kind: Kind) -> bool:
    """Whether a card would enter tapped now."""
    return kind.tapped and not holding(table, position, kind.untaps, True)


@helper
def tags_worth(table: Table, new_tags: int) -> int:
    """What it is worth to get permanents with these tags, when the player had none."""
    building = bit_count(new_tags & table.building)
    return (
        3 * bit_count(new_tags & table.enabling)
        + (70 if is_ahead_of_curve(table) else 2) * building
    )


@routine
def best_land(table: Table, position: Position, wishes: Wishes, needed_now: bool) -> int:
    """The most useful of the kinds that are on offer, or `NONE`. This clears the offer."""
    take_stock(table, position, wishes)
    best, highest = NONE, -1
    for choice in range(table.kind_count):
        if not wishes.offered[choice]:
            continue
        wishes.offered[choice] = False
        kind = table.kinds[choice]
        makes = kind.promise.first
        worth = 64 * (makes & wishes.at_all != 0) + 32 * (makes & wishes.soon != 0)
        worth += 20 * (makes & wishes.most != 0) + 12 * kind.promise.count
        worth += 16 * (makes & wishes.for_helpers != 0) + 114 * (makes & wishes.for_ramp != 0)
        worth += tags_worth(table, kind.tags & ~wishes.tags)
        worth += 4 * bit_count(makes & table.colours) + bit_count(makes & 0xFF)
        if not enters_tapped(table, position, kind):
            worth += 1_000 if needed_now else 2
        if worth > highest:
            best, highest = choice, worth
    return best


@helper
def desire(table: Table, position: Position, wishes: Wishes, card: int, delay: int) -> int:
    """How much a card is wanted, if it reaches the hand after `delay` turns. 0 is not at all."""
    kind, turns_left = table.kinds[card], table.last_turn - position.turn - delay
    if kind.is_land:
        drops = turns_left + (1 if delay else position.drops)
        if drops <= (kind.haste == Haste.FIRST):
            return 0
        makes = kind.promise.first
        worth = 40 * (makes & wishes.at_all != 0)
        if wishes.mana > 0:
            worth += 30 * (wishes.free_drops > 0 or kind.promise.count > 1)
            worth += tags_worth(table, kind.tags & ~wishes.tags & table.building) // 3
        return worth + bit_count(makes & table.colours) if worth else 0
    worth = 0
    for way in range(len(kind.uses)):
        use = kind.uses[way]
        if not use.usable or (wishes.mana <= 0 and not wishes.at_all):
            continue
        if use.refund > use.price.total or (turns_left and kind.reach & wishes.at_all):
            worth = max(worth, 25)
        elif (use.lasting > 0 or use.tutors) and turns_left and use.price.total < table.last_turn:
            worth = max(worth, 20 if wishes.free_drops < wishes.mana or use.price.total < 3 else 0)
    return worth

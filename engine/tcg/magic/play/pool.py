"""The mana that is left on a turn, whether it can pay a price, and which of it to spend."""

from typing import Annotated

from ....bits import bit_count
from ....jit import helper, outer_helper, routine
from ...records import Record, Rows
from .table import ANY, NONE, Price, Units

MOST_UNITS, MOST_FILTERS = 32, 6
_MOST_TRIES = 200


class Filter(Record):
    """A mana ability that takes mana."""

    cost: int
    cost_colours: int
    own: int  # the unit that the same card would otherwise make, or 0
    mana: Units


class Pool(Record):
    """The mana that can still be made."""

    count: int
    units: Annotated[Rows[int], MOST_UNITS]
    filter_count: int
    filters: Annotated[Rows[Filter], MOST_FILTERS]


class Till(Record):
    """Room to try filters in: each pool is the one before it, after one more filter."""

    tries: int
    pools: Annotated[Rows[Pool], MOST_FILTERS + 1]


@helper
def add_units(pool: Pool, count: int, first: int, rest: int) -> None:
    """Add some mana."""
    for made in range(min(count, MOST_UNITS - pool.count)):
        pool.units[pool.count] = rest if made else first
        pool.count += 1


@helper
def remove_unit(pool: Pool, unit: int) -> bool:
    """Take out one mana that is just like `unit`. Returns False if there is none."""
    for place in range(pool.count):
        if pool.units[place] == unit:
            pool.count -= 1
            pool.units[place] = pool.units[pool.count]
            return True
    return False


@helper
def supply(pool: Pool, bits: int) -> int:
    """The number of units that have any of some bits."""
    found = 0
    for place in range(pool.count):
        found += pool.units[place] & bits != 0
    return found


@routine
def covers(pool: Pool, price: Price) -> bool:
    """Whether the units pay a price as they are. By Hall's theorem, no matching is needed."""
    spare = supply(pool, ANY << price.lane) - price.total
    if spare < 0:
        return False
    for row in range(price.count):
        found = supply(pool, price.colours[row] << price.lane)
        if found < price.needs[row] or found + spare < price.wants[row]:
            return False
    return True


@routine
def outlook(pool: Pool, price: Price) -> tuple[int, int, int]:
    """At best, with every filter: the mana, the symbols left unpaid, and the colours that help."""
    usable, gap, wanted = ANY << price.lane, 0, 0
    mana = supply(pool, usable)
    for place in range(pool.filter_count):
        own = pool.filters[place]
        if own.mana.first & usable:
            mana += max(0, own.mana.count - own.cost - (own.own & usable != 0))
    for row in range(price.count):
        bits = price.colours[row] << price.lane
        short = price.wants[row] - supply(pool, bits)
        for place in range(pool.filter_count):
            made = pool.filters[place].mana
            short -= (made.first & bits != 0) + (made.rest & bits != 0) * (made.count - 1)
        if short > gap:  # Smaller sets come first, and a mana has to help the smallest.
            gap, wanted = short, bits
    return mana, gap, wanted


@outer_helper
def can_pay(till: Till, pool: Pool, price: Price) -> bool:
    """Whether a pool can pay a price, with the help of its filters."""
    if pool.filter_count == 0:
        return covers(pool, price)
    till.pools[0] = pool
    return filter_for(till, price)


@outer_helper
def filter_for(till: Till, price: Price) -> bool:
    """Use the filters of the till's first pool until it covers a price, if that can be done."""
    till.tries = 0
    return _filtered(till, price, till.tries)


@routine
def _filtered(till: Till, price: Price, depth: int) -> bool:
    pool = till.pools[depth]
    if covers(pool, price):
        return True
    mana, gap, _ = outlook(pool, price)
    takes_two = price.count > 0 and price.needs[price.count - 1] < price.wants[price.count - 1]
    if mana < price.total or (gap > 0 and not takes_two):
        return False
    for chosen in range(pool.filter_count):
        tried = 0
        for place in range(pool.count):
            unit = pool.units[place]
            if unit == tried or not unit & pool.filters[chosen].cost_colours:
                continue
            tried, till.pools[depth + 1] = unit, pool
            till.tries += 1
            after = till.pools[depth + 1]
            is_used = till.tries < _MOST_TRIES and _use_filter(after, chosen, unit, price)
            if is_used and _filtered(till, price, depth + 1):
                till.pools[depth] = after
                return True
    return False


@helper
def _use_filter(pool: Pool, chosen: int, unit: int, price: Price) -> bool:
    """Pay for a filter with `unit`, and with the least useful mana if it takes more than one."""
    used = pool.filters[chosen]
    if not remove_unit(pool, unit) or (used.own != 0 and not remove_unit(pool, used.own)):
        return False
    wanted = price.colours[price.count - 1] << price.lane if price.count else 0
    for _ in range(used.cost - 1):
        least = NONE
        for place in range(pool.count):
            own = pool.units[place]
            if own & ANY and (least == NONE or _worth(own, wanted) < _worth(least, wanted)):
                least = own
        if not remove_unit(pool, least):
            return False
    add_units(pool, used.mana.count, used.mana.first, used.mana.rest)
    pool.filter_count -= 1
    pool.filters[chosen] = pool.filters[pool.filter_count]
    return True


@helper
def _worth(unit: int, wanted: int) -> int:
    return 64 * bit_count(unit & wanted) + bit_count(unit)


@helper
def spend(pool: Pool, kept: Pool, price: Price, goal: Price) -> None:
    """Pay a price that the pool covers, keeping the mana that does most for another price.

    Each unit, from the most useful down, is kept if the others can pay without it.
    """
    kept.count = kept.filter_count = 0
    useful = goal.colours[goal.count - 1] << goal.lane if goal.count else 0
    undecided = (1 << pool.count) - 1 if pool.count > price.total else 0
    while undecided:
        lacking, best, highest = outlook(kept, goal)[2] if goal.count > 1 else 0, 0, -1
        for place in range(pool.count):
            unit = pool.units[place]
            worth = _worth(unit, useful) + 1_000 * (unit & lacking != 0)
            if undecided >> place & 1 and worth > highest:
                best, highest = place, worth
        undecided ^= 1 << best
        unit, pool.units[best] = pool.units[best], 0
        if covers(pool, price):
            add_units(kept, 1, unit, unit)
        else:
            pool.units[best] = unit
    pool.count = kept.count
    for place in range(kept.count):
        pool.units[place] = kept.units[place]

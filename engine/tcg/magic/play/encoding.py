"""Colours, mana and costs, in the forms that the kernel reads."""

from functools import lru_cache

from ....errors import InputError
from ...records import blank, fill
from ..costs import Cost
from .table import ANY, EVERY_LANE, LETTERS, MOST_COLOUR_SETS, Price


def bits_of(colours: str) -> int:
    """Some colours, as the bits of a lane."""
    return sum(1 << LETTERS.index(colour) for colour in set(colours))


def unit_of(colours: str) -> int:
    """One mana of any of some colours, which can pay for anything."""
    return (bits_of(colours) | ANY) * EVERY_LANE


@lru_cache(maxsize=4096)
def price_of(cost: Cost) -> Price:
    """A cost as the kernel's record. Its lane is still to be set."""
    price, unions = blank(Price), {0}
    for symbol, _ in cost.symbols:
        unions |= {union | bits_of(symbol.colours) for union in unions}
    if len(unions) > MOST_COLOUR_SETS:
        raise InputError("This cost has too many different symbols to play out.")
    fill(price, total=cost.lands, count=len(unions) - 1)
    for row, colours in enumerate(sorted(unions - {0}, key=lambda own: (own.bit_count(), own))):
        within = [(one, n) for one, n in cost.symbols if not bits_of(one.colours) & ~colours]
        price.colours[row] = colours
        price.needs[row] = sum(n for one, n in within if not one.or_two)
        price.wants[row] = sum(n for _, n in within)
    return price

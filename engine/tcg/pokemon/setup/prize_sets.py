"""The share of all sets of prizes that leave a sure way to the goal, without listing them.

With no luck to come, a position is simply won or lost. A way that takes certain cards from the deck
works for every set of prizes that leaves them there, so those sets are counted at once, and only
the others are searched again. A card that is not yet known to be prized or safe is taken to be in
the deck and among the prizes alike, so a search that finds no way rules out every such set.
"""

from math import comb
from typing import Annotated

import numpy as np

from ....bits import bit_count, lowest_bit
from ....jit import Array, helper, outer_helper
from ...records import ZERO, Cards, Record, Rows, blank, fill
from ..effects.vocabulary import Zone
from .player.best_play import TOO_LONG
from .player.sure_ways import GAVE_UP, NO_WAY, Search, sure_way
from .rules.position import Position, Verb
from .rules.steps import current_step
from .rules.table import MOST_CARDS, PRIZES, Table

_MOST_REGIONS = 1_024


class Region(Record):
    """The sets that prize at least as many of each kind as `prized` has, and leave `safe`'s."""

    prized: Cards  # the first copies of their kinds
    safe: Cards  # the last copies


class Regions(Record):
    """Working space."""

    waiting: int
    stack: Annotated[Rows[Region], _MOST_REGIONS]
    region: Region
    position: Position
    ways: Annotated[Rows[float], PRIZES + 1]
    choose: Annotated[Array, (np.float64, (MOST_CARDS + 1, PRIZES + 1))]  # binomial coefficients


def new_regions() -> Regions:
    """Working space for `share_with_a_sure_way`."""
    regions = blank(Regions)
    fill(regions, choose=[[comb(n, k) for k in range(PRIZES + 1)] for n in range(MOST_CARDS + 1)])
    return regions


@helper
def first_of(cards: Cards, count: int) -> Cards:
    """The first `count` of some cards."""
    rest = cards
    for _ in range(count):
        rest &= rest - 1
    return cards & ~rest


@outer_helper
def share_with_a_sure_way(
    table: Table, search: Search, regions: Regions, position: Position, limit: int
) -> float:
    """The share for a position whose deck holds the prizes, or `TOO_LONG` at `limit` steps."""
    region, deck, total = regions.region, position.deck, 0.0
    regions.waiting = 0
    _add(regions, ZERO, ZERO)
    while regions.waiting:
        regions.waiting -= 1
        regions.region = regions.stack[regions.waiting]
        regions.position = position
        regions.position.deck, regions.position.prizes = deck & ~region.prized, deck & ~region.safe
        length = sure_way(table, search, regions.position, limit - search.steps)
        if length == GAVE_UP:
            return TOO_LONG
        if length != NO_WAY:
            _narrow_to_the_way(table, search, regions, deck, length)
            total += _size_of(table, regions, deck)
    return float(total / regions.choose[bit_count(deck), PRIZES])


@helper
def _add(regions: Regions, prized: Cards, safe: Cards) -> None:
    if bit_count(prized) <= PRIZES and not prized & safe:
        region = regions.stack[regions.waiting]
        region.prized, region.safe = prized, safe
        regions.waiting += 1


@helper
def _narrow_to_the_way(
    table: Table, search: Search, regions: Regions, deck: Cards, length: int
) -> None:
    """Shrink `regions.region` to the sets that allow the way found, and stack the others."""
    from_deck = from_prizes = 0
    for depth in range(length):
        if search.way[depth].verb == Verb.TAKE:
            bit = deck & 1 << search.way[depth].card & ~(from_deck | from_prizes)
            source = current_step(table, search.path[depth]).source
            from_deck |= bit if source == Zone.DECK else 0
            from_prizes |= bit if source == Zone.PRIZES else 0
    region, taken = regions.region, from_deck | from_prizes
    while taken:
        kind = deck & table.cards[lowest_bit(taken)].alike
        taken &= ~kind
        size, safe, prized = (
            bit_count(kind),
            bit_count(from_deck & kind),
            bit_count(from_prizes & kind),
        )
        if safe > bit_count(region.safe & kind):
            _add(regions, region.prized | first_of(kind, size - safe + 1), region.safe)
            region.safe |= kind & ~first_of(kind, size - safe)
        if prized > bit_count(region.prized & kind):
            _add(regions, region.prized, region.safe | kind & ~first_of(kind, prized - 1))
            region.prized |= first_of(kind, prized)


@helper
def _size_of(table: Table, regions: Regions, deck: Cards) -> float:
    """The number of sets in `regions.region`. `ways[n]` counts n prizes from the kinds so far."""
    region, ways = regions.region, regions.ways
    for size in range(PRIZES + 1):
        ways[size] = size == 0
    bounded = region.prized | region.safe
    while bounded:
        kind = deck & table.cards[lowest_bit(bounded)].alike
        bounded &= ~kind
        deck &= ~kind
        least, most = bit_count(region.prized & kind), bit_count(kind & ~region.safe)
        for size in range(PRIZES, -1, -1):
            more = 0.0
            for copies in range(least, min(most, size) + 1):
                more += ways[size - copies] * regions.choose[bit_count(kind), copies]
            ways[size] = more
    total = 0.0
    for size in range(PRIZES + 1):
        total += ways[size] * regions.choose[bit_count(deck), PRIZES - size]
    return total

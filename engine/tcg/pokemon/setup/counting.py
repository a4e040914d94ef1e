"""The exact chance under best play, summed over every hand, draw and set of prizes.

The Active Pokémon is chosen from the opening hand alone. After that the player knows the prizes.
"""

from collections.abc import Iterator
from functools import partial
from math import comb
from typing import Annotated

import numpy as np

from ....bits import bit_count, lowest_bit
from ....jit import Array, helper, kernel, outer_helper
from ....pool import Chunk, Progress, Runner
from ...records import Cards, Record, Rows, blank
from .building import kinds_of
from .player.best_play import TOO_LONG, Remembered, Tree, best_chance, new_memory, slot_for
from .prize_sets import Regions, first_of, new_regions, share_with_a_sure_way
from .rules.moves import list_moves
from .rules.playing import make_move, set_aside, set_up
from .rules.position import Moves, Position, full_key
from .rules.table import HAND, PRIZES, Table

_CHUNKS = 40
_MOST_HANDS = 2_000_000
_MOST_STEPS_AT_ONCE = 20_000_000
_STEPS_A_HAND = 12  # the least that a hand or a set of prizes is found to take


class _Room(Record):
    """Working space."""

    tree: Tree
    regions: Regions
    blank: Position
    dealt: Position
    started: Position
    drawn: Position
    prized: Position
    lists: Annotated[Rows[Moves], 2]  # of the starters, and of the first draws


def count(table: Table, most_steps: int, progress: Progress | None) -> float | None:
    """The chance of the goal given a kept hand, or None if it takes more than `most_steps`."""
    kinds, settled = kinds_of(table), is_settled(table)
    prizes = PRIZES if table.knows_prizes and not settled else 0
    hand_count = _how_many(kinds, HAND)
    if (
        hand_count > _MOST_HANDS
        or hand_count * _how_many(kinds, prizes) * _STEPS_A_HAND > most_steps
    ):
        return None
    hands, ways = _draws(kinds, HAND)
    kept = np.flatnonzero(hands & table.starters)
    # In a mixed order, so that the first hands show early what the rest will cost.
    kept = kept[np.argsort(kept * 0.6180339887 % 1, kind="stable")]
    hands, ways = hands[kept], ways[kept]
    prize_sets, chances, room = _draws(kinds, prizes)[0], np.zeros(len(hands)), blank(_Room)
    room.regions = new_regions()
    # With no draws, only the position that a turn starts from is remembered: a few for each hand.
    memory = new_memory(4 * len(hands) if settled else most_steps // 8)

    def work(first: int, last: int) -> bool:
        # Later hands reuse earlier ones' work, so the first are allowed more than their share.
        allowed = int(most_steps * min(1.0, 0.15 + 1.5 * last / len(hands)))
        room.tree.limit = min(allowed, room.tree.search.steps + _MOST_STEPS_AT_ONCE)
        batch = hands[first:last], chances[first:last]
        return _count_hands(table, room, memory, prize_sets, settled, *batch)

    def chunks() -> Iterator[Chunk[bool]]:
        size = max(1, min(len(hands) // _CHUNKS, len(hands) * 1_000_000 // most_steps))
        for first in range(0, len(hands), size):
            last = min(first + size, len(hands))
            yield Chunk(partial(work, first, last), (last - first) / len(hands))

    done = 0.0
    for chunk in chunks():  # One at a time, since they share their memory.
        [finished] = Runner(1, progress).part(done, 0).results([chunk])
        if not finished:
            return None
        done += chunk.share
    return min(1.0, float(ways @ chances / ways.sum()))


def is_settled(table: Table) -> bool:
    """Whether no luck follows the first draw, so that every game is won or lost by then."""
    return table.last_turn == 1 and not table.hints.lucky


def _how_many(kinds: list[Cards], size: int) -> int:
    """The number of different draws of this size."""
    draws = [1] + [0] * size
    for kind in kinds:
        draws = [sum(draws[max(0, n - kind.bit_count()) : n + 1]) for n in range(size + 1)]
    return draws[size]


def _draws(kinds: list[Cards], size: int) -> tuple[Array, Array]:
    """Each different draw, as a mask of the first cards of each kind, and its number of ways."""
    masks, ways, drawn = np.zeros(1, np.int64), np.ones(1), np.zeros(1, np.int64)
    for kind in kinds:
        parts, taken, rest = [], 0, kind
        for copies in range(min(size, kind.bit_count()) + 1):
            fit, choices = drawn + copies <= size, comb(kind.bit_count(), copies)
            parts.append((masks[fit] | taken, ways[fit] * choices, drawn[fit] + copies))
            taken, rest = taken | rest & -rest, rest & rest - 1
        masks, ways, drawn = map(np.concatenate, zip(*parts, strict=True))
    return masks[drawn == size], ways[drawn == size]


@kernel
def _count_hands(
    table: Table,
    room: _Room,
    memory: Rows[Remembered],
    prize_sets: Array,
    settled: bool,
    hands: Array,
    chances: Array,
) -> bool:
    """Fill in each opening hand's chance. Returns False if the steps run out first."""
    starts, draws = room.lists[0], room.lists[1]
    for place in range(len(hands)):
        room.dealt = room.blank
        set_up(table, room.dealt, hands[place])
        list_moves(table, room.dealt, table.playable, starts)
        for start in range(starts.count):
            room.started = room.dealt
            make_move(table, room.started, starts.rows[start])
            list_moves(table, room.started, table.playable, draws)
            total, deck = 0.0, room.started.deck
            for draw in range(draws.count):
                room.drawn = room.started
                make_move(table, room.drawn, draws.rows[draw])
                chance = _over_the_prizes(table, room, memory, prize_sets, settled)
                if chance == TOO_LONG:
                    return False
                total += chance * bit_count(deck & table.cards[draws.rows[draw].card].alike)
            chances[place] = max(chances[place], total / bit_count(deck))
    return True


@outer_helper
def _over_the_prizes(
    table: Table, room: _Room, memory: Rows[Remembered], prize_sets: Array, settled: bool
) -> float:
    """The mean of the best chance from `room.drawn` over every set of prizes, or `TOO_LONG`."""
    position, tree = room.drawn, room.tree
    key = ~full_key(table, position)
    tree.search.steps += 1
    if slot_for(memory, key).key == key:
        return slot_for(memory, key).chance
    if settled:
        chance = share_with_a_sure_way(table, tree.search, room.regions, position, tree.limit)
    else:
        total = weight = 0.0
        for prizes in prize_sets:
            ways = _set_aside_such_cards(table, room, prizes)
            if ways:
                chance = best_chance(table, tree, memory, room.prized)
                if chance == TOO_LONG:
                    return TOO_LONG
                total, weight = total + ways * chance, weight + ways
        chance = total / weight
    slot = slot_for(memory, key)
    slot.key, slot.chance = key, chance
    return chance


@helper
def _set_aside_such_cards(table: Table, room: _Room, prizes: Cards) -> float:
    """Make `room.prized` from `room.drawn`, with prizes like these. Returns the ways to do it."""
    deck, chosen, ways = room.drawn.deck, 0, 1.0
    while prizes and ways:
        kind = table.cards[lowest_bit(prizes)].alike
        copies = bit_count(prizes & kind)
        ways *= room.regions.choose[bit_count(deck & kind), copies]
        chosen |= first_of(deck & kind, copies)
        prizes &= ~kind
    room.prized = room.drawn
    set_aside(room.prized, chosen)
    return ways

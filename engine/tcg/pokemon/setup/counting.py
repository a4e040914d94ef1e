"""The exact chance under best play, summed over every hand, draw and set of prizes.

The Active Pokémon is chosen from the opening hand alone. After that the player knows the prizes.

With no draw to come, a position is simply won or lost, and the prizes need not be listed. A way to
the goal that takes certain cards from the deck works for every set of prizes that leaves them
there, so those are counted at once, and only the remaining sets are searched again.
"""

from collections.abc import Iterator
from functools import partial
from math import comb

import numpy as np

from ....bits import bit_count, lowest_bit
from ....jit import Array, helper, kernel
from ....once import once
from ....pool import Chunk, Progress, Runner
from .best_play import best_chance, key_of, new_tree, slot_of
from .finishing import GAVE_UP, NO_WAY, finish, new_search
from .layout import HAND, MOST_CARDS, PRIZES, STATE, Record, record
from .table import kinds_of
from .turns import DRAW, NO_SOURCE, START, make_move, move_of

_CHUNKS = 40
_MOST_HANDS = 2_000_000
_MOST_REGIONS = 1_024
_MOST_STEPS_AT_ONCE = 20_000_000
_STEPS_A_HAND = 12  # the least that a hand or a set of prizes is found to take
_REGIONS = record(("prized safe", (_MOST_REGIONS,)), ("ways", (PRIZES + 1,)), real="ways")


def count(table: Record, most_steps: int, progress: Progress | None) -> float | None:
    """The chance of the goal given a kept hand, or None if it takes more than `most_steps`."""
    kinds = kinds_of(table)
    settled = table["last_turn"] == 1 and not table["random"]
    hand_count = _how_many(kinds, HAND)
    prize_count = 1 if settled else _how_many(kinds, int(table["prizes"]))
    if hand_count > _MOST_HANDS or hand_count * prize_count * _STEPS_A_HAND > most_steps:
        return None
    hands, ways = _draws(kinds, HAND)
    kept = np.flatnonzero(hands & table["starters"])
    # In a mixed order, so that the first hands show early what the rest will cost.
    kept = kept[np.argsort(kept * 0.6180339887 % 1, kind="stable")]
    hands, ways = hands[kept], ways[kept]
    prize_sets = _draws(kinds, 0 if settled else int(table["prizes"]))[0]
    search, stack = new_search()
    # With no draws, only the position that a turn starts from is remembered: a few for each hand.
    tree, path, memory = new_tree(4 * len(hands) if settled else most_steps // 8)
    room = search, stack, tree, path, memory, np.zeros(1, _REGIONS)[0], np.zeros(3, STATE)
    chances = np.zeros(len(hands))

    def work(first: int, last: int) -> bool:
        spent = int(search["steps"] + tree["steps"])
        # Later hands reuse earlier ones' work, so the first are allowed more than their share.
        allowed = int(most_steps * min(1.0, 0.15 + 1.5 * last / len(hands)))
        limit = min(allowed, spent + _MOST_STEPS_AT_ONCE)
        batch = hands[first:last], chances[first:last]
        return _count_hands(table, *room, _binomials(), prize_sets, settled, limit, *batch)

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


def _how_many(kinds: list[int], size: int) -> int:
    """The number of different draws of this size."""
    draws = [1] + [0] * size
    for kind in kinds:
        draws = [sum(draws[max(0, n - kind.bit_count()) : n + 1]) for n in range(size + 1)]
    return draws[size]


def _draws(kinds: list[int], size: int) -> tuple[Array, Array]:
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


@once
def _binomials() -> Array:
    return np.array([[comb(n, k) for k in range(PRIZES + 1)] for n in range(MOST_CARDS + 1)], float)


@kernel
def _count_hands(
    table: Record,
    search: Record,
    stack: Array,
    tree: Record,
    path: Array,
    memory: Array,
    regions: Record,
    states: Array,
    choose: Array,
    prize_sets: Array,
    settled: bool,
    limit: int,
    hands: Array,
    chances: Array,
) -> bool:
    """Fill in each opening hand's chance. Returns False if the steps reach `limit` first."""
    for place in range(len(hands)):
        starters = hands[place] & table.starters
        while starters:
            active = lowest_bit(starters)
            starters &= ~table.alike[active]
            states[0] = states[2]
            opening = states[0]
            opening.hand, opening.deck = hands[place], table.everything & ~hands[place]
            opening.source = NO_SOURCE
            make_move(table, opening, move_of(START, active))
            total, draws = 0.0, opening.deck
            while draws:
                card = lowest_bit(draws)
                draws &= ~table.alike[card]
                states[1] = opening
                state = states[1]
                make_move(table, state, move_of(DRAW, card))
                key = ~key_of(table, state)
                slot = slot_of(memory, key)
                tree.steps += 1
                if memory[slot].key == key:
                    chance = memory[slot].chance
                else:
                    if settled:
                        most = limit - tree.steps
                        chance = _by_regions(table, search, stack, regions, choose, state, most)
                    else:
                        chance = _by_prizes(
                            table, tree, path, memory, choose, prize_sets, state, limit
                        )
                    if chance < 0:
                        return False
                    memory[slot].key, memory[slot].chance = key, chance
                total += chance * bit_count(opening.deck & table.alike[card])
            chances[place] = max(chances[place], total / bit_count(opening.deck))
    return True


@helper
def _first(cards: int, count: int) -> int:
    """The first `count` of some cards."""
    rest = cards
    for _ in range(count):
        rest &= rest - 1
    return cards & ~rest


@helper
def _by_prizes(
    table: Record,
    tree: Record,
    path: Array,
    memory: Array,
    choose: Array,
    prize_sets: Array,
    state: Record,
    limit: int,
) -> float:
    """The mean of the best chance over every set of prizes, or -1 on reaching the limit."""
    total = 0.0
    for prizes in prize_sets:
        path[0] = state
        ways = 1.0
        while prizes and ways:
            kind = table.alike[lowest_bit(prizes)]
            copies = bit_count(prizes & kind)
            ways *= choose[bit_count(state.deck & kind), copies]
            path[0].deck &= ~_first(state.deck & kind, copies)
            prizes &= ~kind
        if ways:
            chance = best_chance(table, tree, path, memory, limit)
            if chance < 0:
                return -1.0
            total += ways * chance
    return float(total / choose[bit_count(state.deck), table.prizes])


@helper
def _by_regions(
    table: Record,
    search: Record,
    stack: Array,
    regions: Record,
    choose: Array,
    state: Record,
    limit: int,
) -> float:
    """The share of prize sets that leave a sure way to the goal, or -1 on reaching the limit.

    A region is the sets that prize at least as many of each kind as its `prized` mask holds, and
    leave at least as many as its `safe` mask holds.
    """
    regions.prized[0] = regions.safe[0] = 0
    waiting, total = 1, 0.0
    while waiting:
        waiting -= 1
        prized, safe = regions.prized[waiting], regions.safe[waiting]
        stack[0] = state
        stack[0].deck &= ~prized
        depth = finish(table, search, stack, limit - search.steps)
        if depth == GAVE_UP:
            return -1.0
        if depth == NO_WAY:
            continue
        taken = stack[0].deck & ~stack[depth].deck
        while taken:
            kind = state.deck & table.alike[lowest_bit(taken)]
            copies = bit_count(taken & kind)
            taken &= ~kind
            if copies > bit_count(safe & kind):
                fewer = prized | _first(kind, bit_count(kind) - copies + 1)
                if bit_count(fewer) <= PRIZES:
                    regions.prized[waiting], regions.safe[waiting] = fewer, safe
                    waiting += 1
                safe |= _first(kind, copies)
        total += _prize_sets_in(table, regions.ways, choose, state.deck, prized, safe)
    return float(total / choose[bit_count(state.deck), PRIZES])


@helper
def _prize_sets_in(
    table: Record, ways: Array, choose: Array, deck: int, prized: int, safe: int
) -> float:
    """The size of a region. `ways[n]` counts the ways to take n prizes from the kinds so far."""
    for size in range(PRIZES + 1):
        ways[size] = size == 0
    bounded = prized | safe
    while bounded:
        kind = deck & table.alike[lowest_bit(bounded)]
        bounded &= ~kind
        deck &= ~kind
        least, most = bit_count(prized & kind), bit_count(kind & ~safe)
        for size in range(PRIZES, -1, -1):
            more = 0.0
            for copies in range(least, min(most, size) + 1):
                more += ways[size - copies] * choose[bit_count(kind), copies]
            ways[size] = more
    total = 0.0
    for size in range(PRIZES + 1):
        total += ways[size] * choose[bit_count(deck), PRIZES - size]
    return total

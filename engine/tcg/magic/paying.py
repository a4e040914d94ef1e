"""Counting the sets of lands that can pay a cost, when each land pays for one symbol.

A land that makes two colours pays for only one, so lands have to be matched to symbols.

- A *class* is the lands that can pay the same ones of this cost's symbols.
- A *part* of the cost says how many of each symbol are paid. Parts are numbered like digits.
- A *state* is the set of parts that some lands can pay, with a bit for each. Another land adds
  every part that has one more of a symbol that it can pay. So no matching is ever searched for.

Classes are taken in the order in which their lands are put back after a mulligan. Counts outgrow
64 bits, so the kernel works modulo a few primes, and the Chinese remainder theorem restores them.
"""

from functools import cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...jit import Array, kernel
from ..cards import MAX_CARDS
from .costs import MAX_TURN, Symbol
from .mulligans import HAND, MOST_PUT_BACK

_PRIMES = (2147483647, 2147483629, 2147483587, 2147483579, 2147483563, 2147483549)
_MOST_STATES = 6_000

Symbols = tuple[tuple[Symbol, int], ...]


class Steps(NamedTuple):
    """How each class of lands moves the states."""

    sizes: Array  # class -> its lands
    states_before: Array  # class -> the number of states that earlier classes can reach
    after: Array  # [class, state, lands added] -> state; the last column is for any more too


def classes_for(lands: dict[str, int], symbols: Symbols) -> tuple[tuple[int, int], ...]:
    """Each class, as a bit for each symbol that it pays, with its size.

    Lands that pay the fewest of the symbols are put back first, and of those the commonest.
    """
    sizes: dict[int, int] = {}
    for makes, count in lands.items():
        pays = sum(
            1 << at for at, (symbol, _) in enumerate(symbols) if set(makes) & set(symbol.colours)
        )
        sizes[pays] = sizes.get(pays, 0) + count
    return tuple(sorted(sizes.items(), key=lambda pair: (pair[0].bit_count(), -pair[1], pair[0])))


def ways_to_pay(
    classes: tuple[tuple[int, int], ...], symbols: Symbols, draws: int
) -> dict[int, Array]:
    """The ways to pick the lands dealt and the lands drawn so that those kept can pay.

    Each array is by [lands put back, lands dealt, lands drawn]. Its key is the number of extra
    lands that are needed because symbols such as {2/W} lack their colour.
    """
    parts = list(product(*(range(repeats + 1) for _, repeats in symbols)))
    steps, states = _steps(classes, symbols, parts)
    extra = np.array([_extra_lands(state, symbols, parts) for state in states])
    lands = int(steps.sizes.sum())
    most = prod(max(comb(lands, n) for n in range(cards + 1)) for cards in (HAND, draws))
    primes = next(_PRIMES[:n] for n in range(1, len(_PRIMES) + 1) if prod(_PRIMES[:n]) > most)
    whole, totals = prod(primes), dict[int, Array]()
    for prime in primes:
        ways = np.zeros((MOST_PUT_BACK + 1, len(states), HAND + 1, draws + 1), np.int64)
        for put_back, own in enumerate(ways):
            _count_lands(steps, put_back, _choose(prime), prime, own, np.empty_like(own))
        unit = whole // prime * pow(whole // prime, -1, prime)  # 1 for this prime, 0 for the others
        for more in set(extra[extra >= 0].tolist()):
            found = ways[:, extra == more].sum(1).astype(object) * unit
            totals[more] = (totals.get(more, 0) + found) % whole
    return totals


def _steps(
    classes: tuple[tuple[int, int], ...], symbols: Symbols, parts: list[tuple[int, ...]]
) -> tuple[Steps, list[int]]:
    strides = [prod(repeats + 1 for _, repeats in symbols[at + 1 :]) for at in range(len(symbols))]
    unpaid = [
        sum(1 << number for number, part in enumerate(parts) if part[at] < repeats)
        for at, (_, repeats) in enumerate(symbols)
    ]
    useful, numbers, tables = sum(repeats for _, repeats in symbols), {1: 0}, []
    for pays, size in classes:
        moves = [(unpaid[at], strides[at]) for at in range(len(symbols)) if pays >> at & 1]
        table = []
        for state in list(numbers):
            row = [numbers[state]]
            for _ in range(min(size, useful)):
                before = state
                for room, stride in moves:
                    state |= (before & room) << stride
                row.append(numbers.setdefault(state, len(numbers)))
            table.append(row + row[-1:] * (useful + 1 - len(row)))
        if len(numbers) > _MOST_STATES:
            raise InputError(
                "There are too many ways for these lands to pay this cost to count them."
            )
        tables.append(table)
    after = np.zeros((len(classes), len(numbers), useful + 1), np.int64)
    for place, table in enumerate(tables):
        after[place, : len(table)] = table
    sizes = np.array([size for _, size in classes], np.int64)
    return Steps(sizes, np.array(list(map(len, tables)), np.int64), after), list(numbers)


def _extra_lands(state: int, symbols: Symbols, parts: list[tuple[int, ...]]) -> int:
    """The fewest symbols that are left to be paid with two lands, or -1 if the cost is unpaid."""
    if not any(symbol.or_two for symbol, _ in symbols):
        return 0 if state >> len(parts) - 1 else -1
    short = (
        sum(repeats - paid for paid, (_, repeats) in zip(part, symbols, strict=True))
        for number, part in enumerate(parts)
        if state >> number & 1
        if all(symbol.or_two or paid == n for paid, (symbol, n) in zip(part, symbols, strict=True))
    )
    return min(short, default=-1)


@cache
def _choose(prime: int) -> Array:
    return np.array(
        [[comb(n, k) % prime for k in range(MAX_TURN + 1)] for n in range(MAX_CARDS + 1)]
    )


@kernel
def _count_lands(
    steps: Steps, put_back: int, choose: Array, prime: int, ways: Array, before: Array
) -> None:
    """Fill in `ways[state, lands dealt, lands drawn]`, modulo `prime`, one class at a time.

    Taking i of a class's n lands into the hand and drawing j more has C(n, i) × C(n - i, j) ways.
    The first `put_back` lands of the hand go to the bottom, and leave the state as it is.
    """
    _, hands, draws = ways.shape
    ways[0, 0, 0] = 1
    for group in range(len(steps.sizes)):
        size, states = steps.sizes[group], steps.states_before[group]
        for state in range(states):
            for dealt in range(hands):
                for drawn in range(draws):
                    before[state, dealt, drawn] = ways[state, dealt, drawn]
                    ways[state, dealt, drawn] = 0
        for state in range(states):
            after = steps.after[group, state]
            for dealt in range(hands):
                for drawn in range(draws):
                    count = before[state, dealt, drawn]
                    for taken in range(min(size + 1, hands - dealt) if count else 0):
                        kept = taken - min(taken, max(0, put_back - dealt))
                        picked = count * choose[size, taken] % prime
                        for more in range(min(size - taken + 1, draws - drawn)):
                            onward = after[min(kept + more, len(after) - 1)]
                            cell = onward, dealt + taken, drawn + more
                            ways[cell] = (ways[cell] + picked * choose[size - taken, more]) % prime

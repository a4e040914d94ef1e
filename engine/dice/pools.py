"""The distribution of one pool of dice."""

from collections import Counter
from math import comb

from ..distribution import Distribution, bytes_for, packed, unpacked
from ..wording import listed
from .expressions import Change, CountAs, Pool
from .single_die import Die, score


def total_of(pool: Pool, die: Die) -> Distribution:
    """The pool's sum, or its number of successes."""
    if pool.failure and not die.counted:
        return die.values.mapped(lambda value: score(pool, value)).repeated(pool.count)
    if pool.success and not die.counted:
        return _successes(pool, die.values)
    if pool.kept == pool.count:
        return die.values.repeated(pool.count)
    if pool.keep_lowest:
        return _highest(die.values.times(-1), pool.count, pool.kept).times(-1)
    return _highest(die.values, pool.count, pool.kept)


def described(pool: Pool, die: Die) -> str:
    """How a pool was read, in the order in which its rules apply, or "" if it has none."""
    steps = [f"roll {pool.count} {'die' if pool.count == 1 else 'dice'}"]
    steps += map(_in_words, pool.changes)
    if pool.explode:
        again = "roll another die" if die.counted else "roll again and add it to that die"
        steps.append(
            f"when a roll is {pool.explode}, {again}{', once' if pool.explode_once else ''}"
        )
    steps += map(_in_words, pool.late_changes)
    if pool.kept < pool.count:
        steps.append(f"keep the {'lowest' if pool.keep_lowest else 'highest'} {pool.kept}")
    if pool.success:
        steps.append(f"count the dice that are {pool.success}")
    if pool.failure:
        steps.append(f"take one off for each die that is {pool.failure}")
    return f"{pool.text}: {'; '.join(steps)}." if len(steps) > 1 else ""


def _in_words(change: Change) -> str:
    if isinstance(change, CountAs):
        return f"count a roll that is {change.when} as {change.value}"
    times = "once" if change.once else "until it is not"
    return f"reroll a die that is {listed(change.when, 'or')}, {times}"


def _highest(die: Distribution, count: int, kept: int) -> Distribution:
    """The sum of the highest dice, by the value of the lowest that is kept.

    Fewer than `kept` dice are above that value, and their excess is a power of a polynomial.
    """
    width, sums = bytes_for(die.total**count), 0
    for value, weight in die.items():
        step, below = value - die.low, die.weight_below(value)
        excess, part = packed((0, *die.weights[step + 1 :]), width), 0
        short, spare = 0, count - kept
        for above in range(kept - 1, -1, -1):
            others = count - above
            # `short` is the weight with which more than `spare` of the others are below the value.
            newly = comb(others - 1, spare) * below ** (spare + 1) * weight ** (others - 1 - spare)
            short = (weight + below) * short + newly
            part = part * excess + comb(count, above) * ((weight + below) ** others - short)
        sums += part << 8 * width * kept * step
    return Distribution(kept * die.low, unpacked(sums, width))


def _successes(pool: Pool, die: Distribution) -> Distribution:
    """The successes among the dice that are kept.

    Those that pass are one run of values, so it is enough to count the dice ahead of it and in it.
    """
    assert pool.success
    passing = [value for value in die.values if pool.success.holds(value)]
    if not passing:
        return Distribution(0, (1,))
    under, over = die.weight_below(passing[0]), die.total - die.weight_below(passing[-1] + 1)
    ahead, behind = (under, over) if pool.keep_lowest else (over, under)
    ways: Counter[int] = Counter()
    for first in range(pool.count + 1 if ahead else 1):
        for inside in range(pool.count - first + 1):
            rest = pool.count - first - inside
            orders = comb(pool.count, first) * comb(pool.count - first, inside)
            weight = ahead**first * (die.total - under - over) ** inside * behind**rest
            ways[max(0, min(inside, pool.kept - first))] += orders * weight
    return Distribution.of(ways)

"""What a third player in the pot changes, for each of the three.

The value of an overcall is taken from the table of three hands. The other two players' values are
first worked out as if nobody overcalled, and the *change* that each overcall makes is then added.
That change is weighted by the mean chance that the players in between fold. Taking that chance for
each class would need a pass over the table for every three seats, and not one for every pusher.
"""

import numpy as np

from ...jit import Array, routine, vector_helper
from .showdowns import HANDS, PARTS, ROW, ThreeWay, among
from .workspace import (
    CHANCE,
    IN,
    LEAST_FOLDS,
    OUT,
    SECOND_HANDS,
    SIZES,
    THIRD_HANDS,
    THREE_WAY,
    Payoffs,
    Values,
    add,
    clear,
    dot,
    total_of,
)

_NO_DEALS = 1e-30

# A finish of the pusher, the caller and the overcaller, with the hands in another order.
_WITHOUT_OVERCALLER = among(0, 1)
_FIRST_TWO_SWAPPED, _LAST_TWO_SWAPPED = among(1, 0, 2), among(0, 2, 1)
_CALLERS_FIRST, _REVERSED = among(1, 2, 0), among(2, 1, 0)


@vector_helper
def _add_product(total: Array, row: Array, chances: Array) -> None:
    for place in range(ROW):
        total[place] += row[place] * np.float32(chances[place])


@vector_helper
def _add_weighted(total: Array, weights: Array, deals: Array, chances: Array) -> None:
    for place in range(ROW):
        value = np.float32(0)
        for finish in range(THREE_WAY):
            value += weights[finish] * np.float32(chances[finish, place])
        total[place] += value * np.float32(deals[place])


@routine
def _sum_against(triples: ThreeWay, pushes: Array, held: int, values: Values) -> None:
    """Fill in `against[held]`: the deals of the pusher's range with that class, times `PARTS`.

    Few of the pusher's classes change from one round to the next, so only those are added again.
    """
    sums, before, row = values.against[held], values.summed_for[held], values.row
    changed = in_range = 0
    for hand in range(ROW):
        changed += pushes[hand] != before[hand]
        in_range += pushes[hand] != 0
    if changed >= in_range:
        clear(before)
        for finish in range(THREE_WAY):
            clear(sums[finish])
    for hand in range(HANDS if changed else 0):
        step = np.float32(pushes[hand] - before[hand])
        if step:
            pair = triples.pair_of[hand, held]
            for third in range(ROW):
                row[third] = step * np.float32(triples.deals[pair, third])
            for finish in range(THREE_WAY):
                stored = finish if hand <= held else _FIRST_TWO_SWAPPED[finish]
                _add_product(sums[finish], row, triples.chances[pair, stored])
            before[hand] = pushes[hand]


@routine
def value_overcalls(
    triples: ThreeWay, payoffs: Payoffs, ranges: Array, caller: int, values: Values
) -> None:
    """Value each overcall behind one caller, and fill in that caller's `changes`."""
    pusher, seats, joined = payoffs.pusher, len(ranges), values.joined
    for finish in range(THREE_WAY):
        clear(joined[finish])
    for held in range(HANDS):
        share = np.float32(ranges[caller, caller, held])
        if share:
            _sum_against(triples, ranges[pusher, pusher], held, values)
            for finish in range(THREE_WAY):
                add(joined[finish], share, values.against[held, finish])
    deals, changes = values.sums[0], values.changes[caller]
    clear(changes)
    clear(deals)
    for finish in range(THREE_WAY):
        add(deals, 1.0, joined[finish])
    total = max(total_of(deals), _NO_DEALS)

    for seat in range(seats - 1, caller, -1):
        own, overcalls = values.by_class[caller, seat], ranges[caller, seat]
        folds = 1 - dot(deals, overcalls) / total
        values.unanswered[caller, seat] = max(folds, LEAST_FOLDS)
        clear(own[IN])
        clear(own[OUT])
        for finish in range(THREE_WAY):
            add(own[IN], payoffs.change[caller, seat, finish, seat], joined[finish])
            value = payoffs.called[caller, _WITHOUT_OVERCALLER[finish], seat]
            add(own[OUT], value, joined[finish])
        for hand in range(ROW):
            dealt = max(deals[hand], _NO_DEALS)
            own[IN, hand] = (own[IN, hand] + own[OUT, hand]) / dealt
            own[OUT, hand] = own[OUT, hand] / dealt + changes[seat] * (deals[hand] > 0)
            own[CHANCE, hand] = deals[hand] / total
        for other in range(seats):
            changes[other] *= folds
        for finish in range(THREE_WAY):
            chance = dot(joined[finish], overcalls) / total
            for other in range(seats):
                changes[other] += chance * payoffs.change[caller, seat, finish, other]
    unanswered = 1.0  # Each seat's own chance of folding gives way to that of those before it.
    for seat in range(caller + 1, seats):
        folds, values.unanswered[caller, seat] = values.unanswered[caller, seat], unanswered
        unanswered *= folds


@routine
def _list_stakes(payoffs: Payoffs, ranges: Array, caller: int, seat: int, values: Values) -> None:
    """Fill in one caller's `overcalled`, and its `stakes` with the changes for one seat."""
    stakes, overcalled = values.stakes[caller], values.overcalled[caller]
    clear(overcalled)
    for finish in range(THREE_WAY):
        clear(stakes[finish])
    for overcaller in range(caller + 1, len(ranges)):
        overcalls, reached = ranges[caller, overcaller], values.unanswered[caller, overcaller]
        add(overcalled, 1.0, overcalls)
        for finish in range(THREE_WAY):
            change = payoffs.change[caller, overcaller, finish, seat]
            add(stakes[finish], reached * change, overcalls)


@routine
def add_changes_to_calls(
    triples: ThreeWay, payoffs: Payoffs, ranges: Array, caller: int, values: Values
) -> None:
    """Add to the value of a caller's classes what the overcalls behind them change."""
    change, stakes = values.sums[0], values.stakes[caller]
    _list_stakes(payoffs, ranges, caller, caller, values)
    clear(change)
    for held in range(HANDS):
        if values.overcalled[caller, held]:
            _sum_against(triples, ranges[payoffs.pusher, payoffs.pusher], held, values)
            for finish in range(THREE_WAY):
                add(change, stakes[finish, held], values.against[held, _LAST_TWO_SWAPPED[finish]])
    for hand in range(HANDS):
        deals = values.pushed_deals[hand] * THIRD_HANDS
        values.by_class[caller, caller, IN, hand] += change[hand] / (deals * PARTS)


@routine
def _weigh_pairs(pusher: int, ranges: Array, held: int, values: Values) -> None:
    """Fill in `weights` and `paired`, for one class that either calls or overcalls."""
    weights, paired = values.weights, values.paired
    clear(paired)
    for finish in range(THREE_WAY):
        clear(weights[finish])
    for caller in range(pusher + 1, len(ranges) - 1):
        calls, stakes = ranges[caller, caller], values.stakes[caller]
        reached, overcalled = values.mean_unopposed[caller], values.overcalled[caller]
        if calls[held]:
            add(paired, 1.0, overcalled)
            for finish in range(THREE_WAY):
                add(weights[_CALLERS_FIRST[finish]], reached * calls[held], stakes[finish])
        if overcalled[held]:
            add(paired, 1.0, calls)
            for finish in range(THREE_WAY):
                add(weights[_REVERSED[finish]], reached * stakes[finish, held], calls)
    for finish in range(THREE_WAY):
        weights[finish, held] /= 2  # A class with itself has been counted both ways round.


@routine
def add_changes_to_pushes(
    triples: ThreeWay, payoffs: Payoffs, ranges: Array, values: Values
) -> None:
    """Add to the value of the pusher's classes what all of the overcalls change."""
    pusher, seats, change, weights = payoffs.pusher, len(ranges), values.row, values.pair_weights
    clear(change)
    for caller in range(pusher + 1, seats - 1):
        _list_stakes(payoffs, ranges, caller, pusher, values)
    for one in range(len(triples.pair_of)):
        _weigh_pairs(pusher, ranges, one, values)
        for two in range(one, HANDS):
            if values.paired[two]:
                for finish in range(THREE_WAY):
                    weights[finish] = values.weights[finish, two]
                pair = triples.pair_of[one, two]
                _add_weighted(change, weights, triples.deals[pair], triples.chances[pair])
    for hand in range(HANDS):
        deals = SIZES[hand] * SECOND_HANDS * THIRD_HANDS
        values.by_class[pusher, pusher, IN, hand] += change[hand] / (deals * PARTS)

"""What each class of hand is worth to the pusher and to each caller, against given ranges.

Each player's cards are dealt from a deck without the cards of those who are already in. With an
empty table of three hands, nobody overcalls.
"""

import numpy as np

from ...jit import Array, helper, routine
from ..basics.combos import COMBOS
from .overcalls import add_changes_to_calls, add_changes_to_pushes, value_overcalls
from .showdowns import HANDS, ROW, ThreeWay, TwoWay, finishes
from .workspace import (
    CHANCE,
    IN,
    LEAST_FOLDS,
    OUT,
    SECOND_HANDS,
    SIZES,
    TWO_WAY,
    Payoffs,
    Values,
    add,
    clear,
    dot,
    total_of,
)

_CALLER_FIRST = np.array([finishes(2).index(finish[::-1]) for finish in finishes(2)])
"""A finish of the pusher and the caller, with the two hands the other way round."""


@routine
def follow_calls(pairs: TwoWay, payoffs: Payoffs, ranges: Array, values: Values) -> None:
    """Fill in `meets`, `unopposed` and `later`, which depend on the callers' ranges alone."""
    pusher, seats = payoffs.pusher, len(ranges)
    meets, unopposed, later, folds = values.meets, values.unopposed, values.later, values.sums[0]
    for seat in range(seats):
        for hand in range(ROW):
            later[seats - 1, seat, hand], unopposed[pusher + 1, hand] = payoffs.stolen[seat], 1.0
    for caller in range(seats - 1, pusher, -1):
        for finish in range(TWO_WAY):
            met = meets[caller, finish]
            clear(met)
            for held in range(HANDS):
                share = ranges[caller, caller, held]
                if share:
                    add(met, share, pairs.finishes[held, _CALLER_FIRST[finish]])
            for hand in range(ROW):
                met[hand] /= SIZES[hand] * SECOND_HANDS
        for hand in range(ROW):
            called = meets[caller, 0, hand] + meets[caller, 1, hand] + meets[caller, 2, hand]
            folds[hand] = 1 - called
            unopposed[caller + 1, hand] = max(1 - called, LEAST_FOLDS)
        for seat in range(seats):
            for hand in range(ROW):
                later[caller - 1, seat, hand] = folds[hand] * later[caller, seat, hand]
            for finish in range(TWO_WAY):
                value = payoffs.called[caller, finish, seat]
                add(later[caller - 1, seat], value, meets[caller, finish])
    for caller in range(pusher + 1, seats):
        for hand in range(ROW):
            unopposed[caller + 1, hand] *= unopposed[caller, hand]


@helper
def _value_call(
    pairs: TwoWay, payoffs: Payoffs, pushes: Array, caller: int, values: Values
) -> None:
    """Fill in one caller's values by class, as if nobody ever overcalled."""
    own, unopposed = values.by_class[caller, caller], values.unopposed[caller]
    for column in (IN, OUT, CHANCE):
        clear(own[column])
    for hand in range(HANDS):
        weight = pushes[hand] * unopposed[hand]
        if weight:
            for finish in range(TWO_WAY):
                value = weight * payoffs.called[caller, finish, caller]
                add(own[IN], value, pairs.finishes[hand, finish])
            add(own[OUT], weight * values.later[caller, caller, hand], pairs.deals[hand])
            add(own[CHANCE], weight, pairs.deals[hand])
    total = total_of(own[CHANCE])
    for hand in range(HANDS):
        own[IN, hand] /= own[CHANCE, hand]
        own[OUT, hand] /= own[CHANCE, hand]
        own[CHANCE, hand] /= total


@routine
def value_calls(
    pairs: TwoWay, triples: ThreeWay, payoffs: Payoffs, ranges: Array, values: Values
) -> None:
    """Value every call and overcall, and fill in `reached` and `by_seat`, after `follow_calls`."""
    pusher, seats, with_overcalls = payoffs.pusher, len(ranges), len(triples.deals) > 0
    pushes, pushed, by_seat = ranges[pusher, pusher], values.sums[1], values.by_seat
    clear(values.pushed_deals)
    for hand in range(HANDS):
        pushed[hand] = pushes[hand] * SIZES[hand] / COMBOS
        if with_overcalls and pushes[hand]:
            add(values.pushed_deals, pushes[hand], pairs.deals[hand])

    clear(by_seat)  # For now it holds what overcalls change, behind the callers seen so far.
    for caller in range(seats - 1, pusher, -1):
        _value_call(pairs, payoffs, pushes, caller, values)
        own, reached = values.by_class[caller, caller], dot(pushed, values.unopposed[caller])
        for hand in range(HANDS):
            own[OUT, hand] += by_seat[caller] / reached
        values.reached[caller, caller] = reached
        values.mean_unopposed[caller] = reached / total_of(pushed)
        if with_overcalls and caller < seats - 1:
            value_overcalls(triples, payoffs, ranges, caller, values)
            add_changes_to_calls(triples, payoffs, ranges, caller, values)
            called = reached * dot(own[CHANCE], ranges[caller, caller])
            for seat in range(seats):
                by_seat[seat] += called * values.changes[caller, seat]
            for seat in range(caller + 1, seats):
                values.reached[caller, seat] = called * values.unanswered[caller, seat]

    values.reached[pusher, pusher] = 1.0
    for seat in range(seats):
        passed = (1 - total_of(pushed)) * payoffs.passed[seat]
        by_seat[seat] += passed + dot(pushed, values.later[pusher, seat])


@helper
def value_pushes(triples: ThreeWay, payoffs: Payoffs, ranges: Array, values: Values) -> None:
    """Value the pusher's decision, after `follow_calls`."""
    pusher = payoffs.pusher
    own = values.by_class[pusher, pusher]
    for hand in range(HANDS):
        own[IN, hand], own[OUT, hand] = values.later[pusher, pusher, hand], payoffs.passed[pusher]
        own[CHANCE, hand] = SIZES[hand] / COMBOS
    add_changes_to_pushes(triples, payoffs, ranges, values)

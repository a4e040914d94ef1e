"""What each class of hand is worth at each decision, once one seat is first to act.

That seat is the *pusher*. The first player to join an all-in is the *caller*, and the next is the
*overcaller*. Their decisions lie in a square by seat: the pusher's is at [pusher, pusher], a
caller's at [caller, caller], and an overcaller's at [caller, overcaller].

Each player's cards are dealt from a deck without the cards of those who are already in. The values
are first worked out as if nobody overcalled. The table of three hands then adds the *change* that
each overcall makes. That change is weighted by the mean chance that the players in between fold,
where everything else uses their chance of folding against each class of the pusher's.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from ...jit import Array, helper, routine, vector_helper
from ..basics.combos import CLASS_SIZES, COMBOS
from .showdowns import HANDS, PARTS, ROW, ThreeWay, TwoWay, among, finishes

IN, OUT, CHANCE = range(3)
"""For each class at a decision: the value of going in, of folding, and the chance of holding it."""

_TWO, _THREE = len(finishes(2)), len(finishes(3))
_SECOND_HANDS, _THIRD_HANDS = comb(50, 2), comb(48, 2)
_SIZES = np.append(CLASS_SIZES, np.ones(ROW - HANDS))
_IS_A_CLASS = (np.arange(ROW) < HANDS).astype(float)
_NEVER = 1e-9  # Nobody is taken to fold less often, so that the decisions behind them have answers.
_NO_DEALS = 1e-30

# A finish of the pusher, the caller and the overcaller, with the hands in another order.
_CALLER_FIRST = np.array([finishes(2).index(finish[::-1]) for finish in finishes(2)])
_WITHOUT_OVERCALLER = among(0, 1)
_FIRST_TWO_SWAPPED, _LAST_TWO_SWAPPED = among(1, 0, 2), among(0, 2, 1)
_CALLERS_FIRST, _REVERSED = among(1, 2, 0), among(2, 1, 0)


class Payoffs(NamedTuple):
    """Every seat's value after each way in which the hand can go. The seat is the last index."""

    pusher: int
    passed: Array  # after the pusher folds
    stolen: Array  # after everybody else does
    called: Array  # [caller, finish]
    change: Array  # [caller, overcaller, finish]: beyond the value without the overcall


class Values(NamedTuple):
    """The results, and the working space that leads to them."""

    by_class: Array  # [decision's two seats, IN or OUT or CHANCE, class]
    reached: Array  # [decision's two seats]: the chance of getting there
    by_seat: Array
    meets: Array  # [caller, finish, pusher's class]: the chance of a call with that finish
    unopposed: Array  # [seat, pusher's class]: the chance that nobody before that seat calls
    later: Array  # [caller, seat, pusher's class]: the value once that caller has folded too
    mean_unopposed: Array  # [caller]
    unanswered: Array  # [caller, overcaller]: the chance that those between them fold
    changes: Array  # [caller, seat]: the mean change by overcalls, once that caller is in
    against: Array  # [class, finish, row of classes]: sums over the pusher's range
    summed_for: Array  # [class]: the range over which that class's sums were taken
    joined: Array  # [finish, overcaller's class]: sums over the caller's range as well
    stakes: Array  # [caller, finish, overcaller's class]: the change for one seat
    overcalled: Array  # [caller, class]: not 0 if anybody overcalls with it
    weights: Array  # [finish, class]: the pusher's stakes when one class is in with each other
    paired: Array  # [class]: not 0 if those two classes can be in together
    pair_weights: Array  # [finish]: one column of `weights`
    row: Array
    sums: Array  # [spare row, class]


def empty_values(seats: int) -> Values:
    """Working space for a table. Heads-up it needs no sums for three hands."""
    classes = HANDS if seats > 2 else 0
    return Values(
        by_class=np.zeros((seats, seats, 3, ROW)),
        reached=np.zeros((seats, seats)),
        by_seat=np.zeros(seats),
        meets=np.zeros((seats, _TWO, ROW)),
        unopposed=np.zeros((seats + 1, ROW)),
        later=np.zeros((seats, seats, ROW)),
        mean_unopposed=np.zeros(seats),
        unanswered=np.zeros((seats, seats)),
        changes=np.zeros((seats, seats)),
        against=np.zeros((classes, _THREE, ROW), np.float32),
        summed_for=np.zeros((classes, ROW)),
        joined=np.zeros((_THREE, ROW), np.float32),
        stakes=np.zeros((seats, _THREE, ROW)),
        overcalled=np.zeros((seats, ROW)),
        weights=np.zeros((_THREE, ROW)),
        paired=np.zeros(ROW),
        pair_weights=np.zeros(_THREE, np.float32),
        row=np.zeros(ROW, np.float32),
        sums=np.zeros((4, ROW)),
    )


@vector_helper
def _add(total: Array, weight: float | np.float32, row: Array) -> None:
    for place in range(ROW):
        total[place] += weight * row[place]


@vector_helper
def _dot(one: Array, two: Array) -> float:
    total = 0.0
    for place in range(ROW):
        total += one[place] * two[place]
    return total


@helper
def _clear(row: Array) -> None:
    for place in range(len(row)):
        row[place] = 0


@routine
def follow_calls(pairs: TwoWay, payoffs: Payoffs, ranges: Array, values: Values) -> None:
    """Fill in `meets`, `unopposed` and `later`, which depend on the callers' ranges alone."""
    pusher, seats = payoffs.pusher, len(ranges)
    meets, unopposed, later, folds = values.meets, values.unopposed, values.later, values.sums[0]
    for seat in range(seats):
        for hand in range(ROW):
            later[seats - 1, seat, hand], unopposed[pusher + 1, hand] = payoffs.stolen[seat], 1.0
    for caller in range(seats - 1, pusher, -1):
        for finish in range(_TWO):
            met = meets[caller, finish]
            _clear(met)
            for held in range(HANDS):
                share = ranges[caller, caller, held]
                if share:
                    _add(met, share, pairs.finishes[held, _CALLER_FIRST[finish]])
            for hand in range(ROW):
                met[hand] /= _SIZES[hand] * _SECOND_HANDS
        for hand in range(ROW):
            called = meets[caller, 0, hand] + meets[caller, 1, hand] + meets[caller, 2, hand]
            folds[hand] = 1 - called
            unopposed[caller + 1, hand] = max(1 - called, _NEVER)
        for seat in range(seats):
            for hand in range(ROW):
                later[caller - 1, seat, hand] = folds[hand] * later[caller, seat, hand]
            for finish in range(_TWO):
                value = payoffs.called[caller, finish, seat]
                _add(later[caller - 1, seat], value, meets[caller, finish])
    for caller in range(pusher + 1, seats):
        for hand in range(ROW):
            unopposed[caller + 1, hand] *= unopposed[caller, hand]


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
        _clear(before)
        for finish in range(_THREE):
            _clear(sums[finish])
    for hand in range(HANDS if changed else 0):
        step = np.float32(pushes[hand] - before[hand])
        if step:
            pair = triples.pair_of[hand, held]
            for third in range(ROW):
                row[third] = step * np.float32(triples.deals[pair, third])
            for finish in range(_THREE):
                stored = finish if hand <= held else _FIRST_TWO_SWAPPED[finish]
                _add_product(sums[finish], row, triples.chances[pair, stored])
            before[hand] = pushes[hand]


@vector_helper
def _add_product(total: Array, row: Array, chances: Array) -> None:
    for place in range(ROW):
        total[place] += row[place] * np.float32(chances[place])


@routine
def _value_overcalls(
    triples: ThreeWay, payoffs: Payoffs, ranges: Array, caller: int, values: Values
) -> None:
    """Value each overcall behind one caller, and fill in that caller's `changes`."""
    pusher, seats, joined = payoffs.pusher, len(ranges), values.joined
    for finish in range(_THREE):
        _clear(joined[finish])
    for held in range(HANDS):
        share = np.float32(ranges[caller, caller, held])
        if share:
            _sum_against(triples, ranges[pusher, pusher], held, values)
            for finish in range(_THREE):
                _add(joined[finish], share, values.against[held, finish])
    deals, changes = values.sums[0], values.changes[caller]
    _clear(deals)
    for finish in range(_THREE):
        _add(deals, 1.0, joined[finish])
    total = max(_dot(deals, _IS_A_CLASS), _NO_DEALS)

    for seat in range(seats - 1, caller, -1):
        own, overcalls = values.by_class[caller, seat], ranges[caller, seat]
        folds = 1 - _dot(deals, overcalls) / total
        values.unanswered[caller, seat] = max(folds, _NEVER)
        _clear(own[IN])
        _clear(own[OUT])
        for finish in range(_THREE):
            _add(own[IN], payoffs.change[caller, seat, finish, seat], joined[finish])
            value = payoffs.called[caller, _WITHOUT_OVERCALLER[finish], seat]
            _add(own[OUT], value, joined[finish])
        for hand in range(ROW):
            dealt = max(deals[hand], _NO_DEALS)
            own[IN, hand] = (own[IN, hand] + own[OUT, hand]) / dealt
            own[OUT, hand] = own[OUT, hand] / dealt + changes[seat] * (deals[hand] > 0)
            own[CHANCE, hand] = deals[hand] / total
        for other in range(seats):
            changes[other] *= folds
        for finish in range(_THREE):
            chance = _dot(joined[finish], overcalls) / total
            for other in range(seats):
                changes[other] += chance * payoffs.change[caller, seat, finish, other]
    unanswered = 1.0
    for seat in range(caller + 1, seats):
        folds, values.unanswered[caller, seat] = values.unanswered[caller, seat], unanswered
        unanswered *= folds


@routine
def _list_stakes(payoffs: Payoffs, ranges: Array, caller: int, seat: int, values: Values) -> None:
    """Fill in one caller's `overcalled`, and its `stakes` with the changes for one seat."""
    stakes, overcalled = values.stakes[caller], values.overcalled[caller]
    _clear(overcalled)
    for finish in range(_THREE):
        _clear(stakes[finish])
    for overcaller in range(caller + 1, len(ranges)):
        overcalls, reached = ranges[caller, overcaller], values.unanswered[caller, overcaller]
        _add(overcalled, 1.0, overcalls)
        for finish in range(_THREE):
            change = payoffs.change[caller, overcaller, finish, seat]
            _add(stakes[finish], reached * change, overcalls)


@routine
def value_calls(
    pairs: TwoWay, triples: ThreeWay, payoffs: Payoffs, ranges: Array, values: Values
) -> None:
    """Value every call and overcall, and fill in `reached` and `by_seat`, after `follow_calls`."""
    pusher, seats = payoffs.pusher, len(ranges)
    pushes, by_seat = ranges[pusher, pusher], values.by_seat
    all_deals, pushed, here = values.sums[1], values.sums[2], values.sums[3]
    for hand in range(ROW):
        pushed[hand] = pushes[hand] * _SIZES[hand] / COMBOS
    share_pushed = _dot(pushed, _IS_A_CLASS)
    _clear(all_deals)
    for hand in range(HANDS if len(triples.deals) else 0):
        if pushes[hand]:
            _add(all_deals, pushes[hand], pairs.deals[hand])

    _clear(by_seat)  # For now it holds what overcalls change, behind the callers seen so far.
    for caller in range(seats - 1, pusher, -1):
        own, unopposed = values.by_class[caller, caller], values.unopposed[caller]
        for column in range(3):
            _clear(own[column])
        for hand in range(HANDS):
            weight = pushes[hand] * unopposed[hand]
            if weight:
                for finish in range(_TWO):
                    value = weight * payoffs.called[caller, finish, caller]
                    _add(own[IN], value, pairs.finishes[hand, finish])
                _add(own[OUT], weight * values.later[caller, caller, hand], pairs.deals[hand])
                _add(own[CHANCE], weight, pairs.deals[hand])
        reached, total = _dot(pushed, unopposed), _dot(own[CHANCE], _IS_A_CLASS)
        for hand in range(HANDS):
            own[IN, hand] /= own[CHANCE, hand]
            own[OUT, hand] = own[OUT, hand] / own[CHANCE, hand] + by_seat[caller] / reached
            own[CHANCE, hand] /= total
        values.reached[caller, caller] = reached
        values.mean_unopposed[caller] = reached / share_pushed
        if caller == seats - 1 or not len(triples.deals):
            continue

        _clear(values.changes[caller])
        _value_overcalls(triples, payoffs, ranges, caller, values)
        called = reached * _dot(own[CHANCE], ranges[caller, caller])
        for seat in range(seats):
            by_seat[seat] += called * values.changes[caller, seat]
        for seat in range(caller + 1, seats):
            values.reached[caller, seat] = called * values.unanswered[caller, seat]
        _list_stakes(payoffs, ranges, caller, caller, values)
        _clear(here)
        for held in range(HANDS):
            if values.overcalled[caller, held]:
                _sum_against(triples, pushes, held, values)
                stakes, sums = values.stakes[caller], values.against[held]
                for finish in range(_THREE):
                    _add(here, stakes[finish, held], sums[_LAST_TWO_SWAPPED[finish]])
        for hand in range(HANDS):
            own[IN, hand] += here[hand] / (all_deals[hand] * _THIRD_HANDS * PARTS)

    values.reached[pusher, pusher] = 1.0
    for seat in range(seats):
        passed = (1 - share_pushed) * payoffs.passed[seat]
        by_seat[seat] += passed + _dot(pushed, values.later[pusher, seat])


@routine
def _weigh_pairs(pusher: int, ranges: Array, held: int, values: Values) -> None:
    """Fill in `weights` and `paired`, for one class that either calls or overcalls."""
    weights, paired = values.weights, values.paired
    _clear(paired)
    for finish in range(_THREE):
        _clear(weights[finish])
    for caller in range(pusher + 1, len(ranges) - 1):
        calls, stakes = ranges[caller, caller], values.stakes[caller]
        reached, overcalled = values.mean_unopposed[caller], values.overcalled[caller]
        if calls[held]:
            _add(paired, 1.0, overcalled)
            for finish in range(_THREE):
                _add(weights[_CALLERS_FIRST[finish]], reached * calls[held], stakes[finish])
        if overcalled[held]:
            _add(paired, 1.0, calls)
            for finish in range(_THREE):
                _add(weights[_REVERSED[finish]], reached * stakes[finish, held], calls)
    for finish in range(_THREE):
        weights[finish, held] /= 2  # A class with itself has been counted both ways round.


@vector_helper
def _add_weighted(total: Array, weights: Array, deals: Array, chances: Array) -> None:
    for place in range(ROW):
        value = np.float32(0)
        for finish in range(_THREE):
            value += weights[finish] * np.float32(chances[finish, place])
        total[place] += value * np.float32(deals[place])


@routine
def value_pushes(triples: ThreeWay, payoffs: Payoffs, ranges: Array, values: Values) -> None:
    """Value the pusher's decision, after `follow_calls`."""
    pusher, seats, change, weights = payoffs.pusher, len(ranges), values.row, values.pair_weights
    _clear(change)
    for caller in range(pusher + 1, seats - 1):
        _list_stakes(payoffs, ranges, caller, pusher, values)
    for one in range(len(triples.pair_of)):
        _weigh_pairs(pusher, ranges, one, values)
        for two in range(one, HANDS):
            if values.paired[two]:
                for finish in range(_THREE):
                    weights[finish] = values.weights[finish, two]
                pair = triples.pair_of[one, two]
                _add_weighted(change, weights, triples.deals[pair], triples.chances[pair])
    own = values.by_class[pusher, pusher]
    for hand in range(HANDS):
        deals = _SIZES[hand] * _SECOND_HANDS * _THIRD_HANDS
        own[IN, hand] = values.later[pusher, pusher, hand] + change[hand] / (deals * PARTS)
        own[OUT, hand], own[CHANCE, hand] = payoffs.passed[pusher], _SIZES[hand] / COMBOS

"""Choosing how to answer, from a count of the work and never from the clock.

Work is in seconds on one reference core (see docs/performance.md): the number of steps, times a
fixed cost for each. Counting by types gives no next cards or hands made, so a question that wants
those is planned without it.
"""

from dataclasses import dataclass
from itertools import product
from math import ceil, comb, prod
from typing import Literal

import numpy as np

from ...jit import Array
from ..basics.combos import HIGH, LOW
from ..basics.lanes import WIDTH
from .exact import three_ranges
from .exact.sweep import Seating
from .possible_hands import estimated_deals, fit
from .sampled.random_deals import POOR_FIT, roles
from .spot import Spot

_NANO = 1e-9
_TABLE_MATCHUP = 28 * _NANO
_CLASSES_DEAL, _CLASSES_PLAYER = 100_000 * _NANO, 60_000 * _NANO
_LIST_DEAL, _LIST_BOARD = 40 * _NANO, 25 * _NANO
_SWEEP, _SWEEP_SKIP = 200 * _NANO, 2 * _NANO
_SWEEP_OF_TWO, _SWEEP_OF_THREE = 38 * _NANO, 140 * _NANO
_FLOP, _FLOP_COMBO = 100_000 * _NANO, 2_000 * _NANO
_TYPES_MEETING, _TYPES_BLOCK, _TYPES_DEAL = 300_000 * _NANO, 200_000 * _NANO, 4 * _NANO
_TYPES_PART, _TYPES_LISTING = 1_000_000 * _NANO, 30  # Listing costs as much as 30 meetings.
_SHORT_DECK_PATTERNS = 1 / 7  # as a share of a full deck's
_FLOP_PATTERNS = 1 / 120
_TRIAL_PLAYER, _TRIAL_DRAW, _TRIAL_SCAN = 40 * _NANO, 4 * _NANO, 1.5 * _NANO

_TIER = 1e3


@dataclass(frozen=True)
class Counting:
    """The cheapest way to count a spot."""

    algorithm: Literal["table", "classes", "sweep", "flop types", "preflop types"]
    seconds: float
    deals: float = 1.0  # for "classes": about how many deals of hands there are
    seating: Seating | None = None  # for "sweep"
    parts: list[three_ranges.Part] | None = None  # for three ranges by types


@dataclass(frozen=True)
class Sampling:
    """How to simulate a spot."""

    fit: float  # about how often the ranges, drawn independently, share no card
    seconds_a_trial: float


def plan_count(spot: Spot, by_types: bool = True) -> Counting:
    """The cheapest exact method. Without `by_types`, the cheapest that gives every detail."""
    if spot.players == 2 and not spot.board and not spot.dead and not spot.variant.short:
        return Counting("table", spot.sizes[0] * spot.sizes[1] * _TABLE_MATCHUP)
    if by_types and spot.players == 2 and len(spot.board) == 3:
        return Counting("flop types", flop_seconds(spot))
    if max(spot.sizes) == 1:
        return plan_sweep(spot) if spot.board else plan_classes(spot)
    plans = [plan_sweep(spot)] if spot.board else [plan_classes(spot), plan_sweep(spot)]
    if by_types and spot.players == 3 and len(spot.board) <= 3:
        plans.append(plan_three(spot))
    return min(plans, key=lambda counting: counting.seconds)


def flop_seconds(spot: Spot) -> float:
    """The work of counting two ranges on one flop by types."""
    return _FLOP + min(spot.sizes) * _FLOP_COMBO


def flop_parts(spot: Spot) -> tuple[int, list[Array]]:
    """Which of two players has the narrower range, and the weights to count, theirs first."""
    hero = int(spot.sizes[1] < spot.sizes[0])
    return hero, _parts(spot, [hero, 1 - hero], blockers=5)


def plan_three(spot: Spot) -> Counting:
    """Counting three ranges by types, before the flop or on it."""
    parts, seconds = three_ranges.parts_of(spot), 0.0
    share = _FLOP_PATTERNS if spot.board else _share_of_patterns(spot)
    pairs_of_hands = prod(sorted(spot.sizes)[:2])
    for part in parts:
        blocks = ceil(len(part.third_types) / WIDTH)
        playing = (_TYPES_MEETING + blocks * _TYPES_BLOCK) * (len(part.meetings) + _TYPES_LISTING)
        weighing = (pairs_of_hands + 3 * len(part.meetings)) * len(part.third_types) * _TYPES_DEAL
        seconds += _TYPES_PART + share * playing + weighing
    return Counting("flop types" if spot.board else "preflop types", seconds, parts=parts)


def _share_of_patterns(spot: Spot) -> float:
    return _SHORT_DECK_PATTERNS if spot.variant.short else 1.0


def plan_classes(spot: Spot) -> Counting:
    """Counting by classes of boards, one deal of hands at a time; before the flop only."""
    deals = estimated_deals(spot.weights) if max(spot.sizes) > 1 else 1.0
    each = (_CLASSES_DEAL + spot.players * _CLASSES_PLAYER) * _share_of_patterns(spot)
    each /= len(spot.symmetry)
    return Counting("classes", deals * (each + _LIST_DEAL * len(spot.symmetry)), deals=deals)


def plan_sweep(spot: Spot) -> Counting:
    """Counting one board at a time, with the widest ranges swept."""
    players = sorted(range(spot.players), key=spot.sizes.__getitem__)
    three = len(players) > 2 and spot.sizes[players[-3]] > 1
    seated, swept = players[: -3 if three else -2], players[-3 if three else -2 :]
    deals = estimated_deals(spot.weights[seated])
    holdings = sum(spot.sizes[player] for player in swept)
    live = float(holdings)
    if deals > 1:
        live = sum(estimated_deals(spot.weights[[*seated, player]]) for player in swept) / deals
    parts = _parts(spot, swept, blockers=spot.to_come + 2 * (spot.players - 1))
    each = _SWEEP_SKIP + live / holdings * (_SWEEP_OF_THREE if three else _SWEEP_OF_TWO)
    sweeps = [_SWEEP + each * int(np.count_nonzero(part)) for part in parts]
    boards = comb(len(spot.unseen), spot.to_come)
    seconds = boards * _LIST_BOARD + deals * sum(sweeps) * (1 + boards / len(spot.symmetry))
    return Counting("sweep", seconds, seating=Seating(swept, seated, deals, parts, sweeps))


def _parts(spot: Spot, players: list[int], blockers: int) -> list[Array]:
    """Weights by [side, combo] for some players, in parts whose tallies add up to the answer."""
    tiers = (_tiers(spot.weights[player], blockers) for player in players)
    return [np.array(rows) for rows in product(*tiers)]


def _tiers(weights: Array, blockers: int) -> list[Array]:
    """A range as a sum of parts that can each be swept without losing precision.

    A sweep finds unblocked weight by subtraction, which would lose a tiny weight if `blockers`
    cards could take out every heavy combo. Parts hold weights of one magnitude.
    """
    if weights.max() < _TIER * weights[weights > 0].min():
        return [weights]
    by_card = np.bincount(HIGH, weights, 52) + np.bincount(LOW, weights, 52)
    if np.sort(by_card)[-blockers:].sum() < 0.99 * weights.sum():
        return [weights]
    tiers = []
    while weights.any():
        tiers.append(np.where(weights * _TIER > weights.max(), weights, 0.0))
        weights = weights - tiers[-1]
    return tiers


def plan_sample(spot: Spot) -> Sampling:
    """Whole deals with rejection, unless the ranges overlap enough to stall that."""
    ranged, _ = roles(spot)
    chance = fit(spot.weights[ranged])
    playing = spot.players * _TRIAL_PLAYER
    if chance < POOR_FIT:
        scanned = sum(spot.sizes[player] for player in ranged)
        return Sampling(chance, playing + scanned * _TRIAL_SCAN)
    return Sampling(chance, playing + len(ranged) * _TRIAL_DRAW / chance)

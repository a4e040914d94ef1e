"""The ways to give each player a combo from their range with no card used twice."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...bits import next_fraction
from ...jit import Array, kernel
from ..basics.combos import COMBO_MASKS, HIGH, LOW

_PAIRS_A_STEP = 200_000
_PILOT_DEALS = 128
_BARGAINING_ROUNDS = 300
_PATIENCE = 20
_SEARCH_STEPS = 1_000


class Deals(NamedTuple):
    """Rows of combos, one a player, with all of a row's cards and the product of its weights."""

    hands: Array
    masks: Array
    weights: Array


def deal_blocks(weights: Array, size: int) -> Iterator[Deals]:
    """Every deal for these rows of combo weights, at most `size` at a time."""
    ranges = [np.flatnonzero(row).astype(np.uint16) for row in weights]

    def extend(deals: Deals) -> Iterator[Deals]:
        player = deals.hands.shape[1]
        finished = player == len(ranges)
        step = size if finished else _PAIRS_A_STEP // len(ranges[player])
        for start in range(0, len(deals.masks), step):
            part = Deals(*(column[start : start + step] for column in deals))
            if finished:
                yield part
                continue
            rows, picks = np.nonzero(part.masks[:, None] & COMBO_MASKS[ranges[player]] == 0)
            combos = ranges[player][picks]
            hands = np.column_stack([part.hands[rows], combos])
            masks = part.masks[rows] | COMBO_MASKS[combos]
            yield from extend(Deals(hands, masks, part.weights[rows] * weights[player, combos]))

    return extend(Deals(np.zeros((1, 0), np.uint16), np.zeros(1, np.int64), np.ones(1)))


def fit(weights: Array) -> float:
    """About how often independent draws from these ranges share no card.

    This is Knuth's estimate of a tree's size, from a fixed sample. It steers the choice of method
    and never enters an answer.
    """
    ranges = sorted((row for row in weights if np.count_nonzero(row) > 1), key=np.count_nonzero)
    if len(ranges) < 2:  # The cards of known hands have already been taken out of every range.
        return 1.0
    rows, combos = np.nonzero(ranges)
    shares = np.array([row / row.sum() for row in ranges])[rows, combos]
    starts = np.searchsorted(rows, np.arange(len(ranges) + 1))
    return _pilot(COMBO_MASKS[combos], shares, starts)


@kernel
def _pilot(masks: Array, shares: Array, starts: Array) -> float:
    """Estimate the chance that one combo from each range shares no card with the others.

    Range r has the `masks` and `shares` from `starts[r]` to `starts[r + 1]`. Each sample deals the
    ranges in turn from what is left, and scores the product of the shares left. The result is the
    mean score.
    """
    state, total = np.uint64(0), 0.0
    for _ in range(_PILOT_DEALS):
        used, chance = 0, 1.0
        for row in range(len(starts) - 1):
            left = 0.0
            for slot in range(starts[row], starts[row + 1]):
                left += shares[slot] * (not masks[slot] & used)
            chance *= left
            state, fraction = next_fraction(state)
            target = fraction * left
            for slot in range(starts[row], starts[row + 1]):
                target -= shares[slot] * (not masks[slot] & used)
                if target < 0:
                    used |= masks[slot]
                    break
        total += chance
    return total / _PILOT_DEALS


def estimated_deals(weights: Array) -> float:
    """About how many deals these ranges allow."""
    held = (weights > 0).astype(float)
    return max(1.0, fit(held) * float(held.sum(1).prod()))


def can_deal(weights: Array) -> bool | None:
    """Whether any deal exists; None if a bounded search neither found one nor ruled it out.

    The question is NP-hard in general, so one method looks for a deal and another for a proof.
    """
    held = weights > 0
    return _bargain(held) or _search(held)


def _bargain(held: Array) -> bool:
    """Look for a deal by raising the price of every card that two players want.

    This is McMurchie and Ebeling's negotiated congestion.
    """
    cards = [(HIGH[row], LOW[row]) for row in held]
    price, wanted = np.ones(52), np.zeros(52)
    hands: list[list[int]] = [[] for _ in cards]
    for turn in range(_BARGAINING_ROUNDS):
        for player, (high, low) in enumerate(cards):
            wanted[hands[player]] -= 1
            cost = price * (1 + wanted * (1 + turn % _PATIENCE))
            pick = (cost[high] + cost[low]).argmin()
            hands[player] = [high[pick], low[pick]]
            wanted[hands[player]] += 1
        if wanted.max() == 1:
            return True
        price += wanted > 1
    return False


def _search(held: Array) -> bool | None:
    """Try every deal, the narrowest range first, for a bounded number of steps."""
    failed: set[tuple[int, tuple[int, ...]]] = set()
    steps = 0

    def search(used: int, ranges: dict[int, Array]) -> bool | None:
        nonlocal steps
        if not ranges:
            return True
        narrowest = min(ranges, key=lambda player: len(ranges[player]))
        others = tuple(player for player in ranges if player != narrowest)
        for mask in ranges[narrowest].tolist():
            if (used | mask, others) in failed:
                continue
            steps += 1
            if steps > _SEARCH_STEPS:
                return None
            found = search(used | mask, {p: ranges[p][ranges[p] & mask == 0] for p in others})
            if found is not False:
                return found
            failed.add((used | mask, others))
        return False

    return search(0, {player: COMBO_MASKS[row] for player, row in enumerate(held)})


def clashing_players(weights: Array) -> list[int]:
    """Among ranges that cannot be dealt together, some that cannot but could without any one."""
    players = list(range(len(weights)))
    for player in reversed(range(len(weights))):
        others = [other for other in players if other != player]
        if not can_deal(weights[others]):
            players = others
    return players

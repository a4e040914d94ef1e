"""The exact value of splitting, when play after a split is fixed in advance.

Under a fixed strategy, the cards drawn to one hand do not change another's expectation. So a split
is a sum of one-hand values, over the orders in which pair cards and others can arrive as second
cards. That another hand's second card was not a pair card is written as "anything, less a pair
card".
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ..jit import Array
from .play import DOUBLE, HIT, ONE, STAND, UPS, Policy, in_play, spread, standing
from .player_hands import BUST, COUNTS, DEALT, NEXT, SIZES, TOTALS, TWO_CARDS, sequence_chance
from .rules import ACE, Rules, shoe_of

_OTHER, _PAIRED = range(2)
_MOST_EXTRA = 4
_PLACES = len(UPS), _MOST_EXTRA + 1, BUST  # pair card, pair cards drawn elsewhere, hand
_ROWS_AT_ONCE = 2048  # Each row needs about 500 bytes while it is worked out.


class Standings:
    """What standing is worth after a split, worked out as it is needed and then kept.

    This is most of the work, and it depends only on the shoe and on how the dealer plays. So tables
    that differ in other rules can share one of these.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._places = [np.empty(0, int) for _ in UPS]  # in rising order
        self._values = [np.empty((2, 0)) for _ in UPS]

    def of(self, up: int, places: Array) -> Array:
        """Rows for what a stand gets back and for what a bet costs, times the hand's chance.

        `places` are in rising order, in a flattened array whose shape is `_PLACES`.
        """
        new = places[~np.isin(places, self._places[up])]
        if len(new):
            found = _afresh(self._rules, up, new)
            before = np.searchsorted(self._places[up], new)
            self._places[up] = np.insert(self._places[up], before, new)
            self._values[up] = np.insert(self._values[up], before, found, axis=1)
        return self._values[up].take(np.searchsorted(self._places[up], places), axis=1)


def _afresh(rules: Rules, up: int, places: Array) -> Array:
    parts = np.split(places, range(_ROWS_AT_ONCE, len(places), _ROWS_AT_ONCE))
    return np.hstack([_stood_and_staked(rules, up, part) for part in parts])


def _stood_and_staked(rules: Rules, up: int, places: Array) -> tuple[Array, Array]:
    pair, extra, hand = np.unravel_index(places, _PLACES)
    gone = COUNTS.take(hand, 0)
    gone[np.arange(len(places)), pair] += 1 + extra
    unseen = (shoe_of(rules) - ONE[up]).clip(0)
    dealt = sequence_chance(unseen, 2 * ONE)
    chance = sequence_chance(unseen, gone) / np.where(dealt, dealt, 1)[pair]
    left = np.maximum(unseen - gone, 0)
    alive = in_play(rules, left, up)
    return chance * (standing(rules, left, TOTALS[hand], up) + alive), chance * alive


def split_values(rules: Rules, policy: Policy, standings: Standings | None = None) -> Array:
    """By [pair card, up card]. Pairs are split again for as long as the rules allow."""
    returns, stakes = _one_hand(rules, policy)
    limits = [rules.max_hands if card != ACE or rules.resplit_aces else 2 for card in UPS]
    weights = np.array([_weights(limit) for limit in limits])  # [pair card, extra, second card]
    values, put = np.zeros((len(UPS), len(UPS))), np.zeros(_PLACES)
    for up in UPS:
        back = weights @ _hand_last(returns[..., up])  # [pair card, extra, hand]
        put[..., TWO_CARDS] = weights @ _hand_last(stakes[..., up])
        counted = np.flatnonzero((back != 0) | (put != 0))
        stood, staked = standings.of(up, counted) if standings else _afresh(rules, up, counted)
        gains = back.take(counted) * stood - put.take(counted) * staked
        values[:, up] = np.bincount(counted // back[0].size, gains, len(UPS))
    return values


def _one_hand(rules: Rules, policy: Policy) -> tuple[Array, Array]:
    """Bets times orderings, by [hand, pair card, second card, up card].

    The first array has them where a hand stands, and the second where it is first played, so
    that one has only the hands of two cards.
    """
    two_cards = policy.unsplit if rules.das else policy.later
    by_hand = np.where((SIZES == 2)[:, None], two_cards, policy.later).astype(np.int8)
    actions = by_hand[:, None, None].repeat(len(UPS), 1)
    actions[:, ACE, 0] = policy.later if rules.hit_split_aces else STAND
    ways = np.zeros((BUST + 1, len(UPS), 2, len(UPS)), np.float32)  # Whole numbers, under 2**24.
    for pair in UPS:
        ways[DEALT[pair], pair, (np.arange(len(UPS)) == pair).astype(int)] = 1
    doubled = ways[TWO_CARDS] * (actions[TWO_CARDS] == DOUBLE)
    stakes = ways[TWO_CARDS] + doubled
    spread(ways, actions == HIT)
    ways[:BUST] *= actions == STAND
    for card in UPS:
        ways[NEXT[TWO_CARDS, card]] += 2 * doubled
    return ways[:BUST], stakes


def _hand_last(ways: Array) -> Array:
    return np.ascontiguousarray(ways.transpose(1, 2, 0), float)


@cache
def _weights(limit: int) -> Array:
    """How often a one-hand value counts, by [pair cards drawn elsewhere, its second card]."""
    weights = np.zeros((_MOST_EXTRA + 1, 2))
    for group in _groups_of_hands(limit, waiting=2, paired=0, others=0):
        # "Not a pair card" is "anything, less a pair card", so this is a binomial expansion.
        for turned in range(group.others + 1):
            times = group.hands * (-1) ** turned * comb(group.others, turned)
            weights[group.paired + turned, group.seconds] += times
    return weights


class _Group(NamedTuple):
    """Hands that are worth the same, at the end of one order of second cards."""

    hands: int
    paired: int  # the pair cards that were drawn and split again
    others: int  # the second cards of other hands that are known not to be pair cards
    seconds: list[int]  # the kinds of second card that these hands can have


def _groups_of_hands(limit: int, waiting: int, paired: int, others: int) -> Iterator[_Group]:
    """Every way for a split to go on, when `waiting` hands still need a second card.

    So far `paired` second cards were pair cards, which made new hands, and `others` were not.
    """
    if waiting and 2 + paired < limit:
        yield from _groups_of_hands(limit, waiting + 1, paired + 1, others)
        yield from _groups_of_hands(limit, waiting - 1, paired, others + 1)
        return
    if others:  # Each of the hands that drew another card sees the rest of them.
        yield _Group(others, paired, others - 1, [_OTHER])
    if waiting:  # No more splits are allowed, so these keep whatever they draw.
        yield _Group(waiting, paired, others, [_OTHER, _PAIRED])

"""The value of each action for every hand against every up card, solved backwards.

Where the dealer peeks, a value is carried jointly with the dealer having no blackjack, and is
conditioned last. `in_play` is the chance of that, or 1 with no hole card.
"""

from typing import NamedTuple

import numpy as np

from ..jit import Array
from .dealer_outcomes import BLACKJACK, OUTCOMES, finals, no_blackjack
from .player_hands import (
    BUST,
    COUNTS,
    DEALT,
    HARD,
    LEVELS,
    NATURAL,
    NEXT,
    SOFT,
    TOTALS,
    TWO_CARDS,
    sequence_chance,
)
from .rules import DOUBLES, NAMES, Rules, shoe_of

ACTIONS = ("stand", "hit", "double", "split", "surrender")
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(ACTIONS))
UPS = range(len(NAMES))
ONE = np.eye(len(NAMES), dtype=int)


class Policy(NamedTuple):
    """Actions by [hand, up card]."""

    first: Array  # for the two cards dealt
    unsplit: Array  # for two cards after a split, where doubling is allowed
    later: Array  # standing or hitting


def in_play(rules: Rules, left: Array, up: int) -> Array:
    """The chance that the round goes on after the dealer's peek, for each row of cards `left`.

    That is the chance that the dealer has no blackjack. With no hole card there is no peek, so it
    is 1.
    """
    return no_blackjack(left, up) if rules.dealer_peeks else np.ones(left.shape[:-1])


def standing(rules: Rules, left: Array, totals: Array, up: int) -> Array:
    """The value of standing on some totals, each with its own cards left."""
    payoffs = np.ones((len(OUTCOMES), len(totals)))
    payoffs[:BLACKJACK] = np.sign(totals - np.arange(17, 22)[:, None])
    payoffs[BLACKJACK] = 0 if rules.dealer_peeks else -1
    return np.asarray((payoffs * finals(left, up, rules.h17)).sum(0))


def left_after(rules: Rules, up: int) -> Array:
    """By [hand, card]; negative where the shoe cannot deal the hand."""
    return np.asarray(shoe_of(rules) - ONE[up] - COUNTS)


def stand_values(rules: Rules) -> Array:
    """By [hand, up card], with a natural as a plain 21."""
    values = np.zeros((BUST, len(UPS)))
    for up in UPS:
        possible = ((left := left_after(rules, up)) >= 0).all(1)
        values[possible, up] = standing(rules, left[possible], TOTALS[possible], up)
    return values


def action_values(rules: Rules, stand: Array, later: Array | None = None) -> Array:
    """By [action, hand, up card], and -inf where an action is not allowed, as splitting is so far.

    After a hit, play follows `later`, or else is the best.
    """
    values = np.full((len(ACTIONS), BUST, len(UPS)), -np.inf)
    unseen, alive = shoe_of(rules)[:, None] - ONE, alive_chances(rules)
    # A hand is scored as lost at once, and anything that it gets back is added: so a bust adds 0.
    regained = np.zeros((BUST + 1, len(UPS)))

    def one_more_card(hands: slice | Array) -> Array:
        left = (unseen - COUNTS[hands, :, None]).clip(0)  # [hand, card, up]
        draws = left / np.maximum(left.sum(1, keepdims=True), 1)
        return np.asarray((draws * regained[NEXT[hands]]).sum(1) - alive[hands])

    values[STAND] = stand
    for level in reversed(LEVELS):
        values[HIT, level] = one_more_card(level)
        hits = values[HIT, level] > stand[level] if later is None else later[level] == HIT
        regained[level] = np.where(hits, values[HIT, level], stand[level]) + alive[level]
    regained[:BUST] = stand + alive
    two = TWO_CARDS[
        np.isin(HARD[TWO_CARDS], DOUBLES[rules.double])
        & ((rules.double == "any two") | ~SOFT[TWO_CARDS])
    ]
    values[DOUBLE, two] = 2 * one_more_card(two)
    clear = np.stack([no_blackjack(unseen[:, up] - COUNTS[TWO_CARDS], up) for up in UPS], axis=1)
    if rules.late_surrender:  # With no hole card, a blackjack still takes the whole bet.
        values[SURRENDER, TWO_CARDS] = clear / 2 - alive[TWO_CARDS]
    values[:, NATURAL] = -np.inf
    values[STAND, NATURAL] = rules.blackjack_pays * clear[np.searchsorted(TWO_CARDS, NATURAL)]
    return values


def best_policy(values: Array) -> Policy:
    """The best action for each exact hand."""
    return Policy(values.argmax(0), values[: DOUBLE + 1].argmax(0), values[: HIT + 1].argmax(0))


def deal_chances(rules: Rules) -> Array:
    """Of each two cards with each up card, by [hand, up card]."""
    chances = np.zeros((BUST, len(UPS)))
    orders = np.bincount(DEALT.ravel())[TWO_CARDS, None]
    chances[TWO_CARDS] = orders * sequence_chance(shoe_of(rules), COUNTS[TWO_CARDS, None] + ONE)
    return chances


def alive_chances(rules: Rules) -> Array:
    """`in_play`, by [hand, up card]."""
    return np.stack([in_play(rules, left_after(rules, up), up) for up in UPS], axis=1)


def round_value(rules: Rules, values: Array, first: Array) -> float:
    """The expected value of a round in which the first two cards are played as `first` says."""
    chosen = np.take_along_axis(values, first[None], 0)[0, TWO_CARDS]
    lost_to_the_peek = (1 - alive_chances(rules)[TWO_CARDS]) * (TWO_CARDS != NATURAL)[:, None]
    return float((deal_chances(rules)[TWO_CARDS] * (chosen - lost_to_the_peek)).sum())


def spread(ways: Array, hitting: Array) -> None:
    """Add to each hand the ways to reach it by hits. Both go by hand first, and `ways` has BUST."""
    for level in LEVELS:
        moving = ways[level] * hitting[level]
        for card in UPS:
            ways[NEXT[level, card]] += moving

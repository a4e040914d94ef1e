"""Counting the chance of paying for a spell, where that is affordable.

Plain lands are counted by `paying.py`. Otherwise the kernel plays one game for every hand and every
run of draws, with cards of one kind taken together, and each game is weighed by its chance.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb
from typing import NamedTuple, cast

import numpy as np

from ...jit import Array
from ..records import blank, blanks
from .mulligans import HAND
from .openings import Openings
from .paying import classes_for, ways_to_pay
from .play.games import Game, Outcome, play_games
from .question import Question

_MOST_GAMES, _MOST_KINDS = 40_000, 10


class Counted(NamedTuple):
    """The chance of paying, the same given enough lands, and the games played to find them."""

    probability: Fraction
    given_lands: Fraction
    games: int | None = None


def lands_needed(question: Question) -> int:
    """Enough lands: as many as the cost takes, or one for each turn if that is less."""
    return min(question.spell.cost.lands, question.turn)


def with_plain_lands(question: Question, lands: dict[str, int], openings: Openings) -> Counted:
    """The count for lands that all enter untapped and make one mana."""
    cost, draws, size = question.spell.cost, question.draws, openings.deck.size
    counted = ways_to_pay(classes_for(lands, cost.symbols), cost.symbols, draws)
    paid, spells = Fraction(0), size - openings.lands
    for _, dealt, put_back, chance in openings.kept:
        ways = sum(
            counts[put_back, dealt, drawn] * comb(spells - (HAND - dealt), draws - drawn)
            for extra, counts in counted.items()
            for drawn in range(draws + 1)
            if min(question.turn, dealt - put_back + drawn) >= cost.lands + extra
        )
        paid += chance * Fraction(ways, comb(openings.lands, dealt) * comb(size - HAND, draws))
    enough = openings.with_lands(lands_needed(question), draws)
    return Counted(paid, paid / enough if enough else paid)


def game_by_game(question: Question, openings: Openings) -> Counted | None:
    """The count for any other deck, or None if it would take too many games."""
    _, cards, copies = np.unique(question.library, return_index=True, return_counts=True)
    size, draws, uses = openings.deck.size, question.draws, question.kinds["uses"]
    overflows = comb(size, HAND) * size**draws >= 2**63
    runs_out = size - HAND < draws + uses["find_count"].sum(axis=1)[question.library].sum()
    if len(cards) > _MOST_KINDS or uses["peek_count"].any() or overflows or runs_out:
        return None
    if comb(len(cards) + HAND - 1, HAND) * len(cards) ** draws > 10 * _MOST_GAMES:
        return None
    hands, ways = _hands(copies)
    lands = openings.is_land[cards[hands]].sum(axis=1)
    groups = [(kept, np.flatnonzero(lands == kept.dealt)) for kept in openings.kept]
    runs = np.array(list(product(cards.tolist(), repeat=draws)), np.int16)
    games = len(runs) * sum(len(own) for _, own in groups)
    if games > _MOST_GAMES:
        return None
    paid = both = enough = Fraction(0)
    for kept, own in groups:
        deals = np.hstack([cards[hands[own]].repeat(len(runs), 0), np.tile(runs, (len(own), 1))])
        outcomes = _play(question, deals.astype(np.int16), HAND - kept.size)
        weights = ways[own].repeat(len(runs)) * outcomes["ways"]
        share = kept.chance / int(ways[own].sum())
        is_paid, has_lands = outcomes["paid"], outcomes["lands"] >= lands_needed(question)
        for among, same in _by_denominator(outcomes):
            paid += share * Fraction(int(weights[same & is_paid].sum()), among)
            both += share * Fraction(int(weights[same & is_paid & has_lands].sum()), among)
            enough += share * Fraction(int(weights[same & has_lands].sum()), among)
    return Counted(paid, both / enough if enough else paid, games)


def _hands(copies: Array) -> tuple[Array, Array]:
    """Every hand, as seven places in `copies`, with the number of ways to be dealt it."""
    hands, counts = _all_hands(len(copies))
    choose = np.array([[comb(own, n) for n in range(HAND + 1)] for own in copies.tolist()])
    ways = choose[np.arange(len(copies)), counts].prod(axis=1)
    return hands[ways > 0], ways[ways > 0]


@cache
def _all_hands(kinds: int) -> tuple[Array, Array]:
    hands = np.array(list(combinations_with_replacement(range(kinds), HAND)))
    return hands, (hands[:, :, None] == np.arange(kinds)).sum(axis=1)


def _play(question: Question, deals: Array, put_back: int) -> Array:
    game, outcomes = blank(Game), blanks(Outcome, len(deals))
    game.counting = True
    bottoms = np.full(len(deals), put_back, np.int8)
    play_games(question.table, game, deals, bottoms, np.arange(len(deals)), outcomes)
    return cast(Array, outcomes)


def _by_denominator(outcomes: Array) -> Iterator[tuple[int, Array]]:
    for among in np.unique(outcomes["among"]).tolist():
        yield among, outcomes["among"] == among

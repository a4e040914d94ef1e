"""One pattern of an Omaha range, such as `AAxx`, `AsKs**`, `AxAyxy` or `JT98ds`.

A pattern is a list of *slots*, each of which allows some cards. A hand fits if each slot can be
given a different one of its cards. By Hall's theorem that is so just when every set of slots has
as many of the hand's cards to choose from as it has members. Those *needs* are quick to test on a
mask. A pattern with variables or a run has several *ways* to be met, each with its own needs.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, islice, permutations, product
from operator import or_
from typing import TypeAlias

import numpy as np

from ...errors import InputError
from ...jit import Array
from ...wording import quote
from ..basics.board_patterns import EVERY_SUIT
from ..basics.cards import RANKS, SUITS
from ..basics.evaluator import ALL_RANKS
from .slots import RANK_VARIABLES, SUIT_VARIABLES, Note, Slot, read_slots

Needs: TypeAlias = frozenset[tuple[int, int]]
"""Masks of cards, each with the fewest of them that a hand must hold."""

_ANY_CARD = ALL_RANKS * EVERY_SUIT
_MOST_WAYS = 2000


@dataclass(frozen=True)
class Pattern:
    """The hands that meet every need of one of the `ways`, and that have the right suits."""

    text: str
    cards: int  # the number of slots
    ways: frozenset[Needs]
    suits_in_pairs: tuple[int, ...] | None  # how many suits may have two cards or more
    is_exact: bool  # whether every slot is one card

    @property
    def tests(self) -> int:
        """The number of passes that `holds` makes over its masks."""
        return 1 + sum(map(len, self.ways)) + 4 * (self.suits_in_pairs is not None)

    def exact_hand(self, size: int) -> int:
        """The mask of its one hand if it names every card of one, or else 0."""
        needs = (need for needs in self.ways for need in needs)
        return next(needs)[0] if self.is_exact and self.cards == size else 0

    def holds(self, masks: Array) -> Array:
        """Which of some hands fit."""
        fits = np.zeros(len(masks), bool)
        for needs in self.ways:
            meets = np.ones(len(masks), bool)
            for cards, fewest in needs:
                meets &= np.bitwise_count(masks & cards) >= fewest
            fits |= meets
        if self.suits_in_pairs is not None:
            by_suit = np.bitwise_count(masks[fits].view(np.uint16).reshape(-1, 4))
            fits[fits] = np.isin((by_suit >= 2).sum(1), self.suits_in_pairs)
        return fits


def read_pattern(text: str, note: Note, *, ss_is_spades: bool = False) -> Pattern:
    """The pattern written `text`. See `read_slots`."""
    rows, suits_in_pairs = read_slots(text, note, ss_is_spades=ss_is_spades)
    first = rows[0]
    is_exact = len(rows) == 1 and bool(first)
    is_exact &= all(slot.rank in set(RANKS) and slot.suit in set(SUITS) for slot in first)
    if is_exact and len(set(first)) < len(first):
        raise InputError(f"{quote(text)} uses a card twice. Each card can be used once.")
    ways = list(islice((way for slots in rows for way in _ways(slots)), _MOST_WAYS + 1))
    if len(ways) > _MOST_WAYS:
        raise InputError(f"{quote(text)} has too many variables. Split it with a colon: RROO:xxyy.")
    cards, needs = max(map(len, rows)), frozenset(map(_needs, ways))
    return Pattern(text, cards, needs, suits_in_pairs, is_exact and suits_in_pairs is None)


def _ways(slots: list[Slot]) -> Iterator[list[int]]:
    """The cards that each slot allows, for each way to give the variables values of their own."""
    ranks, suits = {slot.rank for slot in slots}, {slot.suit for slot in slots}
    rank_names = sorted(ranks & set(RANK_VARIABLES))
    suit_names = sorted(suits & set(SUIT_VARIABLES))
    free_ranks = [rank for rank in RANKS if rank not in ranks]
    free_suits = [suit for suit in SUITS if suit not in suits]
    for some_ranks, some_suits in product(
        permutations(free_ranks, len(rank_names)), permutations(free_suits, len(suit_names))
    ):
        values = dict(zip(rank_names + suit_names, some_ranks + some_suits, strict=True))
        yield [_allowed(*(values.get(part, part) for part in slot)) for slot in slots]


def _allowed(ranks: str, suits: str) -> int:
    of_ranks = sum(EVERY_SUIT << RANKS.index(rank) for rank in ranks or RANKS)
    return of_ranks & sum(ALL_RANKS << 16 * SUITS.index(suit) for suit in suits or SUITS)


def _needs(allowed: list[int]) -> Needs:
    """Hall's conditions. Slots that compete for no card are tested apart, which is enough."""
    slots, needs = [cards for cards in allowed if cards != _ANY_CARD], {}
    for size in range(1, len(slots) + 1):
        for group in combinations(slots, size):
            if size == 1 or all(sum(bool(one & two) for two in group) > 1 for one in group):
                needs[reduce(or_, group)] = size
    # Where every card of a mask is needed, one test does for all such masks together.
    exact = reduce(or_, (cards for cards, n in needs.items() if cards.bit_count() == n), 0)
    rest = {(cards, fewest) for cards, fewest in needs.items() if cards.bit_count() != fewest}
    return frozenset(rest | {(exact, exact.bit_count())} if exact else rest)

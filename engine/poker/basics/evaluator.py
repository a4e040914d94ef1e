"""The strength of five to seven cards, 1 (worst) to 7,462 (best), in three table reads.

A hand's key is the sum of its cards' keys. It counts the seven low ranks in one base-5 number, the
six high ranks in another, and each suit in four bits. Tables turn the two numbers into a block and
a place within it: a perfect hash of the 76,155 multisets of up to seven ranks, with no gaps. A
flush is looked up by its suit's rank mask instead, since seven cards with a flush hold nothing
better in other suits. A short deck has the same layout, with strengths of its own.
"""

from typing import NamedTuple

import numpy as np

from ... import data
from ...bits import lowest_bit
from ...jit import Array, helper, kernel
from ...once import once
from .cards import DECK
from .combos import HIGH, LOW
from .variants import HOLDEM, Variant

STRENGTHS = 7462
LOW_RANKS = 7
HIGH_SHIFT = 17
ALL_RANKS = 0x1FFF

_LOW_BITS = (1 << HIGH_SHIFT) - 1
_HIGH_BITS = (1 << 14) - 1
SUIT_SHIFT = 32
# Three more than a suit's count reaches eight, its top bit, just when the suit has five cards.
_THREE_EACH = 0x3333 << SUIT_SHIFT
_EIGHT_EACH = 0x8888 << SUIT_SHIFT

RANK_KEYS = np.array(
    [5**r if r < LOW_RANKS else 5 ** (r - LOW_RANKS) << HIGH_SHIFT for r in range(13)], np.int64
)
CARD_KEYS = np.array([RANK_KEYS[c.rank] + (1 << SUIT_SHIFT + 4 * c.suit) for c in DECK], np.int64)
COMBO_KEYS = CARD_KEYS[HIGH] + CARD_KEYS[LOW]


class Evaluator(NamedTuple):
    """The lookup tables."""

    place: Array  # low ranks' number -> place within a block
    block: Array  # high ranks' number -> start of a block
    by_ranks: Array  # block + place -> strength without a flush; 1 with fewer than five cards
    by_flush: Array  # one suit's rank mask -> strength, or 0 with fewer than five cards
    category: Array  # strength -> place in CATEGORIES


def evaluator(variant: Variant = HOLDEM) -> Evaluator:
    """The tables for a variant, loaded once. Omaha ranks five cards as Hold'em does."""
    return _loaded(variant if variant.short else HOLDEM)


@once
def _loaded(variant: Variant) -> Evaluator:
    if not variant.short:
        return Evaluator(**data.load("poker_evaluator"))
    stored = data.load("poker_short_deck")
    own = (stored[f"{variant.code}_{name}"] for name in ("by_ranks", "by_flush", "category"))
    return Evaluator(evaluator().place, evaluator().block, *own)


def rank_slots(keys: Array) -> Array:
    """The place in `by_ranks` of each key, which has at most four cards of a rank."""
    tables = evaluator()
    return np.asarray(
        tables.block[keys >> HIGH_SHIFT & _HIGH_BITS] + tables.place[keys & _LOW_BITS]
    )


@helper
def rank_slot(tables: Evaluator, key: int) -> int:
    """The place in `by_ranks` of one key."""
    slot: int = tables.block[(key >> HIGH_SHIFT) & _HIGH_BITS] + tables.place[key & _LOW_BITS]
    return slot


@helper
def rank_strength(tables: Evaluator, key: int) -> int:
    """The strength of a hand if suits are ignored."""
    return int(tables.by_ranks[rank_slot(tables, key)])


@helper
def strength(tables: Evaluator, key: int, mask: int) -> int:
    """The strength of the hand with this key and card mask."""
    flush = (key + _THREE_EACH) & _EIGHT_EACH
    if flush:
        suit = (lowest_bit(flush) - SUIT_SHIFT) >> 2
        return int(tables.by_flush[(mask >> 16 * suit) & ALL_RANKS])
    return rank_strength(tables, key)


@helper
def card_at(bit: int) -> int:
    """The number of the card at one position of a mask."""
    return 4 * (bit & 15) + (bit >> 4)


@helper
def key_of(mask: int) -> int:
    """The key of the cards in a mask."""
    key = 0
    while mask:
        key += CARD_KEYS[card_at(lowest_bit(mask))]
        mask &= mask - 1
    return key


def strengths(masks: Array, variant: Variant = HOLDEM) -> Array:
    """The strength of each mask of five to seven cards."""
    found = np.empty(len(masks), np.int64)
    _strengths(evaluator(variant), masks, found)
    return found


@kernel
def _strengths(tables: Evaluator, masks: Array, found: Array) -> None:
    """Put the strength of each mask of five to seven cards in `found`."""
    for place in range(len(masks)):
        found[place] = strength(tables, key_of(masks[place]), masks[place])

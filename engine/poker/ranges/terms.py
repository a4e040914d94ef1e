"""The combos that one term of range text stands for, such as `TT+`, `A5s-A2s` or `15%`."""

import re
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from ...errors import InputError
from ...jit import Array
from ...once import once
from ...wording import listed, quote
from ..basics.cards import CARD, RANK, RANKS, SUITS, rank_of
from ..basics.combos import CLASS_COMBOS, COMBO_MASKS, COMBO_OF
from ..basics.matchup_table import ranking
from ..basics.variants import Variant

Note: TypeAlias = Callable[[str], None]
"""Told of each assumption made in reading."""

NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?"
_RANK = f"({RANK.lower()})"  # Terms are read in lower case.
_ANY_TWO = {"random", "any", "anytwo", "any2", "atc", "all", "xx", "*", "**"}
_CLASS = re.compile(rf"{_RANK}{_RANK}([so]|[cdhs]{{2}}|)")
_WITH_SUITS = re.compile(rf"{_RANK}([cdhsxy]){_RANK}([cdhsxy])")
_ANY_KICKER = re.compile(rf"{_RANK}x([so]?)\+?")
_OMAHA_HAND = re.compile(f"(?:{CARD}){{4,6}}", re.IGNORECASE)
_KICKER_ONLY = re.compile(rf"{_RANK}[so]?")
_PERCENT = re.compile(rf"(?:({NUMBER})%?-)?({NUMBER})%")
_SUIT_PAIRS: dict[str, list[tuple[int, int]]] = {
    "": list(product(range(4), range(4))),
    "s": [(suit, suit) for suit in range(4)],
    "o": [(one, two) for one, two in product(range(4), repeat=2) if one != two],
} | {a + b: [(SUITS.index(a), SUITS.index(b))] for a, b in product(SUITS, repeat=2)}


class Hand(NamedTuple):
    """Two ranks, and their suits: "s", "o", "" for either, or two letters such as "hd"."""

    high: int
    low: int
    suits: str


@cache
def _combos(hand: Hand) -> Array:
    cards = ((4 * hand.high + one, 4 * hand.low + two) for one, two in _SUIT_PAIRS[hand.suits])
    return np.array([COMBO_OF[one, two] for one, two in cards if one != two], np.intp)


@once
def every_combo(variant: Variant) -> Array:
    """The combos that a variant's deck can make."""
    return np.flatnonzero(COMBO_MASKS & variant.missing == 0)


def expand(term: str, note: Note, variant: Variant) -> Array:
    """The combos of one term, which has no spaces and no weight."""
    lower = term.lower()
    if lower in _ANY_TWO:
        return every_combo(variant)
    if percent := _PERCENT.fullmatch(lower):
        return np.array(_band(term, float(percent[1] or 0), float(percent[2]), note, variant))
    hands = _hands(term, note)
    dealt = [hand for hand in hands if hand.low in variant.ranks] if variant.short else hands
    if not dealt:
        raise InputError(f"{quote(term)} is not in a short deck, which runs from six to ace.")
    if len(dealt) < len(hands):
        note("Hands with a card under six are left out, since a short deck has none.")
    return np.concatenate([_combos(hand) for hand in dealt])


def _hands(term: str, note: Note) -> list[Hand]:
    if wild := _ANY_KICKER.fullmatch(term.lower()):
        return _any_kicker(term, rank_of(wild[1]), wild[2], note)
    first, dash, last = term.partition("-")
    if last:
        if short := _KICKER_ONLY.fullmatch(last.lower()):  # A5-2s
            last = ("10" if first.startswith("10") else first[:1]) + short[0]
        ends = _hand(first, term), _hand(last, term)
        if not ends[0].suits and ends[0].high != ends[0].low:  # A5-A2s
            ends = ends[0]._replace(suits=ends[1].suits), ends[1]
        return _between(*ends, term)
    hand = _hand(first if dash else term.removesuffix("+"), term)
    paired = hand.high == hand.low
    if dash:
        return _between(hand, Hand(0 if paired else hand.high, 0, hand.suits), term)
    if not term.endswith("+"):
        return [hand]
    if paired:
        return _between(hand, Hand(12, 12, hand.suits), term)
    if hand.low == hand.high - 1 and hand.high < 12:
        note(
            f"{quote(term)} is {term[:-1]} alone, since + raises only the lower card. "
            "For a run of connectors, write it like T9s-65s."
        )
    return _between(hand, hand._replace(low=hand.high - 1), term)


def _any_kicker(term: str, high: int, suits: str, note: Note) -> list[Hand]:
    """`Qx` is a queen with any lower card. As in HRC, `Qx+` adds the kings and the aces."""
    or_higher = term.endswith("+") and not suits
    highs = range(max(high, 1), len(RANKS) if or_higher else high + 1)
    if not highs:
        raise InputError(f"{quote(term)} has no lower card to go with it. Name the hands.")
    runs = listed([f"{RANKS[rank]}2{suits}+" for rank in highs])
    note(f"{quote(term)} is read as {runs}: any lower kicker, no pair.")
    return [Hand(rank, low, suits) for rank in highs for low in range(rank)]


def _hand(text: str, term: str) -> Hand:
    if found := _CLASS.fullmatch(text.lower()):
        first, second, suits = found.groups()
    elif (found := _WITH_SUITS.fullmatch(text.lower())) and (found[2] in "xy") == (
        found[4] in "xy"
    ):
        first, second, suits = found[1], found[3], found[2] + found[4]
        suits = {"xx": "s", "yy": "s", "xy": "o", "yx": "o"}.get(suits, suits)
    elif _OMAHA_HAND.fullmatch(text):
        raise InputError(
            f"{quote(term)} is not a hand of two cards. To play four to six, choose Omaha."
        )
    else:
        raise InputError(
            f"{quote(term)} is not a hand. Write AKs for suited, AKo for offsuit, AK for both, "
            "AhKh for exact cards, or a run such as TT+, A5s-A2s or 15%."
        )
    high, low = rank_of(first), rank_of(second)
    hand = Hand(high, low, suits) if high >= low else Hand(low, high, suits[::-1])
    if not len(_combos(hand)):
        if suits == "s":
            raise InputError(
                f"{quote(term)} is not a hand: a pair cannot be suited. Write {RANKS[high] * 2}."
            )
        raise InputError(
            f"{quote(term)} uses {RANKS[high]}{suits[0]} twice. Give two different cards."
        )
    return hand


def _between(one: Hand, two: Hand, term: str) -> list[Hand]:
    bottom, top = sorted((one, two))
    lows = range(bottom.low, top.low + 1)
    gap = top.high - top.low
    if one.suits == two.suits:
        if bottom.high - bottom.low == gap:
            return [Hand(low + gap, low, one.suits) for low in lows]
        if one.high == two.high and gap:
            return [Hand(one.high, low, one.suits) for low in lows]
    raise InputError(
        f"{quote(term)} is not a run. Its ends need the same suitedness, and must both be pairs "
        "(22-66), share the high card (A5s-A2s) or share the gap (T9s-65s)."
    )


def _band(term: str, start: float, stop: float, note: Note, variant: Variant) -> list[int]:
    """The classes whose midpoints lie between two percentages of the ranking."""
    start, stop = sorted((start, stop))
    if stop > 100:
        raise InputError(f"{quote(term)} is more than every hand. Use a share from 0% to 100%.")
    classes = [CLASS_COMBOS[name] for name in ranking(variant)]
    sizes = np.array([len(combos) for combos in classes])
    every = int(sizes.sum())
    midpoints = (np.cumsum(sizes) - sizes / 2) / every * 100
    inside = np.flatnonzero((start < midpoints) & (midpoints <= stop))
    combos = [combo for place in inside for combo in classes[place].tolist()]
    if not combos:
        raise InputError(
            f"{quote(term)} is too narrow to hold a hand. AA alone is {6 / every:.2%}."
        )
    if len(combos) < every:
        note(
            f"{quote(term)} takes whole classes in order of exact equity against a random hand: "
            f"{len(combos):,} combos, or {len(combos) / every:.1%}."
        )
    return combos

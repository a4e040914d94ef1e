"""Omaha ranges as players write them, with the operators of ProPokerTools.

    range = part ("," part)*            hands in any part
    part  = item ((":" | "!") item)*    from left to right: hands also in, or not in, the next item
    item  = pattern | share | macro | "(" range ")"

Reading gives a tree of tests. The hands are listed later, once their number of cards is known.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from ... import data
from ...errors import InputError, bounded_text
from ...jit import Array
from ...once import once
from ...wording import quote
from ..basics.cards import RANKS, Card, parse_cards, plain
from ..basics.variants import OMAHA_SIZES, Variant
from ..ranges.annotations import with_decimal_points
from .hands import fours, without_suit_names
from .patterns import Pattern, read_pattern
from .slots import RANK_MACROS, SUITED_GROUP, Note

MAX_OMAHA_TEXT = 5_000
_MAX_DEPTH = 10
_MAX_TESTS = 5_000
_RANDOM = {"random", "any", "all"}
_MACROS = {
    "$ds": ("xxyy", "two cards in each of two suits"),
    "$ss": ("xxyz", "two cards of one suit, and one each of two others"),
    "$np": ("!RR", "no pair"),
    "$nt": ("!RRR", "no three of a kind"),
    "$op": ("RRON", "a pair and two other ranks"),
    "$tp": ("RROO", "two pairs"),
    "$0g": ("AKQJ-", "four ranks in a row"),
    "$1g": ("AKQT-,AKJT-,AQJT-", "a rundown with one gap"),
    "$2g": ("AKQ9-,AKT9-,AJT9-", "a rundown with one gap of two ranks"),
    "$s": ("xx", "two cards of one suit"),
    "$o": ("xy", "two cards of different suits"),
}
"""ProPokerTools' names for kinds of hand, each with its range and its meaning."""

_MACRO = "|".join(map(re.escape, _MACROS))
_LOOSE_CARD = rf"(?:10|[{RANKS}x* ])"
_NO_PAIR_NEXT = rf"(?!\([^)]*([{RANKS}])[^)]*\1)"
# Brackets round a single short pattern, as in AA!(KQ), only group it.
_SUITED_HAND = (
    rf"(?!\([^)]{{,3}}\) ?(?:[,:!)$]|$))(?:{_LOOSE_CARD}{{,8}}{_NO_PAIR_NEXT}{SUITED_GROUP})+"
    rf"{_LOOSE_CARD}*"
)
_PATTERN = rf"(?:\[[^][]*\]|(?!{_MACRO})\$[{''.join(RANK_MACROS)}]|[^,:!()$])+"
_TOKEN = re.compile(rf"{_SUITED_HAND}|[,:!()]|{_MACRO}|{_PATTERN}|\$\w*", re.IGNORECASE)
_NAMES_SUITS = re.compile(r"\b(?:cc|dd|hh)\b", re.IGNORECASE)
_NUMBER = r"([0-9]{1,3}(?:\.[0-9]{0,9})?|\.[0-9]{1,9})"
_SHARE = re.compile(rf"(?:top)?(?:{_NUMBER}%?-)?{_NUMBER}%", re.IGNORECASE)
_SPACED_PATTERNS = re.compile(
    rf"[{RANKS}]{{2,6}}[x*ds]{{0,6}} [{RANKS}]{{2,6}}[x*]*(?![\d.]*[%-])", re.IGNORECASE
)
_LISTED_PAIRS = re.compile(
    r"[cdhs] ?(?:10|\w)[cdhs] ?,|, ?(?:10|\w)[cdhs] ?(?:10|\w)", re.IGNORECASE
)


@dataclass(frozen=True)
class OmahaRange:
    """A player's hands, as read. `notes` says what was assumed."""

    text: str
    hole_cards: int
    combos: int  # the number of hands, before any card is seen
    hand: tuple[Card, ...] | None  # the cards, if they were given exactly
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


class Share(NamedTuple):
    """The four-card hands between two percentages of the ranking."""

    text: str
    start: float
    stop: float
    variant: Variant

    def holds(self, masks: Array) -> Array:
        """Which hands are in the share. `masks` has to be `fours()`, in its order."""
        place = _percentiles(self.variant)
        return np.asarray((self.start < place) & (place <= self.stop))


class Joined(NamedTuple):
    """Tests applied from left to right. The first follows a comma."""

    steps: list[tuple[str, "Test"]]

    def holds(self, masks: Array) -> Array:
        """Which of some hands pass."""
        passing = np.zeros(len(masks), bool)
        for operator, test in self.steps:
            found = test.holds(masks)
            passing = passing | found if operator == "," else passing & (found == (operator == ":"))
        return passing


Test: TypeAlias = Pattern | Share | Joined


class Reading(NamedTuple):
    """One player's text: a known hand, or else a test."""

    text: str
    hand: tuple[Card, ...] | None
    test: Test | None
    notes: tuple[str, ...] = ()

    def leaves(self) -> Iterator[Pattern | Share]:
        """Every pattern and share in the test."""
        waiting = [self.test] if self.test else []
        while waiting:
            test = waiting.pop()
            if isinstance(test, Joined):
                waiting += [inner for _, inner in reversed(test.steps)]
            else:
                yield test

    @property
    def hole_cards(self) -> int:
        """The most cards that it names."""
        named = (leaf.cards for leaf in self.leaves() if isinstance(leaf, Pattern))
        return len(self.hand) if self.hand else max(named, default=0)

    @property
    def is_random(self) -> bool:
        """Whether it is a single pattern that every hand fits."""
        test = self.test
        return isinstance(test, Pattern) and test.tests == 1 and bool(test.ways)


def omaha_hand(text: str) -> tuple[Card, ...] | None:
    """The cards, if the text is four to six of them. `AsKs,AhKh` is two patterns instead."""
    with suppress(InputError):
        cards = parse_cards(text)
        if len(cards) in OMAHA_SIZES and not _LISTED_PAIRS.search(plain(text)):
            return cards
    return None


def read_omaha_range(text: str, variant: Variant) -> Reading:
    """What one player's text describes."""
    tidy = " ".join(plain(bounded_text(text, "An Omaha range", limit=MAX_OMAHA_TEXT)).split())
    if hand := omaha_hand(tidy):
        return Reading(tidy, hand, None)
    if not tidy:
        raise InputError(
            "The range is empty. Give a hand such as AsAhKsKh, a range such as AAxx, or random."
        )
    if apart := _SPACED_PATTERNS.search(tidy.replace("10", "T")):
        raise InputError(
            f"{quote(apart[0])} could be one pattern or two. Put a comma between two, or leave "
            "out the space."
        )
    notes: dict[str, None] = {}
    test = _Parser(with_decimal_points(tidy, notes.setdefault), variant, notes.setdefault).whole()
    return Reading(tidy, None, test, tuple(notes))


def _tokens(text: str) -> list[str]:
    """The tokens of a range, with the first one last."""
    found = (token[0].strip() for token in _TOKEN.finditer(text.replace(";", ",").strip(", ")))
    return list(filter(None, found))[::-1]


class _Parser:
    """Recursive descent over the grammar at the head of this module."""

    def __init__(self, text: str, variant: Variant, note: Note) -> None:
        self._text, self._variant, self._note, self._tests = text, variant, note, 0
        self._tokens = _tokens(text)
        self._names_suits = bool(_NAMES_SUITS.search(text))

    def whole(self) -> Test:
        test = self._range(0)
        if self._tokens:
            raise InputError(f"{quote(self._text)} closes a bracket that is not open. Remove it.")
        return test

    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _range(self, depth: int) -> Test:
        parts = [self._part(depth)]
        while self._next() == ",":
            self._tokens.pop()
            if self._next() == "!":
                raise InputError(
                    f"{quote(self._text)} has a ! after a comma, where it would add hands. "
                    "Join it to what it removes them from, as in (AA,KK)!AAA."
                )
            parts.append(self._part(depth))
        return parts[0] if len(parts) == 1 else Joined([(",", part) for part in parts])

    def _part(self, depth: int) -> Test:
        first = read_pattern("*", self._note) if self._next() == "!" else self._item(depth)
        steps = [(",", first)]
        while self._next() not in ("", ",", ")"):
            operator = self._tokens.pop() if self._next() in (":", "!") else ""
            steps.append((operator or ":", self._item(depth, operator)))
        return first if len(steps) == 1 else Joined(steps)

    def _item(self, depth: int, after: str = "") -> Test:
        token = self._tokens.pop() if self._tokens else ""
        if token in ("", ",", ":", "!", ")"):
            where = f"before {token}" if token else "at its end"
            raise InputError(
                f"{quote(self._text)} lacks a pattern {where}. "
                "Write AA,KK for either, AA:ds for both, and AA!AAA to leave hands out."
            )
        if macro := _MACROS.get(token.lower()):
            self._note(f"{quote(token)} is read as a hand with {macro[1]}.")
            self._tokens += _tokens(f"{macro[0]})")
        elif token != "(":
            return self._leaf(token, after)
        if depth == _MAX_DEPTH:
            raise InputError(f"{quote(self._text)} has brackets more than {_MAX_DEPTH} deep.")
        inner = self._range(depth + 1)
        if not self._tokens:
            raise InputError(f"{quote(self._text)} has a bracket that is never closed. Add ).")
        self._tokens.pop()
        return inner

    def _leaf(self, token: str, after: str) -> Pattern | Share:
        if share := _SHARE.fullmatch(token.replace(" ", "")):
            start, stop = sorted((float(share[1] or 0), float(share[2])))
            if stop > 100:
                raise InputError(f"{quote(token)} is more than every hand. Use 0% to 100%.")
            self._note(
                f"{quote(token)} ranks hands by their simulated {self._variant.name} equity "
                "against one random hand."
            )
            return Share(token, start, stop, self._variant)
        text = "*" if token.lower() in _RANDOM else token
        # A lone ss is two spades in AA:ss, ss:AA and ss,hh. Otherwise it is single-suited.
        spades = bool(after) or self._next() == ":" or self._names_suits
        pattern = read_pattern(text, self._note, ss_is_spades=spades)
        self._tests += pattern.tests
        if self._tests > _MAX_TESTS:
            raise InputError(
                f"{quote(self._text)} has too many patterns. Use fewer or simpler ones."
            )
        return pattern


@once
def _percentiles(variant: Variant) -> Array:
    """For each of `fours()`, the percentage of hands above the middle of its class."""
    stored = data.load("poker_omaha_equities")
    class_of = np.searchsorted(stored["classes"], without_suit_names(fours()))
    order = np.argsort(-stored[variant.code], kind="stable")
    sizes, middles = np.bincount(class_of)[order], np.empty(len(order), np.float32)
    middles[order] = 100 * (np.cumsum(sizes) - sizes / 2) / len(class_of)
    return np.asarray(middles[class_of])

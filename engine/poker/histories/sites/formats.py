"""What every site's reader has in common."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from ...basics.cards import RANKS, SUITS, Card
from ...basics.variants import HOLDEM, OMAHA, OMAHA_HI_LO, OMAHA_SIZES, SHORT_DECK, Variant
from ..actions import OTHER_GAME, UNKNOWN_GAME, UnusableError
from ..amounts import Statement
from ..hand import Draft, Holding

NUMBERED = ("hand #", "game #")
"""The markers of most text formats."""

_HOLDEM = re.compile(r"Hold ?\W?em\b|\bNLHE?\b", re.IGNORECASE)
_OMAHA = re.compile(r"Omaha|\bPLO", re.IGNORECASE)
_HI_LO = re.compile(
    r"(?:Omaha|PLO)[ _-]?[56]?[ _(/-]{0,2}(?:Hi(?:gh)?[ _/-]?Lo|H/?L\b|8\b|Eight)", re.IGNORECASE
)
_SHORT = re.compile(r"Short ?Deck|\b6\+ (?:Hold|NLH)|Hold.?em 6\+|Plus Hold", re.IGNORECASE)
_OTHER = re.compile(r"\bStud\b|Swap|Showtime|Split (?:Hold|Omaha)|Courchevel", re.IGNORECASE)


@dataclass(frozen=True)
class Format:
    """A site's files. Each match of `header` starts a hand, and its one group is the hand's id.

    `read` takes the id, the hand's text, the text from the last `preamble` or the start, and
    whether to read Omaha and short deck as well as Hold'em.
    Headers and preambles are sought only in lines that hold one of the `markers`, which are
    plain text in small letters, and so are quick to find.
    """

    site: str
    header: str
    read: Callable[[str, str, str, bool], Draft]
    markers: tuple[str, ...] = NUMBERED
    preamble: str = ""
    preamble_lasts: bool = False  # whether it applies to more than the next hand
    looks_back: bool = False  # whether the text under one header is the preamble of the next
    lists_seats: bool = True  # whether its hands have a line for each seat, such as "Seat 1: Ann"


def amend(draft: Draft, change: Callable[[Statement], None]) -> Draft:
    """The draft, with a change that is to be made to its statement once that is read."""
    read = draft.statement

    def amended() -> Statement:
        assert read
        change(stated := read())
        return stated

    draft.statement = read and amended
    return draft


def variant_in(name: str, any_game: bool) -> Variant:
    """The game with this name. Unless `any_game` is wanted, all but Hold'em are skipped.

    >>> [variant_in(name, True) for name in ("Omaha Hi/Lo", "PLO-5", "6+ Hold'em")]
    [<Omaha hi/lo>, <Omaha>, <Short deck>]
    """
    return wanted(_named(name), any_game)


def wanted(variant: Variant | None, any_game: bool) -> Variant:
    """The variant, unless it is unknown or is not wanted."""
    if variant is None or not (any_game or variant is HOLDEM):
        raise UnusableError(UNKNOWN_GAME if any_game else OTHER_GAME)
    return variant


@lru_cache(maxsize=64)
def _named(name: str) -> Variant | None:
    if _OTHER.search(name) or (_SHORT.search(name) and _OMAHA.search(name)):
        return None
    if _OMAHA.search(name):
        return OMAHA_HI_LO if _HI_LO.search(name) else OMAHA
    return SHORT_DECK if _SHORT.search(name) else HOLDEM if _HOLDEM.search(name) else None


def whole_hand(cards: Sequence[str], variant: Variant) -> Holding | None:
    """These cards, if they are as many as a player is dealt."""
    if variant.omaha:
        return tuple(map(card, cards)) if len(cards) in OMAHA_SIZES else None
    return holding(*cards) if len(cards) == 2 else None


@cache
def card(text: str) -> Card:
    """A card written as `Ah` or `10h`."""
    return Card(RANKS.index(text[:-1].upper().replace("10", "T")), SUITS.index(text[-1].lower()))


@cache
def holding(first: str, second: str) -> Holding:
    """Two cards. Every hand that has them shares the one object."""
    return card(first), card(second)

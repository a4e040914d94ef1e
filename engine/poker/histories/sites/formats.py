"""What every site's reader has in common."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from ...basics.cards import DECK
from ...basics.variants import HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK, Variant
from ..draft import Draft
from ..skipping import UNKNOWN_GAME, UnusableError
from ..stages import Staged

_HOLDEM = re.compile(r"Hold ?\W?em\b|\bNLHE?\b", re.IGNORECASE)
_OMAHA = re.compile(r"Omaha|\bPLO", re.IGNORECASE)
_HI_LO = re.compile(
    r"(?:Omaha|PLO)[ _-]?[56]?[ _(/-]{0,2}(?:Hi(?:gh)?[ _/-]?Lo|H/?L\b|8\b|Eight)", re.IGNORECASE
)
_SHORT = re.compile(r"Short ?Deck|\b6\+ (?:Hold|NLH)|Hold.?em 6\+|Plus Hold", re.IGNORECASE)
_OTHER = re.compile(r"\bStud\b|Swap|Showtime|Split (?:Hold|Omaha)|Courchevel", re.IGNORECASE)
_NUMBERS = {
    str(card).lower().replace("t", ten): card.number for card in DECK for ten in ("t", "10")
}


@dataclass(frozen=True)
class Format:
    """A site's files. Each match of `header` starts a hand, and its one group is the hand's id.

    `read` fills in a draft from the hand's text, or raises `UnusableError` to skip the hand.
    It may be a plain function, or one that pauses between its stages.
    Headers and preambles are sought only in lines that hold one of the `markers`, which are
    plain text in small letters, and so are quick to find.
    """

    site: str
    header: str
    read: Callable[[Draft, str], Staged[None] | None]
    markers: tuple[str, ...] = ("hand #", "game #")
    preamble: str = ""
    preamble_lasts: bool = False  # whether it applies to more than the next hand
    looks_back: bool = False  # whether the text under one header is the preamble of the next
    lists_seats: bool = True  # whether its hands have a line for each seat, such as "Seat 1: Ann"


@lru_cache(maxsize=64)
def variant_in(name: str) -> Variant:
    """The game with this name.

    >>> [variant_in(name) for name in ("Omaha Hi/Lo", "PLO-5", "6+ Hold'em")]
    [<Omaha hi/lo>, <Omaha>, <Short deck>]
    """
    short, omaha = _SHORT.search(name), _OMAHA.search(name)
    if _OTHER.search(name) or (short and omaha) or not (short or omaha or _HOLDEM.search(name)):
        raise UnusableError(UNKNOWN_GAME)
    if omaha:
        return OMAHA_HI_LO if _HI_LO.search(name) else OMAHA
    return SHORT_DECK if short else HOLDEM


def numbered(cards: Iterable[str]) -> bytes:
    """The numbers in the deck of cards that are written as `Ah` or `10h`, in either case."""
    return bytes([_NUMBERS[card.lower()] for card in cards])

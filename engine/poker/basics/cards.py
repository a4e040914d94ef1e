"""Cards, and reading them as people type them.

A card's number is `4 * rank + suit`. A set of cards is a mask with 16 bits a suit, so one shift
gives the ranks held in a suit.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...errors import InputError, bounded_text
from ...text import visible
from ...wording import quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"
MAX_CARD_TEXT = 500

RANK = f"(?:10|[{RANKS}])"
CARD = f"{RANK}[{SUITS}]"
"""Patterns for a rank and for a card. Compile them to ignore case."""

_PLAIN = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", SUITS * 2, strict=True))
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u201c\u201d", "'")
)
_PIECE = re.compile(r"[^\s,;|/\[\](){}'\"-]+")
_CARD = re.compile(f"({RANK})([{SUITS}])", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True, order=True)
class Card:
    """One card: `rank` 0 (deuce) to 12 (ace), `suit` 0 to 3 (clubs, diamonds, hearts, spades)."""

    rank: int
    suit: int

    @property
    def number(self) -> int:
        """The card's place in the deck, 0 to 51."""
        return 4 * self.rank + self.suit

    @cached_property
    def bit(self) -> int:
        """The mask of this card alone."""
        return 1 << (16 * self.suit + self.rank)

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __repr__(self) -> str:
        return f"<{self}>"


DECK = tuple(Card(rank, suit) for rank in range(13) for suit in range(4))


def mask_of(cards: Iterable[Card]) -> int:
    """The mask of some different cards."""
    return sum(card.bit for card in cards)


def written(cards: Iterable[Card], gap: str = "") -> str:
    """Cards as text that `parse_cards` reads."""
    return gap.join(map(str, cards))


def plain(text: str) -> str:
    """Text with suit symbols, dashes and full-width forms as ASCII, and invisible marks removed."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", visible(text)).translate(_PLAIN)


def rank_of(symbol: str) -> int:
    """The rank written `symbol`, in either case; a ten may be `T` or `10`."""
    return RANKS.index("T" if symbol == "10" else symbol.upper())


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards in `text`, in order.

    >>> parse_cards("A♥ 10d, 2C")
    (<Ah>, <Td>, <2c>)
    """
    cards: list[Card] = []
    for piece in _PIECE.findall(plain(bounded_text(text, "Cards", limit=MAX_CARD_TEXT))):
        if _CARD.sub("", piece):
            raise InputError(
                f"{quote(piece)} cannot be read as cards. Write each as a rank "
                "(2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as Ah Td 2c."
            )
        for rank, suit in _CARD.findall(piece):
            card = DECK[4 * rank_of(rank) + SUITS.index(suit.lower())]
            if card in cards:
                raise InputError(f"{quote(card)} is listed twice. Each card can be used once.")
            cards.append(card)
    return tuple(cards)

"""What the model makes of each card of a deck, before any game is played."""

from collections import Counter
from dataclasses import dataclass

from ...deck import Deck
from ..deck import with_prizes
from ..effects.left_out import LEFT_OUT, switched_off
from ..effects.vocabulary import Reading
from ..effects.words import in_words
from .pieces import Plays, pieces_of


@dataclass(frozen=True)
class CardUse:
    """How some copies of a card are played. Printings that play differently are listed apart."""

    name: str
    count: int
    played_as: str  # what it does here, or "" if it does nothing
    switchable: bool  # Switching it off takes an effect or a trait away, or has done so.
    left_out: str  # why some or all of its text is not played, or ""


def card_uses(deck: Deck, plays: Plays = ()) -> tuple[CardUse, ...]:
    """Every card of a Pokémon deck, with how it is played and why any of its text is not.

    >>> from ... import read_deck
    >>> for use in card_uses(read_deck("4 Nest Ball\\n1 Copycat")):
    ...     print(use.name, "-", use.played_as or use.left_out)
    Nest Ball - Put a Basic Pokémon from your deck onto your Bench.
    Copycat - It depends on your opponent's cards.
    """
    deck = with_prizes(deck)
    copies = Counter(
        (
            piece.name,
            in_words(piece.reading),
            _switchable(printed.reading if piece.reading.left_out == "off" else piece.reading),
            LEFT_OUT.get(piece.reading.left_out, ""),
        )
        for piece, printed in zip(pieces_of(deck, plays), pieces_of(deck), strict=True)
    )
    return tuple(
        CardUse(name, count, played_as, switchable, left_out)
        for (name, played_as, switchable, left_out), count in copies.items()
    )


def _switchable(reading: Reading) -> bool:
    return bool(reading.effects) or switched_off(reading).traits != reading.traits

"""What the model makes of a deck before any game is played: its cards' effects, and its goals."""

from collections import Counter
from dataclasses import dataclass

from ...deck import Deck
from ..deck import with_prizes
from .effects import LEFT_OUT, Effect
from .goals import suggestions
from .pieces import Plays, pieces_of


@dataclass(frozen=True)
class CardUse:
    """How some copies of a card are played. Printings that play differently are listed apart."""

    name: str
    count: int
    effect: Effect | None
    left_out: str  # why it has no effect, or "" if it has one or does not draw or search


def card_uses(deck: Deck, plays: Plays = ()) -> tuple[CardUse, ...]:
    """Every card of a Pokémon deck, with its effect or the reason that it has none.

    >>> from ... import read_deck
    >>> for use in card_uses(read_deck("4 Nest Ball\\n1 Unfair Stamp")):
    ...     print(use.name, "-", use.effect or use.left_out)
    Nest Ball - Find 1 Basic Pokémon to the Bench.
    Unfair Stamp - It needs a Knock Out or an attack.
    """
    copies = Counter((p.name, p.effect, p.left_out) for p in pieces_of(with_prizes(deck), plays))
    return tuple(
        CardUse(name, count, effect, LEFT_OUT[why] if why and not effect else "")
        for (name, effect, why), count in copies.items()
    )


def suggested_goals(deck: Deck, turn: int) -> tuple[str, ...]:
    """Goals for a turn, the first of them from the deck's main evolution line."""
    return tuple(dict.fromkeys(suggestions(pieces_of(with_prizes(deck)), turn)))

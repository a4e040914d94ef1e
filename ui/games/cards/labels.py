"""What the card pages call things, and how they round."""

from fractions import Fraction

from engine.tcg import Deck

from ...display.formats import percent
from ...inputs.links import Link
from .lists import Asked

TURNS_SHOWN = 10


def odds(chance: Fraction | float) -> str:
    """A chance, to one decimal place."""
    return percent(chance, 1)


def turn_name(turn: int) -> str:
    """Turn 0 is the opening hand."""
    return f"Turn {turn}" if turn else "Opening"


def turns(link: Link, deck: Deck, last: int = TURNS_SHOWN) -> dict[int, int]:
    """The cards drawn by each turn up to `last`, for as long as the deck lasts."""
    left = max(0, deck.size - deck.rules.hand - deck.rules.prizes)
    draws = {turn: deck.draws_by(turn, going_first=link["first"]) for turn in range(last + 1)}
    return {turn: drawn for turn, drawn in draws.items() if drawn <= left}


def basis(asked: Asked[Deck]) -> str:
    """Which shuffles a figure that allows for mulligans is over."""
    starter = asked.deck.rules.starter
    if starter and not starter.by_mulligan:
        return "of opening hands"
    return "of kept hands" if starter and asked.kept else "of all shuffles"

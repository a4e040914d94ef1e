"""What the deck page calls things, and how it rounds."""

from fractions import Fraction

from engine.tcg import Deck

from ...display.formats import percent
from ...inputs.links import Link

MOST_TURNS = 20

KIND_NAMES = {
    "basic": "Basic",
    "evolution": "Evolution",
    "supporter": "Supporter",
    "item": "Item",
    "tool": "Tool",
    "stadium": "Stadium",
    "energy": "Energy",
    "other": "Other",
}


def odds(chance: Fraction | float) -> str:
    """A chance, to one decimal place."""
    return percent(chance, 1)


def turn_name(turn: int) -> str:
    """Turn 0 is the opening hand."""
    return f"Turn {turn}" if turn else "Opening"


def turns(link: Link, deck: Deck, last: int) -> dict[int, int]:
    """The cards drawn by each turn up to `last`, for as long as the deck lasts."""
    left = max(0, deck.size - deck.rules.hand - deck.rules.prizes)
    draws = {turn: deck.draws_by(turn, going_first=link["first"]) for turn in range(last + 1)}
    return {turn: drawn for turn, drawn in draws.items() if drawn <= left}


def starter_word(deck: Deck) -> str:
    """What makes a hand one to keep: a Basic, unless this deck's starters are not just those."""
    return "Basic" if deck.starters == deck.count("basic") else "starter"


def copies_shown(deck: Deck) -> dict[int, str]:
    """The numbers of copies that the deck's game allows, with their figures' names."""
    words = ("one", "two", "three", "four")[: 3 if deck.game == "yugioh" else 4]
    return {copies: f"Any given {word}-of" for copies, word in enumerate(words, start=1)}


def basis(link: Link, deck: Deck) -> str:
    """Which shuffles a figure that follows the switch is over."""
    if deck.rules.deals_a_starter:
        return "of opening hands"
    return "of kept hands" if link["kept"] and deck.rules.needs_starter else "of all shuffles"

"""Cards, hands and what beats what: the parts that the rest of poker is built on."""

from .cards import DECK, MAX_CARD_TEXT, RANK, RANKS, written
from .combos import CLASSES, COMBOS, classes_in
from .places import MIN_PLAYERS, most_dead
from .variants import GAMES, HOLDEM, OMAHA_SIZES, SHORT_DECK, SHORT_DECK_TRIPS, Variant

__all__ = [
    "CLASSES",
    "COMBOS",
    "DECK",
    "GAMES",
    "HOLDEM",
    "MAX_CARD_TEXT",
    "MIN_PLAYERS",
    "OMAHA_SIZES",
    "RANK",
    "RANKS",
    "SHORT_DECK",
    "SHORT_DECK_TRIPS",
    "Variant",
    "classes_in",
    "most_dead",
    "written",
]

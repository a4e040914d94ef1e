"""Estimating a player's range before the flop from the hands that they showed."""

from .counts import MAX_COUNTS_TEXT
from .estimate import INTERVAL, estimate_for
from .example_hands import HERO, PLAYERS, generated_hands

__all__ = ["HERO", "INTERVAL", "MAX_COUNTS_TEXT", "PLAYERS", "estimate_for", "generated_hands"]

"""Omaha with four to six cards, high and hi/lo: its ranges, and the ways to count and deal it."""

from .ranges import OmahaRange, omaha_hand, read_omaha_range
from .spot import MAX_OMAHA_PLAYERS, most_players

__all__ = ["MAX_OMAHA_PLAYERS", "OmahaRange", "most_players", "omaha_hand", "read_omaha_range"]

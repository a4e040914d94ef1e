"""Whole tables of players: the simulations that scripts run, and the figures that they store."""

from .categories import HIGHEST_THRESHOLD, LOWEST_THRESHOLD
from .model_game import BET, COMMON_THRESHOLD, RAISE, SEATS
from .seats import Rate

__all__ = [
    "BET",
    "COMMON_THRESHOLD",
    "HIGHEST_THRESHOLD",
    "LOWEST_THRESHOLD",
    "RAISE",
    "SEATS",
    "Rate",
]

"""Reading the hand histories that poker sites save, and what each hand says."""

from .actions import STREETS, Act, Move
from .all_ins import AllIn
from .amounts import ONE, TOURNAMENT_CHIPS, Money
from .chips import Chips, Payouts
from .draft import MAX_SEATS
from .files import unzipped_size
from .reading import MAX_HANDS, SITES
from .skipping import Skipped

__all__ = [
    "MAX_HANDS",
    "MAX_SEATS",
    "ONE",
    "SITES",
    "STREETS",
    "TOURNAMENT_CHIPS",
    "Act",
    "AllIn",
    "Chips",
    "Money",
    "Move",
    "Payouts",
    "Skipped",
    "unzipped_size",
]

"""Reading the hand histories that poker sites save, and what each hand says."""

from .actions import STREETS, Act, Move
from .all_ins import AllIn
from .amounts import ONE, TOURNAMENT_CHIPS, Money
from .chips import Chips, Payouts
from .draft import MAX_SEATS
from .files import unzipped_size
from .hand import POSITIONS
from .index import Index
from .reading import MAX_HANDS, SITES
from .skipping import Skipped
from .statistics import POTS, STATISTICS
from .tournament import Tournament

__all__ = [
    "MAX_HANDS",
    "MAX_SEATS",
    "ONE",
    "POSITIONS",
    "POTS",
    "SITES",
    "STATISTICS",
    "STREETS",
    "TOURNAMENT_CHIPS",
    "Act",
    "AllIn",
    "Chips",
    "Index",
    "Money",
    "Move",
    "Payouts",
    "Skipped",
    "Tournament",
    "unzipped_size",
]

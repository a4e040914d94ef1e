"""Outs, pot odds, what a range holds, and starting hands."""

from .call_equity import equities_for_call, hi_lo_draw
from .draws_and_pot_odds import Hitting
from .likely_opponents import PLAYED_HANDS, sample_opponents
from .narrowing import STREETS, Narrowed, narrow
from .out_cards import LOW
from .range_profiles import HandClass, or_better
from .starting_hands import MOST_COUNTED, chen_misses

__all__ = [
    "LOW",
    "MOST_COUNTED",
    "PLAYED_HANDS",
    "STREETS",
    "HandClass",
    "Hitting",
    "Narrowed",
    "chen_misses",
    "equities_for_call",
    "hi_lo_draw",
    "narrow",
    "or_better",
    "sample_opponents",
]

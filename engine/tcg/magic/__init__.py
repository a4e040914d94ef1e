"""Magic: the London mulligan, and casting spells with lands and ramp as they are printed."""

from .cards import MagicCard
from .costs import COLOURS, MAX_TURN
from .curve import (
    LATEST_USUAL_TURN,
    OnCurve,
    Progression,
    common_method,
    mana_by_turn,
    on_curve,
    progression,
)
from .deck import MagicDeck
from .describing import Described, described
from .lands import own_colours
from .marking import PLAYS
from .openings import MOST_DEALS
from .roles import Step
from .samples import SampleGame, sample_game
from .swaps import Swap, Swaps, land_swaps

__all__ = [
    "COLOURS",
    "LATEST_USUAL_TURN",
    "MAX_TURN",
    "MOST_DEALS",
    "PLAYS",
    "Described",
    "MagicCard",
    "MagicDeck",
    "OnCurve",
    "Progression",
    "SampleGame",
    "Step",
    "Swap",
    "Swaps",
    "common_method",
    "described",
    "land_swaps",
    "mana_by_turn",
    "on_curve",
    "own_colours",
    "progression",
    "sample_game",
]

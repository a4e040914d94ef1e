"""Magic: lands, the London mulligan, and casting spells on curve."""

from .costs import COLOURS
from .curve import Spell, mean_gains, on_curve
from .deck import MagicDeck

__all__ = ["COLOURS", "MagicDeck", "Spell", "mean_gains", "on_curve"]

"""Magic: lands, the London mulligan, and casting spells on curve."""

from .costs import COLOURS
from .curve import Spell, mean_gains, on_curve
from .deck import MagicDeck
from .mana_base import Castable, Mana, mana
from .mulligans import KeepRule

__all__ = [
    "COLOURS",
    "Castable",
    "KeepRule",
    "MagicDeck",
    "Mana",
    "Spell",
    "mana",
    "mean_gains",
    "on_curve",
]

"""Yu-Gi-Oh: tags such as starters, and the cards that dig for more."""

from .combos import MAX_COMBO_TEXT, ComboOdds, combo_odds, combo_with_pots
from .first_turn import chance_with_pots
from .pots import POTS, pots_in
from .tags import TAGS, tagged_queries

__all__ = [
    "MAX_COMBO_TEXT",
    "POTS",
    "TAGS",
    "ComboOdds",
    "chance_with_pots",
    "combo_odds",
    "combo_with_pots",
    "pots_in",
    "tagged_queries",
]

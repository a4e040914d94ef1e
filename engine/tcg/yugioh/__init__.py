"""Yu-Gi-Oh: tags such as starters, and the cards that dig for more."""

from .first_turn import chance_with_pots
from .pots import POTS, pots_in
from .tags import TAGS, tagged_queries

__all__ = ["POTS", "TAGS", "chance_with_pots", "pots_in", "tagged_queries"]

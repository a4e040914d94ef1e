"""Yu-Gi-Oh: tags such as starters, and the cards that dig for more."""

from .pots import POTS, chance_with_pots, pots_in
from .tags import TAGS, tagged_queries

__all__ = ["POTS", "TAGS", "chance_with_pots", "pots_in", "tagged_queries"]

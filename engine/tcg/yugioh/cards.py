"""What is known about a Yu-Gi-Oh card, and the index that it comes from."""

from dataclasses import dataclass

from ..cards import Card
from ..name_index import shipped_index

KINDS = ("monster", "spell", "trap")


@dataclass(frozen=True)
class YugiohCard(Card):
    """A Yu-Gi-Oh card. One that belongs in the Extra Deck has the kind `extra` too."""

    full_name: str | None = None
    kinds: frozenset[str] = frozenset()


def find(name: str) -> YugiohCard:
    """The card with this name or passcode."""
    row = shipped_index("tcg_yugioh").find(name)
    return YugiohCard(name, 1, row[0], frozenset(row[1].split())) if row else YugiohCard(name)

"""What every question about equity has, whichever game it is about."""

from dataclasses import dataclass
from math import comb
from typing import Generic, TypeVar

from .cards import Card
from .variants import Variant

Held = TypeVar("Held", covariant=True)


@dataclass(frozen=True, eq=False)
class BaseSpot(Generic[Held]):
    """Each player's range, and the cards that are gone. At least one deal is possible."""

    variant: Variant
    hole_cards: int
    ranges: tuple[Held, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    seen: int  # the mask of the board, the dead cards, every known hand and any cards taken out
    sizes: list[int]  # the number of hands that each player can hold

    @property
    def players(self) -> int:
        """The number of players."""
        return len(self.ranges)

    @property
    def to_come(self) -> int:
        """The number of board cards still to be dealt."""
        return 5 - len(self.board)

    @property
    def runouts(self) -> int:
        """The ways to finish the board once every player has a hand."""
        gone = self.hole_cards * self.players + len(self.board) + len(self.dead)
        return comb(len(self.variant.deck) - gone, self.to_come)

    def live_combos(self, player: int) -> float:
        """The hands that a player can hold, each counted by its weight."""
        return float(self.sizes[player])

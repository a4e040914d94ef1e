"""What is known about a Pokémon card."""

from collections.abc import Collection
from dataclasses import dataclass

from ..cards import Card
from ..names import TYPES

KINDS = ("basic", "evolution", "supporter", "item", "tool", "stadium", "energy", "other")
"""The kinds of card. A Pokémon that is not Basic is an "evolution"."""

ROLES = ("draw", "search", "dig", "late")
"""It draws cards; searches the deck; looks at the deck's end; cannot be played on turn one."""

TAGS = ("Tera", "Ancient", "Future")
SETUPS = ("usual", "may start", "may start going second", "cannot start")
BASIC_ENERGY = tuple(f"Basic {TYPES[letter]} Energy" for letter in "GRWLPFDMY")


@dataclass(frozen=True)
class PokemonCard(Card):
    """A card of the Pokémon TCG or of Pocket, with its kind and its roles."""

    kind: str = "other"
    roles: frozenset[str] = frozenset()
    ace_spec: bool = False
    setup: str = "usual"

    @property
    def kinds(self) -> Collection[str]:
        """Its one kind."""
        return (self.kind,)

    @property
    def extra_starter(self) -> bool:
        """Whether its text lets it start the game although it is not a Basic."""
        return self.kind != "basic" and self.setup.startswith("may start")

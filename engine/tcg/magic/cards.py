"""What is known about a Magic card, and the index that it comes from."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ...errors import InputError
from ...wording import quote
from ..cards import Card
from ..name_index import shipped_index
from .costs import COLOURS

TYPES = (
    "land",
    "creature",
    "artifact",
    "enchantment",
    "instant",
    "sorcery",
    "planeswalker",
    "battle",
)
KINDS = (*TYPES, "legendary", "basic", "snow")
TAPPED = ("never", "conditional", "always")


class Facts(NamedTuple):
    """What the index knows of a card. A land may be on either of its faces."""

    name: str | None = None  # in full, as the index has it; None if the index lacks the card
    types: frozenset[str] = frozenset()  # of the front
    costs: tuple[tuple[str, str], ...] = ()  # each face that can be cast, with its mana cost
    is_land: bool = False  # whether it can be played as one
    makes: str = ""  # the mana that the land makes, among WUBRGC
    basic_types: str = ""  # the land's own, each by its colour: U for Island
    fetches: str = ""  # the basic types that it searches for
    fetches_basics_only: bool = False
    tapped: str = "never"


UNKNOWN = Facts()


@dataclass(frozen=True)
class MagicCard(Card):
    """A Magic card. Its `facts` are `UNKNOWN` if the index lacks it."""

    facts: Facts = UNKNOWN

    @property
    def full_name(self) -> str | None:
        """The names of all its faces, or None if the index lacks it."""
        return self.facts.name

    @property
    def kinds(self) -> frozenset[str]:
        """The types and supertypes of its front."""
        return self.facts.types

    @property
    def caption(self) -> str:
        """Its types and its cost."""
        types = " ".join(kind for kind in TYPES if kind in self.kinds).capitalize()
        return f"{types} {self.facts.costs[0][1]}".strip() if self.facts.costs else types

    def as_a_land(self, makes: str) -> Self:
        """A copy that is a land, and makes those of the colours WUBRGC."""
        if not isinstance(makes, str) or not set(makes) <= COLOURS.keys():
            raise InputError(f"{quote(makes)} is not some colours. Use W, U, B, R, G and C.")
        known = self.facts._replace(name=self.full_name or self.name)
        types = known.types if known.is_land else known.types | {"land"}
        land = known._replace(types=types, is_land=True, fetches="", fetches_basics_only=False)
        return replace(self, facts=land._replace(makes=makes))


def find(name: str) -> MagicCard:
    """The card with this name on either face."""
    index = shipped_index("tcg_magic")
    row = index.find(name) or index.find(name.partition("/")[0])
    return MagicCard(name, facts=facts_in(row) if row else UNKNOWN)


def facts_in(row: list[str]) -> Facts:
    """The facts in a row of the index."""
    name, types, costs, *land = row
    faces = zip(name.split(" // "), costs.split("|"), strict=False)
    kinds = frozenset(kind for bit, kind in enumerate(KINDS) if int(types) >> bit & 1)
    facts = Facts(name, kinds, tuple((face, cost) for face, cost in faces if cost))
    if not land:
        return facts
    makes, basic_types, fetches, tapped = land
    return facts._replace(
        is_land=True,
        makes=makes,
        basic_types=basic_types,
        fetches=fetches.removesuffix("!"),
        fetches_basics_only=fetches.endswith("!"),
        tapped=TAPPED[int(tapped)],
    )

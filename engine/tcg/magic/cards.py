"""What is known about a Magic card, and the index that it comes from."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...errors import InputError
from ..cards import Card
from ..name_index import shipped_index
from ..storing import from_json
from .costs import COLOURS, MAX_TURN, read_cost
from .effects.vocabulary import EVERY_COLOUR, Reading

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
KEYWORDS = frozenset({"devoid", "changeling", "partner"})
"""The keywords that are kept among a face's types. Any ability that pairs commanders is partner."""
IMPLIED_WORDS = frozenset(
    {"permanent", "colorless", "multicolored", *(COLOURS[colour] for colour in EVERY_COLOUR)}
)
"""The words for a face that follow from its types and its cost."""


class Face(NamedTuple):
    """A face of a card that can be played or cast from the hand."""

    name: str
    cost: str
    types: frozenset[str]  # with its supertypes and subtypes, in lower case

    @property
    def words(self) -> frozenset[str]:
        """Every word by which rules text can pick it out."""
        colours = [
            COLOURS[c] for c in EVERY_COLOUR if c in self.cost and "devoid" not in self.types
        ]
        implied = [*colours, "multicolored"] if colours[1:] else colours or ["colorless"]
        is_permanent = not self.types & {"instant", "sorcery"}
        return self.types.union(implied, ["permanent"] if is_permanent else [])


class Facts(NamedTuple):
    """What the index knows of a card."""

    name: str | None = None  # in full, as the index has it; None if the index lacks the card
    faces: tuple[Face, ...] = ()
    reading: Reading = Reading()
    is_split: bool = False  # whether all its faces are on its front


UNKNOWN = Facts()


class Marks(NamedTuple):
    """What the player says of a card, in place of what is read from its text."""

    plays: str | None = None  # one of `marking.PLAYS`
    makes: str | None = None  # some of WUBRGC
    cost: str | None = None  # what it usually costs to cast


UNMARKED = Marks()


@dataclass(frozen=True)
class MagicCard(Card):
    """A Magic card. Its `facts` are `UNKNOWN` if the index lacks it, and follow its `marks`."""

    facts: Facts = UNKNOWN
    marks: Marks = UNMARKED

    @property
    def full_name(self) -> str | None:
        """The names of all its faces, or None if the index lacks it."""
        return self.facts.name

    @cached_property
    def kinds(self) -> frozenset[str]:
        """The types and supertypes of its front."""
        front = self.facts.faces if self.facts.is_split else self.facts.faces[:1]
        return frozenset(kind for face in front for kind in KINDS if kind in face.types)

    @property
    def spells(self) -> tuple[Face, ...]:
        """Its faces that can be cast, each with the least that it costs."""
        more = "" if self.marks.cost else self.facts.reading.surcharge
        return tuple(face._replace(cost=more + face.cost) for face in self.facts.faces if face.cost)

    @property
    def played(self) -> Face:
        """The face that its reading is of."""
        faces = self.facts.faces
        return faces[self.facts.reading.face] if faces else Face(self.name, "", frozenset())

    @property
    def is_land(self) -> bool:
        """Whether it can be played as a land, on either of its faces."""
        return "land" in self.played.types

    @property
    def is_known(self) -> bool:
        """Whether the index has it, whatever the player has marked it as."""
        return find(self.name).facts != UNKNOWN

    @property
    def costs_less(self) -> bool:
        """Whether its text usually lowers its cost, even if the player has given that cost."""
        return find(self.name).facts.reading.reduced

    @property
    def turn_on_curve(self) -> int:
        """That of its first spell, or 0 if it has none that can be asked about."""
        with suppress(InputError):
            if self.spells and (turn := read_cost(self.spells[0].cost).turn) <= MAX_TURN:
                return turn
        return 0

    @property
    def can_have_partner(self) -> bool:
        """Whether it could be one of two commanders. An unknown card could."""
        return not self.full_name or bool(self.played.types & {"partner", "background", "doctor"})

    @property
    def caption(self) -> str:
        """Its types and its cost."""
        types = " ".join(kind for kind in TYPES if kind in self.kinds).capitalize()
        return f"{types} {self.spells[0].cost}".strip() if self.spells else types


def find(name: str) -> MagicCard:
    """The card with this name on either face."""
    index = shipped_index("tcg_magic")
    row = index.find(name) or index.find(name.partition("/")[0])
    return MagicCard(name, facts=facts_in(row) if row else UNKNOWN)


def facts_in(row: list[str]) -> Facts:
    """The facts in a row of the index."""
    name, layout, costs, types, reading = row
    parts = zip(name.split(" // "), costs.split("|"), types.split("|"), strict=False)
    faces = tuple(Face(face, cost, frozenset(words.split())) for face, cost, words in parts)
    return Facts(name, faces, from_json(reading, Reading), layout == "split")

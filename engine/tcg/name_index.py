"""The indexes of Magic and Yu-Gi-Oh cards. Each is loaded when a list first needs it."""

from collections.abc import Callable

import numpy as np

from .. import data
from ..jit import Array
from ..once import once
from .cards import MAGIC_TYPES, Facts
from .names import name_key

TAPPED = ("never", "conditional", "always")


class NameIndex:
    """Rows of text by the key of a name. They stay packed, since a list needs only a few."""

    def __init__(self, arrays: dict[str, Array], facts_of: Callable[[list[str]], Facts]) -> None:
        self._keys, self._rows_of_keys = arrays["keys"], arrays["rows_of_keys"]
        self._text, self._facts_of = arrays["text"].tobytes(), facts_of
        self._starts = np.append(0, np.flatnonzero(arrays["text"] == ord("\n")) + 1)

    def find(self, name: str) -> Facts | None:
        """The card with this name, face or passcode, whatever its case, accents or punctuation."""
        key = index_key(name)
        place = int(np.searchsorted(self._keys, key))
        if not key or place == len(self._keys) or self._keys[place] != key:
            return None
        row = self._rows_of_keys[place]
        line = self._text[self._starts[row] : self._starts[row + 1] - 1]
        return self._facts_of(line.decode().split("\t"))


def index_key(name: str) -> bytes:
    """What a name is looked up by. Its first 40 letters tell any card from the others."""
    return name_key(name).replace("æ", "ae").lstrip("0").encode()[:40]


def facts_for(game: str, name: str) -> Facts | None:
    """What is known of a card of Magic or Yu-Gi-Oh."""
    if game == "magic":
        return magic_index().find(name) or magic_index().find(name.partition("/")[0])
    return yugioh_index().find(name) if game == "yugioh" else None


@once
def magic_index() -> NameIndex:
    """Magic's cards."""
    return NameIndex(data.load("tcg_magic"), _magic_facts)


@once
def yugioh_index() -> NameIndex:
    """Yu-Gi-Oh's cards. One that belongs in the Extra Deck has the type `extra` too."""
    return NameIndex(data.load("tcg_yugioh"), lambda row: Facts(row[0], frozenset(row[1].split())))


def _magic_facts(row: list[str]) -> Facts:
    name, types, costs, *land = row
    faces = zip(name.split(" // "), costs.split("|"), strict=False)
    facts = Facts(
        name,
        frozenset(kind for bit, kind in enumerate(MAGIC_TYPES) if int(types) >> bit & 1),
        tuple((face, cost) for face, cost in faces if cost),
    )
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

"""An index of cards by name, as `scripts/datasets/name_indexes.py` packs one."""

from difflib import get_close_matches

import numpy as np

from .. import data
from ..jit import Array
from ..once import once
from .names import name_key


class NameIndex:
    """Rows of text by the key of a name. They stay packed, since a list needs only a few."""

    def __init__(self, arrays: dict[str, Array]) -> None:
        self._keys, self._rows_of_keys = arrays["keys"], arrays["rows_of_keys"]
        self._text = arrays["text"].tobytes()
        self._starts = np.append(0, np.flatnonzero(arrays["text"] == ord("\n")) + 1)

    def find(self, name: str) -> list[str] | None:
        """The row for this name, face or number, whatever its case, accents or punctuation."""
        key = index_key(name)
        place = int(np.searchsorted(self._keys, key))
        if not key or place == len(self._keys) or self._keys[place] != key:
            return None
        row = self._rows_of_keys[place]
        line = self._text[self._starts[row] : self._starts[row + 1] - 1]
        return line.decode().split("\t")

    def near(self, name: str) -> tuple[str, ...]:
        """The names of up to three cards that are spelt almost like `name`, the closest first."""
        key = index_key(name)
        if key.isdigit():  # Card numbers that look alike belong to unrelated cards.
            return ()
        close = get_close_matches(key, self._keys.tolist(), cutoff=0.85)
        rows = (self.find(other.decode(errors="ignore")) for other in close)
        return tuple(dict.fromkeys(row[0] for row in rows if row))


@once
def shipped_index(name: str) -> NameIndex:
    """The index in one of the files in `data/`."""
    return NameIndex(data.load(name))


def index_key(name: str) -> bytes:
    """What a name is looked up by. Its first 40 letters tell any card from the others."""
    return name_key(name).replace("æ", "ae").lstrip("0").encode()[:40]

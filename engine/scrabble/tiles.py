"""The English tiles, and the position that a player describes.

Counts and values agree between the letter distributions of Quackle and Macondo, and Wikipedia's
"Scrabble letter distributions".
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import comb
from string import ascii_uppercase

import numpy as np

from ..errors import InputError, blaming, bounded_text, whole_number
from ..jit import Array
from ..method import Method
from ..text import visible
from ..wording import quote

TILES = ascii_uppercase + "?"
BLANK, RACK = TILES.index("?"), 7
BAG = np.array([9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2])
VALUES = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0)
VOWELS = "AEIOU"
MAX_TILE_TEXT = 1000

CHOOSE = np.array([[comb(n, k) for k in range(16)] for n in range(16)])
"""By [n, k]. A `k` down to -3 counts from the end, where every entry for a tile is 0."""

_JOINING = ("and", "or")
_PLACES = {
    mark: place for place, tile in enumerate(TILES) for mark in (tile, tile.lower())
} | dict.fromkeys("_*", BLANK)


@dataclass(frozen=True, eq=False)
class Position:
    """Counts by tile of what a player holds, and of what they cannot see."""

    held: Array
    unseen: Array
    opponent: int  # how many of the unseen tiles are on the opponent's rack

    @property
    def rack(self) -> str:
        """The tiles held, in alphabetical order with blanks last."""
        return spelled(self.held)

    @property
    def in_bag(self) -> int:
        """How many of the unseen tiles are in the bag."""
        return max(int(self.unseen.sum()) - self.opponent, 0)

    def drawn(self, kept: int) -> int:
        """How many tiles are drawn to so many kept: up to seven, or all that the bag holds."""
        return min(RACK - kept, self.in_bag)

    def method(self, kept: int) -> Method:
        """The label for a count over those draws."""
        draws = comb(int(self.unseen.sum()), self.drawn(kept))
        return Method(kind="exact", algorithm="counting", outcomes=draws)


def read_tiles(text: str, *, is_list: bool = False) -> Array:
    """Counts by tile. Spaces and commas are ignored, and a blank is `?`, `_` or `*`.

    AND and OR are words that can be played, so they only join tiles among single letters, in small
    letters among capitals, or where the text `is_list` and cannot hold words.
    """
    text = visible(bounded_text(text, "Tiles", limit=MAX_TILE_TEXT))
    pieces = re.findall(r"[^\s,/&+]+", text)
    inner = [piece for piece in pieces[1:-1] if piece.lower() not in _JOINING]
    if len(inner) < len(pieces[1:-1]):
        rest = [pieces[0], *inner, pieces[-1]]
        set_apart = "".join(rest).isupper() and not re.search(r"\b(AND|OR)\b", text)
        if is_list or set_apart or all(len(piece) == 1 for piece in rest):
            pieces = rest
    marks = "".join(pieces)
    if stray := next((mark for mark in marks if mark not in _PLACES), ""):
        raise InputError(f"{quote(stray)} is not a tile. Use A to Z, and ?, _ or * for a blank.")
    return np.bincount(np.array([_PLACES[mark] for mark in marks], int), minlength=len(TILES))


def read_position(held: str, seen: str, opponent: int = 0) -> Position:
    """A rack, the tiles seen elsewhere, and how many of the rest the `opponent` holds."""
    with blaming("rack"):
        own = read_tiles(held)
        if own.sum() > RACK:
            raise InputError(f"{quote(held)} has {own.sum()} tiles, and a rack holds {RACK}.")
        _check_supply(own, "on the rack")
    with blaming("tiles seen"):
        known = own + read_tiles(seen)
        _check_supply(known, "seen or on the rack")
    return Position(own, BAG - known, whole_number(opponent, "opponent", low=0, high=RACK))


def spelled(counts: Iterable[int]) -> str:
    """Tiles in alphabetical order, with blanks last."""
    return "".join(tile * int(count) for tile, count in zip(TILES, counts, strict=False))


def _check_supply(counts: Array, where: str) -> None:
    for place in np.flatnonzero(counts > BAG):
        raise InputError(
            f"The bag holds {BAG[place]} of {quote(TILES[place])}, but {counts[place]} are {where}."
        )


def rest_of_rack(rack: str, keep: str) -> str | None:
    """The tiles left once some are kept, or None if the rack does not hold those."""
    with suppress(InputError):
        if (rest := read_tiles(rack) - read_tiles(keep)).min() >= 0:
            return spelled(rest)
    return None

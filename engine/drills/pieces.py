"""The cards, dice, tiles and seats that a question shows, described for a page to draw."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

_NO_PIECES, _BETWEEN = "none", "-"


class Piece(NamedTuple):
    """A playing card such as `Ah`, a card's rank alone, a die, a tile, a named card or a seat."""

    style: Literal["card", "rank", "die", "tile", "named", "seat"]
    face: str
    note: str = ""  # a tile's value, the copies of a named card, or a seat's stack
    state: Literal["", "out", "in", "own"] = ""  # One that is out cannot be picked.
    colour: int = 0  # of a named card, as a place in the page's palette
    alias: str = ""  # stands for it in an answer, where its face is somebody's own text

    @property
    def code(self) -> str:
        """What stands for it in an answer."""
        return self.alias or self.face


class Row(NamedTuple):
    """Some pieces under a label, or else some text."""

    label: str
    pieces: tuple[Piece, ...] = ()
    text: str = ""


def picked(codes: Iterable[object]) -> str:
    """The answer that picks some pieces.

    >>> picked([6, 2, 6]), picked([])
    ('2-6-6', 'none')
    """
    return _BETWEEN.join(sorted(map(str, codes))) or _NO_PIECES


def codes_in(answer: str) -> list[str]:
    """The pieces that an answer picks."""
    return [] if answer == _NO_PIECES else answer.split(_BETWEEN)

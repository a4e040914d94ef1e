"""The moves of a game as they are written, and the changes that playing makes to them."""

import re
from contextlib import suppress
from dataclasses import dataclass

from ..errors import InputError
from .advice import Advice, Option
from .rolls import Dice, read_faces

MAX_MOVES_TEXT = 3000
EXTRAS = "extras"

MOVE = re.compile(r"([^/]+)/ *([012]) +(?:keep\b(.*)|(?:score +)?(.+))", re.IGNORECASE)
_ENTRY = re.compile(r"([a-z_ ]+?) *= *(-?[0-9.]+(?:e[-+]?[0-9]+)?)", re.IGNORECASE)


@dataclass(frozen=True)
class Moves:
    """The text of each move. Only `review` checks them, so that a wrong one can still be edited.

    >>> str(Moves.read("11666/2 keep 666").with_entry("yahtzee", 50))
    '11666/2 keep 666; yahtzee=50'
    """

    texts: tuple[str, ...]

    @staticmethod
    def read(text: str) -> "Moves":
        """The moves in some text, with a semicolon or a new line between them."""
        return Moves(tuple(filter(None, map(str.strip, re.split("[;\n]", text)))))

    def __str__(self) -> str:
        return "; ".join(self.texts)

    @property
    def entries(self) -> dict[str, float]:
        """The number for each box, or for `extras`, that was written in with no dice."""
        return dict(filter(None, map(entry_in, self.texts)))

    @property
    def kept(self) -> tuple[Dice, int] | None:
        """The dice kept and the rerolls left, if the moves stop in the middle of a turn."""
        turns = [text for text in self.texts if (entry_in(text) or [""])[0] != EXTRAS]
        found = MOVE.fullmatch(turns[-1]) if turns else None
        if found and found[3] is not None and found[2] != "0":
            with suppress(InputError):
                return read_faces(found[3]), int(found[2]) - 1
        return None

    def then(self, advice: Advice, option: Option) -> "Moves":
        """These moves, and then one of the options for a roll."""
        dice, kept = ("".join(map(str, faces or ())) for faces in (advice.dice, option.keep))
        move = f"{dice}/{advice.rerolls} {option.box or f'keep {kept}'}".strip()
        return Moves((*self.texts, move))

    def with_entry(self, name: str, number: float | None) -> "Moves":
        """Change an entry where it stands, add it after the last move, or with None take it out."""
        names = [entry and entry[0] for entry in map(entry_in, self.texts)]
        place = names.index(name) if name in names else len(names)
        entry = () if number is None else (f"{name}={number:g}",)
        return Moves((*self.texts[:place], *entry, *self.texts[place + 1 :]))

    def undone(self) -> tuple["Moves", tuple[str, int] | None]:
        """All but the last move, and that move's dice and rerolls left if it had a roll."""
        earlier = Moves(self.texts[:-1])
        if not self.texts or entry_in(self.texts[-1]):
            return earlier, None
        dice, _, rest = self.texts[-1].partition("/")
        return earlier, (dice, {"0": 0, "1": 1}.get(rest.strip()[:1], 2))


def entry_in(move: str) -> tuple[str, float] | None:
    """The name and the number in a move such as `yahtzee=50`, or None for any other kind."""
    if found := _ENTRY.fullmatch(move):
        with suppress(ValueError):
            return "_".join(found[1].lower().split()), float(found[2])
    return None

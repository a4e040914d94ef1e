"""A list of words, kept as far as racks need it: those of two to eight letters."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, islice, pairwise

import numpy as np

from .. import data
from ..errors import InputError
from ..jit import Array
from ..once import once
from ..wording import quote
from .tiles import BAG, BLANK, RACK, TILES

LONGEST, MAX_EIGHTS = 8, 60_000

_BASE, _BATCH = 32, 50_000


class WordList:
    """Words in capitals. `by_length` counts them all, and `notes` says what was left out."""

    notes: tuple[str, ...]

    def __init__(self, name: str, words: Iterable[str], notes: tuple[str, ...] = ()) -> None:
        # A set of a million strings would take ten times the room of these arrays.
        by_length: dict[int, list[Array]] = defaultdict(list)
        words = iter(words)
        while batch := sorted(map(str.upper, islice(words, _BATCH)), key=len):
            for length, same in groupby(batch, len):
                by_length[length].append(np.array(list(same), "S"))
        distinct = {n: np.unique(np.concatenate(by_length[n])) for n in sorted(by_length) if n > 1}
        self.by_length = {length: len(same) for length, same in distinct.items()}
        self.name, self.notes, self.size = name, notes, sum(self.by_length.values())
        self._short = {n: distinct.get(n, np.empty(0, f"S{n}")) for n in range(1, LONGEST + 1)}

    def of_length(self, length: int) -> list[str]:
        """The words of a length up to eight, in order."""
        return [word.decode() for word in self._short.get(length, self._short[1]).tolist()]

    def word(self, length: int, place: int) -> str:
        """One of those words."""
        return str(self._short[length][place].decode())

    def alphagrams(self, length: int) -> Array:
        """For each of those words, its tiles' numbers in rising order."""
        letters = self._short[length].view(np.uint8).reshape(-1, length)
        return np.sort(letters - ord("A"), axis=1)

    @cached_property
    def bingo_racks(self) -> Array:
        """Counts by [tile, rack] of every rack that makes a seven-letter word."""
        return _racks_for(self.alphagrams(RACK))

    def racks_through(self, letters: Sequence[int], *, sevens: bool) -> Array:
        """The same for eight-letter words through any of some letters, and the sevens if wanted."""
        if self.by_length.get(LONGEST, 0) > MAX_EIGHTS:
            raise InputError(
                f"Open letters can be used with a list of up to {MAX_EIGHTS:,} eight-letter words.",
                "through",
            )
        eights, found = self.alphagrams(LONGEST), [self.alphagrams(RACK)] if sevens else []
        for letter in letters:
            holding = eights[(eights == letter).any(1)]
            others = np.arange(LONGEST) != (holding == letter).argmax(1)[:, None]
            found.append(holding[others].reshape(-1, RACK))
        return _racks_for(np.concatenate(found))


def _racks_for(sevens: Array) -> Array:
    """Counts by [tile, rack] of every rack that can stand for one of some rows of seven letters."""
    letters = [distinct_rows(sevens)]
    for _ in range(BAG[BLANK]):
        letters.append(one_tile_fewer(letters[-1]))
    racks = [
        np.pad(rows, ((0, 0), (0, n)), constant_values=BLANK) for n, rows in enumerate(letters)
    ]
    return tile_counts(np.concatenate(list(map(_in_the_bag, racks)))).T


def codes(rows: Array) -> Array:
    """A number for each row of tiles, which sorts as the rows do."""
    numbers = np.zeros(len(rows), np.int64)
    for column in rows.T:
        numbers *= _BASE
        numbers += column
    return numbers


def one_tile_fewer(rows: Array) -> Array:
    """Every row that is left when one tile is taken from one of these, each once, in order."""
    fewer = rows[:0, 1:]
    for place in range(rows.shape[1]):
        fewer = distinct_rows(np.concatenate([fewer, np.delete(rows, place, axis=1)]))
    return fewer


def _in_the_bag(rows: Array) -> Array:
    """The rows, each in rising order, that need no more of any tile than the bag holds."""
    possible, copies = np.ones(len(rows), bool), np.ones(len(rows), np.int8)
    for before, tile in pairwise(rows.T):
        copies = np.where(tile == before, copies + 1, 1)
        possible &= copies <= BAG[tile]
    return np.asarray(rows[possible])


def distinct_rows(rows: Array) -> Array:
    """Rows of tiles, each once, in order."""
    return np.asarray(rows[np.unique(codes(rows), return_index=True)[1]])


def tile_counts(rows: Array) -> Array:
    """Counts by [row, tile]. Each tile's counts lie together in memory."""
    counts = np.zeros((len(rows), len(TILES)), np.int8, order="F")
    for column in rows.T:
        counts[np.arange(len(rows)), column] += 1
    return counts


@once
def enable() -> WordList:
    """ENABLE, the public-domain list by Alan Beale and M. Cooper."""
    return WordList("ENABLE", data.load("scrabble_enable")["text"].tobytes().decode().split())


def chosen(words: WordList | None) -> WordList:
    """A caller's list, or ENABLE."""
    if words is not None and not isinstance(words, WordList):
        raise InputError(f"Give a list from read_word_list, not {quote(words)}.", "words")
    return words or enable()

"""Words to learn: those in a rack, the likeliest, and the best stems."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

import numpy as np

from ..errors import whole_number
from ..jit import Array
from ..method import Method
from .tiles import BAG, BLANK, CHOOSE, RACK, TILES, VALUES, read_position, spelled
from .wordlist import LONGEST, WordList, chosen, codes, distinct_rows, one_tile_fewer, tile_counts

_MOST_LISTED = 10_000


@dataclass(frozen=True)
class Word:
    """A word that a rack makes, the letters that blanks stand for, and its face value."""

    word: str
    blanks: str
    value: int


@dataclass(frozen=True)
class Likely:
    """Some letters, the words that they make, and the draws from a full bag that give them."""

    letters: str
    words: tuple[str, ...]
    ways: int
    probability: Fraction
    method: Method


@dataclass(frozen=True)
class Stem:
    """Six letters, and the tiles of the other 94 that make a bingo with them."""

    letters: str
    ways: int
    hits: int
    misses: str
    method: Method


def words_in(rack: str, *, words: WordList | None = None) -> tuple[Word, ...]:
    """Every word that a rack makes, blanks wild: the longest first, and then the most valuable.

    >>> "TRAINEE" in [found.word for found in words_in("RETAIN?")]
    True
    """
    held, words, found = read_position(rack, "").held, chosen(words), []
    for length in range(2, int(held.sum()) + 1):
        counts = tile_counts(words.alphagrams(length))
        missing = counts - held.astype(np.int8)
        missing.clip(0, out=missing)
        for row in np.flatnonzero(missing.sum(1) <= held[BLANK]).tolist():
            value = int((counts[row] - missing[row]) @ VALUES)
            found.append(Word(words.word(length, row), spelled(missing[row]), value))
    return tuple(sorted(found, key=lambda word: (-len(word.word), -word.value)))


def likeliest_words(
    length: int = 7, *, blanks: bool = False, count: int = 100, words: WordList | None = None
) -> tuple[Likely, ...]:
    """The likeliest sets of letters that make a word. With `blanks`, those may stand in."""
    length, words = whole_number(length, "length", low=2, high=LONGEST), chosen(words)
    every = words.alphagrams(length)
    rows, numbers, draws = distinct_rows(every), codes(every), comb(int(BAG.sum()), length)
    counts = tile_counts(rows)
    ways, method = _ways(counts, blanks), Method(kind="exact", algorithm="counting", outcomes=draws)

    def likely(row: int) -> Likely:
        places = np.flatnonzero(numbers == codes(rows[row : row + 1])).tolist()
        made, own = tuple(words.word(length, at) for at in places), int(ways[row])
        return Likely(spelled(counts[row]), made, own, Fraction(own, draws), method)

    return tuple(map(likely, _best(ways, count)))


def best_stems(
    *, blanks: bool = False, count: int = 100, words: WordList | None = None
) -> tuple[Stem, ...]:
    """Six-letter stems, by the ways to draw one times the tiles that then make a bingo."""
    sevens = distinct_rows(chosen(words).alphagrams(RACK))
    stems = one_tile_fewer(sevens)
    counts, numbers = tile_counts(stems), codes(stems)
    completes = np.zeros(counts.shape, bool)
    for place in range(RACK):
        stem = np.searchsorted(numbers, codes(np.delete(sevens, place, axis=1)))
        completes[stem, sevens[:, place]] = True
    completes[:, BLANK] = blanks
    hits = (completes * np.maximum(BAG.astype(np.int8) - counts, 0)).sum(1)
    ways, misses = _ways(counts, blanks), ~completes[:, :BLANK]
    method = Method(kind="exact", algorithm="counting", outcomes=comb(int(BAG.sum()), RACK - 1))
    return tuple(
        Stem(spelled(counts[row]), int(ways[row]), int(hits[row]), spelled(misses[row]), method)
        for row in _best(ways * hits, count)
    )


def _best(scores: Array, count: int) -> list[int]:
    count = whole_number(count, "count", low=1, high=_MOST_LISTED)
    return [row for row in np.argsort(-scores, kind="stable")[:count].tolist() if scores[row]]


def _ways(counts: Array, blanks: bool) -> Array:
    """The draws that give each row's letters, built up by how many letters blanks replace."""
    none, one, two = np.ones(len(counts), np.int64), *np.zeros((2, len(counts)), np.int64)
    for tile in range(len(TILES) - 1):
        full, less, least = (CHOOSE[BAG[tile]].take(counts[:, tile] - short) for short in range(3))
        two = two * full + one * less + none * least
        one = one * full + none * less
        none = none * full
    return np.asarray(none + blanks * (2 * one + two))

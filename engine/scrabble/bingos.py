"""The chance of drawing into a seven-letter word, or an eight through a letter on the board."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np

from ..errors import InputError, blaming
from ..jit import Array
from ..method import Method
from .tiles import BAG, BLANK, CHOOSE, RACK, Position, read_position, read_tiles, spelled
from .wordlist import LONGEST, WordList, chosen, tile_counts

_BLANKS = range(BAG[BLANK] + 1)


@dataclass(frozen=True)
class BingoOdds:
    """Draws to the leave `keep`. The tuples go by the number of blanks on the full rack."""

    keep: str
    bingos_by_blanks: tuple[int, ...]
    draws_by_blanks: tuple[int, ...]
    word_list: str
    method: Method

    @property
    def probability(self) -> Fraction:
        """The chance of a bingo, which is none if the bag cannot fill the rack."""
        return Fraction(sum(self.bingos_by_blanks), sum(self.draws_by_blanks))


def bingo_odds(
    keep: str = "",
    seen: str = "",
    *,
    words: WordList | None = None,
    through: str = "",
    sevens: bool = True,
    opponent: int = 0,
) -> BingoOdds:
    """The chance that drawing up to seven tiles makes a bingo. `?` is a blank.

    An eight-letter word counts if it uses one of the open letters in `through`. Without `sevens`,
    only those count.

    >>> bingo_odds("SATINE").probability
    Fraction(45, 47)
    """
    position = read_position(keep, with_open_letters(keep, seen, through), opponent)
    words = chosen(words)
    [odds] = _for_keeps(position, [position.held], _racks(words, through, sevens), words.name)
    return odds


def rank_keeps(
    rack: str,
    seen: str = "",
    *,
    words: WordList | None = None,
    through: str = "",
    sevens: bool = True,
    opponent: int = 0,
) -> tuple[BingoOdds, ...]:
    """Every leave of fewer than seven tiles, the likeliest first. The rest are not drawn again."""
    position = read_position(rack, with_open_letters(rack, seen, through), opponent)
    words = chosen(words)
    keeps = [np.array(k) for k in product(*(range(n + 1) for n in position.held)) if sum(k) < RACK]
    found = _for_keeps(position, keeps, _racks(words, through, sevens), words.name)
    return tuple(sorted(found, key=lambda odds: (-odds.probability, odds.keep)))


def with_open_letters(held: str, seen: str, through: str) -> str:
    """The tiles seen, with any open letter that they leave out, since it is on the board.

    An open letter of which no tile is left has to be a blank, and is not added.
    """
    unseen, listed = read_position(held, seen).unseen, read_tiles(seen)
    return spelled(listed + np.minimum(np.maximum(_open_letters(through) - listed, 0), unseen))


def eights_in(rack: str, through: str, *, words: WordList | None = None) -> list[str]:
    """The eight-letter words that a full rack makes through any of the open letters.

    >>> eights_in("AEIRTUV", "C")
    ['CURATIVE']
    """
    held, words = read_position(rack, "").held, chosen(words)
    letters = tile_counts(words.alphagrams(LONGEST))
    lacking = np.maximum(letters - held.astype(np.int8), 0)
    open_letters, short = np.flatnonzero(_open_letters(through)), lacking.sum(1)[:, None]
    fits = (letters[:, open_letters] > 0) & (short - (lacking[:, open_letters] > 0) <= held[BLANK])
    places = np.flatnonzero(fits.any(1)).tolist() if held.sum() == RACK else []
    return [words.word(LONGEST, place) for place in places]


def _open_letters(through: str) -> Array:
    with blaming("through"):
        letters = read_tiles(through, is_list=True)
        if letters[BLANK]:
            raise InputError("For a blank on the board, give the letter that it stands for.")
    return letters


def _racks(words: WordList, through: str, sevens: bool) -> Array:
    letters = np.flatnonzero(_open_letters(through)).tolist()
    return words.racks_through(letters, sevens=bool(sevens)) if letters else words.bingo_racks


def _for_keeps(
    position: Position, keeps: list[Array], racks: Array, list_name: str
) -> list[BingoOdds]:
    """Tiles that are not held weigh the same for every keep, so they are summed over first."""
    unseen = position.unseen
    varying = sorted({*np.flatnonzero(position.held).tolist(), BLANK})
    ways = np.ones(racks.shape[1])  # Floats are exact here, since every sum is under 2**53.
    for tile in sorted(set(range(len(unseen))) - set(varying)):
        ways *= CHOOSE[unseen[tile]].take(racks[tile])
    numbers = np.zeros(racks.shape[1], np.int32)  # The counts of up to eight tiles, in base 8.
    for tile in reversed(varying):
        numbers *= 8
        numbers += racks[tile]
    kinds = np.unique(numbers)
    counts = kinds // 8 ** np.arange(len(varying))[:, None] % 8
    weights = np.bincount(kinds.searchsorted(numbers), ways).astype(np.int64)
    found = []
    for keep in keeps:
        needed, drawn = counts - keep[varying, None], position.drawn(int(keep.sum()))
        draws = weights * (CHOOSE[unseen[varying, None], needed] * (needed >= 0)).prod(0)
        letters, blanks = int(unseen[:BLANK].sum()), [n - int(keep[BLANK]) for n in _BLANKS]
        is_refilled = keep.sum() + drawn == RACK
        bingos = tuple(int(draws[counts[-1] == n].sum()) if is_refilled else 0 for n in _BLANKS)
        every = tuple(
            comb(unseen[BLANK], n) * comb(letters, drawn - n) if 0 <= n <= drawn else 0
            for n in blanks
        )
        method = position.method(int(keep.sum()))
        found.append(BingoOdds(spelled(keep), bingos, every, list_name, method))
    return found

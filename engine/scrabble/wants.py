"""The chance of drawing what a player wants: `S or ?`, `2 vowels`, `Q and no U`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ..errors import InputError, blaming, bounded_text
from ..method import Method
from ..queries.amounts import Amount
from ..queries.counting import draws_meeting
from ..queries.language import Parser, Term
from ..text import visible
from ..wording import quote
from .tiles import BAG, RACK, TILES, VOWELS, read_position, read_tiles

MAX_WANT_TEXT = 200

_GROUPS = {
    "vowel": VOWELS,
    "consonant": "".join(tile for tile in TILES[:-1] if tile not in VOWELS),
    "blank": "?",
}
# There is one X in the bag, so 2x and x2 are amounts.
_WORD = re.compile(r"[2-7][x×]\b|[x×][2-7]\b|[a-z?_*]+|[0-9]+|&&|\|\||[<>]=|\S", re.IGNORECASE)
_NEVER_TILES = ("", "and", "or", "no", "not", "without", ",")


@dataclass(frozen=True)
class DrawOdds:
    """The chance that the tiles drawn, not counting those kept, are as wanted."""

    probability: Fraction
    drawn: int
    read_as: str
    method: Method


def draw_odds(want: str, keep: str = "", seen: str = "", *, opponent: int = 0) -> DrawOdds:
    """The chance of a draw. Letters together are all wanted, so seven of them are one rack.

    >>> draw_odds("S or ?", keep="RETAIN").probability
    Fraction(3, 47)
    """
    position = read_position(keep, seen, opponent)
    kept, unseen = int(position.held.sum()), position.unseen.tolist()
    drawn = position.drawn(kept)
    with blaming("wanted"):
        text = visible(bounded_text(want, "What is wanted", limit=MAX_WANT_TEXT))
        query = _TileParser(text, _WORD.findall(text)).whole()
        ways = draws_meeting(query.condition, unseen, drawn)[drawn, 0]
    chance = Fraction(ways, comb(sum(unseen), drawn))
    return DrawOdds(chance, drawn, query.text, position.method(kept))


class _TileParser(Parser):
    examples = "Write it like: S or ?; 2 vowels; ING; exactly 1 E and no U."

    def known_terms(self) -> list[Term]:
        """A word with nothing after it, such as ONE, is tiles. So is the A in `A E`."""
        word, following = self.words.ahead(), self.words.ahead(1)
        if word in _NEVER_TILES or not word.isalpha():
            return []
        # "a T" is one T. But nobody writes "a E" for one E, and "A T" looks like two tiles.
        is_tile_a = word == "a" and len(following) == 1 and following.isalpha()
        if is_tile_a and self.words.all[self.words.at] == "a":
            is_tile_a = following.upper() in VOWELS
        alone = self.words.ends_term(1) and following != "(" and not self._counts_on()
        return self.terms(Amount()) if is_tile_a or alone else []

    def _counts_on(self) -> bool:
        """Whether this is the number in `two or more`."""
        return self.words.ahead(1) == "or" and self.words.ahead(2) in ("more", "fewer", "less")

    def starts_a_name(self, word: str) -> bool:
        return word == "x"

    def terms(self, amount: Amount) -> list[Term]:
        word = self.words.ahead()
        if word in _NEVER_TILES:
            raise InputError(f"A tile is missing. {self.examples}")
        self.words.at += 1
        if tiles := _GROUPS.get(name := word.removesuffix("s")):
            label = name if amount.limits(1) in ((1, None), (1, 1), (0, 1)) else f"{name}s"
            terms = [Term(label, frozenset(map(TILES.index, tiles)))]
        else:
            is_plural = amount.number and len(word) == 2 and word[1] == "s"
            counts = read_tiles(word[0] if is_plural else word).tolist()
            if amount.number is not None and sum(counts) > 1:
                piece = quote(f"{amount.number} {word}")
                raise InputError(f"{piece}: a number goes with one tile, or vowels.")
            terms = [Term(TILES[kind], frozenset([kind]), n) for kind, n in enumerate(counts) if n]
        _check_possible(word, terms, amount)
        return terms


def _check_possible(word: str, terms: list[Term], amount: Amount) -> None:
    fewest = [amount.limits(term.usual)[0] for term in terms]
    if sum(fewest) > RACK:
        raise InputError(f"{quote(word)} asks for more tiles than the {RACK} of a rack.")
    for term, count in zip(terms, fewest, strict=True):
        if count > (supply := sum(BAG[kind] for kind in term.kinds)):
            raise InputError(f"The bag holds {supply} of {quote(term.label)}, not {count}.")

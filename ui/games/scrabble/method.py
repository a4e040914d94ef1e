"""The Scrabble page's account of its method."""

from collections.abc import Sequence

from engine import scrabble

from ...inputs.links import Link
from ...shell.game_page import Notes


def best_keep(link: Link, ranked: Sequence[scrabble.BingoOdds]) -> str:
    """The count for the best leave."""
    bingos, draws = sum(ranked[0].bingos_by_blanks), sum(ranked[0].draws_by_blanks)
    return f"Of the {draws:,} ways to draw to the best leave, {bingos:,} make a bingo."


def wanted(link: Link, odds: scrabble.DrawOdds) -> str:
    """The count for what is wanted."""
    draws = odds.method.outcomes or 0
    return f"Of the {draws:,} draws, {int(odds.probability * draws):,} are as wanted."


def terms(link: Link, _: object) -> str:
    """What the figures of a list or a table mean."""
    return _TERMS["stems" if link["view"] == "study" and link["study"] == "stems" else link["view"]]


_TERMS = {
    "racks": "Vowels are A, E, I, O and U. A duplicate is each letter beyond the first of its "
    "kind.",
    "words": "A blank can stand for any letter, and adds nothing to the face value.",
    "study": "Ways are the draws from a full bag that give the letters. Counting blanks can change "
    "first place.",
    "stems": "Stems are ranked by the ways to draw one, times the tiles of the other 94 that make "
    "a bingo.",
    "tiles": "The last column is the chance that seven of the unseen tiles include that tile.",
}


NOTES = Notes(
    general="""
**Counted, never dealt.** Every tile that you have not seen is equally likely, whether it is in the
bag or on the opponent's rack. Tiles that you play or exchange are not drawn again. Your opponent
holds seven of the unseen tiles, so near the end you draw only the rest.

**A bingo** uses all seven tiles. It is a seven-letter word, or an eight-letter word through one of
the open letters that you name. A rack that makes several is counted once.

**Words** are from ENABLE, a public-domain list by Alan Beale and M. Cooper, unless you upload your
own. Tournament lists differ. ENABLE has 96 two-letter words, and C, Q, V and Z are in none. NWL2023
has 107, adding DA, EW, FE, GI, KI, OI, OK, PO, QI, TE and ZA, which leaves only C and V without
one. Collins CSW24 has 127, and leaves only V.

**Tiles** are the 100 of the English game, as in Quackle, Macondo and Wikipedia's letter
distributions.
""",
    left_out="""
The score and the shape of the board play no part, so a word through an open letter is taken to fit
wherever that letter falls in it. Your opponent is taken to leave those letters open.
""",
)

"""The likeliest words and stems, and the tiles."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from engine import scrabble
from engine.scrabble import BAG, TILES, VALUES, WordList, chosen

from ...display.figures import figures
from ...display.formats import as_float, one_in, percent
from ...display.tables import Columns, Row, table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .form import ask, list_name

_STEMS: Columns = {
    "Stem": str,
    "Tiles that bingo": str,
    "Ways": "{:,}".format,
    "Letters that do not": str,
}
_WORDS: Columns = {"Letters": str, "Ways": "{:,}".format, "Odds": str, "Words": str}


def first_place(link: Link, own: WordList | None) -> list[Row] | None:
    """The likeliest word or stem. Returns the top hundred."""
    basis = f"in {list_name(own)}, {'with' if link['blanks'] else 'without'} blanks"
    if link["study"] == "stems":
        stems = ask(scrabble.best_stems, own, blanks=link["blanks"])
        rows: list[Row] = [(s.letters, s.hits, s.ways, s.misses) for s in stems]
        methods = [stem.method for stem in stems]
    else:
        found = ask(scrabble.likeliest_words, own, length=int(link["study"]), blanks=link["blanks"])
        rows = [(f.letters, f.ways, one_in(f.probability), ", ".join(f.words)) for f in found]
        methods = [letters.method for letters in found]
    if not rows:
        st.info(f"There is no such word {basis}.")
        return None
    figures(("First place", str(rows[0][0]), basis), method=methods[0], outcome="draw")
    return rows


def top_hundred(link: Link, rows: list[Row]) -> None:
    """The likeliest words or stems."""
    table("study", _STEMS if link["study"] == "stems" else _WORDS, rows)


class Bag(NamedTuple):
    """The tiles unseen, and the two-letter words of the list that is named."""

    odds: scrabble.RackOdds
    twos: Sequence[str]
    word_list: str


def bag(link: Link, own: WordList | None) -> Bag:
    """How many tiles are unseen, and how many two-letter words there are."""
    odds = quick_answer(scrabble.rack_odds, seen=link["seen"])
    twos = chosen(own).of_length(2)
    lacking = ", ".join(tile for tile in TILES[:-1] if not any(tile in word for word in twos))
    note = f"None has {lacking}" if lacking else ""
    figures(
        ("Tiles unseen", str(sum(odds.unseen.values())), f"of {BAG.sum()}"),
        (f"Two-letter words in {list_name(own)}", str(len(twos)), note),
        method=odds.method,
        outcome="rack",
    )
    return Bag(odds, twos, list_name(own))


def tiles(link: Link, bag: Bag) -> None:
    """The two-letter words, and each tile."""
    odds, twos, word_list = bag
    rows = (
        (tile, count, value, odds.unseen[tile], as_float(odds.tiles[tile]))
        for tile, count, value in zip(TILES, BAG, VALUES, strict=True)
    )
    st.text(f"Two-letter words in {word_list}: {' '.join(twos)}")
    table(
        "tiles",
        {"Tile": str, "Count": str, "Value": str, "Unseen": str, "In a new rack": percent},
        rows,
    )

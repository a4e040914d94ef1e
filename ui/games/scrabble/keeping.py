"""The best leave from a rack, and the words in it."""

from collections import Counter
from collections.abc import Sequence

import streamlit as st

from engine import Method, scrabble
from engine.scrabble import RACK, Word, WordList, eights_in, read_position, with_open_letters
from engine.wording import cut_short

from ...display.figures import figures
from ...display.formats import as_float, percent
from ...display.tables import table
from ...inputs.links import Link
from .form import ask, lanes, list_name
from .tiles import rack_html, warn_of_a_short_bag


def best_keep(link: Link, own: WordList | None) -> Sequence[scrabble.BingoOdds]:
    """The leave with the best chance of a bingo. Returns every leave, in order."""
    ranked = ask(
        scrabble.rank_keeps, own, rack=link["rack"], seen=link["seen"], opponent=RACK, **lanes(link)
    )
    rack, best = read_position(link["rack"], "").rack, ranked[0]
    st.html(rack_html(rack, best.keep))
    leave, note = best.keep or "Nothing", "This ignores what you score now."
    if not best.probability:
        leave, note = "None", "No leave has any chance of a bingo."
    figures(
        ("Best leave for a bingo", leave, note),
        ("Chance of a bingo next turn", percent(best.probability), f"Word list: {best.word_list}"),
        method=best.method,
        outcome="draw",
    )
    with st.container():
        sevens = [w.word for w in ask(scrabble.words_in, own, rack=rack) if len(w.word) == RACK]
        bingos = sevens if lanes(link)["sevens"] else []
        if link["through"].strip():
            bingos += ask(eights_in, own, rack=rack, through=link["through"])
        if bingos:
            named = ", ".join(cut_short(bingos, 5, "and others"))
            st.success(f"This rack is a bingo already: {named}.")
        warn_of_a_short_bag(rack, with_open_letters(rack, link["seen"], link["through"]))
    return ranked


def every_keep(link: Link, ranked: Sequence[scrabble.BingoOdds]) -> None:
    """Every leave, by its chance of a bingo."""
    rack = read_position(link["rack"], "").rack
    rows = []
    for odds in ranked:
        played = "".join((Counter(rack) - Counter(odds.keep)).elements())
        rows.append(
            (odds.keep or "Nothing", as_float(odds.probability), played, str(odds.probability))
        )
    bingo = f"Bingo, in {ranked[0].word_list}"
    table("leaves", {"Leave": str, bingo: percent, "Tiles played": str, "Fraction": str}, rows)


def word_count(link: Link, own: WordList | None) -> Sequence[Word]:
    """How many words the rack holds. Returns them."""
    found = ask(scrabble.words_in, own, rack=link["rack"])
    st.html(rack_html(read_position(link["rack"], "").rack))
    sevens = sum(len(word.word) == RACK for word in found)
    figures(
        (f"Words in {list_name(own)}", f"{len(found):,}", "A blank can be any letter."),
        ("Bingos", str(sevens), "of seven letters"),
        method=Method(kind="exact", algorithm="counting"),
    )
    return found


def words(link: Link, found: Sequence[Word]) -> None:
    """The words in the rack."""
    if rows := [(word.word, len(word.word), word.blanks, word.value) for word in found]:
        table("words", {"Word": str, "Letters": str, "Blanks as": str, "Face value": str}, rows)

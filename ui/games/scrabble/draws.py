"""Drawing to some kept tiles."""

from typing import NamedTuple

import streamlit as st

from engine import scrabble
from engine.distribution import Distribution
from engine.scrabble import RACK, WordList, read_position, rest_of_rack, with_open_letters

from ...display.charts import Point, histogram
from ...display.figures import figures
from ...display.formats import as_float, literal, one_in, percent, quantity, ratio
from ...display.specs import show
from ...display.tables import Columns, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...runtime.jobs import quick_answer
from .fields import SHAPES
from .form import ask, lanes
from .tiles import rack_html, unseen_html, warn_of_a_short_bag


def wanted(link: Link, own: WordList | None) -> scrabble.DrawOdds:
    """The chance of what is wanted."""
    keep, seen, note = _position(link)
    odds = quick_answer(scrabble.draw_odds, want=link["want"], keep=keep, seen=seen, opponent=RACK)
    bingo = ask(scrabble.bingo_odds, own, keep=keep, seen=seen, opponent=RACK, **lanes(link))
    st.html(rack_html(keep))
    exact = "; ".join(filter(None, (ratio(odds.probability, 4), one_in(odds.probability))))
    figures(
        (f"{link['want']}, drawing {odds.drawn}", percent(odds.probability), exact),
        (f"A bingo in {bingo.word_list}", percent(bingo.probability), ratio(bingo.probability, 4)),
        method=odds.method,
        outcome="draw",
    )
    st.caption(literal(f"Read as: {odds.read_as}. {note}"))
    warn_of_a_short_bag(keep, seen)
    return odds


def unseen_tiles(link: Link, odds: scrabble.DrawOdds) -> None:
    """The tiles that can be drawn."""
    keep, seen, _ = _position(link)
    _unseen(quick_answer(scrabble.rack_odds, keep=keep, seen=seen, opponent=RACK).unseen)


class NextRack(NamedTuple):
    """The shape of the next rack, and its chance of being a bingo."""

    odds: scrabble.RackOdds
    bingo: scrabble.BingoOdds


def next_rack(link: Link, own: WordList | None) -> NextRack:
    """The headline figures of the next rack."""
    keep, seen, note = _position(link)
    odds = quick_answer(scrabble.rack_odds, keep=keep, seen=seen, opponent=RACK)
    bingo = ask(scrabble.bingo_odds, own, keep=keep, seen=seen, opponent=RACK, **lanes(link))
    racks, drawn = f"{sum(bingo.bingos_by_blanks):,} racks", quantity(odds.drawn, "tile")
    figures(
        (f"A bingo in {bingo.word_list}", percent(bingo.probability), racks),
        ("A blank", percent(odds.tiles["?"]), ratio(odds.tiles["?"], 4)),
        ("A Q with no U", percent(odds.q_without_u), one_in(odds.q_without_u)),
        ("Mean face value", f"{float(odds.face_value.mean):.2f}", f"after drawing {drawn}"),
        method=odds.method,
        outcome="rack",
    )
    st.caption(literal(note))
    warn_of_a_short_bag(keep, seen)
    return NextRack(odds, bingo)


def shapes(link: Link, rack: NextRack) -> None:
    """Bingos by the number of blanks, and the distribution that the visitor has chosen."""
    odds, bingo = rack
    pairs = enumerate(zip(bingo.draws_by_blanks, bingo.bingos_by_blanks, strict=True))
    rows = ((blanks, draws, bingos, bingos / draws) for blanks, (draws, bingos) in pairs if draws)
    counts = dict.fromkeys(("Racks", f"Bingos in {bingo.word_list}"), "{:,}".format)
    table("by-blanks", {"Blanks": str, **counts, "Chance": percent}, rows)
    controls.switch(link, "shape", "Distribution of", SHAPES)
    _shape(getattr(odds, link["shape"]), SHAPES[link["shape"]])
    _unseen(odds.unseen)
    columns: Columns = {"Tile": str, "Unseen": str, "On the rack": percent, "Fraction": str}
    letters = ((tile, odds.unseen[tile], as_float(p), str(p)) for tile, p in odds.tiles.items())
    folded_table("letters", columns, letters, "The chance of each letter")


def _position(link: Link) -> tuple[str, str, str]:
    """The tiles kept, all the others that cannot be drawn, and a sentence about the rack's part."""
    with about("keep"):
        keep = read_position(link["keep"], "").rack
    rack = read_position(link["rack"], "").rack if link["from_rack"] else ""
    rest = rest_of_rack(rack, keep)
    seen = with_open_letters(keep + (rest or ""), link["seen"], link["through"])
    if rest:
        return keep, f"{seen} {rest}", f"You give up {rest}, so those cannot be drawn."
    if rack and rest is None:
        return keep, seen, f"Your rack does not hold {keep}, so the rack is left out."
    return keep, seen, ""


def _shape(shape: Distribution, name: str) -> None:
    rows = [(value, as_float(shape.probability(value))) for value in shape.values]
    show(histogram([Point(n, p, percent(p)) for n, p in rows], name), f"{name} on the rack.")
    folded_table("shape", {name: str, "Chance": percent}, rows)


def _unseen(unseen: dict[str, int]) -> None:
    st.subheader(f"{sum(unseen.values())} unseen", anchor=False)
    st.html(unseen_html(unseen))
    st.caption("The small figure is how many are unseen.")

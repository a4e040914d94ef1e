"""What a land swap buys."""

import streamlit as st

from engine.tcg.magic import MagicDeck, Swap

from ...display.figures import caption_lines, figures
from ...display.formats import error_points, points
from ...display.tables import Columns, Download, Row, folded_table, table
from ...inputs.links import Link
from ..cards.labels import odds
from ..cards.lists import Asked
from . import asking

_BEST = 10
_SHOWN: Columns = dict.fromkeys(("Take out", "Put in", "Points", "Error"), str)
_IN_FULL: Columns = {
    **dict.fromkeys(("Take out", "Put in"), str),
    **dict.fromkeys(("Change, points", "Standard error, points"), "{:.2f}".format),
}


def lead(link: Link, asked: Asked[MagicDeck]) -> None:
    """The best swap, if any is clearly a gain."""
    found = asking.swaps(link, asked)
    best = next(
        (swap for swap in found.swaps if swap.change.clear and swap.change.change > 0), None
    )
    gain = ("Best swap", "None", "No swap is a clear gain")
    if best:
        words = f"{best.into} in the place of one {best.out}"
        gain = ("Best swap", f"{points(best.change.change)} points", words)
    note = f"on average, {asking.seat(link, asked)}"
    figures(gain, ("Your spells on curve now", odds(found.before), note), method=found.method)
    if found.left_out:
        caption_lines([asking.not_weighed(found.left_out)])


def detail(link: Link, asked: Asked[MagicDeck]) -> None:
    """The best swaps, and all the others."""
    swaps = asking.swaps(link, asked).swaps
    if not swaps:
        st.info("This deck has only one kind of land and one colour, so there is nothing to swap.")
        return
    st.subheader("What a land swap buys", anchor=False)
    st.caption(
        "Each row exchanges one land for a basic land or for another land of the deck. **Points** "
        "is the change in the chance of casting a spell on curve, averaged over all your spells. "
        "Every version plays the same shuffles, and a change under twice its **Error** may be "
        "luck. Life, and whatever else a land does, are not weighed."
    )
    numbers = Download(_IN_FULL, [(*swap[:2], *(100 * n for n in swap.change)) for swap in swaps])
    table("land-swaps", _SHOWN, map(_row, swaps[:_BEST]), numbers)
    if swaps[_BEST:]:
        label = f"All {len(swaps)} swaps"
        folded_table("all-land-swaps", _SHOWN, map(_row, swaps), label, numbers)


def _row(swap: Swap) -> Row:
    change, error = swap.change
    return swap.out, swap.into, points(change), f"±{error_points(error)}" if error else "0"

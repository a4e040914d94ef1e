"""The ranges page's account of its method."""

from engine.poker import RangeProfile

from ...display.formats import amount, percent, quantity
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..poker.labels import CLASS_NAMES


def worked(link: Link, profile: RangeProfile) -> str:
    """The count of this range's combos."""
    text = (
        f"**Counting.** A combo counts by its weight, so this range has "
        f"{amount(profile.range.combos)} of the 1,326. Taking out any that hold a board card or a "
        f"dead card leaves {amount(profile.live.combos)}."
    )
    for part in profile.made[:1]:
        text += (
            f" Its best class, {CLASS_NAMES[part.name].lower()}, has "
            f"{quantity(part.combos, 'combo')}: {percent(part.share)} of those."
        )
    return text


def by_flop(link: Link, profile: RangeProfile) -> str:
    """The count of combos, and how each flop's equity is found."""
    return worked(link, profile) + (
        "\n\n**Equity by flop** counts every turn and river for every two hands, on each flop. "
        "Flops that differ only by the names of their suits play alike, so the 22,100 come down to "
        "1,755, unless a range or a dead card tells the suits apart. Each is weighted by how often "
        "it comes beside the two ranges. A flop is connected if a straight is possible, and "
        "semi-connected if two of its ranks are no more than two apart."
    )


NOTES = Notes(
    general="""
**Made hands.** Each combo has one, and only what a hole card helps to make counts: ace-king on
7-7-2 is ace high. A set needs a pocket pair, and two pair needs both hole cards. "Pocket below top"
lies between the board's two highest ranks, and a weak pair is below them both. A combo plays the
board when the board has quads, or has a straight or better that the combo does not improve.

**Draws** use a hole card, exist on the flop and the turn, and can go with a weaker made hand.
Open-ended means that two ranks complete a straight, so double gutshots are included. A combo draw
is to both a flush and a straight. Two overcards are unpaired and above the whole board. A backdoor
flush draw is three of a suit on the flop.

**Filter** keeps the classes that you choose on each street, and only those combos go on.

**All flops** classifies every combo on every flop that it can meet. The top X% goes by exact equity
against one random hand.
""",
    left_out="""
These figures say what a range holds, and not how it is played. Only the equities allow for an
opponent's range, which blocks some combos more than others. The sample ranges are examples, not
strategy.
""",
)

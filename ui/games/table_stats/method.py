"""The table statistics page's account of its method."""

from engine.poker import SeatResults, TableOdds
from engine.poker.table_stats import BET, COMMON_THRESHOLD, RAISE

from ...display.formats import literal, percent
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..poker.labels import CATEGORY_NAMES

_MODEL = f"""
**This model illustrates; it is not strategy.** The blinds are 0.5 and 1 big blind, stacks never run
out, and there is no rake. Nobody limps or re-raises.

**Before the flop.** The first player whose Chen score reaches their seat's mark for opening raises
to {RAISE}. Each later player calls if they reach their mark for calling. If all fold, the big blind
wins.

{{marks}}

**After the flop** every seat follows one policy, in turn from the small blind, using its own cards,
the board and the action so far. A bet is {BET:.0%} of the pot, and nobody raises. A *strong* hand
is top pair or better, and a *draw* is a flush draw or an open-ended one.

- With no bet yet, bet a strong hand. If every opponent has checked on this street, also bet a draw,
  and on the flop bet anything. Otherwise check.
- Facing a bet, call with a strong hand or a draw. Call with a lesser pair too, unless somebody has
  already called this bet or you have called one since the flop. Otherwise fold.

**The three parts** come from three runs over the same deals. In the first, every seat opens and
calls with a score of {COMMON_THRESHOLD} and the hand is checked down: that result is the *blinds*.
The second uses the marks above, still checked down, and the change is *range selection*. The third
adds betting, and that change is *postflop play*. Nothing is added for position: any edge from
acting last comes from the play. In each part the seats sum to zero.
"""


def categories(link: Link, odds: TableOdds) -> str:
    """What the three figures mean, for a flush at this table."""
    flush = odds.categories[list(CATEGORY_NAMES).index("flush")]
    folding = "Nobody folds, so every deal is a showdown."
    if odds.chen is not None:
        folding = (
            f"Players stay with a Chen score of {odds.chen} or more, which is "
            f"{percent(odds.staying)} of hands, and then reach the river. Two or more stay in "
            f"{percent(odds.showdowns)} of deals; the other deals have no showdown."
        )
    example = (
        f"Here a flush is held {percent(flush.held)} of the time, appears in "
        f"{percent(flush.appears)} of showdowns and wins {percent(flush.wins)} of them."
    )
    return (
        "**Held** is how often the best five cards of one player who stays are in a category, and "
        "is counted exactly. **Appears** is the share of showdowns in which at least one player's "
        "are, so these add up to more than 100%. **Wins** is the share that the category wins or "
        f"splits. Those two come from {odds.method.trials:,} simulated deals. {literal(example)}"
        f"\n\n**Folding.** {literal(folding)}"
    )


def seats(link: Link, results: SeatResults) -> str:
    """The model game, with each seat's marks."""
    marks = "".join(f"| {s.name} | {s.opens or '–'} | {s.calls} |\n" for s in results.seats)
    return _MODEL.format(marks=f"| Seat | Opens | Calls |\n|---|--:|--:|\n{marks}")


NOTES = Notes(
    general="""
**The Chen score** rates a starting hand in points. The **Starting hands** page shows how it is
added up.
""",
    left_out="""
The winning hands leave out betting and folding after the flop, which keep many weak hands from a
real showdown. The win rates leave out bet sizing, raising, and players who adapt. A different way
of playing would give different figures.
""",
)

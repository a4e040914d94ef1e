"""The showdowns page's account of its method."""

from engine.poker.basics import COMBOS

from ...display.formats import amount, literal, percent, quantity
from ...inputs.links import Link
from ...shell.game_page import Notes
from .evidence import STAT_NAMES, Evidence


def worked(link: Link, evidence: Evidence) -> str:
    """What this estimate rests on."""
    return "**This is an estimate, not a count.** " + literal(
        f"A {STAT_NAMES[evidence.stat]} of {percent(evidence.share, 1)} is "
        f"{amount(evidence.share * COMBOS)} of the 1,326 combos. That sets the range's width, and "
        f"{quantity(sum(evidence.counts.values()), 'shown hand')} inform its shape."
    )


NOTES = Notes(
    general="""
**The estimate** starts from what strong six-max players did in a published match where
every card is known. The shown hands then move it, smoothly, so that evidence about one hand also
counts for its neighbours, for hands of its kind and for hands of its strength. It allows for strong
hands reaching showdown more often. A few hands move it little; enough of them overrule it, as for a
loose amateur. The intervals take the statistic as known, so they are too narrow for a player with
few hands.

**The bucket method** uses only the hands shown. It scales the counts to equal numbers of combos,
and averages each with its neighbours. It then takes hands from the highest count down, until the
range is as wide as the statistic. In the weighted range, each of the four weights supplies a
quarter of that width. Hands with equal counts go in order of equity, and the last hand goes in if
half of its combos fit.

**Statistics** count the betting before the flop. VPIP is how often a player calls or raises there,
and PFR is how often they raise. Both are out of the hands in which the player got to act; 3-bet and
Call are out of those in which they faced exactly one raise. A hand counts as shown only if they
took that action in it.

**Uploads** stay in memory for this visit. **Share** passes on only the counts.
""",
    left_out="""
The estimate takes no account of stack sizes, bet sizes, who else was in the hand, or changes in a
player's style over time.
""",
)

"""The push or fold page's account of its method."""

from engine.poker.basics import CLASSES

from ...display.formats import literal, percent
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..poker.tournaments import doing, worth
from .question import Solved

_VISIBLE_GAIN = 0.01  # big blinds


def worked(link: Link, solved: Solved) -> str:
    """The two values of the hand that was looked up, or else of the weakest hand that gains."""
    decision, table, line = solved.decision, solved.main.table, solved.question.line
    gains = decision.gains
    least = _VISIBLE_GAIN * table.blind_worth
    weakest = min(gains, key=lambda name: (gains[name] < least, abs(gains[name])))
    hand = solved.question.hand or weakest
    place, in_prizes = CLASSES.index(hand), bool(table.prizes.payouts)
    going_in, folding = (
        worth(values[place], table, plus=not in_prizes)
        for values in (decision.going_in, decision.folding)
    )
    value = "expected prize" if in_prizes else "average result for the hand"
    text = (
        f"With {hand}, the {value} of {table.positions[line[-1]]} is {going_in} after "
        f"{doing(line)} and {folding} after folding, so the gain is {worth(gains[hand], table)}."
    )
    if len(line) > 1:
        text += (
            f" Once {table.positions[line[0]]} is first to act, {percent(decision.reached)} of "
            "hands come to this decision."
        )
    return "**This decision.** " + literal(text)


NOTES = Notes(
    general="""
**The game.** Each player in turn goes all in or folds. Up to three can be all in, with side pots.
The solver changes every range a little at a time, until nobody can gain by changing theirs. That is
an equilibrium. With ICM, or with three or more players, there can be more than one, and playing
this one does not protect you from another player's mistakes.

**The cards.** Every showdown between two hands is counted exactly. Showdowns between three are
counted exactly too, and then stored to within 0.4 percentage points. The cards of those who are
all in are taken out of the deck for everybody behind them.

**ICM**, the Independent Chip Model, turns chips into prize money. It gives each player a chance of
each place in proportion to their chips. Players who go out in the same hand are placed by the
stacks that they started it with. At other tables, players whose stacks you do not give share the
remaining chips equally.

**Bounties.** A knockout pays its bounty, or half of it if bounties are progressive. With payouts,
the bounties that are still to be won are shared in proportion to chips, and players at other
tables have this table's average bounty. For the figures in chips, bounties are turned into chips
at the average worth of a chip.
""",
    left_out="""
Nobody limps or raises small, and a push has at most two callers. Folded cards are treated as if
they were still in the deck. At a table of three, that changes the size of a range by up to 1.5
percentage points, and after more folds it can matter more. Skill and the blinds that come next play
no part. This page is for study and review, and gives no betting advice.
""",
)

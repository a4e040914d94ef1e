"""The Yahtzee page's account of its method."""

from ...display.formats import literal, signed
from ...inputs.links import Link
from ...shell.game_page import Notes
from .game import Turn
from .labels import faces


def worked(link: Link, turn: Turn) -> str:
    """What this roll did to the expected final score, if there is a roll."""
    if not (advice := turn.advice):
        return ""
    best = advice.options[0]
    luck = best.expected_final - advice.before_roll
    return "**Expected final score** assumes best play from here on. " + literal(
        f"Before this turn, the card was worth {advice.before_roll:.2f} on average. With "
        f"{faces(advice.dice)}, the best move ({best.label}) is worth "
        f"{best.expected_final:.2f}, a change of {signed(luck)}."
    )


NOTES = Notes(
    general="""
**Solved backwards.** What is left of a game depends only on which boxes are filled, the upper total
and whether the Yahtzee box holds 50: 536,448 states under the printed rules. Each is solved from
those with one more box filled, over every roll and keep. House rules are solved afresh in the same
way.

**The Joker.** Once the Yahtzee box is filled, five of a kind counts as a full house or a straight
if its own upper box is filled too. The printed rules force it into that upper box if it is open,
and then into a lower one. The free Joker may go anywhere.

**The review.** Luck is how far each roll moved your expected final score, and a decision is what a
move gave up. With the starting value, they add up to your score. A keep that you do not enter
counts as luck, and so does a box that you type after the first move.

**The final score** is counted exactly with eight boxes or fewer open, and before the first roll
under the printed rules. Otherwise it is simulated. With five or fewer, the best play for a target
is solved too.

**Against an opponent**, the two final scores are independent, so the chance of winning adds up each
of your scores times the chance that theirs is lower. With five boxes or fewer open, the game is
solved backwards again, for that chance in place of points. A tie is not a win.
""",
    left_out="""
Your opponent plays for points, and never changes their play to beat you. Playing to win uses their
card as it stands, and not what they go on to roll. The move with the highest average score does not
always give the best chance of winning.
""",
)

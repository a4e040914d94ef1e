"""The blackjack page's account of its method."""

from engine.blackjack import Solution

from ...display.formats import literal
from ...inputs.links import Link
from ...shell.game_page import Notes
from .overall import per_cent


def worked(link: Link, solution: Solution) -> str:
    """The expected value of this table."""
    return "**EV** is expected value, and the house edge is its opposite. " + literal(
        f"Over every first round from this shoe of {solution.rules.cards} cards, with no "
        f"insurance, the player's mean result is {per_cent(solution.expected_value)} of the first "
        "bet."
    )


NOTES = Notes(
    general="""
**Every hand is valued against every up card.** There are about 3,000 hands, and each one's own
cards are taken out of the shoe. The highest totals are valued first, since a hit leads to them. A
cell of the chart averages the two-card hands with that total, and assumes the best play after a
hit. Its second letter is the best play for those hands when the first is not allowed. If the shoe
cannot deal a total as two cards, its cell is empty, and it is played by its exact cards.

**Splits** are exact for one way of playing, which analysts call CDZ-: each hand is played by its
exact cards as if it had not been split, and a pair is split again whenever it may be. That is not
quite optimal after a split. Split aces are never doubled, and an ace and a ten after a split are a
plain 21.

**The dealer's blackjack.** If the dealer peeks, a dealer's blackjack takes only your first bet, and
each hand's EV assumes that the dealer has none. With no hole card, a dealer's blackjack takes every
bet, even after a surrender.
""",
    left_out="""
Every figure is for the first round from the shoe, with no other players and no side bets. This page
explains the game. It is no counting aid, and gives no betting advice.
""",
)

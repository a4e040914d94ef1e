"""The Catan page's account of its method."""

from ...display.formats import literal, percent
from ...inputs.links import Link
from ...shell.game_page import Notes
from .summary import Placed


def worked(link: Link, placed: dict[str, Placed]) -> str:
    """The count for the first placement, if there is one."""
    for name, (_, pays) in placed.items():
        return "**Counted exactly.** " + literal(
            f"Of the 36 ways that two dice fall, {36 * pays.any} pay placement {name}: "
            f"{percent(pays.any)}. Together they pay {36 * pays.total_per_roll} cards."
        )
    return ""


NOTES = Notes(
    general="""
**Buildings on one number pay together**, so two placements with the same mean can differ in how
often they pay and how long they wait. A city pays double. The robber blocks one hex, and stays
there.

**The wait** follows every hand that you could hold, roll by roll, until it can pay. With trades, a
build is affordable once your spare cards, each resource at its best rate, cover what is missing.
The mean is of the whole distribution, its remainder included. Every player's roll counts, so a
round is one roll for each player.

**A new settlement needs a road.** Your starting road reaches only a corner that is too close to
build on, so the first new settlement costs a road as well.
""",
    left_out="""
Nobody discards on a 7, so a real wait is longer, and much longer if it takes many cards to trade
for one that you lack. Nobody steals or trades with another player, and the bank never runs out. A
wait ends as soon as you hold the cards, though you can build only on your own turn. The ranking is
by the wait for one build, and not for the whole game. It does not ask whether an opening leaves
room to expand, or count the cards that are left over from a building.
""",
)

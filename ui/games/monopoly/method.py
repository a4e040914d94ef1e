"""The Monopoly page's account of its method."""

from engine import monopoly
from engine.monopoly import name_of
from engine.wording import listed

from ...display.formats import literal, percent
from ...inputs.links import Link
from ...shell.game_page import Notes
from .ahead import Ahead
from .labels import money
from .payback import Payback


def long_run(link: Link, rules: monopoly.Rules) -> str:
    """The chosen square's share of rolls and of turns."""
    odds, square = monopoly.landing_odds(rules), link["square"]
    return "**These are long-run chances**, solved exactly. " + literal(
        f"In the long run {percent(odds.per_roll[square], 4)} of rolls end on "
        f"{name_of(square, rules.edition)}. A turn has {odds.rolls_per_turn:.4f} rolls, so that is "
        f"{percent(odds.per_turn[square], 4)} a turn."
    )


def payback(link: Link, answer: Payback) -> str:
    """The chosen property's outlay over its rent."""
    best, edition = answer.best, link["edition"]
    return "**Payback** is outlay over rent. " + literal(
        f"{best.name} ({best.level}) costs {money(best.outlay, edition, 0)} and earns "
        f"{money(best.rent_per_turn, edition)} an opponent turn, so it takes {best.payback:.1f} of "
        "them. With three opponents, divide by three for rounds. A railroad or utility also raises "
        "the rent of the owner's others, which the whole group's figure includes."
    )


def ahead(link: Link, outlooks: Ahead) -> str:
    """The chance of getting through the next turn free."""
    free = []
    for choice, outlook in outlooks.items():
        when = f" when {choice.lower()}" if choice else ""
        free.append(f"{percent(outlook.next_rent.get(0, 0))} of the time{when}")
    return "**Counted exactly**, roll by roll. " + literal(
        f"In the next turn, no rent is owed {listed(free)}. Later visits to jail follow the rules "
        "chosen."
    )


NOTES = Notes(
    general="""
**The count** is a Markov chain, which follows rolls, doubles, jail and both decks. A landing is the
square where a roll leaves you, after any card has moved you; each failed roll in jail counts as In
Jail. Each card is drawn at random from a full deck of 16. A third double goes to jail. A player who
stays tries three times for a double, and moves on the third try in any case. By the rulebook a
double that frees you does not roll again; in Truman Collins's published tables it does, and you can
switch to that.

**Rent** counts every landing of a turn. A full set doubles an unbuilt street's rent. The US cards
for the nearest railroad double its rent, and that for the nearest utility charges ten times a fresh
roll.
""",
    left_out="""
Nobody holds a Get Out of Jail Free card or runs out of cash. The jail fine, taxes and cards that
only pay or charge money are not counted. The UK edition has the same prices, and a player who draws
its "pay a fine or take a Chance" card pays the fine. Building and trading count rent alone. They
leave out keeping cash in reserve, lifting a mortgage, the interest on a traded one, later trades,
and where the players stand now.
""",
)

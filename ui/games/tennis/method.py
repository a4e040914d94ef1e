"""The tennis page's account of its method."""

from engine import tennis

from ...display.formats import literal, percent, points
from ...inputs.links import Link
from ...shell.game_page import Notes
from .form import Players, sheet_of

_IMPORTANCE = "**Importance** is the swing that hangs on a point. "


def next_point(link: Link, players: Players) -> str:
    """The importance of the next point."""
    odds = tennis.match_odds(*players, sheet_of(link).score)
    return _IMPORTANCE + literal(
        f"If A wins the next point, their chance of the match is {percent(odds.if_won.match)}; if "
        f"not, {percent(odds.if_lost.match)}. The difference is "
        f"{points(odds.importance).lstrip('+')} percentage points."
    )


def biggest_point(link: Link, match: tennis.Replay) -> str:
    """The importance of a match's biggest point."""
    if not match.points:
        return ""
    point = max(match.points, key=lambda point: point.importance)
    return _IMPORTANCE + literal(
        f"At {point.score}, A's chance of the match was {points(point.importance).lstrip('+')} "
        "percentage points higher if they won the point than if they lost it."
    )


NOTES = Notes(
    general="""
**No simulation and no cut-off.** Each point is an independent trial at its server's strength.
Deuce, a tiebreak's win-by-two stage and an advantage set each repeat a pair of trials until one
player wins both, so the chance is that of winning both over that of either player doing so.

**Where the model bends.** Klaassen and Magnus (2001), on 86,298 Wimbledon points, found that points
are not quite independent: servers are weaker on important ones. The Men and Women buttons set their
averages, 65% and 56%. The importance of points agrees with Stephanie Kovalchik's published figures.

**Strengths from other figures.** From a chance of the match, the two serves are moved equally far
from the tour average until A has that chance at 0-0. Elo ratings are read as a chance over three
sets, so the favourite is stronger over five. From records, each server loses as much as the other
player's return is better than the tour's (Barnett and Clarke, 2005).

**Formats.** The tour plays three sets with tiebreaks to 7; the Slams end with one to 10. Doubles
has no-ad games and a match tiebreak to 10. Next Gen, Fast4 and US Open mixed play no-ad sets to
four games. British Fast4 has tiebreaks to 7, and a match tiebreak in place of the third set.
""",
    left_out="""
Nobody tires or gets nervous. One figure covers a player's first and second serves, and in doubles
it covers both partners.
""",
)

"""Everything that a visitor can enter on the table statistics page."""

from engine.poker.basics import MIN_PLAYERS
from engine.poker.equities import MAX_PLAYERS
from engine.poker.table_stats import HIGHEST_THRESHOLD, LOWEST_THRESHOLD, SEATS

from ...inputs.link_fields import Choice, Field, Whole
from ...inputs.store import Inputs

FOLDING = {"none": "Nobody: all reach the river"} | {
    str(score): f"Hands with a Chen score below {score}"
    for score in range(LOWEST_THRESHOLD, HIGHEST_THRESHOLD + 1)
}
TABLES = {str(seats): f"{seats}-handed" for seats in SEATS}
FIELDS: dict[str, Field] = {
    "view": Choice(("hands", "seats")),
    "players": Whole(6, MIN_PLAYERS, MAX_PLAYERS),
    "chen": Choice(tuple(FOLDING)),
    "seats": Choice(tuple(TABLES)),
}
INPUTS = Inputs(FIELDS)

"""Everything that a visitor can enter on the starting hands page."""

from engine.poker.basics import MIN_PLAYERS
from engine.poker.equities import MAX_PLAYERS

from ...inputs.link_fields import Choice, Field, Whole
from ...inputs.store import Inputs
from ..poker import inputs

FIGURES = {"equity": "Equity", "win": "Win", "tie": "Tie", "loss": "Loss", "rank": "Rank"}
FIELDS: dict[str, Field] = {
    "hand": inputs.cards_field("AKs"),
    "players": Whole(6, MIN_PLAYERS, MAX_PLAYERS),
    "view": Choice(("map", "table", "curve", "matchups", "chen")),
    "show": Choice(tuple(FIGURES)),
    "with": inputs.range_field("AKo, 77, 76s"),
}

INPUTS = Inputs(FIELDS)

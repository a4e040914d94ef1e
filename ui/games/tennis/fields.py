"""Everything that a visitor can enter on the tennis page."""

from engine import tennis

from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.store import Inputs

TIEBREAKS = {
    "tb7": "Tiebreak to 7",
    "tb10": "Tiebreak to 10",
    "tb5_sd": "To 5, sudden death",
    "advantage": "Advantage",
}
FINALS = TIEBREAKS | {"tb7_at_12": "Tiebreak at 12-12", "match_tb10": "Match tiebreak"}
GIVEN = {"point": "Points won on serve", "hold": "Service games held"}
SOURCES = {
    "serve": "Each player's serve",
    "match": "A's chance of the match",
    "elo": "Elo ratings",
    "records": "Serve and return records",
}
_RECORDS = {"serve_a": "68", "return_a": "40", "serve_b": "64", "return_b": "36"}
FIELDS: dict[str, Field] = {
    "a": Text("65", 40),
    "b": Text("60", 40),
    "given": Choice(tuple(GIVEN)),
    "know": Choice(tuple(SOURCES)),
    "chance": Text("75", 40),
    "average": Text("64", 40),
    "elo_a": Whole(2100, 0, tennis.MAX_RATING),
    "elo_b": Whole(1950, 0, tennis.MAX_RATING),
    **{name: Text(usual, 40) for name, usual in _RECORDS.items()},
    "score": Text("0-0", tennis.MAX_SCORE_TEXT),
    "server": Choice(tennis.PLAYERS),
    "format": Choice((*tennis.FORMAT_NAMES, "custom")),
    "best_of": Choice(("3", "1", "5", "7")),
    "games": Whole(6, 2, tennis.MOST_GAMES),
    "at": Whole(6, 1, tennis.MOST_GAMES),
    "tiebreak": Choice(tuple(TIEBREAKS)),
    "final": Choice(tuple(FINALS)),
    "no_ad": Flag(False),
    "view": Choice(("next", "ending", "importance", "compare", "match")),
    "points": Text("", tennis.MAX_POINTS_TEXT, lines=True),
}
_BLAMED = {"tiebreak at": "at", "mean serve": "average"}

INPUTS = Inputs(FIELDS, {"score": "6-4 3-6 5-5 30-40"}, {"earlier": ()}, _BLAMED)

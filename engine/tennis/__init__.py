"""Tennis, with each point an independent trial at its server's strength."""

from .comparing import EDGES, SERVES, before_the_toss, by_edge, holds
from .favourites import MAX_RATING, elo_chance, serve_against, serves_for
from .format_names import FORMAT_NAMES, described
from .formats import FORMATS, MOST_GAMES, TOUR, Format
from .importance import Importance, importance_tables
from .length import Ending, endings
from .notation import MAX_SCORE_TEXT, Sheet, fitting_format, read_score, read_sheet
from .odds import MatchOdds, match_odds
from .replaying import MAX_POINTS_TEXT, Replay, replay
from .scoring import PLAYERS, Score
from .strength import PRESETS, hold_chance, read_chance, serve_for_hold

__all__ = [
    "EDGES",
    "FORMATS",
    "FORMAT_NAMES",
    "MAX_POINTS_TEXT",
    "MAX_RATING",
    "MAX_SCORE_TEXT",
    "MOST_GAMES",
    "PLAYERS",
    "PRESETS",
    "SERVES",
    "TOUR",
    "Ending",
    "Format",
    "Importance",
    "MatchOdds",
    "Replay",
    "Score",
    "Sheet",
    "before_the_toss",
    "by_edge",
    "described",
    "elo_chance",
    "endings",
    "fitting_format",
    "hold_chance",
    "holds",
    "importance_tables",
    "match_odds",
    "read_chance",
    "read_score",
    "read_sheet",
    "replay",
    "serve_against",
    "serve_for_hold",
    "serves_for",
]

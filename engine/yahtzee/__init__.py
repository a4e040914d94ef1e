"""Yahtzee, solved for the highest expected score under any house rules."""

from .advice import BOX_NAMES, Advice, Option, advise, keep_name
from .drill import YahtzeeDrill
from .duels import Duel, duel
from .guide import BoxGuide, box_guide
from .moves import EXTRAS, MAX_MOVES_TEXT, Moves
from .reviewing import Review, review
from .rolls import Dice, read_faces, read_roll
from .rules import BOXES, MAX_BONUS, MAX_THRESHOLD, UPPER, Rules
from .scorecard import read_scorecard
from .scores import TRIALS, Forecast, forecast
from .solver import Solution, solve, table_for
from .target import MAX_TARGET, MOST_OPEN_FOR_A_TARGET, Difference, TargetPlay, play_for

__all__ = [
    "BOXES",
    "BOX_NAMES",
    "EXTRAS",
    "MAX_BONUS",
    "MAX_MOVES_TEXT",
    "MAX_TARGET",
    "MAX_THRESHOLD",
    "MOST_OPEN_FOR_A_TARGET",
    "TRIALS",
    "UPPER",
    "Advice",
    "BoxGuide",
    "Dice",
    "Difference",
    "Duel",
    "Forecast",
    "Moves",
    "Option",
    "Review",
    "Rules",
    "Solution",
    "TargetPlay",
    "YahtzeeDrill",
    "advise",
    "box_guide",
    "duel",
    "forecast",
    "keep_name",
    "play_for",
    "read_faces",
    "read_roll",
    "read_scorecard",
    "review",
    "solve",
    "table_for",
]

"""The mechanism of practice. Each game declares its own drills, and nothing here knows a game."""

from .asks import Ask, Choose, Estimate, Find, Option, Unit
from .pieces import Piece, Row, codes_in, picked
from .questions import Mark, Question, Reason
from .rounds import MAX_SEED, ROUND, Dealer, Drill, Round, deal_round, round_from
from .scores import KindCost, Lean, Score

__all__ = [
    "MAX_SEED",
    "ROUND",
    "Ask",
    "Choose",
    "Dealer",
    "Drill",
    "Estimate",
    "Find",
    "KindCost",
    "Lean",
    "Mark",
    "Option",
    "Piece",
    "Question",
    "Reason",
    "Round",
    "Row",
    "Score",
    "Unit",
    "codes_in",
    "deal_round",
    "picked",
    "round_from",
]

"""Reviewing hands: one hand's replay and calls, a session's results, and a player's habits."""

from ..estimates.bet_ranges import Estimate
from ..histories.index import GAMES
from .decisions import Call, PrizeCall, calls_faced, in_prizes
from .example_session import generated_session
from .filters import main_game
from .frequencies import Difference, Frequency
from .hand_study import (
    HandStudy,
    Held,
    PricedCall,
    Read,
    Street,
    main_seat,
    narrowed,
    opponents,
    study,
)
from .luck import Luck
from .pricing import TOLERANCE
from .prizes import MAX_AMOUNTS_TEXT, read_amounts, read_payouts
from .replay import Step, steps
from .sessions import Part, Rate, Session, session
from .writing import anonymous

__all__ = [
    "GAMES",
    "MAX_AMOUNTS_TEXT",
    "TOLERANCE",
    "Call",
    "Difference",
    "Estimate",
    "Frequency",
    "HandStudy",
    "Held",
    "Luck",
    "Part",
    "PricedCall",
    "PrizeCall",
    "Rate",
    "Read",
    "Session",
    "Step",
    "Street",
    "anonymous",
    "calls_faced",
    "generated_session",
    "in_prizes",
    "main_game",
    "main_seat",
    "narrowed",
    "opponents",
    "read_amounts",
    "read_payouts",
    "session",
    "steps",
    "study",
]

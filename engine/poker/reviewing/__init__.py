"""Reviewing hands: one hand's replay and calls, a session's results, and a player's habits."""

from ..estimates.bet_ranges import Estimate
from ..histories.index import GAMES
from .decisions import Call, PrizeCall, calls_faced, in_prizes, needed_with_bounties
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
from .replay import Step, steps
from .sessions import Part, Rate, Session, session
from .shoves import DEEPEST, Grade, Shove, Shoves, blinds_in, grades, shove_of, shoves_in
from .standings import Standing, chips_of
from .surveys import Survey, surveys, tournament_name
from .writing import anonymous

__all__ = [
    "DEEPEST",
    "GAMES",
    "TOLERANCE",
    "Call",
    "Difference",
    "Estimate",
    "Frequency",
    "Grade",
    "HandStudy",
    "Held",
    "Luck",
    "Part",
    "PricedCall",
    "PrizeCall",
    "Rate",
    "Read",
    "Session",
    "Shove",
    "Shoves",
    "Standing",
    "Step",
    "Street",
    "Survey",
    "anonymous",
    "blinds_in",
    "calls_faced",
    "chips_of",
    "generated_session",
    "grades",
    "in_prizes",
    "main_game",
    "main_seat",
    "narrowed",
    "needed_with_bounties",
    "opponents",
    "session",
    "shove_of",
    "shoves_in",
    "steps",
    "study",
    "surveys",
    "tournament_name",
]

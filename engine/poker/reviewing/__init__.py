"""Reviewing hands: one hand's replay, equities and calls, and a session's results and luck."""

from .decisions import Call, PrizeCall, calls_faced, in_prizes
from .example_session import generated_session
from .hand_study import HandStudy, Held, PricedCall, Read, Street, narrowed, opponents, study
from .luck import Luck
from .prizes import MAX_AMOUNTS_TEXT, read_amounts
from .replay import Step, steps
from .sessions import Rate, Session, session
from .writing import anonymous

__all__ = [
    "MAX_AMOUNTS_TEXT",
    "Call",
    "HandStudy",
    "Held",
    "Luck",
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
    "narrowed",
    "opponents",
    "read_amounts",
    "session",
    "steps",
    "study",
]

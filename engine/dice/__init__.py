"""Exact odds for dice, as tabletop players write them."""

from .attacks import MAX_ARMOUR, MAX_ATTACKS, ROLLS, Damage, attack, save
from .dialects import DIALECTS
from .notation import MAX_EXPRESSION, read_expression
from .patterns import (
    MAX_PATTERN_DICE,
    MAX_PATTERN_SIDES,
    MAX_ROLLS,
    Patterns,
    Streak,
    pattern_odds,
    streak_odds,
)
from .tokens import split_expressions
from .totals import DEPTH, MAX_DEPTH, Contest, Roll, contest, contest_chances, distribution

__all__ = [
    "DEPTH",
    "DIALECTS",
    "MAX_ARMOUR",
    "MAX_ATTACKS",
    "MAX_DEPTH",
    "MAX_EXPRESSION",
    "MAX_PATTERN_DICE",
    "MAX_PATTERN_SIDES",
    "MAX_ROLLS",
    "ROLLS",
    "Contest",
    "Damage",
    "Patterns",
    "Roll",
    "Streak",
    "attack",
    "contest",
    "contest_chances",
    "distribution",
    "pattern_odds",
    "read_expression",
    "save",
    "split_expressions",
    "streak_odds",
]

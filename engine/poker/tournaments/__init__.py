"""Tournaments: what chips are worth in prizes, and the solved game of going all in or folding."""

from .amount_lists import (
    MAX_AMOUNTS_TEXT,
    in_per_cent,
    read_amounts,
    read_payouts,
    write_amounts,
    write_payouts,
)
from .chip_model import MAX_PLAYERS_LEFT
from .prizes import Prizes, chips_for_money
from .results import CLOSE, SOLVED, Decision
from .solving import shares_by_depth, solve
from .table import (
    MAX_SEATS,
    MIN_SEATS,
    MOST_ALL_IN,
    Line,
    Table,
    checked_stacks,
    position_names,
    seat_code,
    verb,
)

__all__ = [
    "CLOSE",
    "MAX_AMOUNTS_TEXT",
    "MAX_PLAYERS_LEFT",
    "MAX_SEATS",
    "MIN_SEATS",
    "MOST_ALL_IN",
    "SOLVED",
    "Decision",
    "Line",
    "Prizes",
    "Table",
    "checked_stacks",
    "chips_for_money",
    "in_per_cent",
    "position_names",
    "read_amounts",
    "read_payouts",
    "seat_code",
    "shares_by_depth",
    "solve",
    "verb",
    "write_amounts",
    "write_payouts",
]

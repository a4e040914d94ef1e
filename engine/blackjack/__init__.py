"""Blackjack: exact expected values for any rules and any shoe."""

from .charts import CODES, COLUMNS, ROWS, Cell, chart_value, departures, strategy_chart
from .dealer_outcomes import dealer_totals
from .drill import BlackjackDrill, playing
from .effects import rule_effects
from .one_hand import MAX_HAND_TEXT, HandOdds, hand_odds
from .play import ACTIONS
from .rules import MAX_DECKS, MAX_HANDS, TABLES, Rules
from .solver import Solution, solution_for, solve

__all__ = [
    "ACTIONS",
    "CODES",
    "COLUMNS",
    "MAX_DECKS",
    "MAX_HANDS",
    "MAX_HAND_TEXT",
    "ROWS",
    "TABLES",
    "BlackjackDrill",
    "Cell",
    "HandOdds",
    "Rules",
    "Solution",
    "chart_value",
    "dealer_totals",
    "departures",
    "hand_odds",
    "playing",
    "rule_effects",
    "solution_for",
    "solve",
    "strategy_chart",
]

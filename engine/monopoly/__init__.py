"""Monopoly: where players land, and what that is worth in rent."""

from .board import GO_TO_JAIL, GROUPS, HOTEL, IN_JAIL, SQUARES, name_of
from .building import MAX_CASH, MAX_PLAYERS, ME, BuildingPlan, best_build
from .chain import Rules
from .holdings import MAX_HOLDINGS_TEXT, Deed
from .landings import LandingOdds, landing_odds
from .near_term import MAX_TURNS, Outlook, outlook
from .notation import MORTGAGED
from .ownership import Ownership
from .rents import Investment, group_paybacks, investments
from .trades import Trade, TradeSide, trade

__all__ = [
    "GO_TO_JAIL",
    "GROUPS",
    "HOTEL",
    "IN_JAIL",
    "MAX_CASH",
    "MAX_HOLDINGS_TEXT",
    "MAX_PLAYERS",
    "MAX_TURNS",
    "ME",
    "MORTGAGED",
    "SQUARES",
    "BuildingPlan",
    "Deed",
    "Investment",
    "LandingOdds",
    "Outlook",
    "Ownership",
    "Rules",
    "Trade",
    "TradeSide",
    "best_build",
    "group_paybacks",
    "investments",
    "landing_odds",
    "name_of",
    "outlook",
    "trade",
]

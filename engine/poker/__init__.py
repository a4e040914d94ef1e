"""Hold'em, Omaha and short deck: ranges, hands and equity, and the figures that explain them."""

from .basics.cards import Card, parse_cards
from .basics.ranking import BestHand, best_hand
from .equities.calculator import breakdown, equity
from .equities.results import Breakdown, Equity, HandEquity, HiLo, NextCard, PlayerBreakdown
from .estimates.counts import Counts, read_counts
from .estimates.estimate import EstimatedRange, estimate_range
from .histories.hand import Hand
from .histories.reading import Histories, read_histories
from .histories.samples import Sample
from .ranges.parsing import parse_range
from .ranges.weighted import Range
from .reviewing.filters import Filters
from .reviewing.frequencies import Tendencies, tendencies
from .reviewing.pricing import Bet, calls
from .reviewing.reviewed import Review, review
from .study.draws_and_pot_odds import DrawOdds, PotOdds, draw_odds, pot_odds
from .study.flop_equities import FlopEquities, flop_equities
from .study.out_cards import Out, Outs, outs
from .study.range_profiles import FlopOdds, RangeProfile, flop_odds, range_profile
from .study.starting_hands import (
    ClassMatchups,
    StartingHand,
    class_matchups,
    starting_hand,
    starting_hands,
)
from .table_stats.categories import TableOdds, table_odds
from .table_stats.seats import SeatResults, seat_results
from .tournaments.chip_model import Icm, icm
from .tournaments.results import PushFold
from .tournaments.solving import push_fold

__all__ = [
    "BestHand",
    "Bet",
    "Breakdown",
    "Card",
    "ClassMatchups",
    "Counts",
    "DrawOdds",
    "Equity",
    "EstimatedRange",
    "Filters",
    "FlopEquities",
    "FlopOdds",
    "Hand",
    "HandEquity",
    "HiLo",
    "Histories",
    "Icm",
    "NextCard",
    "Out",
    "Outs",
    "PlayerBreakdown",
    "PotOdds",
    "PushFold",
    "Range",
    "RangeProfile",
    "Review",
    "Sample",
    "SeatResults",
    "StartingHand",
    "TableOdds",
    "Tendencies",
    "best_hand",
    "breakdown",
    "calls",
    "class_matchups",
    "draw_odds",
    "equity",
    "estimate_range",
    "flop_equities",
    "flop_odds",
    "icm",
    "outs",
    "parse_cards",
    "parse_range",
    "pot_odds",
    "push_fold",
    "range_profile",
    "read_counts",
    "read_histories",
    "review",
    "seat_results",
    "starting_hand",
    "starting_hands",
    "table_odds",
    "tendencies",
]

"""What the equity calculator returns."""

from dataclasses import dataclass, replace
from math import sqrt

from ...method import Method
from ..basics.cards import Card
from ..basics.ranking import BestHand
from ..basics.variants import GAMES, Variant
from ..omaha.ranges import OmahaRange
from ..ranges.weighted import Range


@dataclass(frozen=True)
class HiLo:
    """How each player does when pots are split. `highs` and `lows` add up to the equities."""

    scoops: tuple[float, ...]  # the chance of taking the whole pot
    highs: tuple[float, ...]  # the mean share of the pot won with the best high hand
    lows: tuple[float, ...]  # and with the best low
    quartered: tuple[float, ...]  # the chance of sharing one half, with none of the other


@dataclass(frozen=True)
class Equity:
    """Each player's mean share of the pot, and chances of winning it alone and of splitting it."""

    equities: tuple[float, ...]
    wins: tuple[float, ...]
    ties: tuple[float, ...]
    standard_errors: tuple[float, ...]  # of the equities; zero when exact
    method: Method
    hi_lo: HiLo | None = None


@dataclass(frozen=True)
class HandEquity:
    """A combo or class within a range: how often it is the one held, and its equity when it is."""

    name: str
    chance: float
    equity: float
    standard_error: float  # an upper bound; zero when exact


@dataclass(frozen=True)
class NextCard:
    """A card that can come next: its chance, and each player's equity once it has."""

    card: Card
    chance: float
    equities: tuple[float, ...]
    standard_error: float  # an upper bound; zero when exact


@dataclass(frozen=True)
class PlayerBreakdown:
    """One player's part of a `Breakdown`."""

    range: Range | OmahaRange  # as given
    live_combos: float  # by weight, once blocked combos are removed
    combos: tuple[HandEquity, ...]  # best first; Omaha has none, and no classes
    classes: tuple[HandEquity, ...]  # best first
    categories: dict[str, float]  # the chance of ending with each, the weakest first
    best_hand: BestHand | None  # for a known hand on the river
    strongest: str | None = None  # on the river, the combo that makes the best five cards
    makes_low: float | None = None  # in hi/lo, the chance of ending with a low
    best_low: BestHand | None = None  # in hi/lo, for a known hand on the river


@dataclass(frozen=True)
class Breakdown:
    """Equity, and where it comes from. Every figure was obtained by `equity.method`."""

    equity: Equity
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    players: tuple[PlayerBreakdown, ...]
    next_cards: tuple[NextCard, ...]  # on the flop and the turn
    runouts: int  # the ways to finish the board for each deal of hands
    exact_seconds: float  # the work of an exact count, on one reference core
    game: str
    effective_trials: float | None  # the unweighted deals that would say as much; None if exact

    @property
    def variant(self) -> Variant:
        """The deck and the ranking of hands in this `game`."""
        return GAMES[self.game]

    @property
    def method_of_hands_made(self) -> Method:
        """The label for the players' categories. Its error is a bound, which a half reaches."""
        trials = self.effective_trials
        return replace(self.equity.method, standard_error=0.5 / sqrt(trials) if trials else 0.0)

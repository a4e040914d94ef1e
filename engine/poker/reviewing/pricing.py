"""The bets that a player faced, each priced after rake and against what the pool shows."""

from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...pool import Progress
from ...wording import quote
from ..estimates.bet_ranges import Estimate
from ..histories.actions import STREETS, Act
from ..histories.amounts import ONE, Money
from ..histories.hand import Hand
from ..histories.index import Index
from ..tournaments.results import PushFold
from ..tournaments.solving import solve
from .decisions import Call, calls_faced
from .hand_study import Held, held_against
from .reviewed import Review
from .shoves import Shove, shove_of
from .shown_bets import spot_of, why_no_estimate
from .standings import Standing

TOLERANCE = 0.06
"""How far the estimates' mean may be from what callers really won, when they are scored."""

_LIKE_POTS = 9


@dataclass(frozen=True)
class Bet:
    """A bet that a player faced. If there is no sound estimate, `why_no_estimate` says why.

    A short stack's shove in a tournament is priced against the `solved` range instead.
    """

    call: Call
    estimate: Estimate | None
    why_no_estimate: str
    solved: Held | None = None

    @property
    def street(self) -> str:
        """`preflop`, `flop`, `turn` or `river`."""
        return STREETS[self.call.move.street]

    @property
    def needed(self) -> float:
        """The equity at which calling and folding are worth the same, after rake."""
        return self.call.needed

    @property
    def equity(self) -> float | None:
        """The player's equity against the estimated or solved range."""
        held = self.estimate or self.solved
        return held.equity if held else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """A 95% interval for an estimated equity."""
        return self.estimate.interval if self.estimate else None

    @property
    def is_close(self) -> bool:
        """Whether the estimate is too near the equity needed to tell a call from a fold."""
        if not self.estimate:
            return False
        low, high = self.estimate.interval
        return low <= self.needed <= high or abs(self.estimate.equity - self.needed) <= TOLERANCE


def calls(
    review: Review,
    hand: Hand,
    player: str | None = None,
    *,
    solution: PushFold | None = None,
    progress: Progress | None = None,
) -> tuple[Bet, ...]:
    """The bets that a player, or else the hero, faced in a hand, in order.

    The review's other hands inform the estimate and the rake. Cards that an opponent showed in this
    hand are never used. `solution` is this hand's table with its prizes, if those are known.
    Without it, a shove's range is solved in chips.
    """
    if not isinstance(hand, Hand):
        raise InputError(f"hand must be one of a review's .hands, not {quote(hand)}.", "hand")
    if (seat := hand.seat_of(player)) is None:
        problem = f"{quote(player)} was not dealt in" if player else "This hand has no hero"
        raise InputError(f"{problem}. Name one of {', '.join(hand.players)}.", "player")
    index, bets = review.histories.index(progress=progress), []
    shove = shove_of(hand, seat)
    for call in calls_faced(hand, seat):
        estimate = solved = None
        if shove and shove.is_faced_by(call):
            if not solution and shove.can_be_solved(Standing()):
                solution = solve(shove.table(Standing()), progress=progress)
            solved = _against_the_solution(shove, call, solution) if solution else None
        if not (why_not := why_no_estimate(hand, call)):
            showdowns = review.showdowns(hand.unit, progress=progress)
            fit = showdowns.fit(call.move.street, hand, hand.players[seat])
            estimate = fit.estimate(spot_of(hand, call))
        bets.append(Bet(replace(call, rake=_rake(index, hand, call)), estimate, why_not, solved))
    return tuple(bets)


def _against_the_solution(shove: Shove, call: Call, solution: PushFold) -> Held | None:
    """There is no equity if the player's own cards leave the solved ranges no hand."""
    try:
        return held_against(shove.hand, call, shove.ranges_faced(solution))
    except InputError:
        return None


def _rake(index: Index, hand: Hand, call: Call) -> Money:
    """The fees on what a call can win.

    If that call made the final pot, they are known. Otherwise their share is the middle one among
    the pots at these stakes that saw a flop and are nearest in size, which follows any cap. With no
    pot of about that size, it is this hand's own share.
    """
    total, called, fees = hand.chips.total, call.called.total, hand.payouts.fees
    share = fees / total if total else 0.0
    if call.move.act is not Act.CALL or called != total:
        stakes = index.at(site=hand.site, unit=hand.unit, big_blind=hand.big_blind / ONE)
        others = index.hands[stakes & (index.hands["pot"] > 0)]
        apart = np.abs(np.log2(others["pot"] * (hand.big_blind / called)))
        nearest = np.argsort(apart, kind="stable")[:_LIKE_POTS]
        if len(alike := nearest[apart[nearest] <= 1]):  # from half of the size to twice
            share = float(np.median(others["rake"][alike]))
        # A larger pot never pays less.
        share = min(share, fees / called) if called < total else max(share, fees / called)
    return round(share * call.winnable)

"""Score the default equity of a call against what callers really had, on calls that it never saw.

A caller's real share is their exact equity against the cards that the bettor showed.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.poker import Hand, equity
from engine.poker.basics import written
from engine.poker.estimates.bet_ranges import Fit, shipped_fits
from engine.poker.histories import STREETS
from engine.poker.reviewing.pricing import TOLERANCE
from engine.poker.reviewing.shown_bets import ShownBet

from .datasets.dataset import CheckError
from .datasets.poker_bet_priors import bets_in, fit_on

_FOLDS = 5


class Score(NamedTuple):
    """The estimates for some calls. A Brier score is the mean squared error, so lower is better."""

    street: str
    case: str
    calls: int
    estimated: float
    real: float
    brier: float
    constant: float  # the Brier score of always giving the real mean

    @property
    def passes(self) -> bool:
        """Whether the mean is near enough, and the estimates tell one call from another."""
        return abs(self.estimated - self.real) <= TOLERANCE and self.brier < self.constant


def _score(street: int, case: str, tests: Sequence[tuple[Fit, ShownBet]]) -> Score:
    estimated = np.array([fit.estimate(bet.spot).equity for fit, bet in tests])
    real = np.array([_real_share(bet) for _, bet in tests])
    figures = estimated.mean(), real.mean(), np.mean((estimated - real) ** 2), real.var()
    return Score(STREETS[street], case, len(tests), *map(float, figures))


def _real_share(bet: ShownBet) -> float:
    hands = [written(bet.spot.cards), written(bet.cards)]
    return equity(hands, written(bet.spot.board)).equities[0]


def scores(
    fitted_on: Sequence[tuple[Hand, ShownBet]], others: Sequence[tuple[Hand, ShownBet]]
) -> Iterator[Score]:
    """Each street's scores on the bets in the prior's own source, and on those in other hands."""
    for street in reversed(range(1, len(STREETS))):
        own, unseen = (
            [(hand, bet) for hand, bet in bets if bet.call.move.street == street]
            for bets in (fitted_on, others)
        )
        prior = shipped_fits()[street - 1]
        heros = [(prior, bet) for hand, bet in own if bet.call.move.player == hand.seat_of()]
        rest = (
            [each for place, each in enumerate(own) if place % _FOLDS != fold]
            for fold in range(_FOLDS)
        )
        refits = [fit_on(street, bets) for bets in rest]
        cases = {
            "The hero's calls": heros,
            "All calls, each left out of a refit": [
                (refits[place % _FOLDS], bet) for place, (_, bet) in enumerate(own)
            ],
            "Other sites and games": [(prior, bet) for _, bet in unseen],
        }
        yield from (_score(street, case, tests) for case, tests in cases.items() if tests)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. The exit status is 1 if any score fails."""
    parser = argparse.ArgumentParser(prog="python -m scripts.score_calls", description=__doc__)
    parser.add_argument("source", type=Path, help="the hands that the shipped prior was fitted on")
    parser.add_argument("others", type=Path, nargs="*", help="other files or folders of hands")
    options = parser.parse_args(arguments)
    try:
        others = [each for path in options.others for each in bets_in(path)]
        found = list(scores(bets_in(options.source), others))
    except CheckError as error:
        parser.error(str(error))
    print("| Street | Calls scored | Number | Estimated | Real | Brier score | A constant's |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for score in found:
        street, case, calls, estimated, real, brier, constant = score
        print(
            f"| {street.capitalize()} | {case} | {calls} | {estimated:.1%} | {real:.1%} | "
            f"{brier:.3f} | {constant:.3f}{'' if score.passes else ' FAILED'} |"
        )
    return int(not all(score.passes for score in found))


if __name__ == "__main__":
    sys.exit(main())

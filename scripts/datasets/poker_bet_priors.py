"""Priors for the range behind a bet, from the bets that were called and shown in real hands."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from engine import InputError
from engine.poker import Hand, review
from engine.poker.estimates.bet_ranges import TRAITS, Fit, fitted
from engine.poker.histories import STREETS
from engine.poker.reviewing.shown_bets import ShownBet, shown_bets
from engine.pool import Progress

from .dataset import Arrays, CheckError, Dataset, require

_FEWEST_BETS = 100


def bets_in(source: Path) -> list[tuple[Hand, ShownBet]]:
    """Every bet that was called and shown in a file, a zip, or a folder of those."""
    paths = sorted(source.rglob("*")) if source.is_dir() else [source]
    try:
        hands = review({str(path): path.read_bytes() for path in paths if not path.is_dir()}).hands
    except (InputError, OSError) as error:
        raise CheckError(f"{source} cannot be read: {error}") from error
    return [(hand, bet) for hand in hands for bet in shown_bets(hand)]


def between_others(hand: Hand, bet: ShownBet) -> bool:
    """Whether the hero is neither the bettor nor the caller."""
    return hand.seat_of() not in (bet.bettor, bet.call.move.player)


def fit_on(street: int, bets: Iterable[tuple[Hand, ShownBet]]) -> Fit:
    """The prior for one street.

    The hero's bets are left out because one player is not the pool. The hero's calls are left out
    so that the prior can be scored on them.
    """
    chosen = (bet for hand, bet in bets if between_others(hand, bet))
    return fitted((bet.spot, bet.cards) for bet in chosen if bet.call.move.street == street)


def _build(progress: Progress, source: Path) -> Arrays:
    bets = bets_in(source)
    fits = [fit_on(street, bets) for street in range(1, len(STREETS))]
    progress(1.0)
    # Rounded, so that the last bits of one machine's linear algebra do not make a new file.
    return {
        "pulls": np.round([fit.pulls for fit in fits], 3),
        "precision": np.round([fit.precision for fit in fits], 2),
        "bets": np.array([fit.shipped for fit in fits]),
    }


def _check(arrays: Arrays) -> None:
    pulls = dict(zip(TRAITS, arrays["pulls"].T, strict=True))
    require((arrays["bets"] >= _FEWEST_BETS).all(), f"each street has {_FEWEST_BETS} shown bets")
    require((np.linalg.eigvalsh(arrays["precision"]) > 0).all(), "every pull has a finite error")
    require((pulls["strength"] > 0).all(), "stronger hands are bet more often")
    size = (
        pulls["near the nuts, for a large bet"]
        + pulls["near the nuts, for a large part of the pot"]
    )
    require((size > 0).all(), "larger bets into the same pot are stronger")


DATASET = Dataset(
    name="poker_bet_priors",
    method=(
        "Fitted: for the flop, turn and river, a conditional logit of the cards that a bettor "
        "showed after being called, with its precision."
    ),
    build=_build,
    check=_check,
    source="7,298 GGPoker cash hands of 2025, from LayorX/GGPoker-Hand-Analyzer",
    licence="MIT",
    needs="Hold'em hand histories, as a file, a zip or a folder",
)

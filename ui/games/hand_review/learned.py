"""What a visitor's other hands said about one hand, kept in the link that holds only that hand.

It is a JSON object. `calls` has a list for each bet that `seat` faced: the rake as exact `Money`
and then, if there is an estimate, its figures. `trips` is the short-deck rule. These are results,
and not a model's inner values, so a link means the same after the model has changed.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.poker import Bet
from engine.poker.reviewing import Estimate

_SHARES, _SAMPLES = 5, 2  # of an estimate's figures
_PLACES = 6
_LARGEST_SAMPLE = 10**7


def written(seat: int, bets: Sequence[Bet], trips: str | None) -> str:
    """The text for the bets that a seat faced, which is counted from 0."""
    calls = [[bet.call.rake, *(_figures(bet.estimate) if bet.estimate else ())] for bet in bets]
    found = {"seat": seat + 1, "calls": calls} | ({"trips": trips} if trips else {})
    return json.dumps(found, separators=(",", ":"))


def _figures(estimate: Estimate) -> list[float]:
    shares = estimate.equity, estimate.wins, estimate.ties, *estimate.interval
    return [*(round(share, _PLACES) for share in shares), estimate.shipped, estimate.own]


def is_sound(found: dict[str, Any]) -> bool:
    """Whether an object has the form that `written` gives."""

    def is_call(call: Any) -> bool:
        if not isinstance(call, list) or len(call) not in (1, 1 + _SHARES + _SAMPLES):
            return False
        rake, shares, samples = call[0], call[1 : 1 + _SHARES], call[1 + _SHARES :]
        return (
            isinstance(rake, int)
            and all(isinstance(share, int | float) and 0 <= share <= 1 for share in shares)
            and all(isinstance(size, int) and 0 <= size <= _LARGEST_SAMPLE for size in samples)
        )

    calls = found.get("calls", [])
    fits = isinstance(calls, list) and all(map(is_call, calls))
    return fits and found.get("trips") in (None, "straight", "trips")


def rule(text: str | None) -> str | None:
    """The code of the short-deck rule, if there is one."""
    code: str | None = json.loads(text or "{}").get("trips")
    return code


def priced(text: str | None, seat: int, bets: tuple[Bet, ...]) -> tuple[Bet, ...]:
    """A seat's bets with the figures in a link, if those are for the same bets."""
    found = json.loads(text or "{}")
    if found.get("seat") != seat + 1 or len(calls := found.get("calls", ())) != len(bets):
        return bets
    return tuple(map(_with_figures, bets, calls))


def _with_figures(bet: Bet, figures: list[Any]) -> Bet:
    rake, *rest = figures
    if 0 <= rake < bet.call.winnable - bet.call.price:
        bet = replace(bet, call=replace(bet.call, rake=rake))
    if not (rest and bet.estimate):
        return bet
    equity, wins, ties, low, high, shipped, own = rest
    if (shipped, own) == (bet.estimate.shipped, 0):  # It is the same here, and has its range too.
        return bet
    return replace(bet, estimate=Estimate(equity, wins, ties, (low, high), shipped, own))

"""Win rates by seat in the model game, and where they come from."""

from dataclasses import dataclass

import numpy as np

from ... import data
from ...errors import InputError
from ...jit import Array
from ...method import Method
from ...wording import listed, quote
from .model_game import SEATS, play_three_ways
from .shuffling import Dealt

PARTS = ("blinds", "ranges", "postflop", "total")


@dataclass(frozen=True)
class Rate:
    """Winnings in big blinds a hundred hands."""

    mean: float
    standard_error: float


@dataclass(frozen=True)
class SeatResult:
    """One seat: its Chen thresholds, and its win rate in three parts and in total."""

    name: str
    opens: int | None
    calls: int
    blinds: Rate
    ranges: Rate
    postflop: Rate
    total: Rate


@dataclass(frozen=True)
class SeatResults:
    """Every seat, in the order of play before the flop. The method's error is in bb/100."""

    seats: tuple[SeatResult, ...]
    method: Method


def seat_results(players: int = 6) -> SeatResults:
    """Win rates at a table of six or nine, in a model that illustrates and is not strategy."""
    if players not in tuple(SEATS):
        sizes = listed(list(SEATS), "or")
        raise InputError(
            f"Seats are modelled for {sizes} players, not {quote(players)}.", "players"
        )
    stored = data.shipped("poker_seats")
    means, errors = stored[f"means_{players:.0f}"], stored[f"errors_{players:.0f}"]
    seats = tuple(
        SeatResult(*seat, *map(Rate, means[:, place].tolist(), errors[:, place].tolist()))
        for place, seat in enumerate(SEATS[players])
    )
    method = Method.simulated(
        "game", int(stored["trials"]), int(stored["seed"]), float(errors.max())
    )
    return SeatResults(seats, method)


def moments(dealt: Dealt) -> Array:
    """The sums of winnings and of their squares, by [power - 1, part, seat]."""
    runs = play_three_ways(dealt)
    parts = np.stack([runs[0], runs[1] - runs[0], runs[2] - runs[1], runs[2]])
    return np.stack([np.einsum("pds->ps", parts), np.einsum("pds,pds->ps", parts, parts)])

"""Omaha and short deck, from text, beside poker-equity (Rust). One thread each."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from math import hypot

from engine import poker

from .timing import Row, faster, ratio_row, timed, within

_HAND = "AsAhKsKh"
_OUR_TRIALS, _THEIR_TRIALS = 5_000_000, 400_000


def run(slow: bool) -> Iterator[Row]:
    """Every row."""
    yield _exact("Omaha", "omaha", [_HAND, "JdTd9c8c"], 500)
    yield _exact("Omaha hi/lo", "omaha_hi_lo", ["As2s3dKd", "KhKcQhJc"], 500)
    yield _exact("Short deck", "short_deck", ["AsKs", "JhTh"], 10)
    yield from (_simulated(opponents) for opponents in (1, 5))
    for hand in (_HAND, "AsKsQh7d"):
        ask = partial(poker.equity, [hand, "random"], game="omaha", method="exact", threads=1)
        yield within(1500, f"Omaha, `{hand}` v `random`, preflop, exact", ask)


def _exact(name: str, game: str, hands: list[str], target: int) -> Row:
    ask = partial(poker.equity, hands, game=game, method="exact", threads=1)
    ask()  # Load tables and kernels.
    peer = import_module("poker_equity").exact_from_text
    ours, theirs = timed(ask), timed(partial(peer, game, hands))
    gap = abs(ours.result.equities[0] - theirs.result["players"][0]["equity"])
    job = f"{name}, `{hands[0]}` v `{hands[1]}`, preflop"
    return faster(job, ours, theirs, target, gap < 1e-12)


def _simulated(opponents: int) -> Row:
    players, peer = [_HAND] + ["****"] * opponents, import_module("poker_equity").chunk_from_text
    ask = partial(
        poker.equity, players, game="omaha", method="simulate", trials=_OUR_TRIALS, threads=1
    )
    ask()
    ours = timed(ask)
    theirs = timed(partial(peer, "omaha", players, samples=_THEIR_TRIALS, threads=1))
    rate, their_rate = _OUR_TRIALS / ours.seconds, theirs.result["samples"] / theirs.seconds
    first = theirs.result["players"][0]
    error = hypot(ours.result.standard_errors[0], first["std_error"])
    agree = abs(ours.result.equities[0] - first["equity"]) < 4 * error
    name = f"Omaha, simulated deals a second, `{_HAND}` v {opponents} random"
    return ratio_row(
        name, f"{rate / 1e6:.1f}M", f"{their_rate / 1e6:.2f}M", rate / their_rate, 10, agree
    )

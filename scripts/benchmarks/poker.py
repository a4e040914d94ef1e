"""`poker.equity`, from text, beside OMPEval as wrapped by pokerfast. One thread each."""

import ctypes
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import NamedTuple

import numpy as np

from engine import poker

from .timing import Row, Timing, faster, timed, within

R = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"
THREE = ["QQ+,AKs", "22-JJ,AQs", "random"]
_TRIALS = 20_000_000
_RUNS, _FEW_TRIALS, _FEW_SECONDS = 2000, 50_000, 0.003  # for measuring the scatter of estimates
_ERROR = 0.0001
_TWO_THREADS = 1.7
_MEMORY_MB = 500


class Job(NamedTuple):
    """An exact question, and how many times faster than the peer it has to be answered."""

    name: str
    players: list[str]
    target: int
    board: str = ""
    dead: str = ""
    slow: bool = False


JOBS = (
    Job("`AhKh` v `QsQd`, preflop, `2c` dead", ["AhKh", "QsQd"], 10, dead="2c"),
    Job("`AhKh` v `QsQd` v `7c6c`, preflop", ["AhKh", "QsQd", "7c6c"], 12),
    Job("`AhKh` v `random`, preflop", ["AhKh", "random"], 200),
    Job("R v `random`, preflop", [R, "random"], 5000, slow=True),
    Job("R v `random` on `Js8h3s`", [R, "random"], 200, board="Js8h3s"),
    Job("R v `random` on `Js8h3d`", [R, "random"], 200, board="Js8h3d"),
    Job("R v `random` on `Js8s3s`", [R, "random"], 100, board="Js8s3s"),
    Job("`QQ+,AKs` v `22-JJ,AQs` v `random` on `Js8h3s`", THREE, 200, board="Js8h3s"),
    Job("The same three, preflop", THREE, 1000, slow=True),
)


def run(slow: bool) -> Iterator[Row]:
    """Every row; those that take the peer minutes only if `slow`."""
    yield from (_exact(job) for job in JOBS if slow or not job.slow)
    every_flop = partial(poker.flop_equities, R, threads=1)
    yield within(1500, "R v `random` on all 1,755 flops", every_flop)
    three = partial(poker.equity, ["15%"] * 3, method="exact", threads=1)
    yield within(2500, "Three `15%` ranges, preflop", three)
    yield _simulated("`AhKh` v 1 random", ["AhKh", "random"], 2.5)
    yield _simulated("`AhKh` v 5 random", ["AhKh"] + ["random"] * 5, 2.5)
    yield _simulated("R v R v R v R", [R] * 4, 1)
    yield _scaling("Three `15%` ranges, preflop", ["15%"] * 3, "exact", None)
    yield _scaling("`AhKh` v 5 random, simulated", ["AhKh"] + ["random"] * 5, "simulate", _TRIALS)
    if sys.platform == "linux":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        name = "Peak memory of the process, peers included"
        yield Row(name, f"{peak:.0f} MB", "", "", f"{_MEMORY_MB} MB", peak < _MEMORY_MB)


def _expanded(text: str) -> str:
    """A range with no dashes, which the peer misreads."""
    if "-" not in text:
        return text
    return ",".join(name for name, weight in poker.parse_range(text).weights.items() if weight)


def _exact(job: Job) -> Row:
    peer = import_module("pokerfast.equity").equity
    ask = partial(poker.equity, job.players, job.board, job.dead, method="exact", threads=1)
    ask()  # Load tables and kernels.
    ours = timed(ask)
    theirs = timed(partial(peer, list(map(_expanded, job.players)), job.board, job.dead, threads=1))
    gap = max(abs(a - b) for a, b in zip(ours.result.equities, theirs.result, strict=True))
    return faster(job.name, ours, theirs, job.target, gap < 1e-12)


def peer_simulation(players: list[str], seconds: float = 1.0) -> tuple[int, float]:
    """The deals that the peer plays in so many seconds, and the first player's equity.

    Its Python wrapper drops the number of deals, so this calls the library beneath it.
    """
    library = import_module("pokerfast.equity")._load()
    ranges = (ctypes.c_char_p * len(players))(*(text.encode() for text in players))
    equities, deals = (ctypes.c_double * len(players))(), ctypes.c_uint64()
    board, dead, exact, target_error, threads = b"", b"", 0, 0.0, 1
    question = ranges, len(players), board, dead, exact, target_error, threads, seconds
    status = library.pf_equity(*question, equities, ctypes.byref(deals))
    if status:
        raise RuntimeError(f"pokerfast failed with status {status}")
    return deals.value, equities[0]


def _simulated(name: str, players: list[str], target: float) -> Row:
    """The time to reach one standard error: a deal's time, times its variance, over error squared.

    Neither program's own claim about its error is used, since the peer's deals are correlated.
    """
    ask = partial(poker.equity, players, method="simulate", threads=1)
    ask(trials=_TRIALS)
    ours, theirs = timed(partial(ask, trials=_TRIALS)), timed(partial(peer_simulation, players))
    own_runs = [(_FEW_TRIALS, ask(trials=_FEW_TRIALS, seed=n).equities[0]) for n in range(_RUNS)]
    their_runs = [peer_simulation(players, _FEW_SECONDS) for _ in range(_RUNS)]
    deals, equity = theirs.result
    own = ours.seconds / _TRIALS * _variance_a_deal(own_runs) / _ERROR**2
    their = theirs.seconds / deals * _variance_a_deal(their_runs) / _ERROR**2
    agree = abs(ours.result.equities[0] - equity) < 10 * ours.result.standard_errors[0]
    job = f"Simulating {name} to a standard error of {100 * _ERROR} points"
    return faster(job, Timing(own, None), Timing(their, None), target, agree)


def _variance_a_deal(runs: list[tuple[int, float]]) -> float:
    """The variance of an estimate times its deals, from the scatter of some (deals, equity)."""
    deals, equities = np.transpose(runs)
    return float(np.mean(deals * (equities - np.average(equities, weights=deals)) ** 2))


def _scaling(name: str, players: list[str], method: str, trials: int | None) -> Row:
    one, two = (
        timed(partial(poker.equity, players, method=method, trials=trials, threads=threads))
        for threads in (1, 2)
    )
    name = f"{name}: two threads against one"
    return faster(name, two, one, _TWO_THREADS, one.result == two.result)

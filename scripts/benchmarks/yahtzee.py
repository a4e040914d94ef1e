"""Yahtzee beside yatzy-solver (Rust), on one thread each."""

import os
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from engine import yahtzee

from .timing import Row, faster, timed, within

_PEERS_RULES = yahtzee.Rules(joker="free")
_EIGHT_OPEN = {
    "full_house": 25,
    "small_straight": 30,
    "large_straight": 40,
    "yahtzee": 50,
    "chance": 20,
}


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    os.environ["RAYON_NUM_THREADS"] = "1"
    peer = import_module("yatzy_solver")
    yahtzee.solve()
    one, two = (timed(partial(_solved, threads)) for threads in (1, 2))
    theirs = timed(lambda: peer.Solver.build(peer.Variant("american")))
    agree = abs(theirs.result.state_value("upper 0 | filled -") - one.result) < 1e-9
    yield faster("A full solve", one, theirs, 7, agree)
    yield faster("The same: two threads against one", two, one, 1, one.result == two.result)
    yield within(10, "Advice for a roll", yahtzee.advise, {"ones": 3}, "12346")
    forecast = partial(yahtzee.forecast, _EIGHT_OPEN, threads=1)
    yield within(1000, "Final scores, eight boxes open", forecast)


def _solved(threads: int) -> float:
    return yahtzee.solve(_PEERS_RULES, threads=threads).expected_score

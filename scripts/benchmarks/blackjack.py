"""Solving blackjack, which runs on one thread."""

from collections.abc import Iterator
from functools import partial

from engine import blackjack

from .timing import Row, within


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    solve = partial(blackjack.solve, blackjack.Rules(resplit_aces=True))
    yield within(200, "Six decks, resplitting every pair to four hands", solve)
    look_up = partial(blackjack.solution_for, blackjack.TABLES["strip"])
    yield within(100, "A common table, from `data/`", look_up)

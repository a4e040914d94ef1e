"""Solving blackjack, which runs on one thread."""

from collections.abc import Iterator

from engine import blackjack

from .timing import Row, within


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    rules = blackjack.Rules(resplit_aces=True)
    yield within(200, "Six decks, resplitting every pair to four hands", blackjack.solve, rules)
    rules = blackjack.TABLES["strip"]
    yield within(100, "A common table, from `data/`", blackjack.solution_for, rules)

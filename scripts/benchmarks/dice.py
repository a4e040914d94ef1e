"""Dice beside icepool."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from importlib import import_module
from typing import Any

from engine import dice

from .timing import Row, faster, timed, within


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    icepool = import_module("icepool")

    def fresh(sides: int) -> Any:
        """icepool caches answers in dice and evaluators, so each call gets new ones."""
        return icepool.Die(range(1, sides + 1))

    yield _beside("100d6", lambda: 100 @ fresh(6))
    yield _beside(
        "20d20kh10",
        lambda: icepool.evaluator.SumEvaluator().evaluate(fresh(20).pool(20).highest(10)),
    )
    yield within(2000, "`1000d6`", lambda: dice.distribution("1000d6").mean)


def _beside(expression: str, peer: Callable[[], Any]) -> Row:
    ours, theirs = timed(lambda: dice.distribution(expression)), timed(peer)
    die = theirs.result
    agree = all(
        ours.result.probability(n) == Fraction(w, die.denominator()) for n, w in die.items()
    )
    return faster(f"`{expression}`", ours, theirs, 1, agree)

"""A table's solution, and the value of a chart for it.

Each takes about 10 MB to work out, and a thread keeps that much once it has needed it. So they are
worked out on the pool's few threads, and not on each visitor's own.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from engine import blackjack
from engine.blackjack import Rules, Solution
from engine.pool import Runner

from ...runtime.jobs import quick_answer

Answer = TypeVar("Answer")


def solved(rules: Rules) -> Solution:
    """The best play under some rules."""
    return quick_answer(_solution, rules=rules)


def chart_value(rules: Rules, codes: dict[tuple[str, str], str]) -> float:
    """The expected value of following the basic chart with these codes in it."""
    return quick_answer(_chart_value, rules=rules, codes=codes)


def _solution(rules: Rules) -> Solution:
    return _on_the_pool(partial(blackjack.solution_for, rules))


def _chart_value(rules: Rules, codes: dict[tuple[str, str], str]) -> float:
    return _on_the_pool(partial(blackjack.chart_value, solved(rules), codes))


def _on_the_pool(work: Callable[[], Answer]) -> Answer:
    return Runner(progress=lambda _: None).prepare(work)

"""Pairs, runs and of-a-kinds in one roll."""

from engine import dice

from ...display.figures import figures
from ...display.formats import as_float, one_in, percent
from ...display.tables import table
from ...inputs.links import Link
from ...runtime.jobs import Arguments, quick_answer
from .totals import chance_tile


def summary(link: Link, question: Arguments) -> dice.Patterns:
    """The chances of a pair and of a short run."""
    odds = quick_answer(dice.pattern_odds, **question)
    run = min(3, max(odds.runs))
    figures(
        chance_tile("A pair or better", odds.pairs[1]),
        chance_tile(f"A run of {run}", odds.runs[run]),
        method=odds.method,
        outcome="roll",
    )
    return odds


def detail(link: Link, odds: dice.Patterns) -> None:
    """The chance of every pattern."""
    chances = {f"{n} of a kind": chance for n, chance in odds.of_a_kind.items()}
    chances |= {f"{n} pairs": chance for n, chance in odds.pairs.items() if n > 1}
    chances |= {"Full house": odds.full_house} if odds.full_house else {}
    chances |= {f"Run of {n}": chance for n, chance in odds.runs.items()}
    rows = ((name, as_float(p), one_in(p), str(p)) for name, p in chances.items())
    table("patterns", {"At least": str, "Chance": percent, "Odds": str, "Fraction": str}, rows)

"""Solving push or fold, checked by a separate best reply, and grading real decisions."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from engine import poker
from engine.poker.reviewing import Standing, grades, shoves_in

from .best_replies import checked
from .timing import Row, timed

_CORPUS = Path(__file__).parents[3] / "shared" / "corpus"
_SITES = ("histories/888", "histories/ggpoker", "histories/pokerstars", "more_histories/ignition")
_DECISIONS, _GRADING_SECONDS = 200, 60
_THREE_PAID: dict[str, Any] = {"ante": 0.1, "payouts": (50, 30, 20)}
_TABLES: dict[str, tuple[list[float], dict[str, Any], float, float]] = {
    "Heads-up at 10 bb": ([10, 10], {}, 0.02, 1e-5),
    "Three seats at 10 bb, by ICM": ([10] * 3, _THREE_PAID, 1, 0.005),
    "Nine seats of 3 to 45 bb, by ICM": ([12, 30, 5, 8, 19, 45, 3, 14, 9], _THREE_PAID, 5, 0.005),
    "Nine seats at 10 bb, by ICM": ([10] * 9, _THREE_PAID, 5, 0.005),
    "Nine seats at 2 bb, by ICM": ([2] * 9, _THREE_PAID, 5, 0.005),
    "Nine seats at 4 bb, in chips": ([4] * 9, {"ante": 0.1}, 5, 0.005),
}
"""Each table, the seconds allowed, and the big blinds that a player may still be able to gain."""


def run(slow: bool) -> Iterator[Row]:
    """Every row; the grading of real decisions only if `slow`."""
    poker.push_fold([10] * 3, payouts=[1])  # This loads the tables.
    for job, (stacks, options, seconds, tolerance) in _TABLES.items():
        ours = timed(partial(poker.push_fold, stacks, **options))
        worth = ours.result.table.blind_worth
        stated, found = (
            ours.result.exploitability / worth,
            checked(ours.result).to_gain.max() / worth,
        )
        met = ours.seconds <= seconds and max(stated, found) <= tolerance
        gains = f"{stated:.6f} bb to gain", f"{found:.6f} bb by the check"
        yield Row(job, str(ours), *gains, f"{seconds} s, {tolerance:.5f} bb", met)
    if slow and _CORPUS.exists():
        yield _grading()


def _grading() -> Row:
    files = (file for site in _SITES for file in sorted((_CORPUS / site).iterdir()))
    hands = poker.review({str(file): file.read_bytes() for file in files}).hands
    shoves = shoves_in(enumerate(hands), None).found.values()
    fitting = [each for each in shoves if not each.why_not and each.can_be_solved(Standing())]
    asked = [(each, each.table(Standing())) for each in (2 * fitting)[:_DECISIONS]]
    ours = timed(lambda: list(grades(asked)))
    job = f"Grading {len(asked)} real decisions, of which {min(len(fitting), _DECISIONS)} differ"
    return Row(job, str(ours), "", "", f"{_GRADING_SECONDS} s", ours.seconds <= _GRADING_SECONDS)

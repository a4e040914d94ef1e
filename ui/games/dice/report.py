"""What the page shows of some expressions.

A large roll's exact weights take tens of megabytes, so this small report is cached in their place.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, pairwise
from math import floor
from typing import NamedTuple

import pyarrow as pa

from engine import dice
from engine.dice import Roll, contest_chances
from engine.method import Method
from engine.pool import Progress

from ...display.charts import Point
from ...display.formats import one_in, percent, ratio
from ...display.specs import as_table
from ...display.tables import Row
from .fields import KINDS

MOST_POINTS = 400

_UNSEEN = Fraction(1, 100_000)
_LONG_FRACTION = 10**60


class Outline(NamedTuple):
    """One expression's figures. `chances` are those of the total that is looked up, by kind."""

    expression: str
    low: int
    high: int
    mean: Fraction
    standard_deviation: float
    chances: dict[str, Fraction]
    method: Method
    has_gaps: bool
    is_comparison: bool
    has_fractions: bool  # whether they are short enough for the table's download


class Report(NamedTuple):
    """Some expressions, the total that is looked up, and each pair of them against each other."""

    outlines: list[Outline]
    total: int
    notes: list[str]
    points: list[Point]
    contests: list[Row]


def report(
    texts: Sequence[str], depth: int, dialect: str, total: int | None, kind: str, progress: Progress
) -> Report:
    """With no `total`, the first expression's likeliest is looked up. `kind` is what to chart."""
    rolls = _rolls(texts, depth, dialect, lambda share: progress(share / 2))
    if total is None:
        total = max(rolls[0].items(), key=lambda pair: pair[1])[0]
    outlines, points, contests = [], {}, list[Row]()
    for place, roll in enumerate(rolls):
        chances = {kind: _chance(roll, kind, total) for kind in KINDS}
        spread = roll.low, roll.high, roll.mean, roll.standard_deviation
        shape = not all(roll.weights), roll.is_comparison, _has_fractions(roll)
        outlines.append(Outline(roll.expression, *spread, chances, roll.method, *shape))
        points[roll.expression] = points_of(roll, kind, roll.expression if len(rolls) > 1 else "")
        contests += [
            (f"{roll.expression} against {other.expression}", *contest_chances(roll, other))
            for other in rolls[place + 1 :]
        ]
        progress((1 + (place + 1) / len(rolls)) / 2)
    notes = dict.fromkeys(line for roll in rolls for line in notes_on(roll, depth))
    return Report(outlines, total, list(notes), list(chain(*points.values())), contests)


def every_total(texts: Sequence[str], depth: int, dialect: str, progress: Progress) -> pa.Table:
    """Each total's chances, by column, which takes far less of the cache than rows would."""
    rows = []
    for roll in _rolls(texts, depth, dialect, progress):
        for total in roll.values:
            below, up_to = roll.weight_below(total), roll.weight_below(total + 1)
            weights = dict(zip(KINDS, (up_to - below, roll.total - below, up_to), strict=True))
            row: dict[str, object] = {"total": total, "dice": roll.expression}
            row |= {kind: _share(weight, roll.total) for kind, weight in weights.items()}
            if _has_fractions(roll):
                row |= {f"{k} fraction": str(Fraction(w, roll.total)) for k, w in weights.items()}
            rows.append(row)
    return as_table(rows)


def _has_fractions(roll: Roll) -> bool:
    return roll.total < _LONG_FRACTION


def _rolls(texts: Sequence[str], depth: int, dialect: str, progress: Progress) -> list[Roll]:
    rolls: list[Roll] = []

    def report_part(share: float) -> None:
        progress((len(rolls) + share) / len(texts))

    for text in texts:
        roll = dice.distribution(text, depth=depth, dialect=dialect, progress=report_part)
        rolls.append(roll)
    return rolls


def points_of(roll: Roll, kind: str, series: str) -> list[Point]:
    """The points of a chart of one kind of chance."""
    chances = {total: _chance(roll, kind, total) for total in _charted(roll, kind)}
    return [
        Point(total, float(chance), f"{percent(chance)} {ratio(chance) or one_in(chance)}", series)
        for total, chance in chances.items()
    ]


def _chance(roll: Roll, kind: str, total: int) -> Fraction:
    return {"exactly": roll.probability, "at_least": roll.at_least, "at_most": roll.at_most}[kind](
        total
    )


def notes_on(roll: Roll, depth: int) -> list[str]:
    """How a roll was read, and how much the limit on explosions changes it."""
    share = one_in(roll.cut_off).replace("1 in", "1 roll in") or percent(roll.cut_off)
    cut = f"{roll.expression}: stopping at {depth} explosions changes {share}."
    return [*roll.notes, cut] if roll.cut_off else list(roll.notes)


def _charted(roll: Roll, kind: str) -> list[int]:
    """The totals to draw: without a long thin tail, and evenly thinned if there are still many."""
    totals = roll.values
    if len(totals) > MOST_POINTS // 8:
        least = floor(_UNSEEN * roll.total)
        totals = [
            t
            for t in totals
            if least < roll.weight_below(t + 1) and least < roll.total - roll.weight_below(t)
        ]
    if kind == "exactly":
        return totals[:: len(totals) // MOST_POINTS + 1]
    # The chance of at least or at most a total stays level across totals that cannot come up.
    step = (totals[-1] - totals[0]) // MOST_POINTS + 1
    gaps = [(low, high) for low, high in pairwise(totals) if high - low > 2 * step]
    edges = (edge for low, high in gaps for edge in (low, low + 1, high - 1, high))
    return sorted({*range(totals[0], totals[-1], step), totals[-1], *edges})


def _share(weight: int, total: int) -> float:
    """Without reducing a huge fraction; and no total that can come up is shown as impossible."""
    return 1.0 if weight == total else min(max(weight / total, 1e-300), 1 - 2**-53)

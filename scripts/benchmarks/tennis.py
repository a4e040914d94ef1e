"""One score, and a long match."""

from collections.abc import Iterator

from engine import tennis

from .timing import Row, within

_POINTS = 450
_HOLDS = "SRSRSS;" * 12
_MATCH = f"{_HOLDS}SRRSSRR."  # Twelve holds, and a tiebreak to whoever serves first in it.


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    form = tennis.FORMATS["bo5_adv"]
    points = (_MATCH * 4 + _HOLDS * 2).replace(";", "").replace(".", "")[:_POINTS]
    yield within(200, "Tennis: serves for a chance of the match", tennis.serves_for, 0.8, form)
    yield within(5, "Tennis: one score, best of five", tennis.match_odds, 0.65, 0.6, form)
    yield within(
        100, f"Tennis: a match of {_POINTS} points", tennis.replay, points, 0.65, 0.6, form
    )

"""What a rack will look like, with no dictionary."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ..distribution import Distribution
from ..method import Method
from .tiles import BLANK, TILES, VALUES, VOWELS, Position, read_position


@dataclass(frozen=True)
class RackOdds:
    """The rack once it is filled, kept tiles included."""

    unseen: dict[str, int]
    drawn: int
    tiles: dict[str, Fraction]  # the chance of holding at least one
    vowels: Distribution
    duplicates: Distribution  # letters beyond the first of each kind
    face_value: Distribution
    q_without_u: Fraction
    method: Method


def rack_odds(keep: str = "", seen: str = "", *, opponent: int = 0) -> RackOdds:
    """The rack after drawing to some kept tiles; by default, an opening rack.

    >>> rack_odds().tiles["Q"]
    Fraction(7, 100)
    """
    position = read_position(keep, seen, opponent)
    kept = int(position.held.sum())
    drawn, left = position.drawn(kept), int(position.unseen.sum())
    counts = zip(TILES, position.held.tolist(), position.unseen.tolist(), strict=True)
    q, u = map(TILES.index, "QU")
    return RackOdds(
        dict(zip(TILES, position.unseen.tolist(), strict=True)),
        drawn,
        {
            t: 1 - Fraction(comb(left - n, drawn) * (not own), comb(left, drawn))
            for t, own, n in counts
        },
        _summed(position, drawn, lambda tile, n: n * (TILES[tile] in VOWELS)),
        _summed(position, drawn, lambda tile, n: max(n - 1, 0) * (tile != BLANK)),
        _summed(position, drawn, lambda tile, n: n * VALUES[tile]),
        _summed(position, drawn, lambda tile, n: n * (tile == q) - n * (tile == u)).probability(1),
        position.method(kept),
    )


def _summed(position: Position, drawn: int, worth: Callable[[int, int], int]) -> Distribution:
    """The sum over tiles of the `worth` of holding so many of each."""
    ways = Counter({(0, 0): 1})
    for tile, (own, left) in enumerate(
        zip(position.held.tolist(), position.unseen.tolist(), strict=True)
    ):
        before, ways = ways, Counter()
        for (taken, total), count in before.items():
            for more in range(min(left, drawn - taken) + 1):
                ways[taken + more, total + worth(tile, own + more)] += count * comb(left, more)
    return Distribution.of({total: n for (taken, total), n in ways.items() if taken == drawn})

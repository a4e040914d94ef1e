"""Catan and Monopoly, at their largest ordinary questions."""

from collections.abc import Iterator
from functools import partial

from engine import catan, monopoly

from .timing import Row, within

_SPREAD = "s 2 wood 3 brick 4 sheep; s 5 wheat 12 ore 11 wood; s 10 brick 9 sheep"
_HOLDINGS = (
    "brown 1, light blue 2, pink 3, orange hotel, utilities; red 1, yellow 2, green hotel, "
    "blue 3, railroads"
)
_CHANGED = monopoly.Rules(jail="stay")


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    yield within(
        200, "Catan: cards over 200 rolls", lambda: catan.production(_SPREAD).cards(200).mean
    )
    for build in ("road and settlement", "city", "development card"):
        job = f"Catan: rolls to a {build}, with trades"
        yield within(200, job, catan.rolls_to_afford, _SPREAD, build)
        job = f"Catan: all 1,359 openings, for a {build}"
        yield within(2000, job, catan.rank_openings, 0, build)
    ranked = partial(catan.rank_next_buildings, 0, "road and settlement", "s13 s35")
    yield within(2000, "Catan: every next building, with its roads", ranked)
    yield within(200, "Monopoly: landing odds, solved", monopoly.landing_odds, _CHANGED)
    every_set = "brown, light blue, pink, orange, red, yellow, green, dark blue"
    yield within(200, "Monopoly: building on every set", monopoly.best_build, every_set, 5000)
    yield within(200, "Monopoly: every payback", monopoly.investments, _CHANGED)
    yield within(200, "Monopoly: 20 turns on a full board", monopoly.outlook, 0, 20, _HOLDINGS)

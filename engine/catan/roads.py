"""Roads on the board, and how many more it takes to reach each corner."""

import re
from collections.abc import Collection, Iterable
from typing import TypeAlias

from ..errors import InputError, bounded_text
from ..wording import quote
from .grid import NEIGHBOURS
from .notation import MAX_TEXT

Edge: TypeAlias = tuple[int, int]
"""Two neighbouring corners, the lower first."""

EDGES = sorted((at, other) for at, near in enumerate(NEIGHBOURS) for other in near if at < other)

_ROAD = re.compile(r"([0-9]{1,2})-([0-9]{1,2})")


def read_roads(text: str) -> set[Edge]:
    """The edges in text such as `13-18 18-24`."""
    roads = set()
    for word in bounded_text(text, "Roads", limit=MAX_TEXT).replace(",", " ").split():
        found = _ROAD.fullmatch(word)
        if not found or (edge := _edge(int(found[1]), int(found[2]))) not in EDGES:
            raise InputError(
                f"{quote(word)} is not a road. Give two neighbouring corners, such as 13-18."
            )
        roads.add(edge)
    return roads


def written_roads(roads: Iterable[Edge]) -> str:
    """The reverse of `read_roads`."""
    return " ".join(f"{start}-{end}" for start, end in sorted(roads))


def distances(
    starts: Iterable[int], rivals: Collection[int], closed: Collection[Edge]
) -> dict[int, int]:
    """The fewest edges to each corner, going round the opponents' buildings and `closed` edges."""
    steps = {corner: 0 for corner in starts if corner not in rivals}
    reached = list(steps)
    for corner in reached:
        for onward in _onward(corner, closed):
            if onward not in steps and onward not in rivals:
                steps[onward] = steps[corner] + 1
                reached.append(onward)
    return steps


def stray_roads(owned: Collection[int], roads: Collection[Edge]) -> set[Edge]:
    """The roads that no chain of a player's roads joins to one of their buildings."""
    reached = distances(owned, (), set(EDGES).difference(roads))
    return {road for road in roads if road[0] not in reached}


def roads_to_buy(
    owned: Collection[int], roads: Collection[Edge], rivals: Collection[int], closed: set[Edge]
) -> dict[int, int]:
    """The fewest new roads that join each corner to a player's buildings and roads.

    Every building has a road. If none is given, it is taken to lead the way that is wanted.
    """
    joined = {corner for road in roads for corner in road}
    one_away = (
        near for corner in owned if corner not in joined for near in _onward(corner, closed)
    )
    return distances([*owned, *joined, *one_away], rivals, closed)


def _onward(corner: int, closed: Collection[Edge]) -> list[int]:
    return [other for other in NEIGHBOURS[corner] if _edge(corner, other) not in closed]


def _edge(one: int, other: int) -> Edge:
    return min(one, other), max(one, other)

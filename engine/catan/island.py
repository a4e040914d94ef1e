"""A board: its land and ports, how to change them, and how it is written."""

import random
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from ..errors import InputError, blaming, bounded_text
from ..wording import quote
from .grid import CENTRES, COAST, CORNERS, HEXES_AT, INNER_RING, MIDDLE, NEIGHBOURS, SHORE
from .notation import MAX_TEXT, RESOURCES, WAYS, Hex, resource_of, take_hex, words_of

_PORT_EDGES = {False: (1, 4, 7, 11, 14, 17, 21, 24, 27), True: (-1, 2, 6, 9, 12, 16, 19, 22, 26)}
"""The coast's edges that have ports, clockwise from the west, by whether the frame is turned.

The pattern repeats every third of a turn, so a frame has only these two. In the rulebook's picture,
a port lies due east. Once the frame is turned by a sixth, one lies due west.
"""
_TURNED = "turned"

ANY = "3:1"
TERRAIN = [*RESOURCES * 3, "wood", "sheep", "wheat"]
NUMBERS = [2, 12, *(3, 4, 5, 6, 8, 9, 10, 11) * 2]
PORTS = [*RESOURCES, *[ANY] * 4]
_SPIRAL = (5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11)
"""The numbers on the tokens lettered A to R."""

_PIECE = re.compile(r"([sc])([0-9]{1,2})")


@dataclass(frozen=True)
class Island:
    """The land, and the frame around it."""

    hexes: tuple[Hex | None, ...]  # row by row, with None for a desert
    ports: tuple[str, ...]  # a resource or ANY, clockwise from the west
    turned: bool = False  # whether a port lies due west, rather than due east

    def __str__(self) -> str:
        hexes = (f"{h.number} {h.resource}" if h else "desert" for h in self.hexes)
        frame = f"; {_TURNED}" if self.turned else ""
        return f"{', '.join(hexes)}; {', '.join(self.ports)}{frame}"

    @property
    def port_corners(self) -> list[tuple[int, int]]:
        """The two corners of each port, in clockwise order."""
        return [(SHORE[at], SHORE[at + 1]) for at in _PORT_EDGES[self.turned]]

    def pips(self, corner: int, robber: int | None) -> int:
        """The cards that a settlement there gets in 36 rolls."""
        paying = (self.hexes[place] for place in HEXES_AT[corner] if place != robber)
        return sum(WAYS[tile.number] for tile in paying if tile)

    def described(self, corner: int, robber: int | None, between: str = " ") -> str:
        """A corner's hexes and port, as a building's text has them."""
        words = []
        for place in HEXES_AT[corner]:
            tile, blocked = self.hexes[place], " blocked" if place == robber else ""
            words.append(f"{tile.number} {tile.resource}{blocked}" if tile else "desert")
        ports = zip(self.ports, self.port_corners, strict=True)
        return between.join(words + [f"port {kind}" for kind, pair in ports if corner in pair])

    def buildings(self, pieces: Mapping[int, str], robber: int | None) -> str:
        """The text of some pieces on this board."""
        return "; ".join(
            f"{kind} {self.described(corner, robber)}" for corner, kind in pieces.items()
        )

    def painted(self, place: int, terrain: str) -> "Island":
        """The board with one hex's terrain changed. What was a desert takes a spare number."""
        old, used = self.hexes[place], Counter(tile.number for tile in self.hexes if tile)
        number = old.number if old else next(iter(Counter(NUMBERS) - used), NUMBERS[0])
        return self._with_hex(place, None if terrain == "desert" else Hex(number, terrain))

    def numbered(self, place: int, number: int) -> "Island":
        """The board with one hex's number changed. A desert has none."""
        tile = self.hexes[place]
        return self._with_hex(place, tile and tile._replace(number=number))

    def with_port(self, place: int, kind: str) -> "Island":
        """The board with one port changed."""
        return replace(self, ports=(*self.ports[:place], kind, *self.ports[place + 1 :]))

    def with_frame_turned(self, sixths: int = 1) -> "Island":
        """The board with its frame, and so every port, turned clockwise around the land."""
        island = self
        for _ in range(sixths):
            # This many ports come round to the west, or past it.
            passing = 1 if island.turned else 2
            ports = island.ports[-passing:] + island.ports[:-passing]
            island = replace(island, ports=ports, turned=not island.turned)
        return island

    def spiralled(self, start: int, *, clockwise: bool = False) -> "Island":
        """The board with its lettered tokens laid inwards from the coast, skipping deserts."""
        at, turn = COAST.index(start), -1 if clockwise else 1
        rings = (COAST, at), (INNER_RING, (at + clockwise) // 2), ([MIDDLE], 0)
        order = (
            ring[(first + turn * step) % len(ring)]
            for ring, first in rings
            for step in range(len(ring))
        )
        island, land = self, [place for place in order if self.hexes[place]]
        for place, number in zip(land, _SPIRAL, strict=False):
            island = island.numbered(place, number)
        return island

    def odd_pieces(self) -> list[str]:
        """What the board has more of than the box does, which suggests a slip in copying it."""
        terrain = Counter(tile.resource if tile else "desert" for tile in self.hexes)
        numbers = Counter(tile.number for tile in self.hexes if tile)
        return [
            *(f"{name} hexes" for name in terrain - Counter([*TERRAIN, "desert"])),
            *(f"{number}s" for number in sorted(numbers - Counter(NUMBERS))),
            *(f"{kind} ports" for kind in Counter(self.ports) - Counter(PORTS)),
        ]

    def _with_hex(self, place: int, tile: Hex | None) -> "Island":
        return replace(self, hexes=(*self.hexes[:place], tile, *self.hexes[place + 1 :]))


def random_island(seed: int) -> Island:
    """The standard pieces, shuffled until no two red numbers touch."""
    rng = random.Random(seed)

    def shuffled(items: list[Any]) -> list[Any]:
        # Only `random()` gives the same numbers in every version of Python.
        return sorted(items, key=lambda _: rng.random())

    while True:
        hexes = shuffled([*map(Hex, shuffled(NUMBERS), TERRAIN), None])
        red = [tile is not None and tile.number in (6, 8) for tile in hexes]
        if not any(red[a] and red[b] for near in HEXES_AT for a, b in combinations(near, 2)):
            return Island(tuple(hexes), tuple(shuffled(PORTS)))


def read_island(text: str) -> Island:
    """The reverse of `str()`."""
    with blaming("board"):
        land, _, sea = bounded_text(text, "A board", limit=MAX_TEXT).partition(";")
        words, hexes = words_of(land, "A board"), list[Hex | None]()
        while words:
            hexes.append(None if words[0] == "desert" and words.pop(0) else take_hex(words))
        sea, _, frame = sea.partition(";")
        ports = [word if word == ANY else resource_of(word) for word in words_of(sea, "A board")]
        if (turned := words_of(frame, "A board")) not in ([], [_TURNED]):
            raise InputError(
                f"{quote(frame)} cannot follow the ports. Write {_TURNED} if a port lies due west."
            )
        if (len(hexes), len(ports)) != (len(CENTRES), len(PORTS)):
            raise InputError(
                f"A board has 19 hexes, a semicolon and 9 ports; this has {len(hexes)} and "
                f"{len(ports)}."
            )
    return Island(tuple(hexes), tuple(ports), bool(turned))


def read_pieces(text: str) -> dict[int, str]:
    """Kinds of building by corner, from text such as `s12 c30`. The distance rule has to hold."""
    pieces: dict[int, str] = {}
    for word in text.split():
        if not (found := _PIECE.fullmatch(word)) or int(found[2]) >= len(CORNERS):
            raise InputError(f"{quote(word)} is not s or c and a corner from 0 to 53.")
        if not NEIGHBOURS[int(found[2])].isdisjoint(pieces):
            raise InputError(f"{quote(word)} is next to another building. Leave a corner between.")
        pieces[int(found[2])] = "settlement" if found[1] == "s" else "city"
    return pieces

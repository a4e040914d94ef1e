"""Where the 19 hexes and their corners lie."""

from math import atan2, tau

# A step is half a hex across, or half an edge down, so every point has whole coordinates.
CENTRES = [(2 * at - (4 - abs(row)), 3 * row) for row in range(-2, 3) for at in range(5 - abs(row))]
AROUND = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
CORNERS = sorted({(x + dx, y + dy) for x, y in CENTRES for dx, dy in AROUND}, key=lambda c: c[::-1])
HEXES_AT = [
    [h for h, (x, y) in enumerate(CENTRES) if (cx - x, cy - y) in AROUND] for cx, cy in CORNERS
]
NEIGHBOURS = [
    {n for n, (x, y) in enumerate(CORNERS) if (cx - x, cy - y) in AROUND} for cx, cy in CORNERS
]

SHORE = sorted(
    (corner for corner, hexes in enumerate(HEXES_AT) if len(hexes) < 3),
    key=lambda corner: atan2(CORNERS[corner][1], 3**0.5 * CORNERS[corner][0]),
)
"""The corners that touch the sea, clockwise from the west."""

MIDDLE = CENTRES.index((0, 0))


def _ring(steps: int) -> list[int]:
    """The hexes so many steps from the middle, anticlockwise from the one due east."""
    across = {place: (x, y // 3) for place, (x, y) in enumerate(CENTRES)}
    ring = (p for p, (x, y) in across.items() if max(abs(y), (abs(x) + abs(y)) // 2) == steps)
    return sorted(ring, key=lambda place: atan2(-across[place][1], across[place][0]) % tau)


INNER_RING, COAST = _ring(1), _ring(2)

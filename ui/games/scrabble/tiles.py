"""Tiles, drawn."""

from collections import Counter
from collections.abc import Iterable

from engine.scrabble import TILES, VALUES

from ...display import pieces


def rack_html(rack: str, kept: str | None = None) -> str:
    """Checked tiles with their values. Those not `kept` are faded."""
    left, drawn = Counter(rack if kept is None else kept), []
    for tile in rack:
        left[tile] -= 1
        drawn.append((tile, VALUES[TILES.index(tile)], left[tile] < 0))
    return _html(drawn, f"Tiles: {' '.join(rack)}")


def unseen_html(unseen: dict[str, int]) -> str:
    """Every tile, with how many are unseen."""
    label = ", ".join(f"{count} {tile}" for tile, count in unseen.items() if count)
    return _html(((tile, count, not count) for tile, count in unseen.items()), f"Unseen: {label}")


def _html(tiles: Iterable[tuple[str, int, bool]], label: str) -> str:
    faces = "".join(pieces.tile(tile, number, faded=faded) for tile, number, faded in tiles)
    return f'<div class="tiles" role="img" aria-label="{label}">{faces}</div>'

"""Showing a rack, the unseen tiles and the end of the bag."""

from collections import Counter
from collections.abc import Iterable

import streamlit as st

from engine.scrabble import RACK, TILES, VALUES, read_position

from ...display import pieces
from ...display.formats import quantity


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


def warn_of_a_short_bag(held: str, seen: str) -> None:
    """Say so if the bag is too low to refill every leave."""
    if (left := read_position(held, seen, RACK).in_bag) < RACK:
        bag = f"has only {quantity(left, 'tile')}" if left else "is empty"
        st.warning(
            f"Your opponent holds up to seven of the unseen tiles, so the bag {bag}. A leave "
            "that it cannot refill to seven tiles has no chance of a bingo."
        )


def _html(tiles: Iterable[tuple[str, int, bool]], label: str) -> str:
    faces = "".join(pieces.tile(tile, number, faded=faded) for tile, number, faded in tiles)
    return f'<div class="tiles" role="img" aria-label="{label}">{faces}</div>'

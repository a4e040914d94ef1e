"""Changing the board to match the one on the table."""

from dataclasses import replace

from engine.catan import ANY, CENTRES, COAST, RESOURCES, TOTALS, Island, random_island, read_island
from engine.wording import listed

from ...inputs.links import Link
from .fields import SIDES
from .picture import COLOURS, Scene

_BRUSHES = {name: name.capitalize() for name in RESOURCES} | {"desert": "Desert, or 3:1"}
_HINTS = {
    "numbers": "Tap the numbers in order. Each goes on the outlined hex, row by row. Tap a hex to "
    "move the outline there.",
    "spiral": "Tap the hex on the coast that has the token lettered A, which is a 5. Tap it again "
    "if the letters run clockwise.",
}
_PAINTING = (
    "Turn the frame until its ports lie as you see them from your seat. Choose a terrain, and tap "
    "every hex and port that has it. Choose Desert for the 3:1 ports. Then enter the numbers in "
    "order, or lay the standard spiral."
)


def island_of(link: Link) -> Island:
    """The board as edited, or else the seed's."""
    return read_island(link["board"]) if link["board"].strip() else seeded(link)


def seeded(link: Link) -> Island:
    """The seed's board, with its frame as the visitor has turned it."""
    return random_island(link["seed"]).with_frame_turned(link["frame"])


def scene(link: Link, built: Scene) -> Scene:
    """The board with its hexes and ports open to taps."""
    hexes = COAST if link["brush"] == "spiral" else range(len(CENTRES))
    cursor = _land_from(built.island, link["cursor"]) if link["brush"] == "numbers" else None
    return replace(built, hexes=hexes, ports=True, cursor=cursor)


def palette(link: Link) -> str:
    """The brushes and numbers. They are in the picture so that no quick tap is lost."""

    def brush(name: str, label: str) -> str:
        style = f'style="background:{COLOURS.get(name, "#fff")}"'
        pressed = str(link["brush"] == name).lower()
        return f'<b data-pick="brush {name}" aria-pressed="{pressed}" {style}>{label}</b>'

    rows = (
        [brush(name, label) for name, label in _BRUSHES.items()],
        [
            '<b data-pick="frame turn">Turn the frame</b>',
            brush("numbers", "Numbers in order"),
            brush("spiral", "Standard spiral"),
        ],
        [f'<b data-pick="number {number}">{number}</b>' for number in TOTALS],
    )
    return "".join(f'<div class="palette">{"".join(row)}</div>' for row in rows)


def hint(link: Link, island: Island) -> str:
    """What to tap next, and any sign of a slip."""
    words = _HINTS.get(link["brush"], _PAINTING)
    if odd := island.odd_pieces():
        words += f" This board has more {listed(odd)} than the standard game."
    return words


def tap(link: Link, target: str, value: str) -> None:
    """Act on a tap on a brush, the frame, a number, a port or a hex."""
    island, brush = island_of(link), link["brush"]
    if target == "brush":
        link["brush"], link["cursor"] = value, 0
    elif target == "frame":
        _turn_frame(link, island)
    elif target == "hex" and brush == "numbers":
        link["cursor"] = int(value)
    elif target == "number":
        place = _land_from(island, link["cursor"] if brush == "numbers" else 0)
        link["brush"], link["cursor"] = "numbers", place + 1
        link["board"] = str(island.numbered(place, int(value)))
    elif target == "port":
        if brush in _BRUSHES:  # A tap that just misses a hex's number must not change a port.
            kind = brush if brush in RESOURCES else ANY
            link["board"] = str(island.with_port(int(value), kind))
    elif brush != "spiral":
        link["board"] = str(island.painted(int(value), brush))
    elif int(value) in COAST:
        again = island.spiralled(int(value)) == island
        link["board"] = str(island.spiralled(int(value), clockwise=again))


def _turn_frame(link: Link, island: Island) -> None:
    """A board's text says how its own frame lies, so `frame` is for the seed's board alone."""
    if link["board"].strip():
        link["board"] = str(island.with_frame_turned())
    else:
        link["frame"] = (link["frame"] + 1) % SIDES


def _land_from(island: Island, place: int) -> int:
    """The first hex from there on that takes a number, going round to the top after the last."""
    places = [*range(place, len(CENTRES)), *range(place)]
    return next((at for at in places if island.hexes[at]), 0)

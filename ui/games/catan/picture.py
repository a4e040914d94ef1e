"""The island, as a picture whose corners, hexes or ports can be tapped."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from math import hypot

from engine.catan import ANY, AROUND, CENTRES, CORNERS, EDGES, WAYS, Edge, Island

from .labels import mean_rolls

COLOURS = {
    **{"wood": "#5da662", "brick": "#dd8a5b", "sheep": "#c0e384"},
    **{"wheat": "#f3d055", "ore": "#b3b9c4", "desert": "#e9dcc0"},
}
OWNERS = {"a": ("A", "#14201d"), "b": ("B", "#0b4fd6"), "rivals": ("×", "#b01818")}
"""By the input that holds their pieces: the mark on each piece, and its colour."""

_ACROSS, _DOWN, _OFFSHORE = 34.64, 20, 25
_SHAPES = {"settlement": "M-10 10V-4L0-14 10-4V10Z", "city": "M-14 11V-8L-6-17 2-8H14V11Z"}
_OWNER_NAMES = {"a": "A's", "b": "B's", "rivals": "An opponent's"}
_DOT = '<circle class="dot" r="3.5"/>'


@dataclass(frozen=True)
class Scene:
    """What is on the board, and what can be tapped."""

    island: Island
    pieces: Mapping[str, Mapping[int, str]]  # by owner, and then by corner
    roads: Mapping[Edge, str]  # the owner of each
    robber: int | None = None
    corners: Collection[int] = ()  # those that can be tapped
    hexes: Collection[int] = ()
    ports: bool = False
    edges: bool = False
    waits: Mapping[int, float] = field(default_factory=dict)  # the heat map, in rolls
    best: tuple[int, ...] = ()  # the quickest choice's corners, in order
    cursor: int | None = None  # the hex that the next number goes on


def island_svg(scene: Scene) -> str:
    """The picture."""
    layers = _ports, _hexes, _roads, _corners, _names
    parts = "".join(part for layer in layers for part in layer(scene))
    box = 'viewBox="-216 -192 432 384"'
    return f'<svg class="island" {box} role="group" aria-label="Board">{parts}</svg>'


def _at(x: float, y: float) -> str:
    return f'transform="translate({_ACROSS * x:.1f} {_DOWN * y:.1f})"'


def _point(corner: int) -> tuple[float, float]:
    return _ACROSS * CORNERS[corner][0], _DOWN * CORNERS[corner][1]


def _outline(scale: float = 1) -> str:
    return " ".join(f"{scale * _ACROSS * dx:.1f},{scale * _DOWN * dy:.1f}" for dx, dy in AROUND)


def _hexes(scene: Scene) -> Iterator[str]:
    outline = _outline()
    for place, (tile, centre) in enumerate(zip(scene.island.hexes, CENTRES, strict=True)):
        name, number = (tile.resource, tile.number) if tile else ("desert", 0)
        label = f"Hex {number or ''} {name}"
        pick = f'data-pick="hex {place}" aria-label="{label}"' if place in scene.hexes else ""
        cursor = f'<polygon class="cursor" points="{_outline(0.92)}"/>'
        yield (
            f'<g {_at(*centre)} {pick}><polygon points="{outline}" fill="{COLOURS[name]}"/>'
            f"{_token(number, place == scene.robber)}{cursor if place == scene.cursor else ''}</g>"
        )


def _names(scene: Scene) -> Iterator[str]:
    """These are drawn last, each on a patch of its hex's colour, so that no piece hides one."""
    for tile, centre in zip(scene.island.hexes, CENTRES, strict=True):
        name = tile.resource if tile else "desert"
        yield f'<text class="name" {_at(*centre)} y="18" stroke="{COLOURS[name]}">{name}</text>'


def _token(number: int, robbed: bool) -> str:
    """A number with its pips, as on the cardboard."""
    if not (number or robbed):
        return ""
    kind = "robbed" if robbed else "red" if number in (6, 8) else ""
    pips = f'<text y="4" font-size="9">{"•" * WAYS.get(number, 0)}</text>'
    return (
        f'<g class="token {kind}"><circle cy="-5" r="16"/>'
        f'<text y="-8" font-size="17">{number or ""}</text>{pips}</g>'
    )


def _ports(scene: Scene) -> Iterator[str]:
    island = scene.island
    for place, (kind, pair) in enumerate(zip(island.ports, island.port_corners, strict=True)):
        (ax, ay), (bx, by) = map(_point, pair)
        outwards = _OFFSHORE / hypot(bx - ax, by - ay)  # The corners are in clockwise order.
        x, y = (ax + bx) / 2 + (by - ay) * outwards, (ay + by) / 2 - (bx - ax) * outwards
        pick = f'data-pick="port {place}" aria-label="Port {kind}"' if scene.ports else ""
        words = f'<text font-size="12">{kind}</text>'
        if kind != ANY:
            words = (
                f'<text y="-5" font-size="10">2:1</text><text y="5" font-size="10">{kind}</text>'
            )
        yield (
            f'<path class="pier" d="M{ax:.0f} {ay:.0f}L{x:.0f} {y:.0f}L{bx:.0f} {by:.0f}"/>'
            f'<g transform="translate({x:.0f} {y:.0f})" {pick}><circle r="24" fill="#0000"/>'
            f'<rect x="-17" y="-12" width="34" height="24" rx="5" '
            f'fill="{COLOURS.get(kind, "#fff")}"/>{words}</g>'
        )


def _roads(scene: Scene) -> Iterator[str]:
    """An opponent's road is dashed, so that colour is not all that tells it from the visitor's."""
    for edge in EDGES if scene.edges else scene.roads:
        (ax, ay), (bx, by) = map(_point, edge)
        line, owner = f'd="M{ax:.0f} {ay:.0f}L{bx:.0f} {by:.0f}"', scene.roads.get(edge)
        road = ""
        if owner:
            dashes = 'stroke-dasharray="6 3"' if owner == "rivals" else ""
            road = f'<path {line} stroke="#fff" stroke-width="9"/>'
            road += f'<path {line} stroke="{OWNERS[owner][1]}" stroke-width="6" {dashes}/>'
        if scene.edges:
            name = f"{_OWNER_NAMES[owner]} road" if owner else "Edge"
            start, end = (scene.island.described(corner, None) for corner in edge)
            yield (
                f'<g data-pick="edge {edge[0]}-{edge[1]}" aria-label="{name}: {start} to {end}">'
                f'<circle cx="{(ax + bx) / 2:.0f}" cy="{(ay + by) / 2:.0f}" r="17" fill="#0000"/>'
                f"{road}</g>"
            )
        else:
            yield f'<g pointer-events="none">{road}</g>'


def _corners(scene: Scene) -> Iterator[str]:
    order = sorted(scene.waits.values())
    for corner, point in enumerate(CORNERS):
        owners = {owner: own[corner] for owner, own in scene.pieces.items() if corner in own}
        label = ", ".join(f"{_OWNER_NAMES[owner]} {kind}" for owner, kind in owners.items())
        label = f"{label or 'Corner'}: {scene.island.described(corner, scene.robber)}"
        marks = "".join(_pieces(owners))
        if corner in scene.waits:
            label += f"; {mean_rolls(scene.waits[corner])} rolls at best"
            marks = marks or _heat(order.index(scene.waits[corner]) / len(order))
        if corner in scene.best:
            number = scene.best.index(corner) + 1 if len(scene.best) > 1 else "★"
            marks += '<circle class="best" r="14.5"/>'
            marks += "" if owners else f'<text class="light" font-size="13">{number}</text>'
        if corner in scene.corners:
            yield (
                f'<g {_at(*point)} data-pick="{corner}" aria-label="{label}"><title>{label}</title>'
                f'<circle r="20" fill="#0000"/>{marks or _DOT}</g>'
            )
        else:  # Even if it is empty, so that each corner keeps its element under a finger.
            yield f'<g {_at(*point)} pointer-events="none">{marks}</g>'


def _pieces(owners: Mapping[str, str]) -> Iterator[str]:
    """Two placements on one corner stand side by side."""
    for place, (owner, kind) in enumerate(owners.items()):
        mark, colour = OWNERS[owner]
        yield (
            f'<g transform="translate({16 * place - 8 * (len(owners) - 1)})">'
            f'<path d="{_SHAPES[kind]}" fill="{colour}" stroke="#fff" stroke-width="1.5"/>'
            f'<text class="light" y="1" font-size="12">{mark}</text></g>'
        )


def _heat(slower: float) -> str:
    """A diamond, which is larger and darker the fewer corners are quicker."""
    size = 12 - 7.5 * slower**0.6
    return (
        f'<path class="heat" d="M0-{size:.1f}L{size:.1f} 0 0 {size:.1f}-{size:.1f} 0Z" '
        f'fill="hsl(280 70% {26 + 68 * slower**0.8:.0f}%)"/>'
    )

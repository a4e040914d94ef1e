"""The board on the page, and building on it."""

import secrets
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from engine import catan
from engine.catan import Edge, Island
from engine.errors import blaming

from ...inputs import controls
from ...inputs.editors import clickable
from ...inputs.links import Link
from ...inputs.refusals import REFUSALS
from . import copying, settling
from .fields import MAX_SEED, TOOLS
from .picture import OWNERS, Scene, island_svg

_HINTS = {
    "a": "Tap a corner for a settlement, again for a city, and again to clear it.",
    "b": "B is another placement, to compare with A. It may use the same corners.",
    "rivals": "Tap the corners where your opponents have built. Nobody can build next to them.",
    "roads": "Tap an edge for one of A's roads, again for an opponent's, and again to clear it. "
    "Roads count when your next building is ranked.",
    "robber": "Tap a hex to block it, and again to free it.",
}
_EXAMPLE = " The two settlements are an example, and go when you place one or change the board."
_ROADS = {"a": "roads", "rivals": "their_roads"}
_HEAT = " The larger and darker a diamond, the quicker that corner. The quickest choice is ringed."


def draw(link: Link) -> None:
    """The tools and the board."""
    tool = link["tool"]
    controls.switch(link, "tool", "Tool", TOOLS, label_visibility="collapsed")
    picture, caption = st.container(), st.container()
    _other_boards(link)
    island = copying.island_of(link)
    with caption:
        scene = _scene(link, island)
        words = copying.hint(link, island) if tool == "edit" else _HINTS[tool]
        words += _EXAMPLE if _shows_example(link) else ""
        st.caption(words + (_HEAT if scene.waits else ""))
    with picture:
        markup = island_svg(scene) + (copying.palette(link) if tool == "edit" else "")
        clickable(link, "island", markup, lambda pick: _tap(link, tool, pick))


def _other_boards(link: Link) -> None:
    with st.container(horizontal=True):
        st.button("Clear my pieces", on_click=_clear, args=(link, "on_a", "on_b", "roads"))
        st.button("Clear the opponents'", on_click=_clear, args=(link, "on_rivals", "their_roads"))
        if link["discarded"]:
            st.button("Bring back my board", on_click=_bring_back, args=(link,))
    edited = bool(link["board"].strip())
    with controls.fold(link, "Another board, or its text"):
        with controls.row(link, "seed"):
            controls.whole(link, "seed", "Seed", disabled=edited)
            st.button("Shuffle", on_click=_shuffle, args=(link,), disabled=edited)
        label = "Hexes row by row, then ports clockwise from the west"
        controls.text_area(link, "board", label, str(copying.seeded(link)))
        st.button("Discard my board", on_click=_discard, args=(link,), disabled=not edited)


def _pieces(link: Link) -> dict[str, dict[int, str]]:
    with blaming("board"):
        return {owner: catan.read_pieces(link[f"on_{owner}"]) for owner in OWNERS}


def _roads(link: Link) -> dict[Edge, str]:
    with blaming("board"):
        return {
            edge: owner for owner, name in _ROADS.items() for edge in catan.read_roads(link[name])
        }


def _shows_example(link: Link) -> bool:
    """Whether A's settlements are still the example's, which a change of board would clear."""
    return "on_a" in link.store.outgrown("board")


def as_built(link: Link, island: Island) -> Scene:
    """The board with every piece on it. Pieces that cannot be read are refused."""
    return Scene(island, _pieces(link), _roads(link), link["robber"])


def _scene(link: Link, island: Island) -> Scene:
    tool = link["tool"]
    scene = replace(as_built(link, island), edges=tool == "roads")
    if tool == "edit":
        return copying.scene(link, scene)
    if tool == "robber":
        scene = replace(scene, hexes=range(len(catan.CENTRES)))
    elif tool in OWNERS:
        scene = replace(scene, corners=_open_corners(link, tool))
    if link["view"] == "settle":
        with suppress(*REFUSALS):  # The answer reports it.
            waits, best = settling.heat(link)
            scene = replace(scene, waits=waits, best=best)
    return scene


def _open_corners(link: Link, owner: str) -> set[int]:
    """The owner's corners, and those that the distance rule leaves. The example blocks none."""
    pieces = _pieces(link)
    if _shows_example(link):
        pieces["a"] = {}
    built = {*pieces["rivals"], *pieces[owner], *(pieces["a"] if owner == "rivals" else ())}
    free = (at for at in range(len(catan.CORNERS)) if built.isdisjoint({at, *catan.NEIGHBOURS[at]}))
    return {*free, *pieces[owner]}


def _tap(link: Link, tool: str, pick: str) -> None:
    target, _, value = pick.rpartition(" ")
    if tool == "edit" and target not in ("", "edge"):
        copying.tap(link, target, value)
    elif tool == "robber" and target == "hex":
        link["robber"] = None if link["robber"] == int(value) else int(value)
    elif tool == "roads" and target == "edge":
        _tap_edge(link, *catan.read_roads(value))
    elif tool in OWNERS and not target and int(value) in _open_corners(link, tool):
        _tap_corner(link, tool, int(value))


def _tap_corner(link: Link, owner: str, corner: int) -> None:
    own = _pieces(link)[owner]
    if owner == "a" and corner not in own and _shows_example(link):
        own = {}
    after = {"": "settlement", "settlement": "" if owner == "rivals" else "city", "city": ""}
    own[corner] = after[own.get(corner, "")]
    link[f"on_{owner}"] = " ".join(f"{kind[0]}{at}" for at, kind in own.items() if kind)


def _tap_edge(link: Link, edge: Edge) -> None:
    roads = _roads(link)
    roads[edge] = {"": "a", "a": "rivals", "rivals": ""}[roads.get(edge, "")]
    for owner, name in _ROADS.items():
        link[name] = catan.written_roads(each for each in roads if roads[each] == owner)


def _discard(link: Link) -> None:
    link["discarded"], link["board"] = link["board"], ""


def _bring_back(link: Link) -> None:
    link["board"], link["discarded"] = link["discarded"], link["board"].strip() or None


def _shuffle(link: Link) -> None:
    link["seed"] = secrets.randbelow(MAX_SEED)


def _clear(link: Link, *names: str) -> None:
    for name in names:
        link[name] = ""

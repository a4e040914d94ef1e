"""Where to settle: every choice on the board, quickest first."""

from collections.abc import Iterator
from typing import NamedTuple

import streamlit as st

from engine import catan
from engine.catan import Edge, Island, Option, Ranking

from ...display.figures import Tile, figures
from ...display.formats import quantity
from ...display.tables import Columns, Row, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from .copying import island_of
from .fields import STAGES
from .labels import BUILDS, mean_rolls

_SHOWN = 10
_WAITS = dict.fromkeys(("Rolls to build it", "Rolls after that", "Mean rolls"), mean_rolls)
_COLUMNS: dict[str, Columns] = {
    "opening": {"Corners": str, "Pips": str, "Mean rolls": mean_rolls},
    "next": {"Build": str, "Pips": str, **_WAITS},
}
_NOWHERE = {
    "opening": "No legal place is left. Clear some buildings.",
    "next": "There is nothing left to build. A player has only five settlements, four cities and "
    "15 roads, and a settlement needs a free corner within the most roads allowed below.",
}


class Choices(NamedTuple):
    """The choices on a board. `first` is the settlement that every opening has to start with."""

    island: Island
    ranking: Ranking
    first: int | None


def choices(link: Link) -> Choices:
    """The ranking that the inputs ask for."""
    island, own = island_of(link), catan.read_pieces(link["on_a"])
    taken = tuple(sorted(catan.read_pieces(link["on_rivals"])))
    asked = {"board": str(island), "build": link["build"], "trading": link["trading"]}
    if link["stage"] == "opening":
        first = next(iter(own)) if len(own) == 1 else None
        return Choices(
            island, answer(catan.rank_openings, taken=taken, first=first, **asked), first
        )
    asked |= {name: link[name] for name in ("their_roads", "robber")}
    asked["roads"] = catan.written_roads(catan.read_roads(link["roads"]) - _stray(link))
    ranking = answer(catan.rank_next_buildings, pieces=link["on_a"], taken=taken, **asked)
    # A corner at the end of the visitor's own roads is near, however far their buildings are.
    near = tuple(o for o in ranking.options if min(o.roads, o.new_roads + 1) <= link["reach"])
    return Choices(island, Ranking(near, ranking.method), None)


def _stray(link: Link) -> set[Edge]:
    """An opponent's road is the visitor's for one tap, so a stray one does not stop the answer."""
    return catan.stray_roads(catan.read_pieces(link["on_a"]), catan.read_roads(link["roads"]))


def heat(link: Link) -> tuple[dict[int, float], tuple[int, ...]]:
    """Each corner's shortest wait, and the corners of the quickest choice."""
    options = choices(link).ranking.options
    waits = {corner: option.total for option in reversed(options) for corner in option.corners}
    return waits, options[0].corners if options else ()


def summary(link: Link, texts: dict[str, str]) -> Choices | None:
    """The quickest choice, and how the visitor's own compares."""
    if link["mode"] != "board":
        st.info("Ranking the places to settle needs the whole board.")
        st.button("Show the board", on_click=link.__setitem__, args=("mode", "board"))
        return None
    controls.switch(link, "stage", "Rank", STAGES, label_visibility="collapsed")
    found = choices(link)
    if not (options := found.ranking.options):
        st.info(_NOWHERE[link["stage"]])
        _aims(link)
        return None
    best, build = options[0], BUILDS[link["build"]].lower()
    what = "next building" if link["stage"] == "next" else "opening"
    what = "partner" if found.first is not None else what
    places = _places(link, found, best)
    note = f"rolls on average to afford a {build}, with no discards. Settle on {places}."
    if link["stage"] == "next":
        note = f"rolls on average to build {places}, then afford a {build}, with no discards."
    figures(
        (f"Quickest {what}", mean_rolls(best.total), note),
        _beside(link, options),
        method=found.ranking.method,
    )
    return found


def _beside(link: Link, options: tuple[Option, ...]) -> Tile:
    """The visitor's own opening if there is one, and otherwise the choice with most pips."""
    own = set(list(catan.read_pieces(link["on_a"]))[:2]) if link["stage"] == "opening" else None
    mine = next((option for option in options if set(option.corners) == own), None)
    other = mine or max(options, key=lambda option: option.pips)
    place = f"{options.index(other) + 1:,} of {len(options):,}"
    note = f"rolls on average. It has {quantity(other.pips, 'pip')}, and ranks {place}."
    return "Your opening" if mine else "The most pips", mean_rolls(other.total), note


def _places(link: Link, found: Choices, option: Option) -> str:
    robber = link["robber"] if link["stage"] == "next" else None
    places = "; then ".join(found.island.described(at, robber, ", ") for at in option.corners)
    roads = f"{quantity(option.new_roads, 'road')} and " if option.new_roads else ""
    return f"{roads}a {option.kind} on {places}" if link["stage"] == "next" else places


def _aims(link: Link) -> None:
    controls.switch(link, "build", "Saving for", BUILDS)
    controls.toggle(link, "trading", "Trade spare cards at the bank and my ports")
    if link["stage"] == "next":
        controls.whole(link, "reach", "Most roads from one of my buildings", width=260)


def detail(link: Link, found: Choices) -> None:
    """The quickest choices, and all of them to download."""
    _aims(link)
    options, columns = found.ranking.options, _COLUMNS[link["stage"]]
    table("quickest", columns, _rows(link, found, options[:_SHOWN]))
    if link["stage"] == "opening":
        st.caption(
            "The wait starts with the cards that the second settlement brings, so each pair is "
            "given in its better order. Place one settlement to rank its partners."
        )
        pieces = " ".join(f"s{corner}" for corner in options[0].corners)
        st.button(
            "Place the quickest opening as B", on_click=link.__setitem__, args=("on_b", pieces)
        )
    else:
        st.caption(
            "Each wait starts with no cards. Mark the roads on the board with the Roads tool. A "
            "building with none marked is taken to have one road that leads the right way."
        )
        if stray := _stray(link):
            roads = quantity(len(stray), "road")
            st.warning(f"The ranking leaves out {roads} with no way to any of A's buildings.")
    label = f"All {quantity(len(options), 'choice')}"
    folded_table("choices", columns, _rows(link, found, options), label)


def _rows(link: Link, found: Choices, options: tuple[Option, ...]) -> Iterator[Row]:
    for one in options:
        waits = (
            (one.mean,) if link["stage"] == "opening" else (one.until_built, one.mean, one.total)
        )
        yield _places(link, found, one), one.pips, *waits


def worked(link: Link, found: Choices) -> str:
    """How the quickest choice was priced, and how little pips settle."""
    options = found.ranking.options
    best = options[0]
    if link["stage"] == "next":
        return (
            f"**Every choice is counted.** There are {len(options):,} here. The quickest is "
            f"{_places(link, found, best)}. Mean rolls to pay for that with the buildings that you "
            f"have now: {mean_rolls(best.until_built)}. Mean rolls to a "
            f"{BUILDS[link['build']].lower()} once it stands: {mean_rolls(best.mean)}. Choices are "
            "ranked by the two together."
        )
    slowest = max(option.mean for option in options if option.pips == best.pips)
    start = f"starts with {best.hand}" if best.hand else "starts with no cards"
    return (
        f"**Every choice is counted.** There are {len(options):,} here. The quickest has "
        f"{quantity(best.pips, 'pip')}, which is the number of cards that it gets in 36 rolls. It "
        f"{start}, and needs {mean_rolls(best.mean)} rolls on average. The slowest with the same "
        f"pips needs {mean_rolls(slowest)}."
    )

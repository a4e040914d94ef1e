"""The inputs of the Catan page."""

from contextlib import suppress

import streamlit as st

from engine import InputError
from engine.catan import RESOURCES, TOTALS

from ...inputs import controls
from ...inputs.links import Link
from . import board, copying
from .fields import MODES, PLACES


def placements(link: Link) -> dict[str, str]:
    """The text of each placement that has buildings, by its name."""
    texts = {side: link[side] for side in "ab"}
    if link["mode"] == "board":
        built = board.as_built(link, copying.island_of(link))
        texts = {side: built.island.buildings(built.pieces[side], built.robber) for side in "ab"}
    return {side.upper(): text for side, text in texts.items() if text.strip()}


def draw(link: Link) -> dict[str, str]:
    """Draw every input, and return the placements."""
    controls.switch(link, "mode", "Enter buildings by", MODES)
    buildings = st.container()
    if link["view"] != "settle":
        with controls.row(link, "hand"):
            controls.text(link, "hand", "Cards in hand", "None, or 2 ore, 1 wheat")
            controls.whole(link, "players", "Players", width=110)
    with buildings:
        if link["mode"] == "board":
            with suppress(InputError):  # A board that cannot be read is reported with the answer.
                board.draw(link)
        else:
            _typed(link)
    return placements(link)


def _typed(link: Link) -> None:
    help = (
        "One to a line. Add `port ore` or `port 3:1`, and `robber 6 wheat`, on lines of their own."
    )
    controls.text_area(link, "a", "Placement A", "settlement 6 wheat 9 ore 5 wood", help=help)
    controls.text_area(link, "b", "Placement B, to compare", "None")
    st.button("Update", type="primary")
    with st.expander("Pick a building"):
        _picker(link)


def _picker(link: Link) -> None:
    controls.switch(link, "building", "Building", {"settlement": "Settlement", "city": "City"})
    numbers, resources = {total: str(total) for total in TOTALS}, {name: name for name in RESOURCES}
    for place in PLACES:
        with controls.row(link, f"hex-{place}"):
            controls.select(link, f"number_{place}", f"Number {place}", numbers)
            name, label = f"resource_{place}", f"Resource {place}"
            controls.select(link, name, label, resources, placeholder="None")

    def hexes() -> str:
        pairs = ((link[f"number_{place}"], link[f"resource_{place}"]) for place in PLACES)
        return " ".join(f"{number} {resource}" for number, resource in pairs if resource)

    def add(side: str) -> None:
        link[side] = f"{link[side].rstrip()}\n{link['building']} {hexes()}".lstrip()

    with st.container(horizontal=True):
        for side in "ab":
            st.button(f"Add to {side.upper()}", on_click=add, args=(side,), disabled=not hexes())

"""The inputs of the ranges page."""

import re

import streamlit as st

from engine.poker import RangeProfile
from engine.poker.basics import COMBOS, most_dead, written

from ...display.figures import caption_lines
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import Arguments
from ..poker import inputs
from ..poker.pickers import cards_in, hand_in, range_grid, range_in
from .fields import SAMPLES


def draw(link: Link) -> Arguments:
    """Draw every input, and return the arguments for `poker.range_profile`."""
    with st.container(gap="xsmall"):
        for name, label, hint, sizes in (
            ("board", "Board", "None yet, or Js 8h 3s", (0, 3, 4, 5)),
            ("dead", "Dead cards", "None, or your own hand", range(most_dead(1) + 1)),
        ):
            taken = inputs.cards_elsewhere(link, ("board", "dead"), name)
            inputs.cards_input(link, name, label, hint, sizes, taken)
        with link.messages.group():
            controls.text(link, "range", "Range", "TT+,AQs+", help=inputs.NOTATION)
            range_grid(link, "range")
    _shortcuts(link)
    board = "" if link["view"] in ("flops", "equities") else link["board"]
    return {"hands": link["range"], "board": board, "dead": link["dead"]}


def echo(link: Link, profile: RangeProfile) -> None:
    """Say under the range how it was read."""
    lines = inputs.range_echo(profile.range, link["range"]), *profile.range.notes
    caption_lines(lines, link.messages.under("range"))


def dead_besides(link: Link, opponent: str) -> str:
    """The dead cards without the opponent's, since a visitor's own hand is often both."""
    own = hand_in(opponent)
    return written(card for card in cards_in(link["dead"]) if card not in own)


def _shortcuts(link: Link) -> None:
    def take_top(share: int) -> None:
        link["range"] = f"{share}%" if share else ""

    def take_example(name: str | None) -> None:
        link["range"] = SAMPLES[name] if name else link["range"]

    held = range_in(link["range"])
    top = round(100 * held.combos / COMBOS) if held else 0
    if held and (written := re.fullmatch("([0-9]{1,3})%", link["range"])):
        top = int(written[1])  # Whole classes make a little more or less than was asked for.
    label = "Replace the range with this share of the best hands"
    controls.slider(link, "top", label, 0, 100, value=top, on_edit=take_top, format="%d%%")
    controls.select(
        link,
        "sample",
        "Sample ranges: examples, not strategy",
        {name: name for name in SAMPLES},
        value=next((name for name, text in SAMPLES.items() if text == link["range"]), None),
        on_edit=take_example,
        placeholder="Choose one",
    )

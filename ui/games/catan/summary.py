"""The answer at the top of the Catan page."""

from dataclasses import replace
from typing import NamedTuple

import streamlit as st

from engine import InputError, catan
from engine.catan import Production, Wait

from ...display.figures import Tile, caption_lines, figures
from ...display.formats import percent
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .labels import BUILDS, mean_rolls


class Placed(NamedTuple):
    """A placement's text, and what it pays."""

    text: str
    pays: Production


def draw(link: Link, texts: dict[str, str]) -> dict[str, Placed]:
    """The headline figures of each placement."""
    if not texts:
        st.info("Tap a corner of the board, or type a building, to see what it produces.")
        return {}
    placed, tiles = {}, []
    for name, text in texts.items():
        try:
            placed[name] = Placed(text, pays := catan.production(text))
        except InputError as error:
            raise InputError(f"Placement {name}: {error}", name.lower()) from None
        prefix = f"{name}: " if len(texts) > 1 else ""
        cards = (
            f"{float(pays.total_per_roll):.2f} cards a roll, "
            f"{float(pays.total_per_roll * link['players']):.2f} a round"
        )
        tiles.append((f"{prefix}Chance that a roll pays", percent(pays.any), cards))
        if pays.is_named:
            tiles.append(_wait_tile(link, prefix, text))
    figures(*tiles, method=replace(pays.method, outcomes=None))
    if not all(own.pays.is_named for own in placed.values()):
        st.info("Give each number its resource, as in 8 wheat, to see the wait for each build.")
    if link["mode"] == "board":
        caption_lines(f"{name}: {own.text}" for name, own in placed.items())
    return placed


def _wait_tile(link: Link, prefix: str, text: str) -> Tile:
    wait = wait_for(link, text, link["build"], link["trading"])
    trades = "with trades and no discards" if link["trading"] else "with no trades or discards"
    rounds = "" if wait.never else f"on average, or {wait.mean / link['players']:.1f} rounds, "
    title = f"{prefix}Rolls to a {BUILDS[link['build']].lower()}"
    return title, mean_rolls(wait.mean), rounds + trades


def wait_for(link: Link, text: str, build: str, trading: bool) -> Wait:
    """The wait for one build, from the cards in hand."""
    return quick_answer(
        catan.rolls_to_afford, buildings=text, build=build, trading=trading, hand=link["hand"]
    )

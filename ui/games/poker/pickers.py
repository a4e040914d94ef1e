"""The card picker and the range grid, each editing one input of a link."""

from collections.abc import Collection, Sequence
from contextlib import suppress

import streamlit as st

from engine import InputError
from engine.poker import Card, Range, parse_cards
from engine.poker.basics import HOLDEM, Variant, classes_in
from engine.poker.omaha import omaha_hand
from engine.poker.ranges import read_range

from ...inputs.editors import editor
from ...inputs.links import Link


def cards_in(text: str) -> tuple[Card, ...]:
    """The cards that an input names, or none if it holds anything else."""
    with suppress(InputError):
        return parse_cards(text)
    return ()


def range_in(text: str, variant: Variant = HOLDEM) -> Range | None:
    """The range that an input holds, even an empty one, or None if it cannot be read."""
    with suppress(InputError):
        return read_range(text, variant)
    return None


def hand_in(text: str, variant: Variant = HOLDEM) -> tuple[Card, ...]:
    """The cards of an input that holds one hand, or else none."""
    if variant.omaha:
        return omaha_hand(text) or ()
    held = range_in(text, variant)
    return (held and held.hand) or ()


def card_picker(
    link: Link, name: str, chosen: Sequence[Card], taken: Collection[Card], sizes: Sequence[int]
) -> None:
    """The deck, less the `taken` cards. The input changes when the number picked is in `sizes`."""

    def pick(cards: list[str]) -> None:
        link[name] = " ".join(cards)

    data = {
        "chosen": list(map(str, chosen)),
        "taken": sorted(map(str, taken)),
        "sizes": list(sizes),
    }
    editor(link, f"{name}-cards", "card_picker", data, pick)


def range_grid(link: Link, name: str, variant: Variant = HOLDEM) -> None:
    """The classes, to paint with weights. Classes left alone keep their suits and weights."""

    def paint(weights: dict[str, float]) -> None:
        if before := range_in(link[name], variant):
            link[name] = str(before.with_weights(weights))

    held = range_in(link[name], variant)
    if held is None:
        st.caption("Fix or clear the text above to paint on the grid.")
        return
    data = {"weights": held.weights, "classes": classes_in(variant.ranks)}
    editor(
        link, f"{name}-short-grid" if variant.short else f"{name}-grid", "range_grid", data, paint
    )

"""Changing which hand is open. Its ranges, seat and other inputs stay with it.

Each function here is for an action of the visitor's, and touches nothing but the store.
"""

from collections.abc import Iterable
from typing import Any

from engine.poker import Hand

from ...inputs.links import Link
from .fields import ABOUT_ONE_HAND, FILTERS, INPUTS, SPOT, has_inputs


def clear(link: Link, names: Iterable[str]) -> None:
    """Put some inputs back as the page opens on them."""
    opening = INPUTS.opening
    for name in names:
        link[name] = opening[name]


def move(link: Link, upload: str | None, number: int | None) -> None:
    """Leave the open hand for another, or with no `number` for whichever opens by itself."""
    values, left = link.store.values, link["left"]
    left.pop(here := (values["upload"], values["number"]), None)
    if values["number"] is not None and has_inputs(values):
        left[here] = {name: values[name] for name in ABOUT_ONE_HAND}
    link["showing"] = link["opponent"] = None
    clear(link, ABOUT_ONE_HAND)
    link["upload"], link["number"] = upload, number
    kept: dict[str, Any] = left.get((upload, number), {})
    for name, value in kept.items():
        link[name] = value


def follow(link: Link, hand: Hand, player: str | None) -> None:
    """If a seat has been chosen in the open hand, move to this player's seat instead."""
    if link["seat"] and (seat := hand.seat_of(player)) is not None:
        link["seat"] = seat + 1


def choose_unit(link: Link, unit: str) -> None:
    """Show one kind of money. Stakes that were chosen in another mean nothing in it."""
    if link["unit"] not in (None, unit):
        link["stakes"] = None
    link["unit"] = unit


def change_hands(link: Link, upload: str | None) -> None:
    """Show a visitor's own hands, or else the example. The example's filters do not come along."""
    if link["text"] is not None and (upload is None or link["upload"] != upload):
        link["trips"] = "auto"  # The rule in a link was for its own hand.
    if link["upload"] is None or upload is None:
        clear(link, ("unit", *FILTERS))
    clear(link, SPOT)
    move(link, upload, None)

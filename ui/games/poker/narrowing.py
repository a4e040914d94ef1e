"""Narrowing a range by hand class on each street, and the grid of what is left."""

from collections.abc import Sequence

import streamlit as st

from engine.poker import Range
from engine.poker.basics import written
from engine.poker.study import Narrowed

from ...display.formats import amount, quantity
from ...inputs import controls
from ...inputs.links import Link
from .labels import CLASS_NAMES


def choices(link: Link, streets: Sequence[Narrowed], names: Sequence[str]) -> None:
    """The classes to keep on each street, with their combos. `names` are the streets' inputs."""
    for street, name in zip(streets, names, strict=False):
        profile, chosen = street.profile, link[name] or []
        combos = {part.name: part.combos for part in profile.made + profile.draws}
        # A class with no combos keeps its button once it has one, so that no other button moves.
        on_screen = dict(link.store.options_shown(name))
        labels = {}
        for code, label in CLASS_NAMES.items():
            text = f"{label} · {amount(round(combos.get(code, 0), 1))}"
            if code in combos or code in chosen or on_screen.get(code) == text:
                labels[code] = text
        cards = written(profile.board if len(profile.board) == 3 else profile.board[-1:], " ")
        label = f"Keep on the {street.street}, {cards}"
        controls.several(link, name, label, labels, value=chosen)
        total = quantity(round(profile.live.combos, 1), "combo")
        st.caption(
            f"{amount(round(street.kept.combos, 1))} of {total} kept."
            if chosen
            else f"No class is chosen, so every hand is kept: {total}."
        )


def grid(held: Range) -> None:
    """The 169 classes, each filled as far as the range still holds it."""
    cells = "".join(
        f'<b style="--fill:{weight:.0%}">{name}</b>' if weight else f"<span>{name}</span>"
        for name, weight in held.weights.items()
    )
    left = f"What is left of the range: {quantity(round(held.combos, 1), 'combo')}"
    st.html(
        f'<figure class="range-left"><figcaption>{left}</figcaption>'
        f'<div role="img" aria-label="{left}">{cells}</div></figure>'
    )

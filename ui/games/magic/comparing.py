"""What Magic adds to Compare: the spells' chances on curve with each of the two lists."""

from dataclasses import replace
from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.magic import MagicDeck, common_method

from ...display.figures import caption_lines, figures
from ...display.formats import points, signed
from ...display.tables import table
from ...inputs.links import Link
from ..cards import compare
from ..cards.labels import odds
from ..cards.lists import Asked
from . import asking

Shared = list[tuple[str, int, tcg.Castable, tcg.Castable]]
"""The spells of both lists, each with its copies in the first and its chance with each."""


def lead(link: Link, asked: Asked[MagicDeck]) -> None:
    """The average chance on curve, and then the figures that every game compares."""
    if shared := _shared(link, asked):
        total = sum(copies for _, copies, _, _ in shared)
        first = sum(copies * float(own.probability) for _, copies, own, _ in shared) / total
        second = sum(copies * float(own.probability) for _, copies, _, own in shared) / total
        results = [own for _, _, *pair in shared for own in pair]
        figures(
            ("On curve, first list", odds(first), "on average, for the spells in both lists"),
            ("On curve, second list", odds(second), f"{points(second - first, 1)} points"),
            method=common_method(results),
        )
        caption_lines(asking.not_played(results))
    compare.lead(link, asked)


def detail(link: Link, asked: Asked[MagicDeck]) -> None:
    """Each spell that is in both lists, and then the cards whose figures differ."""
    if shared := _shared(link, asked):
        st.subheader("Each spell on curve", anchor=False)
        changes = (
            (
                name,
                asking.chance(one),
                asking.chance(other),
                float(100 * (other.probability - one.probability)),
            )
            for name, _, one, other in shared
        )
        columns = dict.fromkeys(("Spell", "First list", "Second list"), str)
        table(
            "compared-on-curve",
            {**columns, "Change, points": partial(signed, places=1)},
            sorted(changes, key=lambda row: -abs(row[-1])),
        )
        st.caption("Where a spell is simulated, a change of under a point may be luck.")
    compare.cards(link, asked)


def _shared(link: Link, asked: Asked[MagicDeck]) -> Shared:
    if not asked.other:
        return []
    first = asking.spells(link, asked)
    second = {
        own.name: own.castable for own in asking.spells(link, replace(asked, deck=asked.other))
    }
    return [
        (spell.name, spell.copies, spell.castable, other)
        for spell in first
        if spell.castable and (other := second.get(spell.name))
    ]

"""The hands that a Magic deck keeps, and its land drops."""

from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.magic import MagicDeck

from ...display.charts import Bar, Point, bars, curves
from ...display.formats import as_float
from ...display.specs import show
from ...display.tables import table
from ...inputs import controls
from ...inputs.links import Link
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.opening import show_figures
from .fields import KEEP_RANGES, KEEPS

_DROPS = range(1, 8)
_SIDES = {"On the play": True, "On the draw": False}


def lead(link: Link, asked: Asked[MagicDeck]) -> None:
    """The rule for keeping, and the size of hand that it leaves you with."""

    def change(name: str, lands: tuple[int, int]) -> None:
        link[name] = f"{lands[0]}-{lands[1]}"

    with asked.inputs:
        st.markdown("**The fewest and most lands that you keep**")
        for hand, label in KEEPS.items():
            if hand != "free" or asked.deck.is_commander:
                name = f"keep_{hand}"
                lands, on_edit = KEEP_RANGES[link[name]], partial(change, name)
                controls.slider(link, name, label, 0, 7, value=lands, on_edit=on_edit)
    kept = tcg.mana(asked.deck, **asked.options).kept.items()
    show_figures(asked.deck, [tcg.Figure(f"Start with {n} cards", p, "of games") for n, p in kept])


def land_drops(link: Link, asked: Asked[MagicDeck]) -> None:
    """The lands in a hand of seven, and the chance of every land drop."""
    deck, mana = asked.deck, tcg.mana(asked.deck, **asked.options)
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader("Lands in seven cards", anchor=False)
        rows = [
            Bar(str(n), float(chance), odds(chance)) for n, chance in enumerate(mana.opening_lands)
        ]
        show(bars(rows, "Chance", "Lands in seven cards"), "The lands in a hand of seven.")
    with right:
        st.subheader("Making every land drop", anchor=False)
        sides = {"Chance": True} if deck.is_commander else _SIDES
        drops = {
            side: [mana.land_drops(turn, first) for turn in _DROPS] for side, first in sides.items()
        }
        turns = zip(_DROPS, *(map(as_float, own) for own in drops.values()), strict=True)
        table("land-drops", {"Up to turn": str, **dict.fromkeys(sides, odds)}, turns)
        line = [
            Point(turn, float(chance), odds(chance), side)
            for side, own in drops.items()
            for turn, chance in zip(_DROPS, own, strict=True)
        ]
        show(curves(line, "Turn", "Every land drop so far"), "The chance of every land drop.")

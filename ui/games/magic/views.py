"""The views of a Magic deck: its mulligans, its land drops, and its spells on curve."""

from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.magic import COLOURS, MagicDeck, Spell, mean_gains, on_curve
from engine.wording import cut_short, listed

from ...display.charts import Bar, Point, bars, curves
from ...display.figures import caption_lines, figures
from ...display.formats import as_float, points
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.opening import show_figures
from ..cards.views import shared_views, view
from .fields import KEEP_RANGES, KEEPS
from .method import worked

_DROPS = range(1, 8)
_SIDES = {"On the play": True, "On the draw": False}
_MOST_NAMED = 6


def _kept(link: Link, asked: Asked[MagicDeck]) -> None:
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


def _land_drops(link: Link, asked: Asked[MagicDeck]) -> None:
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


def _spells(link: Link, asked: Asked[MagicDeck]) -> list[Spell]:
    return answer(on_curve, deck=asked.deck, going_first=link["first"], **asked.options)


def _sources(link: Link, asked: Asked[MagicDeck]) -> None:
    """The spell whose colours give most trouble, and what one more source of each colour buys."""
    found, sources = _spells(link, asked), tcg.mana(asked.deck, **asked.options).sources
    if not any(spell.castable for spell in found):
        st.info("This list has no known spell whose cost can be counted.")
        return
    # A face that no land can pay for, such as half of a split card, is left to the table.
    possible = [(s.name, s.castable) for s in found if s.castable and s.castable.probability]
    tiles = []
    for name, worst in possible[:1]:
        note = f"on turn {worst.turn} if you have enough lands; {odds(worst.probability)} in all"
        tiles.append((f"Hardest on your colours: {name}", odds(worst.given_lands), note))
    for colour, gain in mean_gains(found).items():
        note = f"One more adds {points(float(gain)).lstrip('+')} points to its spells, on average"
        tiles.append((f"{COLOURS[colour].capitalize()} sources", str(sources[colour]), note))
    figures(*tiles, method=asked.deck.method, outcome="opening hand")


def _on_curve(link: Link, asked: Asked[MagicDeck]) -> None:
    deck, found = asked.deck, _spells(link, asked)
    if not any(spell.castable for spell in found):
        return
    side = "with a draw on turn 1" if deck.draws_by(1, going_first=link["first"]) else "on the play"
    st.caption(
        f"The chance that your lands can pay for each spell on the turn of its mana value, {side} "
        "and after mulligans. The last column is the same when you have enough lands, so it shows "
        "trouble with colours alone. The spells with most trouble there come first."
    )
    rows = (
        (f"{s.copies} {s.name} {s.cost}", c.turn, as_float(c.probability), as_float(c.given_lands))
        for s in found
        if (c := s.castable)
    )
    table(
        "on-curve", {"Spell": str, "Turn": str, "On curve": odds, "Given enough lands": odds}, rows
    )
    _caveats(deck, found)
    colours = mean_gains(found)
    more = {f"One more {COLOURS[c]}": lambda gain: f"{points(gain)} points" for c in colours}
    gains = (
        (s.name, *(float(s.gains[c]) if c in s.gains else None for c in colours)) for s in found
    )
    folded_table(
        "one-more-source", {"Spell": str, **more}, gains, "What one more source buys each spell"
    )


def _caveats(deck: MagicDeck, found: list[Spell]) -> None:
    notes = []
    if tapped := sum(c.count for c in deck.cards if c.facts and c.facts.tapped == "always"):
        notes.append(
            f"Every land is counted as untapped, though {tapped} in this deck always enter tapped. "
            "One of those costs you a turn if it is the last land that you need."
        )
    if uncounted := [spell.name for spell in found if not spell.castable]:
        names = listed(cut_short(uncounted, _MOST_NAMED, "others"))
        notes.append(f"These have too many symbols or too high a cost to count: {names}.")
    caption_lines(notes)


VIEWS = shared_views(
    worked,
    {
        "mana": view("Mana", _sources, _on_curve, worked),
        "mulligans": view("Mulligans", _kept, _land_drops, worked),
    },
)

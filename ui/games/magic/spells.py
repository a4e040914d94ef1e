"""Every spell of a Magic deck on curve, and the mana that each turn has."""

from collections.abc import Iterator

import streamlit as st

from engine import tcg
from engine.tcg.magic import (
    COLOURS,
    LATEST_USUAL_TURN,
    MagicDeck,
    OnCurve,
    common_method,
    mana_by_turn,
)
from engine.wording import listed

from ...display.charts import Point, curves
from ...display.figures import caption_lines, figures, method_label
from ...display.specs import show
from ...display.tables import Columns, Download, Row, folded_table, table
from ...inputs.links import Link
from ..cards.labels import odds
from ..cards.lists import Asked
from . import asking, marking

_SHOWN: Columns = dict.fromkeys(("Spell", "Turn", "On curve", "With the lands", "Usual turn"), str)
_IN_FULL: Columns = {
    **dict.fromkeys(("Spell", "Copies", "Cost", "Turn"), str),
    **dict.fromkeys(("On curve", "Standard error", "With the lands"), odds),
    **dict.fromkeys(("Usual turn", "Method", "Not played in full"), str),
}
_AHEAD = {-1: "One behind", 0: "On curve", 1: "One ahead", 2: "Two ahead"}


def lead(link: Link, asked: Asked[MagicDeck]) -> None:
    """The spell that the lands serve worst, and the sources of each colour that is wanted."""
    spells = asking.spells(link, asked)
    found = [(spell, spell.castable) for spell in spells if spell.castable]
    if not found:
        st.info("This list has no known spell that is cast for its printed cost.")
        return
    # A face that no land can pay for, such as half of a split card, is left to the table.
    spell, worst = next((pair for pair in found if pair[1].probability), found[0])
    note = f"on turn {worst.turn} if you draw enough lands; {asking.chance(worst)} in all"
    sources, wanted = tcg.mana(asked.deck).sources, "".join(spell.cost for spell in spells)
    figures(
        (f"Hardest on your lands: {spell.name}", asking.chance(worst, given_lands=True), note),
        *(
            (f"{name.capitalize()} sources", str(sources[colour]), "lands that can make it")
            for colour, name in COLOURS.items()
            if f"{{{colour}}}" in wanted
        ),
        method=worst.method,
        outcome=asking.what_is_counted(worst.method),
    )
    caption_lines(asking.not_played([worst]))


def detail(link: Link, asked: Asked[MagicDeck]) -> None:
    """The table of spells, the mana by turn, and how each card is played."""
    spells = asking.spells(link, asked)
    _on_curve(link, asked, spells)
    marking.usual_costs(link, asked.deck)
    marking.cards(link, asked.deck)
    _by_turn(link, asked)


def _on_curve(link: Link, asked: Asked[MagicDeck], spells: list[OnCurve]) -> None:
    if not (found := [(spell, spell.castable) for spell in spells if spell.castable]):
        return
    st.subheader("Each spell on curve", anchor=False)
    st.caption(
        f"**On curve** is the chance that you can pay for the spell by the turn of its mana value, "
        f"{asking.seat(link, asked)} and after mulligans. **With the lands** is the same when you "
        "draw enough lands, so it shows trouble with colours and tapped lands. The table is sorted "
        "by that figure. **Usual turn** is the first by which you can pay in half of your games."
    )
    rows = (
        (
            f"{spell.copies} {spell.name} {spell.cost}",
            own.turn,
            asking.chance(own),
            asking.chance(own, given_lands=True),
            spell.usual_turn or f">{LATEST_USUAL_TURN}",
        )
        for spell, own in found
    )
    table("on-curve", _SHOWN, rows, Download(_IN_FULL, [_numbers(*pair) for pair in found]))
    results = [own for _, own in found]
    method_label(common_method(results))
    caption_lines([*_notes(spells), *asking.not_played(results)])


def _numbers(spell: OnCurve, own: tcg.Castable) -> Row:
    chances = own.probability, own.method.standard_error, own.given_lands
    how = spell.usual_turn, own.method.kind, "; ".join(own.left_out)
    return spell.name, spell.copies, spell.cost, own.turn, *chances, *how


def _notes(spells: list[OnCurve]) -> Iterator[str]:
    methods = [spell.castable.method for spell in spells if spell.castable]
    if 0 < (exact := sum(method.exact for method in methods)) < len(methods):
        yield f"{exact} of the {len(methods)} rows are counted exactly. The download says which."
    if dear := [spell.name for spell in spells if not spell.castable and not spell.is_reduced]:
        yield f"These have too many symbols or too high a cost to work out: {listed(dear)}."


def _by_turn(link: Link, asked: Asked[MagicDeck]) -> None:
    st.subheader("Mana by turn", anchor=False)
    found = asking.about_mana(mana_by_turn, link, asked)
    possible = {mana - turn for (turn, mana), own in found.items() if own.probability} | {0}
    line = [
        Point(turn, float(own.probability), f"{asking.chance(own)} for {mana} mana", label)
        for ahead, label in _AHEAD.items()
        for (turn, mana), own in found.items()
        if mana - turn == ahead and ahead in possible and asking.is_known(own)
    ]
    show(curves(line, "Turn", "Chance of that much mana"), "The chance of each amount of mana.")
    method_label(common_method(list(found.values())))
    st.caption(
        "On curve is as much mana as the turn's number, of any colours, such as four on turn 4. "
        "One ahead is five on turn 4. Mana that pays only for some spells is not counted here."
    )
    caption_lines(asking.not_played(found.values()))
    rows = [(turn, mana, own) for (turn, mana), own in found.items()]
    in_full = [(turn, mana, own.probability) for turn, mana, own in rows]
    folded_table(
        "mana-by-turn",
        {"Turn": str, "At least this mana": str, "Chance": str},
        ((turn, mana, asking.chance(own)) for turn, mana, own in rows),
        in_full=Download({"Turn": str, "At least this mana": str, "Chance": odds}, in_full),
    )

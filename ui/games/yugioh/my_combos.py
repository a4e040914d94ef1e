"""The view of a player's own combos."""

import streamlit as st

from engine import InputError, tcg
from engine.tcg.yugioh import ComboOdds, combo_odds, combo_with_pots, pots_in
from engine.wording import listed

from ...display.charts import Point, curves
from ...display.formats import as_float, literal, points
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...runtime.jobs import Arguments, answer
from ..cards import groups
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.opening import show_figures

_FIGURES = ("Any combo", "After losing a card")


def _example(deck: tcg.Deck) -> str:
    return "Starters" if "Starters" in deck.groups else deck.definition.vocabulary.example(deck)


def _question(link: Link, deck: tcg.Deck) -> Arguments:
    combos = link["combos"].strip() or _example(deck)
    return {"deck": deck, "combos": combos, "going_first": link["first"]}


def odds_of(link: Link, deck: tcg.Deck) -> ComboOdds:
    """The chances for the visitor's combos, or for an example until they give any."""
    with about("combos"):
        return answer(combo_odds, **_question(link, deck))


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The combos' box, and the chance of any of them."""
    deck = asked.deck
    with asked.inputs:
        words = "Join cards or groups with `and`. Each part of a combo takes a different card."
        label = "Your combos, one a line"
        controls.text_area(link, "combos", label, _example(deck), help=words, height="content")
        # Leaving the box is what sends its text, and a phone has no Ctrl+Enter to do it with.
        st.button("Count these combos", type="primary")
        with st.expander("Groups of cards"):
            groups.editor(link, asked)
    found, side = odds_of(link, deck), "going first" if link["first"] else "going second"
    whose = "" if link["combos"].strip() else f", for the example {listed(list(found.each))}"
    lost = "You still hold a combo, whichever one card a hand trap stops"
    figures = [
        tcg.Figure(_FIGURES[0], found.opens.any_combo, f"as dealt, {side}{whose}"),
        tcg.Figure(_FIGURES[1], found.opens.after_a_loss, lost),
    ]
    refusal = ""
    if pots := tuple(pot for pot in pots_in(deck) if pot in asked.options["pots"]):
        try:
            played = answer(combo_with_pots, **_question(link, deck), pots=pots)
            figures.insert(1, tcg.Figure("Any combo, playing Pots", played, side))
        except InputError as error:
            refusal = f"There is no figure with Pots. {error}"
    show_figures(deck, figures, found.method)
    if refusal:
        st.caption(literal(refusal))


def detail(link: Link, asked: Asked[tcg.Deck]) -> None:
    """Each combo's chance, and what other counts of copies and other sizes of deck would give."""
    found = odds_of(link, asked.deck)
    each = ((combo, as_float(chance)) for combo, chance in found.each.items())
    table("each-combo", {"Combo": str, "As dealt": odds}, each)

    st.subheader("One copy more or fewer", anchor=False)
    st.caption(
        "The change in the hand as dealt, when the copy trades places with a card that is in no "
        "combo. For a group, the copy is of the card that your combos have the fewest uses for."
    )
    changes = (
        (
            f"One {'more' if change.copies > 0 else 'fewer'}: {change.name}",
            *(float(100 * (new - old)) for new, old in zip(change.opens, found.opens, strict=True)),
        )
        for change in found.changes
    )
    gains = {f"{name}, in points": lambda gain: points(gain / 100) for name in _FIGURES}
    table("combo-copies", {"Change": str, **gains}, changes)

    if found.by_size:
        st.subheader("Other sizes of deck", anchor=False)
        st.caption("Only cards that are in no combo are added or cut.")
        line = [
            Point(size, float(chance), odds(chance), name)
            for size, opens in found.by_size.items()
            for name, chance in zip(_FIGURES, opens, strict=True)
        ]
        show(curves(line, "Cards in the deck", "Chance"), "The chance of a combo by size of deck.")
        sizes = ((size, *map(as_float, opens)) for size, opens in found.by_size.items())
        folded_table("combo-sizes", {"Cards": str, **dict.fromkeys(_FIGURES, odds)}, sizes)

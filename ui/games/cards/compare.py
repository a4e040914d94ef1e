"""The deck page's view of two lists side by side."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

import pandas as pd
import streamlit as st

from engine import InputError, tcg
from engine.tcg.odds import check_playable, copies_chance, counted, pocket_opening

from ...display.figures import method_label
from ...display.formats import as_float, literal, points
from ...display.tables import table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer, quick_answer
from . import edits, form
from .combos import query_of
from .labels import basis, copies_shown, odds, starter_word, turn_name
from .setup import comparing
from .summary import game_chances

Row: TypeAlias = tuple[str, Fraction, Fraction]

_OPENING = {
    "Mulligan": "mulligan",
    "Dead hand": "dead_hand",
    "Draw Supporter and a {}": "draw_supporter",
    "Supporter in the first eight": "supporter",
    "Two or more Basics": "two_basics",
    "Any given four-of": "four_of",
}
_SMALLEST_CHANGE = Fraction(1, 20_000)
_FIRST, _SECOND, _CHANGE = "First", "Second", "Change, in points"


def draw(link: Link, deck: tcg.Deck) -> None:
    """The second list's input, and the difference in each figure."""
    inputs, results = controls.inputs_and_results("compare")
    with inputs:
        form.list_input(link, "other", "Second list")
        st.button(
            "Copy the first list here", on_click=link.__setitem__, args=("other", link["list"])
        )
        other = form.read(link, "other")
        if other is None:
            return
        if other.unmatched:
            st.warning(f"The second list's figures are over its {other.size} matched cards.")
        if any("count" in facts for facts in edits.stored(link)["cards"].values()):
            st.caption("Counts changed under Edit apply to the first list only.")
    for which, name, each in (("first", "list", deck), ("second", "other", other)):
        try:
            check_playable(each, given_kept=True)
        except InputError as error:
            raise InputError(f"The {which} list cannot be compared. {error}", name) from error
    if other.game != deck.game:
        raise InputError(
            f"The first list is {deck.rules.title} and the second {other.rules.title}. "
            "Give two lists of one game.",
            "other",
        )
    with results:
        method_label(counted(deck), "opening hand")
        _table("comparison", list(_figures(link, deck, other)))
        if deck.game == "pokemon":
            first, second = (
                float(quick_answer(tcg.opening, deck=each).extra_cards) for each in (deck, other)
            )
            st.caption(
                f"The opponent's extra cards a game: up to {first:.2f} and {second:.2f}, a "
                f"change of {points((second - first) / 100)}. Dead hands, draw Supporters and "
                f"cards are {basis(link, deck)}."
            )
            comparing.draw(link, deck, other)
        st.subheader("Cards whose figures differ", anchor=False)
        if rows := list(_cards(link, deck, other)):
            _table("card-comparison", rows)
        else:
            st.caption("None.")


def _figures(link: Link, deck: tcg.Deck, other: tcg.Deck) -> Iterator[Row]:
    if deck.game == "pokemon":
        first, second = (
            quick_answer(tcg.opening, deck=each, given_kept=link["kept"]) for each in (deck, other)
        )
        word = "Basic" if {starter_word(deck), starter_word(other)} == {"Basic"} else "starter"
        for name, figure in _OPENING.items():
            yield name.format(word), getattr(first, figure), getattr(second, figure)
    elif deck.game == "pocket":
        ours, theirs = (quick_answer(pocket_opening, deck=each) for each in (deck, other))
        yield from ((name, ours[name], theirs[name]) for name in ours)
    else:
        second_list = {name: chance for name, chance, _ in game_chances(link, other)}
        for name, chance, _ in game_chances(link, deck):
            if name in second_list:
                yield name, chance, second_list[name]
        for copies, name in copies_shown(deck).items():
            yield (
                name,
                copies_chance(deck, copies),
                copies_chance(other, copies),
            )
    draws = deck.draws_by(link["turn"], going_first=link["first"])
    try:
        one, two = (
            answer(
                tcg.chance,
                deck=each,
                query=query_of(link, deck),
                draws=draws,
                given_kept=link["kept"],
            )
            for each in (deck.knowing(other), other.knowing(deck))
        )
    except InputError as error:
        st.caption(literal(f"The combination is left out. {error}"))
    else:
        yield f"{turn_name(link['turn'])}: {one.query}", one.probability, two.probability


def _cards(link: Link, deck: tcg.Deck, other: tcg.Deck) -> Iterator[Row]:
    first, second = (
        {
            card.name: card
            for card in quick_answer(tcg.card_odds, deck=each, given_kept=link["kept"])
        }
        for each in (deck, other)
    )
    counts = {
        name: (deck.counts.get(name, 0), other.counts.get(name, 0)) for name in first | second
    }
    for name in sorted(counts, key=lambda name: counts[name][0] == counts[name][1]):
        one, two = _card_figures(first.get(name)), _card_figures(second.get(name))
        copies = "{} → {}".format(*counts[name]) if len(set(counts[name])) > 1 else counts[name][0]
        for figure in one:
            if abs(one[figure] - two[figure]) >= _SMALLEST_CHANGE:
                yield f"{name} ({copies}) {figure}", one[figure], two[figure]


def _card_figures(card: tcg.CardOdds | None) -> dict[str, Fraction]:
    never = Fraction(0)
    return {
        "in opening": card.by_draws[0] if card else never,
        "only starter": (card.only_starter or never) if card else never,
        "1 or more prized": card.prized.at_least(1) if card and card.prized else never,
        "all prized": card.prized.at_least(card.count) if card and card.prized else never,
    }


def _table(name: str, rows: list[Row]) -> None:
    frame = pd.DataFrame(
        [
            (label, as_float(one), as_float(two), float(100 * (two - one)))
            for label, one, two in rows
        ],
        columns=["Figure", _FIRST, _SECOND, _CHANGE],
    )
    table(name, frame, {_FIRST: odds, _SECOND: odds, _CHANGE: lambda change: points(change / 100)})

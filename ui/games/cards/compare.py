"""The view of two lists side by side."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TypeAlias

import streamlit as st

from engine import InputError, tcg

from ...display.figures import method_label
from ...display.formats import as_float, literal, points
from ...display.tables import Columns, table
from ...inputs.links import Link
from ...runtime.jobs import answer, quick_answer
from . import edits, groups
from .combos import query_of
from .labels import basis, odds, turn_name
from .lists import Asked
from .opening import headline

Row: TypeAlias = tuple[str, Fraction | float, Fraction | float]

_SMALLEST_CHANGE = Fraction(1, 20_000)
_COLUMNS: Columns = {
    "Figure": str,
    "First list": odds,
    "Second list": odds,
    "Change, in points": lambda change: points(change / 100),
}


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The difference in each headline figure, and in the combination."""
    deck, other = asked.deck, asked.other
    first = _figures(asked, "first", "list", deck)
    if other is None:
        refused = "There is nothing to compare yet. See the message under **Second list**."
        st.info(refused if link["other"].strip() else "Paste a **Second list** to compare with.")
        return
    if other.game != deck.game:
        games = f"The first list is {deck.title} and the second {other.title}."
        raise InputError(f"{games} Give two lists of one game.", "other")
    groups.newcomers(link, asked)
    second = _figures(asked, "second", "other", other)
    rows = [(name, chance, second[name]) for name, chance in first.items() if name in second]
    notes = [f"The combination and the cards are {basis(asked)}."]
    question = {"query": query_of(link, deck), "given_kept": asked.kept}
    question["draws"] = deck.draws_by(link["turn"], going_first=link["first"])
    try:
        one, two = (answer(tcg.chance, deck=each, **question) for each in knowing(deck, other))
        rows.append((f"{turn_name(link['turn'])}: {one.query}", one.probability, two.probability))
    except InputError as error:
        notes.append(f"The combination is left out. {error}")
    recounted = any("count" in facts for facts in edits.stored(link)["cards"].values())
    if recounted and not asked.is_swap:
        notes.append("Counts changed under Edit apply to the first list only.")
    side_by_side("comparison", rows)
    method_label(deck.method, "opening hand")
    st.caption(literal(" ".join(notes)))


def knowing(deck: tcg.Deck, other: tcg.Deck) -> tuple[tcg.Deck, tcg.Deck]:
    """Both decks, for a question that may name a card that only one of them has."""
    return deck.knowing(other), other.knowing(deck)


def _figures(asked: Asked[tcg.Deck], which: str, name: str, deck: tcg.Deck) -> dict[str, Fraction]:
    try:
        found = headline(asked, deck)
        if asked.other and asked.other.size != asked.deck.size:
            found = found + tcg.copy_figures(deck)
    except InputError as error:
        raise InputError(f"The {which} list cannot be compared. {error}", name) from error
    return {figure.name: figure.chance for figure in found}


def cards(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The cards whose own figures differ."""
    if asked.other:
        st.subheader("Cards whose figures differ", anchor=False)
        if rows := list(_cards(asked.deck, asked.other, asked.kept)):
            side_by_side("card-comparison", rows)
        else:
            st.caption("None.")


def _cards(deck: tcg.Deck, other: tcg.Deck, kept: bool) -> Iterator[Row]:
    first, second = (
        {card.name: card for card in quick_answer(tcg.card_odds, deck=each, given_kept=kept)}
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


def side_by_side(name: str, rows: Iterable[Row]) -> None:
    """A table of each figure for the two lists, with its change."""
    changes = (
        (label, as_float(Fraction(one)), as_float(Fraction(two)), float(100 * (two - one)))
        for label, one, two in rows
    )
    table(name, _COLUMNS, changes)

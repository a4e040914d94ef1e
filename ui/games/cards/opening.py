"""The deck page's plainest views: each card's odds, and the mulligan rate."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import pandas as pd
import streamlit as st

from engine import tcg
from engine.tcg.odds import copies_chance

from ...display.figures import method_label
from ...display.formats import as_float
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from . import charts, magic
from .labels import basis, copies_shown, odds, starter_word, turn_name, turns

_TURNS_SHOWN = 10


def seen(link: Link, deck: tcg.Deck) -> None:
    """The chance of having seen each card by each turn."""
    draws = {turn_name(turn): n for turn, n in turns(link, deck, _TURNS_SHOWN).items()}
    title = "Seen by each turn"
    if deck.game == "yugioh" and deck.size > deck.rules.hand:
        draws, title = {"Five cards": 0, "Six cards": 1}, "In the first hand"
    cards = quick_answer(
        tcg.card_odds, deck=deck, draws=max(draws.values()), given_kept=link["kept"]
    )
    st.subheader(f"{title}, {basis(link, deck)}", anchor=False)
    method_label(cards[0].method, "opening hand")
    _chances(
        "seen",
        cards,
        [{name: card.by_draws[n] for name, n in draws.items()} for card in cards],
        compact=deck.game == "yugioh",
    )
    if deck.game in ("magic", "yugioh"):
        each = (f"{name}: {odds(copies_chance(deck, n))}" for n, name in copies_shown(deck).items())
        st.caption(f"In an opening hand of {deck.rules.hand}. {'. '.join(each)}.")


def prizes(link: Link, deck: tcg.Deck) -> None:
    """The chance of each card being prized, or being the only starter."""
    cards = quick_answer(tcg.card_odds, deck=deck, given_kept=link["kept"])
    st.subheader(f"Prizes and lone starters, {basis(link, deck)}", anchor=False)
    method_label(cards[0].method, "opening hand")
    _chances("prizes", cards, list(map(_starting_and_prizes, cards)), compact=True)


def _starting_and_prizes(card: tcg.CardOdds) -> dict[str, Fraction | None]:
    prized = card.prized
    return {
        "1 or more prized": prized.at_least(1) if prized else None,
        "2 or more prized": prized.at_least(2) if prized and card.count > 1 else None,
        "All prized": prized.at_least(card.count) if prized else None,
        "Only starter": card.only_starter,
    }


def _chances(
    name: str,
    cards: Sequence[tcg.CardOdds],
    rows: Sequence[Mapping[str, Fraction | None]],
    *,
    compact: bool = False,
) -> None:
    frame = pd.DataFrame(
        (
            {"Card": f"{card.count} {card.name}"}
            if compact
            else {"Card": card.name, "Copies": card.count}
        )
        | {column: None if chance is None else as_float(chance) for column, chance in row.items()}
        for card, row in zip(cards, rows, strict=True)
    )
    table(name, frame, dict.fromkeys(rows[0], odds))


def mulligans(link: Link, deck: tcg.Deck) -> None:
    """The mulligan rate for each number of Basics; or for Magic, the London mulligan."""
    if deck.game == "magic":
        magic.mulligans(link, deck)
        return
    opening = quick_answer(tcg.opening, deck=deck)
    method_label(opening.method, "opening hand")
    show(
        charts.mulligan_curve(opening, deck.starters, starter_word(deck)),
        f"The mulligan rate by number of Basics. With this deck's {deck.starters} it is "
        f"{odds(opening.mulligan)}.",
    )
    folded_table(
        "mulligans",
        lambda: pd.DataFrame(
            {"Basics": basics, "Mulligan": as_float(chance)}
            for basics, chance in opening.mulligan_curve.items()
        ),
        {"Mulligan": odds},
    )

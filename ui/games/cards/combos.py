"""The deck page's view of any combination by any turn."""

from contextlib import suppress
from fractions import Fraction

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError, tcg
from engine.tcg.cards import POKEMON_GAMES
from engine.tcg.query import parse_query
from engine.tcg.vocabulary import terms

from ...display.figures import figures, method_label
from ...display.formats import as_float
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ...runtime.jobs import answer
from . import charts, groups, yugioh
from .labels import basis, odds, turn_name, turns

_TURNS_SHOWN = 10
_JOINS = {"Use this": "", "And": "and", "Or": "or", "And not": "and not"}
_HELP = (
    "Join cards with `and`, `or`, `not` and brackets. A number means at least that many; "
    "`exactly 1` and `at most 2` work too. So do `2-4` and the names of your groups."
)
_CLASSES = dict.fromkeys(
    POKEMON_GAMES, " Kinds and roles count as cards: `Basic`, `Energy`, `draw Supporter`."
) | {
    "magic": " Types, mana values and sources count as cards: `land`, `2-drop`, `blue source`.",
    "yugioh": " Kinds count as cards: `monster`, `spell`, `trap`.",
}


def query_of(link: Link, deck: tcg.Deck) -> str:
    """The visitor's combination, or an example from their own deck until they give one."""
    return str(link["q"]).strip() or _example(deck)


def draw(link: Link, deck: tcg.Deck) -> None:
    """The combination's inputs, its chance and its curve."""
    inputs, results = controls.inputs_and_results("combos")
    with inputs:
        headline = st.container()  # Above the question, where a phone's keyboard does not cover it.
        controls.text(
            link, "q", "Combination", _example(deck), help=_HELP + _CLASSES.get(deck.game, "")
        )
        controls.whole(link, "turn", "By turn (0 is the opening hand)")
        with st.expander("Build it by picking"):
            _builder(link, deck)
        with st.expander("Groups of cards"):
            groups.editor(link, deck)
    turn = link["turn"]
    draws = turns(link, deck, max(turn, _TURNS_SHOWN))
    with headline, explained_errors(link, "q"):
        if turn not in draws:
            message = f"This deck runs out after turn {max(draws)}. Choose an earlier turn."
            raise InputError(message, "turn")
        _answer(link, deck, draws, results)


def _answer(link: Link, deck: tcg.Deck, draws: dict[int, int], results: DeltaGenerator) -> None:
    turn, most = link["turn"], max(draws.values())
    result = answer(
        tcg.chance, deck=deck, query=query_of(link, deck), draws=most, given_kept=link["kept"]
    )
    by_turn = {number: result.by_draws[drawn] for number, drawn in draws.items()}
    when = f"by turn {turn}" if turn else "in the opening hand"
    seen = deck.rules.hand + draws[turn]
    figures([(result.query, odds(by_turn[turn]), f"{basis(link, deck)}, {when} ({seen} cards)")])
    method_label(result.method, "opening hand")
    with results:
        if deck.game == "yugioh":
            yugioh.both_hands(link, deck, {result.query: query_of(link, deck)}, "first-turn")
        else:
            _curve(by_turn, turn)


def _curve(by_turn: dict[int, Fraction], turn: int) -> None:
    chart = charts.curve(by_turn, turn, odds(by_turn[turn]), ("Turn", "Chance"))
    show(chart, "The chance of the combination by each turn.")
    folded_table(
        "combination",
        lambda: pd.DataFrame(
            {"By": turn_name(n), "Chance": as_float(c)} for n, c in by_turn.items()
        ),
        {"Chance": odds},
    )


def _example(deck: tcg.Deck) -> str:
    names = list(deck.counts)
    draw = [card.name for card in deck.cards if card.kind == "supporter" and "draw" in card.roles]
    if len(draw) > 1:
        return f"{names[0]} and ({draw[0]} or {draw[1]})"
    return " and ".join(names[:2])


def _builder(link: Link, deck: tcg.Deck) -> None:
    options = [label for label, cards in terms(deck).items() if cards and " or " not in label]
    controls.select_several(link, "picked", "Any of", options)
    controls.whole(link, "least", "At least", min_value=1, max_value=20)

    def add(join: str) -> None:
        picked, least = [label for label in link["picked"] if label in options], link["least"]
        if not picked:
            return
        chosen = " or ".join(picked)
        part = f"({chosen})" if len(picked) > 1 else chosen
        part = f"{least} {part}" if least > 1 else part
        before = query_of(link, deck)
        with suppress(InputError):  # Text that cannot be read yet is added to as it stands.
            if join.startswith("and") and parse_query(deck, before).join == "or":
                before = f"({before})"
        link["q"] = f"{before} {join} {part}" if join else part
        link["picked"] = []

    with st.container(horizontal=True, gap="xsmall"):
        for label, join in _JOINS.items():
            st.button(label, disabled=not link["picked"], on_click=add, args=(join,))

"""The view of any combination by any turn."""

from contextlib import suppress
from fractions import Fraction

import streamlit as st

from engine import InputError, tcg

from ...display.charts import Point, curves
from ...display.formats import as_float
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...runtime.jobs import answer
from . import groups
from .labels import TURNS_SHOWN, basis, odds, turn_name, turns
from .lists import Asked
from .opening import show_figures

_JOINS = {"Use this": "", "And": "and", "Or": "or", "And not": "and not"}
_HELP = (
    "Join cards with `and`, `or`, `not` and brackets. A number means at least that many; "
    "`exactly 1` and `at most 2` work too. So do `2-4` and the names of your groups. "
    "In `A and another B`, one card cannot count as both. "
)


def query_of(link: Link, deck: tcg.Deck) -> str:
    """The visitor's combination, or an example from their own deck until they give one."""
    return str(link["q"]).strip() or deck.definition.vocabulary.example(deck)


def readings(link: Link, asked: Asked[tcg.Deck]) -> list[str]:
    """The combination and, if one card could meet two of its parts, the same with `another`."""
    query = query_of(link, asked.deck)
    with suppress(InputError):  # A second reading that cannot be counted must not cost the first.
        if apart := tcg.with_another(asked.deck, query):
            _by_turn(link, asked, apart)
            return [query, apart]
    return [query]


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The combination's inputs, and its chance."""
    deck, turn = asked.deck, link["turn"]
    with asked.inputs:
        words = deck.definition.vocabulary
        controls.text(link, "q", "Combination", words.example(deck), help=_HELP + words.hint)
        controls.whole(link, "turn", "By turn (0 is the opening hand)")
        with st.expander("Build it by picking"):
            _builder(link, deck)
        with st.expander("Groups of cards"):
            groups.editor(link, asked)
    (query, by_turn), *strict = (_by_turn(link, asked, text) for text in readings(link, asked))
    when = f"by turn {turn}" if turn else "in the opening hand"
    note = f"{basis(asked)}, {when} ({deck.rules.hand + turns(link, deck, turn)[turn]} cards)"
    shared = f"{note}. One card can count for more than one part" if strict else note
    apart = "with a different card for each part"
    found = [tcg.Figure(text, chances[turn], apart) for text, chances in strict]
    show_figures(deck, [tcg.Figure(query, by_turn[turn], shared), *found])


def _by_turn(link: Link, asked: Asked[tcg.Deck], query: str) -> tuple[str, dict[int, Fraction]]:
    deck = asked.deck
    draws = turns(link, deck, max(link["turn"], TURNS_SHOWN))
    most = max(draws.values())
    with about("q"):
        result = answer(tcg.chance, deck=deck, query=query, draws=most, given_kept=asked.kept)
    if link["turn"] not in draws:
        message = f"This deck runs out after turn {max(draws)}. Choose an earlier turn."
        raise InputError(message, "turn")
    return result.query, {turn: result.by_draws[drawn] for turn, drawn in draws.items()}


def curve(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The combination's chance by each turn."""
    by_turn, turn = _by_turn(link, asked, query_of(link, asked.deck))[1], link["turn"]
    line = [Point(number, float(chance), odds(chance)) for number, chance in by_turn.items()]
    chart = curves(line, "Turn", "Chance", marked=turn, label=odds(by_turn[turn]))
    show(chart, "The chance of the combination by each turn.")
    rows = ((turn_name(number), as_float(chance)) for number, chance in by_turn.items())
    folded_table("combination", {"By": str, "Chance": odds}, rows)


def _builder(link: Link, deck: tcg.Deck) -> None:
    options = [label for label, cards in tcg.terms(deck).items() if cards and " or " not in label]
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
            if join.startswith("and") and tcg.parse_query(deck, before).join == "or":
                before = f"({before})"
        link["q"] = f"{before} {join} {part}" if join else part
        link["picked"] = []

    with st.container(horizontal=True, gap="xsmall"):
        for label, join in _JOINS.items():
            st.button(label, disabled=not link["picked"], on_click=add, args=(join,))

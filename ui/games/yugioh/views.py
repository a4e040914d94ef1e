"""The views of a Yu-Gi-Oh deck: hands of five and six, tags, and Pot cards."""

from functools import partial

import streamlit as st

from engine import InputError, tcg
from engine.tcg.yugioh import POTS, TAGS, chance_with_pots, pots_in, tagged_queries

from ...display.figures import method_label
from ...display.formats import as_float, literal
from ...display.tables import table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from ..cards import combos, edits, groups, opening
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.views import shared_views, view
from . import my_combos
from .fields import POT_CODES
from .method import worked, worked_combos

_HANDS = {"Going first": True, "Going second": False}


def _first_hand(link: Link, asked: Asked[tcg.Deck]) -> None:
    has_a_sixth = asked.deck.size > asked.deck.rules.hand
    opening.seen(link, asked, {"Going first": 0, "Going second": 1} if has_a_sixth else None)


def _combination(link: Link, asked: Asked[tcg.Deck]) -> None:
    readings = combos.readings(link, asked)
    queries = {tcg.parse_query(asked.deck, query).text: query for query in readings}
    _both_hands(link, asked.deck, queries, "first-turn")


def _tags(link: Link, asked: Asked[tcg.Deck]) -> None:
    """A row of the deck's cards for each tag, and the chance of opening what is tagged."""
    deck, label = asked.deck, link["tag"]
    cards = {name: literal(f"{n} {name}") for name, n in deck.counts.items()}
    chosen = [name for name in cards if name in deck.groups.get(label, ())]
    name = f"tagged_{list(TAGS).index(label)}"
    change = partial(edits.change_group, link, label, deck)
    with asked.inputs:
        controls.switch(link, "tag", "Tag cards as", {label: label for label in TAGS})
        controls.several(link, name, TAGS[label], cards, value=chosen, on_edit=change)
    if (found := opening.headline(asked)) and tagged_queries(deck):
        opening.show_figures(deck, found)
    else:
        st.info("Tap your starters to see how often you open one.")


def _with_pots(link: Link, asked: Asked[tcg.Deck]) -> None:
    with st.container():
        if queries := tagged_queries(asked.deck):
            _both_hands(link, asked.deck, queries, "tags")
    st.subheader("Other groups", anchor=False)
    groups.editor(link, asked)


def _both_hands(link: Link, deck: tcg.Deck, queries: dict[str, str], name: str) -> None:
    """Some combinations in five cards and in six, as dealt and with the Pots that are allowed."""
    held = {code: pot for code, pot in POT_CODES.items() if pot in pots_in(deck)}
    playing = tuple(pot for code, pot in held.items() if code in link["pots"])
    rows, refusal = [], ""
    for label, query in queries.items():
        for pots in dict.fromkeys([(), () if query == "Bricks" else playing]):
            question = {"deck": deck, "query": query, "pots": pots}
            row: list[float | None] = []
            for first in _HANDS.values():
                try:
                    found = answer(chance_with_pots, **question, going_first=first)
                    row.append(as_float(found.probability))
                except InputError as error:
                    if not pots:
                        raise
                    row.append(None)
                    refusal = f"A figure with Pots is missing. {error}"
            rows.append((f"{label}, playing Pots" if pots else label, *row))
    table(name, {"Hand": str, **dict.fromkeys(_HANDS, odds)}, rows)
    method_label(deck.method, "opening hand")
    if refusal:
        st.caption(literal(refusal))
    if held:

        def choose(codes: list[str]) -> None:
            link["pots"] = [code for code in POT_CODES if code in codes or code not in held]

        chosen = [code for code in held if code in link["pots"]]
        controls.several(link, "pots", "Cards to play for it", held, value=chosen, on_edit=choose)
        st.caption("  \n".join(f"**{pot}.** {POTS[pot].restriction}" for pot in playing))


VIEWS = shared_views(
    worked,
    {
        "cards": view("Opening", opening.lead, _first_hand, worked),
        "my_combos": view(
            "My combos", my_combos.lead, my_combos.detail, worked_combos, beside_inputs=True
        ),
        "combos": view("Combinations", combos.lead, _combination, worked, beside_inputs=True),
        "groups": view("Tags and Pots", _tags, _with_pots, worked, beside_inputs=True),
    },
)

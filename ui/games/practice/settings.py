"""The settings of the drills that have any."""

import streamlit as st

from engine import tcg
from engine.blackjack import BlackjackDrill
from engine.poker.drills import ANTES, DEPTHS, PushFoldDrill
from engine.poker.tournaments import MAX_SEATS, MIN_SEATS, position_names, seat_code
from engine.tcg.pokemon import PrizeDrill
from engine.wording import listed

from ...assets import asset
from ...display.figures import caption_lines
from ...display.formats import quantity
from ...inputs import controls
from ...inputs.link_fields import Choice, Field, Flag, Json, Text, Whole
from ...inputs.links import Link
from ...inputs.messages import about
from ...inputs.refusals import NoQuestionError
from ...runtime.jobs import quick_answer
from ...runtime.start_up import wait_for
from ..blackjack.table_rules import RULE_FIELDS
from ..blackjack.table_rules import draw as draw_rules
from ..cards import edits
from ..warming import PUSH_FOLD as THE_SOLVER

_ANY = "any"
_ANTES = dict(zip(ANTES, ("Big-blind ante", "⅛ bb from each", "No ante"), strict=True))

PUSH_FOLD: dict[str, Field] = {
    "players": Whole(6, MIN_SEATS, MAX_SEATS),
    "depth": Whole(10, DEPTHS[0], DEPTHS[-1]),
    "seat": Choice((_ANY, *map(seat_code, position_names(MAX_SEATS)))),
    "ante": Choice(tuple(ANTES)),
    "own": Flag(False),
}
BLACKJACK = RULE_FIELDS
PRIZES: dict[str, Field] = {
    "list": Text(None, tcg.MAX_LIST_TEXT, lines=True),
    "edits": Json(None, tcg.MAX_LIST_TEXT, holds=edits.is_edits, what="edits to a deck"),
    "shuffled": Flag(False),
    "counts": Flag(None),
}
"""With no `list`, it is the Pokémon page's example, whose `counts` are shown unless that is 0."""


def push_fold(link: Link) -> PushFoldDrill:
    """The size of the table, the depth and the seat."""
    sizes = {size: str(size) for size in range(MIN_SEATS, MAX_SEATS + 1)}
    controls.switch(link, "players", "Players", sizes)
    positions = position_names(link["players"])
    seats = {_ANY: "Any"} | {seat_code(position): position for position in positions}
    if link["seat"] not in seats:
        link.instead("seat", _ANY, f"this table has {listed(positions)}")
    controls.switch(link, "seat", "Your seat", seats)
    controls.slider(link, "depth", "Every stack, in big blinds", DEPTHS[0], DEPTHS[-1])
    controls.switch(link, "ante", "Ante", _ANTES)
    seat = None if link["seat"] == _ANY else link["seat"]
    wait_for(THE_SOLVER)
    return PushFoldDrill(link["players"], link["depth"], seat, link["ante"])


def blackjack(link: Link) -> BlackjackDrill:
    """The table's rules."""
    return BlackjackDrill(draw_rules(link))


def prizes(link: Link) -> PrizeDrill:
    """The visitor's list, and how the deck is laid out."""

    def take(text: str, changes: str | None = None) -> None:
        link["list"], link["edits"] = text, changes or None

    example = asset("example_deck.txt")
    text = example if link["list"] is None else link["list"]
    controls.toggle(link, "shuffled", "Show the deck card by card, in a shuffled order")
    is_example = text == example
    counts = is_example if link["counts"] is None else link["counts"]
    controls.toggle(link, "counts", "Show the list's counts while I answer", value=counts)
    with st.container():
        if page := link.stores.get("deck"):
            theirs = page.values["list"], page.values["edits"]
            if theirs[0].strip() and theirs not in ((example, ""), (text, link["edits"] or "")):
                st.button("Use my list from the Pokémon TCG page", on_click=take, args=theirs)
    hint = tcg.GAMES["pokemon"].cards.example
    controls.uploadable_text(link, "list", "Deck list", hint, take, value=text)
    if not text.strip():
        raise NoQuestionError("Paste your Pokémon list under **Deck list**, to practise with it.")
    with about("list"):
        read = quick_answer(tcg.read_deck, data=text, game=None)
        deck, problems = edits.applied(read, edits.read(link["edits"]), counts=True)
        drill = PrizeDrill(deck, link["shuffled"], counts)
    whose = "This example" if is_example else "Your list"
    changed = ", with your edits from the Pokémon TCG page" if link["edits"] else ""
    said = f"{whose} has {quantity(deck.size, 'card')}{changed}."
    caption_lines([said, *problems, *deck.warnings], link.messages.under("list"))
    return drill

"""The next turns from one square, given what the opponents own."""

from functools import partial
from html import escape
from typing import TypeAlias

import streamlit as st

from engine import monopoly
from engine.monopoly import GO_TO_JAIL, IN_JAIL, SQUARES, name_of

from ...display.charts import Point, curves
from ...display.figures import caption_lines, figures
from ...display.formats import percent, quantity
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs import controls
from ...inputs.editors import clickable
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from . import owning
from .fields import TOOLS
from .labels import money, money_column
from .picture import board_html

Ahead: TypeAlias = dict[str, monopoly.Outlook]
"""The outlook; or in jail, the outlook for each choice by its name."""


def inputs(link: Link, rules: monopoly.Rules) -> None:
    """The board, with the chance of each square, and the same inputs as text."""
    if link["from"] == GO_TO_JAIL:
        link.instead("from", IN_JAIL, "nobody stays on Go To Jail")
    choice = ""
    if link["from"] == IN_JAIL:
        choice = "Staying" if rules.jail == "stay" else "Paying"
    with st.container():
        _board(link, _outlook(link, rules, choice, ""), choice, rules.edition)
    _form(link, rules.edition)


def summary(link: Link, rules: monopoly.Rules) -> Ahead:
    """The rent to expect."""
    choices = ("Paying", "Staying") if link["from"] == IN_JAIL else ("",)
    outlooks = {choice: _outlook(link, rules, choice, link["owned"]) for choice in choices}
    tiles = []
    for name, ahead in outlooks.items():
        prefix, rents = f"{name}: rent" if name else "Rent", ahead.expected_rent
        owing = f"on average, with a {percent(ahead.pays_rent)} chance of paying rent"
        turns = quantity(len(rents), "turn")
        tiles.append((f"{prefix} next turn", money(rents[0], rules.edition), owing))
        tiles.append((f"{prefix} in {turns}", money(sum(rents), rules.edition), "on average"))
    figures(*tiles, method=ahead.method)
    caption_lines(ahead.notes)
    return outlooks


def _outlook(link: Link, rules: monopoly.Rules, choice: str, holdings: str) -> monopoly.Outlook:
    return quick_answer(
        monopoly.outlook,
        square=link["from"],
        turns=link["turns"],
        holdings=holdings,
        rules=rules,
        tries_used=link["tries"],
        stay=choice == "Staying" if choice else None,
    )


def _form(link: Link, edition: str) -> None:
    squares = {s: f"{name_of(s, edition)} ({s})" for s in range(len(SQUARES)) if s != GO_TO_JAIL}
    with controls.row(link, "from"):
        controls.select(link, "from", "From", squares)
        controls.whole(link, "turns", "Turns", width=80)
        if link["from"] == IN_JAIL:
            controls.whole(link, "tries", "Tries used", width=80)
    opponents_input(link)


def opponents_input(link: Link) -> None:
    """What the opponents own, as text."""
    help = (
        "Name streets or sets, each with its houses, `hotel` or `mortgaged`. Put a semicolon "
        "between one opponent and the next."
    )
    controls.text(link, "owned", "Opponents own", "orange 3, railroads; red hotel", help=help)


def _board(link: Link, ahead: monopoly.Outlook, choice: str, edition: str) -> None:
    controls.switch(link, "tool", "Tap the board to set", TOOLS | {"me": "My square"})
    start = escape(name_of(link["from"], edition)) + (f", {choice.lower()}" if choice else "")
    middle = (
        f"From {start}: the percentage chance of landing on each square within "
        f"{quantity(link['turns'], 'turn')}.<br><br># is the opponent, ⌂ the houses, H a hotel."
    )
    markup = board_html(ahead.landing, edition, link["from"], middle, owning.badges(link, edition))
    clickable(link, "ahead", markup, partial(_tap, link, edition))
    if link["tool"] != "me":
        st.caption(owning.hint(link, edition))


def _tap(link: Link, edition: str, pick: str) -> None:
    if link["tool"] == "me":
        link["from"] = IN_JAIL if int(pick) == GO_TO_JAIL else int(pick)
    else:
        owning.tap(link, edition, pick)


def detail(link: Link, outlooks: Ahead) -> None:
    """The rent next turn and over the turns ahead."""
    edition = link["edition"]
    st.subheader("Rent owed next turn", anchor=False)
    chances = {name or "Chance": percent for name in outlooks}
    amounts = sorted({amount for ahead in outlooks.values() for amount in ahead.next_rent})
    rents = (
        (rent, *(each.next_rent.get(rent, 0.0) for each in outlooks.values())) for rent in amounts
    )
    table("next-rent", {"Rent": money_column(edition, 0), **chances}, rents)
    points = [
        Point(turn, total, money(total, edition), name)
        for name, ahead in outlooks.items()
        for turn in range(len(ahead.expected_rent) + 1)
        for total in [sum(ahead.expected_rent[:turn])]
    ]
    show(curves(points, "Turns", "Expected rent so far", y_format=",d"), "Expected rent, by turn.")
    rows = (
        (name_of(square, edition), *(ahead.landing[square] for ahead in outlooks.values()))
        for square in range(len(SQUARES))
    )
    label = "The chance of landing on each square"
    folded_table("landing-ahead", {"Square": str, **chances}, rows, label)

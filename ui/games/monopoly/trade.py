"""What a proposed trade does for each side."""

from functools import partial

import streamlit as st

from engine import monopoly
from engine.monopoly import Trade

from ...display.charts import Bar, bars
from ...display.figures import caption_lines, figures
from ...display.formats import literal
from ...display.specs import show
from ...display.tables import table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from . import my_side
from .build import in_words
from .labels import money, money_column

_ASKED = ("mine", "give", "get", "cash", "their_cash", "partner", "players")


def inputs(link: Link, rules: monopoly.Rules) -> None:
    """The offer, and then who owns what."""
    controls.text(link, "give", "I give", "Boardwalk, $200")
    controls.text(link, "get", "I get", "New York Avenue")
    with controls.row(link, "partner"):
        controls.whole(link, "partner", "Trading with opponent number")
        controls.whole(link, "their_cash", "Their cash", step=50)
    my_side.inputs(link, rules)


def summary(link: Link, rules: monopoly.Rules) -> Trade | None:
    """Each side's change in rent."""
    asked = {name: link[name] for name in _ASKED}
    trade = quick_answer(monopoly.trade, opponents=link["owned"], rules=rules, **asked)
    if not (link["give"].strip() or link["get"].strip()):
        st.info("Enter what you give and what you get, to see what the trade is worth.")
        return None
    tiles = []
    for whose, side in (("my", trade.mine), ("their", trade.theirs)):
        built = _change(side.before.rent_after, side.after.rent_after, rules.edition)
        unbuilt = _change(side.before.rent_before, side.after.rent_before, rules.edition)
        note = f"once both of us have built. Before any building, the change is {unbuilt}."
        tiles.append((f"Change in {whose} rent a round", built, note))
    figures(*tiles, method=trade.method)
    caption_lines(trade.notes)
    return trade


def _change(before: float, after: float, edition: str) -> str:
    """A change in rent, with its sign."""
    return ("−" if round(after - before, 2) < 0 else "+") + money(abs(after - before), edition)


def detail(link: Link, trade: Trade) -> None:
    """Both sides' rents with and without the trade, and what each would build."""
    shown, columns = money_column(link["edition"]), ("No trade", "With the trade")
    rents = {}
    for name, side in (("Me", trade.mine), ("Them", trade.theirs)):
        rents[f"{name}, as it stands"] = side.before.rent_before, side.after.rent_before
        rents[f"{name}, once built"] = side.before.rent_after, side.after.rent_after
    labelled = ((label, *both) for label, both in rents.items())
    table("trade", {"Rent a round": str, **dict.fromkeys(columns, shown)}, labelled)
    for who, side in (("you", trade.mine), ("they", trade.theirs)):
        plan = in_words(side.after, link["edition"])
        words = f"would build up to {plan}" if plan else "could build nothing"
        st.caption(literal(f"After the trade, {who} {words}."))
    rows = [
        Bar(label, rent, shown(rent), column)
        for label, both in rents.items()
        for column, rent in zip(columns, both, strict=True)
    ]
    show(
        bars(rows, "Rent a round", "Player", ",d"), "Each side's rent, with and without the trade."
    )


def worked(link: Link, trade: Trade) -> str:
    """How the headline is made up."""
    mine, shown = trade.mine, partial(money, edition=link["edition"])
    return "**Each side builds as well as it can**, with the trade and without it. " + literal(
        f"Without it, your best building brings {shown(mine.before.rent_after)} a round. With it, "
        f"and the cash that you then have, that is {shown(mine.after.rent_after)}. Rent comes from "
        "every other player, your partner included. Each side is taken to reach the bank's houses "
        "first."
    )

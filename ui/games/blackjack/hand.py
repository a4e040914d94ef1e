"""One hand against one up card, and the dealer's totals."""

from collections.abc import Iterator, Mapping
from functools import partial

import streamlit as st

from engine import blackjack
from engine.blackjack import COLUMNS, Solution

from ...display.charts import Bar, bars
from ...display.figures import figures
from ...display.formats import percent, signed
from ...display.pieces import rank_card
from ...display.specs import show
from ...display.tables import Row, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer


def action_table(name: str, values: Mapping[str, float]) -> None:
    """Actions, the best first, with what each gives up."""
    best = max(values.values())
    rows = [(action.capitalize(), value, best - value) for action, value in values.items()]
    table(
        name,
        {
            "Action": str,
            "EV, in bets": partial(signed, places=4),
            "EV lost, in bets": "{:.4f}".format,
        },
        rows,
    )


def draw(link: Link, solution: Solution) -> None:
    """The view."""
    with controls.row(link, "hand"):
        controls.text(link, "hand", "Your cards", "A 7")
        controls.text(link, "up", "Up card", "9")
    odds = blackjack.hand_odds(solution, link["hand"], link["up"])
    groups = (
        f'<span>{who}<span class="cards">{"".join(map(rank_card, cards))}</span></span>'
        for who, cards in (("You", odds.cards), ("Dealer", [odds.up]))
    )
    st.html(f'<div class="spot">{"".join(groups)}</div>')
    action, value = next(iter(odds.values.items()))
    name = f"{'Soft' if odds.soft else 'Hard'} {odds.total}"
    if odds.total == 21 and len(odds.cards) == 2:
        name = "Blackjack"
    tiles = [
        (f"{name} against {odds.up}", action.capitalize(), f"{signed(value, 4)} bets"),
        ("The dealer busts", percent(odds.dealer["bust"]), "if you take no more cards"),
    ]
    if "hit" in odds.values:
        tiles.append(("You bust", percent(odds.bust), "if you take one card"))
    if odds.insurance is not None:
        tiles.append(("Insurance", signed(odds.insurance, 4), "for each unit of that side bet"))
    figures(*tiles)
    action_table("hand", odds.values)
    if solution.rules.dealer_peeks and odds.up in ("A", "10"):
        before = " Insurance is bought before that." if odds.insurance is not None else ""
        st.caption(f"These figures assume that the dealer peeked and has no blackjack.{before}")
    rows = [Bar(total.capitalize(), p, percent(p)) for total, p in odds.dealer.items() if p]
    show(bars(rows, "Chance", "The dealer ends with"), "The dealer's final totals.")

    def by_up_card() -> Iterator[Row]:
        totals = quick_answer(blackjack.dealer_totals, rules=solution.rules)
        yield from ((up, *totals[up].values()) for up in COLUMNS if up in totals)

    label = "The dealer's totals for every up card, before any peek"
    folded_table(
        "dealer", {"Up card": str, **dict.fromkeys(odds.dealer, percent)}, by_up_card(), label
    )

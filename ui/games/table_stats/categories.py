"""How often each category is held, appears and wins."""

from functools import partial

import streamlit as st

from engine.poker import TableOdds, table_odds
from engine.poker.basics import MIN_PLAYERS
from engine.poker.equities import MAX_PLAYERS

from ...display.charts import Bar, Point, bars, curves
from ...display.figures import figures
from ...display.formats import error_points, percent, sampled_percent
from ...display.specs import show
from ...display.tables import SHARE, InUnit, folded_table
from ...inputs.links import Link
from ..poker.labels import CATEGORY_NAMES


def detail(link: Link, odds: TableOdds) -> None:
    """Every category at this table, and at every size of table."""
    sizes = [table_odds(size, odds.chen) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    left, right = st.columns(2, gap="medium")
    with left:
        _by_category(odds)
    with right:
        _by_size(sizes, odds.players)


def _sampled(chance: float, error: float) -> str:
    return f"{sampled_percent(chance, exact=False)} ± {error_points(error)}"


def summary(link: Link, players: int) -> TableOdds:
    """The category that wins most often."""
    odds = table_odds(players, None if link["chen"] == "none" else int(link["chen"]))
    top = max(odds.categories, key=lambda row: row.wins)
    strong = odds.categories[list(CATEGORY_NAMES).index("straight") :]
    wins, held = percent(sum(row.wins for row in strong)), percent(sum(row.held for row in strong))
    figures(
        ("Wins most often", CATEGORY_NAMES[top.name], f"{percent(top.wins)} of showdowns"),
        (
            "A straight or better wins",
            wins,
            f"of showdowns. Each player makes one {held} of the time.",
        ),
        method=odds.method,
    )
    return odds


def _by_category(odds: TableOdds) -> None:
    st.subheader(f"With {odds.players} players", anchor=False)
    st.caption(
        '"Held" is the exact chance that you make the hand. "Appears" is the chance that anybody '
        'at the table does, and "Wins" is the share of showdowns that it wins.'
    )
    rows = []
    for row in odds.categories:
        name = CATEGORY_NAMES[row.name]
        rows.append(Bar(name, row.held, percent(row.held), "Held"))
        rows.append(Bar(name, row.appears, sampled_percent(row.appears, exact=False), "Appears"))
        rows.append(Bar(name, row.wins, sampled_percent(row.wins, exact=False), "Wins"))
    show(
        bars(rows, "Chance by the river", "Best hand"),
        "How often each category is held by a player, appears at the table, and wins.",
    )


def _by_size(tables: list[TableOdds], players: int) -> None:
    st.subheader("The winning hand, by table size", anchor=False)
    cells = [(odds.players, CATEGORY_NAMES[r.name], r) for odds in tables for r in odds.categories]
    points = [Point(size, r.wins, _sampled(r.wins, r.wins_error), name) for size, name, r in cells]
    show(
        curves(points, "Players", "Share of showdowns won", marked=players).with_height(520),
        "How often each category wins, at each table size.",
    )
    shares = dict.fromkeys(("Held", "Appears", "Wins"), partial(sampled_percent, exact=False))
    errors = {
        f"Standard error of {share}": InUnit(
            lambda error: f"±{error_points(error)} percentage points", SHARE
        )
        for share in ("Appears", "Wins")
    }
    rows = (
        (name, size, r.held, r.appears, r.wins, r.appears_error, r.wins_error)
        for size, name, r in cells
    )
    folded_table("categories", {"Hand": str, "Players": str, **shares, **errors}, rows)

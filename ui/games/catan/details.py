"""The charts and tables of the Catan page."""

import pandas as pd
import streamlit as st

from engine import catan
from engine.catan import DEVELOPMENT_CARDS, RESOURCES

from ...display.charts import Point, curves
from ...display.figures import figures, method_label
from ...display.formats import as_float, percent, quantity, ratio
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from .fields import KINDS
from .labels import BUILDS, mean_rolls
from .summary import Placed, wait_for

_MOST_CHARTED = 0.9995


def waits(link: Link, placed: dict[str, Placed]) -> None:
    """The wait for each build."""
    placed = {name: own for name, own in placed.items() if own.pays.is_named}
    if not placed:
        return
    columns = {
        f"{name + ', ' if len(placed) > 1 else ''}{'Trading' if trading else 'No trades'}": (
            own.text,
            trading,
        )
        for name, own in placed.items()
        for trading in (True, False)
    }
    means = [
        (label, *(wait_for(link, text, build, trading).mean for text, trading in columns.values()))
        for build, label in BUILDS.items()
    ]
    frame = pd.DataFrame(means, columns=["Mean rolls", *columns])
    table("waits", frame, dict.fromkeys(columns, mean_rolls))
    controls.switch(link, "build", "Saving for", BUILDS)
    controls.toggle(link, "trading", "Trade spare cards at the bank and my ports")
    waits = {
        name: wait_for(link, own.text, link["build"], link["trading"])
        for name, own in placed.items()
    }
    points = []
    for name, wait in waits.items():
        if wait.never:
            st.warning(
                f"Placement {name} can never afford that: it does not produce what is missing."
            )
            continue
        for rolls, (now, by_now) in enumerate(zip(wait.distribution, wait.by_roll, strict=True)):
            points.append(
                Point(rolls, by_now, f"{percent(by_now)}; exactly then, {percent(now)}", name)
            )
        if wait.remainder:
            last = len(wait.distribution) - 1
            st.caption(
                f"Beyond the chart, placement {name} needs over {last} rolls "
                f"{percent(wait.remainder)} of the time."
            )
    if points:
        show(curves(points, "Rolls", "Affordable by then"), "The chance of affording it, by rolls.")
        folded_table(
            "wait",
            lambda: pd.DataFrame(
                [
                    (n, name, *row)
                    for name, wait in waits.items()
                    for n, row in enumerate(zip(wait.distribution, wait.by_roll, strict=True))
                ],
                columns=["Rolls", "Placement", "Exactly", "By then"],
            ),
            {"Exactly": percent, "By then": percent},
        )


def production(link: Link, placed: dict[str, Placed]) -> None:
    """What one roll pays, by resource."""
    for name, (_, pays) in placed.items():
        rows = [
            (kind.capitalize(), pays.chances[kind], pays.per_roll[kind])
            for kind in RESOURCES
            if pays.is_named
        ]
        frame = pd.DataFrame(
            [
                (kind, float(chance), ratio(chance), float(mean), float(mean * link["players"]))
                for kind, chance, mean in [*rows, ("Any", pays.any, pays.total_per_roll)]
            ],
            columns=[f"Placement {name}", "Chance", "Fraction", "Cards a roll", "Cards a round"],
        )
        formats = {
            "Chance": percent,
            "Cards a roll": "{:.3f}".format,
            "Cards a round": "{:.2f}".format,
        }
        table(f"production-{name}", frame, formats)


def many_rolls(link: Link, placed: dict[str, Placed]) -> None:
    """The cards from many rolls."""
    if not placed:
        return
    with controls.row(link, "many"):
        controls.whole(link, "rolls", "Rolls")
        controls.select(link, "kind", "Counting", KINDS)
    rolls, kind = link["rolls"], None if link["kind"] == "all" else link["kind"]
    cards = {name: own.pays.cards(rolls, kind) for name, own in placed.items()}
    tiles = []
    for name, got in cards.items():
        tiles.append(
            (
                f"{name}: mean cards",
                f"{float(got.mean):.2f}",
                f"standard deviation {got.standard_deviation:.2f}",
            )
        )
        tiles.append(
            (
                f"{name}: no cards at all",
                percent(got.probability(0)),
                f"in {quantity(rolls, 'roll')}",
            )
        )
    figures(tiles)
    method_label(got.method, "sequence")
    points = [
        Point(count, float(got.probability(count)), percent(got.probability(count)), name)
        for name, got in cards.items()
        for count in range(got.high + 1)
        if got.weight_below(count) / got.total < _MOST_CHARTED
    ]
    show(curves(points, "Cards", "Chance"), "The chance of each number of cards.")
    folded_table(
        "cards",
        lambda: pd.DataFrame(
            [
                (n, name, as_float(got.probability(n)), as_float(got.at_least(n)))
                for name, got in cards.items()
                for n in got.values
            ],
            columns=["Cards", "Placement", "Exactly", "At least"],
        ),
        {"Exactly": percent, "At least": percent},
    )


def sevens_and_cards(link: Link, placed: dict[str, Placed]) -> None:
    """Sevens and development cards, which depend on no placement."""
    others = link["players"] - 1
    own_too = (
        f"in {quantity(others, 'roll')}; {percent(catan.seven_odds(others + 1))} with your own"
    )
    figures(
        [
            ("A 7 before your turn", percent(catan.seven_odds(others)), own_too),
            (
                "One total three times running",
                percent(catan.repeat_odds(3, 50)),
                "somewhere in 50 rolls",
            ),
        ]
    )
    st.subheader("Development cards seen", anchor=False)
    names = {kind: kind.replace("_", " ").capitalize() for kind in DEVELOPMENT_CARDS}
    with st.grid(3, min_column_width=100, gap="xsmall"):
        for kind in DEVELOPMENT_CARDS:
            controls.whole(link, kind, names[kind])
        controls.whole(link, "buying", "Cards to buy")
    odds = catan.development_odds({kind: link[kind] for kind in names}, link["buying"])
    within = f"At least one in {link['buying']}"
    frame = pd.DataFrame(
        [
            (name, odds.unseen[k], float(odds.next_card[k]), float(odds.at_least_one[k]))
            for k, name in names.items()
        ],
        columns=["Card", "Unseen", "Next card", within],
    )
    method_label(odds.method, "draw")
    table("development-cards", frame, {"Next card": percent, within: percent})

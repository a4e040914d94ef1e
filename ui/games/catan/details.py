"""The charts and tables of the Catan page."""

import streamlit as st

from engine import catan
from engine.catan import DEVELOPMENT_CARDS, RESOURCES

from ...display.charts import Point, curves
from ...display.figures import figures, method_label
from ...display.formats import as_float, percent, quantity, ratio
from ...display.specs import show
from ...display.tables import Columns, InUnit, folded_table, table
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
    ways = {
        f"{name + ', ' if len(placed) > 1 else ''}{label}": (own.text, trading)
        for name, own in placed.items()
        for label, trading in (("Trading", True), ("No trades", False))
    }
    means = [
        (label, *(wait_for(link, text, build, trading).mean for text, trading in ways.values()))
        for build, label in BUILDS.items()
    ]
    columns = dict.fromkeys(ways, InUnit(mean_rolls, "mean rolls"))
    table("waits", {"Mean rolls to afford": str, **columns}, means)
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
        rows = (
            (rolls, name, *chances)
            for name, wait in waits.items()
            for rolls, chances in enumerate(zip(wait.distribution, wait.by_roll, strict=True))
        )
        folded_table(
            "wait", {"Rolls": str, "Placement": str, "Exactly": percent, "By then": percent}, rows
        )


def production(link: Link, placed: dict[str, Placed]) -> None:
    """What one roll pays, by resource."""
    for name, (_, pays) in placed.items():
        kinds = [
            (kind.capitalize(), pays.chances[kind], pays.per_roll[kind])
            for kind in RESOURCES
            if pays.is_named
        ]
        rows = (
            (kind, float(chance), ratio(chance), float(mean), float(mean * link["players"]))
            for kind, chance, mean in [*kinds, ("Any", pays.any, pays.total_per_roll)]
        )
        columns: Columns = {
            f"Placement {name}": str,
            "Chance": percent,
            "Fraction": str,
            "Cards a roll": "{:.3f}".format,
            "Cards a round": "{:.2f}".format,
        }
        table(f"production-{name}", columns, rows)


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
        spread = f"standard deviation {got.standard_deviation:.2f}"
        tiles += [
            (f"{name}: mean cards", f"{float(got.mean):.2f}", spread),
            (
                f"{name}: no cards at all",
                percent(got.probability(0)),
                f"in {quantity(rolls, 'roll')}",
            ),
        ]
    figures(*tiles, method=got.method, outcome="sequence")
    points = [
        Point(count, float(got.probability(count)), percent(got.probability(count)), name)
        for name, got in cards.items()
        for count in range(got.high + 1)
        if got.weight_below(count) / got.total < _MOST_CHARTED
    ]
    show(curves(points, "Cards", "Chance"), "The chance of each number of cards.")
    rows = (
        (count, name, as_float(got.probability(count)), as_float(got.at_least(count)))
        for name, got in cards.items()
        for count in got.values
    )
    folded_table(
        "cards", {"Cards": str, "Placement": str, "Exactly": percent, "At least": percent}, rows
    )


def sevens_and_cards(link: Link, placed: dict[str, Placed]) -> None:
    """Sevens and development cards, which depend on no placement."""
    others = link["players"] - 1
    own_too = (
        f"in {quantity(others, 'roll')}; {percent(catan.seven_odds(others + 1))} with your own"
    )
    running = percent(catan.repeat_odds(3, 50))
    figures(
        ("A 7 before your turn", percent(catan.seven_odds(others)), own_too),
        ("One total three times running", running, "somewhere in 50 rolls"),
    )
    st.subheader("Development cards seen", anchor=False)
    names = {kind: kind.replace("_", " ").capitalize() for kind in DEVELOPMENT_CARDS}
    with link.messages.group(), st.grid(3, min_column_width=100, gap="xsmall"):
        for kind in DEVELOPMENT_CARDS:
            controls.whole(link, kind, names[kind])
        controls.whole(link, "buying", "Cards to buy")
    odds = catan.development_odds({kind: link[kind] for kind in names}, link["buying"])
    within = f"At least one in {link['buying']}"
    rows = (
        (name, odds.unseen[kind], float(odds.next_card[kind]), float(odds.at_least_one[kind]))
        for kind, name in names.items()
    )
    method_label(odds.method, "draw")
    table(
        "development-cards",
        {"Card": str, "Unseen": str, "Next card": percent, within: percent},
        rows,
    )

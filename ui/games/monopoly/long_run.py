"""The long-run chance of each square."""

from collections.abc import Sequence
from functools import partial
from html import escape

from engine import monopoly
from engine.monopoly import GROUPS, IN_JAIL, name_of

from ...display.charts import Bar, bars
from ...display.figures import figures
from ...display.formats import percent
from ...display.specs import show
from ...display.tables import table
from ...inputs import controls
from ...inputs.editors import clickable
from ...inputs.links import Link
from .fields import BASES
from .labels import GROUP_COLOURS, GROUP_NAMES
from .picture import board_html


def inputs(link: Link, rules: monopoly.Rules) -> None:
    """The board, on which a square can be chosen."""
    square, chances = link["square"], _by_basis(rules)[link["basis"]]
    middle = (
        f"{escape(name_of(square, rules.edition))}<strong>{percent(chances[square], 4)}</strong>"
        f"{BASES[link['basis']]}; rank {_ranked(chances).index(square) + 1} of 41<br>Tap a square. "
        "Figures are percentages."
    )
    markup = board_html(chances, rules.edition, square, middle)
    clickable(link, "board", markup, lambda pick: link.__setitem__("square", int(pick)))
    controls.switch(link, "basis", "What to count", BASES)


def summary(link: Link, rules: monopoly.Rules) -> monopoly.Rules:
    """The likeliest square, and jail."""
    chances, basis = _by_basis(rules)[link["basis"]], BASES[link["basis"]].lower()
    top = next(square for square in _ranked(chances) if square != IN_JAIL)
    figures(
        (f"{name_of(top, rules.edition)}, the most visited", percent(chances[top]), basis),
        ("In Jail", percent(chances[IN_JAIL]), basis),
        method=monopoly.landing_odds(rules).method,
    )
    return rules


def detail(link: Link, rules: monopoly.Rules) -> None:
    """Every group, and every square."""
    bases = _by_basis(rules)
    chances = bases[link["basis"]]
    groups = {group: sum(chances[s] for s in squares) for group, squares in GROUPS.items()}
    order = sorted(groups, key=groups.__getitem__, reverse=True)
    rows = [Bar(GROUP_NAMES[group], groups[group], percent(groups[group])) for group in order]
    chart = bars(rows, BASES[link["basis"]], "Group", colours=[GROUP_COLOURS[g] for g in order])
    show(chart, "The chance of landing on each group.")
    squares = (
        (name_of(s, rules.edition), *(row[s] for row in bases.values())) for s in _ranked(chances)
    )
    columns = dict.fromkeys(BASES.values(), partial(percent, places=4))
    table("landing-odds", {"Square": str, **columns}, squares)


def _by_basis(rules: monopoly.Rules) -> dict[str, Sequence[float]]:
    odds = monopoly.landing_odds(rules)
    return dict(zip(BASES, (odds.per_roll, odds.per_turn, odds.end_of_turn), strict=True))


def _ranked(chances: Sequence[float]) -> list[int]:
    return sorted(range(len(chances)), key=chances.__getitem__, reverse=True)

"""A streak within a row of rolls."""

from engine import dice

from ...display.charts import Point, curves
from ...display.figures import figures
from ...display.formats import as_float, percent, quantity
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs.links import Link
from ...runtime.jobs import Arguments, quick_answer
from .totals import chance_tile


def summary(link: Link, question: Arguments) -> dice.Streak:
    """The chance of the streak."""
    odds = quick_answer(dice.streak_odds, **question)
    name = f"{link['length']} in a row within {quantity(link['rolls'], 'roll')}"
    figures(chance_tile(name, odds.probability), method=odds.method, outcome="sequence")
    return odds


def detail(link: Link, odds: dice.Streak) -> None:
    """The chance within each number of rolls."""
    chances = [(rolls, as_float(chance)) for rolls, chance in enumerate(odds.by_rolls)]
    points = [Point(rolls, chance, percent(chance)) for rolls, chance in chances]
    show(curves(points, "Rolls", "Chance of the streak"), "The chance by the number of rolls.")
    folded_table("streaks", {"Rolls": str, "Chance": percent}, chances)

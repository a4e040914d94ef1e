"""The table's expected value, and what each rule does to it."""

from fractions import Fraction

import streamlit as st

from engine import blackjack
from engine.blackjack import Rules, Solution

from ...display.charts import Bar, bars
from ...display.figures import figures
from ...display.formats import points, quantity
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs.links import Link
from ...runtime.jobs import answer
from .solving import solved


def per_cent(value: float) -> str:
    """An expected value, as a share of the bet."""
    return f"{points(value, 4)}%"


def summary(link: Link, rules: Rules) -> Solution:
    """The headline."""
    solution = solved(rules)
    edge = 0.0 - solution.expected_value
    figures(
        ("House edge", per_cent(edge).removeprefix("+"), "of your first bet"),
        ("Your EV", per_cent(solution.expected_value), "with the best play for your exact cards"),
        method=solution.method,
    )
    st.caption(_in_words(rules))
    return solution


def _in_words(rules: Rules) -> str:
    """The rules, in short sentences.

    >>> _in_words(Rules(decks=1, h17=True, das=False, blackjack_pays=1.2, late_surrender=True))
    ... # doctest: +ELLIPSIS
    '1 deck. Blackjack pays 6:5. The dealer hits soft 17. Double on any two cards, but not ...'
    """
    pays = Fraction(rules.blackjack_pays).limit_denominator()
    parts = [
        f"A shoe of {sum(rules.shoe):,}" if rules.shoe else quantity(rules.decks, "deck"),
        f"Blackjack pays {pays.numerator}:{pays.denominator}",
        f"The dealer {'hits' if rules.h17 else 'stands on'} soft 17",
        f"Double on {rules.double}{' cards' if rules.double == 'any two' else ''}, "
        f"{'even' if rules.das else 'but not'} after a split",
        f"Split to {rules.max_hands} hands",
    ]
    extras = {
        "Aces can be resplit": rules.resplit_aces,
        "Split aces can be hit": rules.hit_split_aces,
        "Late surrender is allowed": rules.late_surrender,
        "The dealer has no hole card": not rules.dealer_peeks,
    }
    parts += [name for name, applies in extras.items() if applies]
    return ". ".join(parts) + "."


def effects(link: Link, solution: Solution) -> None:
    """Each single change of rule."""
    changes = sorted(
        answer(blackjack.rule_effects, rules=solution.rules).items(), key=lambda pair: -pair[1]
    )
    rows = [Bar(label, 100 * change, points(change, 3)) for label, change in changes]
    show(
        bars(rows, "Change in EV, in points", "Rule", ".1f"),
        "What each change of rule is worth.",
    )
    values = ((label, change, solution.expected_value + change) for label, change in changes)
    folded_table("rule-effects", {"Rule": str, "Change": per_cent, "Your EV": per_cent}, values)

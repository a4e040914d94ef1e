"""Where to build with the cash in hand."""

from functools import partial

import streamlit as st

from engine import monopoly
from engine.monopoly import GROUPS, BuildingPlan, name_of
from engine.wording import listed

from ...display.charts import Point, curves
from ...display.figures import caption_lines, figures
from ...display.formats import literal, quantity
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .labels import GROUP_NAMES, level_name, money, money_column

_OBSTACLES = {
    "houses": "The bank {then}has no houses left for {sets}: all 32 are on the board.",
    "hotels": "The bank {then}has no hotels left for {sets}: all 12 are on the board.",
    "mortgage": "Nothing can be built on {sets} until every mortgage in the set is lifted.",
    "cash": "That cash does not buy a building on {sets}.",
}


def summary(link: Link, rules: monopoly.Rules) -> BuildingPlan | None:
    """What the best purchase adds, and what it is."""
    asked = {name: link[name] for name in ("mine", "cash", "players")}
    plan = quick_answer(monopoly.best_build, opponents=link["owned"], rules=rules, **asked)
    if not link["mine"].strip():
        st.info("Enter the properties that you own, to see where to build.")
        return None
    shown = partial(money, edition=rules.edition)
    added = f"a round on average, for {shown(plan.cost, places=0)} of buildings"
    figures(
        ("Rent that building adds", shown(plan.rent_after - plan.rent_before), added),
        ("My rent a round", shown(plan.rent_after), f"It is {shown(plan.rent_before)} now."),
        method=plan.method,
    )
    if plan.levels:
        st.markdown(f"**Build up to:** {literal(in_words(plan, rules.edition))}.")
    if reasons := _obstacles(plan):
        st.info(reasons)
    elif not plan.levels:
        st.info("There is nowhere to build. That takes a full set with a street that has no hotel.")
    caption_lines(plan.notes)
    return plan


def _obstacles(plan: BuildingPlan) -> str:
    """Why nothing more is built. Running out of cash goes without saying if something is."""
    sentences = []
    for obstacle, words in _OBSTACLES.items():
        names = [GROUP_NAMES[g].lower() for g, own in plan.obstacles.items() if own == obstacle]
        if names and not (plan.levels and obstacle == "cash"):
            then = "then " if plan.levels else ""
            sentences.append(words.format(sets=listed(names, "or"), then=then))
    return " ".join(sentences)


def in_words(plan: BuildingPlan, edition: str) -> str:
    """The level that a plan brings each street to, with a level set named as one."""
    parts = []
    for group, squares in GROUPS.items():
        levels = {square: plan.levels[square] for square in squares if square in plan.levels}
        for level in sorted(set(levels.values()), reverse=True):
            names = [name_of(square, edition) for square, own in levels.items() if own == level]
            whole = f"each {GROUP_NAMES[group].lower()} street"
            parts.append(
                f"{level_name(level).lower()} on "
                f"{whole if len(names) == len(squares) else listed(names)}"
            )
    return "; ".join(parts)


def detail(link: Link, plan: BuildingPlan) -> None:
    """The best rent for every budget."""
    shown = money_column(link["edition"])
    if len(set(plan.by_budget.values())) < 2:
        return
    st.subheader("What each budget buys", anchor=False)
    points = [Point(budget, rent, shown(rent)) for budget, rent in plan.by_budget.items()]
    chart = curves(points, "Budget", "My rent a round", y_format=",d", marked=plan.cost)
    show(chart, "The most rent a round that each budget can bring.")
    columns = {"Budget": money_column(link["edition"], 0), "Rent a round": shown}
    folded_table("budgets", columns, plan.by_budget.items())


def worked(link: Link, plan: BuildingPlan) -> str:
    """What was searched, and how soon the purchase pays for itself."""
    turns = quantity(link["players"] - 1, "opponent turn")
    words = (
        "**Every even way of building is compared**, within your cash and the bank's 32 houses and "
        "12 hotels. A hotel needs four houses on every street of its set first. Its own four then "
        "go back to the bank and can be bought again, so in a shortage buy hotels as soon as you "
        f"can. A round is {turns}, with the long-run chances of landing."
    )
    if plan.cost:
        rounds = plan.cost / (plan.rent_after - plan.rent_before)
        cost = literal(money(plan.cost, link["edition"], 0))
        words += f" This purchase earns back its {cost} in {rounds:.1f} rounds."
    return words

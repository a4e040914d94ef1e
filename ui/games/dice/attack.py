"""The damage of one or two builds against a target."""

from fractions import Fraction
from typing import Any, NamedTuple

import streamlit as st

from engine import InputError, Method, dice
from engine.dice import DEPTH

from ...display.charts import Point, curves
from ...display.figures import caption_lines, figures
from ...display.formats import amount, as_float, percent
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs.links import Link
from ...runtime.jobs import Arguments, answer
from .fields import BUILDS
from .report import notes_on, points_of


class Build(NamedTuple):
    """What the page shows of one build's damage. The exact weights are too large to cache."""

    name: str
    saving: bool
    mean: Fraction
    hit: Fraction
    critical: Fraction
    drops: Fraction
    means: dict[int, Fraction]
    at_least: list[Point]
    notes: list[str]
    method: Method


def summary(link: Link, question: Arguments) -> list[Build]:
    """Each build's damage a round, and its chance of dropping the target."""
    endings = [ending for ending in BUILDS if not ending or link[f"damage{ending}"].strip()]
    builds = [_asked(link, ending, question) for ending in endings]
    tiles = []
    for build in builds:
        lead = f"{build.name}: " if len(builds) > 1 else ""
        hits = f"The save fails {percent(build.hit)} of the time."
        if not build.saving:
            hits = f"{percent(build.hit)} of attacks hit armour class {link['armour']}."
        drops = f"This is the chance of {link['hp']:,} damage or more in one round."
        tiles += [
            (_capital(f"{lead}damage a round"), amount(float(build.mean)), hits),
            (_capital(f"{lead}drops the target"), percent(build.drops), drops),
        ]
    figures(*tiles, method=builds[0].method)
    caption_lines(dict.fromkeys(note for build in builds for note in build.notes))
    return builds


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _asked(link: Link, ending: str, question: Arguments) -> Build:
    saving = link[f"kind{ending}"] == "save"
    own = ("damage", "attacks", "dc") if saving else ("damage", "attacks", "critical", "bonus")
    asked = {name: link[name + ending] for name in own} | {"roll": link[f"d20{ending}"]}
    asked |= {"bonus": link["save"]} if saving else {"armour": link["armour"]}
    try:
        return answer(
            _build, name=BUILDS[ending], saving=saving, hp=link["hp"], **asked, **question
        )
    except InputError as error:
        error.field = f"{error.field}{ending}" if error.field in own else "save"
        raise


def _build(name: str, saving: bool, hp: int, **asked: Any) -> Build:
    damage = dice.save(**asked) if saving else dice.attack(**asked)
    chances = damage.hit, damage.critical, damage.at_least(hp)
    curve, notes = points_of(damage, "at_least", name), notes_on(damage, DEPTH)
    return Build(
        name, saving, damage.mean, *chances, dict(damage.means), curve, notes, damage.method
    )


def detail(link: Link, builds: list[Build]) -> None:
    """The builds against every defence, and the chance of each amount of damage."""
    _against_every_defence(link, builds)
    st.subheader("How much damage in one round?", anchor=False)
    points = [point for build in builds for point in build.at_least]
    marked = link["hp"] if link["hp"] <= max(point.x for point in points) else None
    chart = curves(points, "Damage", "Chance of this much or more", marked=marked)
    show(chart, "The chance of at least each amount of damage in one round.")
    rows = [(b.name, as_float(b.hit), as_float(b.critical), float(b.mean)) for b in builds]
    chances = dict.fromkeys(("Hit or failed save", "Critical hit"), percent)
    table("builds", {"Build": str, **chances, "Damage a round": amount}, rows)


def _against_every_defence(link: Link, builds: list[Build]) -> None:
    """Beside an attack, a save is a level line: armour makes no difference to it."""
    saving = all(build.saving for build in builds)
    across = "Bonus to the save" if saving else "Armour class"
    defences = next(build.means for build in builds if build.saving == saving)
    means = {
        build.name: [
            float(build.means[n] if build.saving == saving else build.mean) for n in defences
        ]
        for build in builds
    }
    points = [
        Point(defence, mean, amount(mean), name)
        for name, own in means.items()
        for defence, mean in zip(defences, own, strict=True)
    ]
    marked = link["armour"] if not saving and link["armour"] in defences else None
    st.subheader(f"Against every {across.lower()}", anchor=False)
    show(
        curves(points, across, "Damage a round", y_format=",~f", marked=marked),
        f"The mean damage a round against each {across.lower()}.",
    )
    columns = {f"{name}: damage a round": amount for name in means}
    folded_table("damage", {across: str, **columns}, zip(defences, *means.values(), strict=True))

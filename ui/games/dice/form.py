"""The inputs of the dice page."""

import re

import streamlit as st

from engine.dice import DIALECTS

from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import Arguments
from .fields import BUILDS

_NOTATION = """
| Write | For |
|---|---|
| `3d8+2d6-4`, `2*(d6+1)` | Sums |
| `d%`, `4dF` | 1 to 100; Fate dice |
| `4d6kh3`, `2d20kl1`, `5d10dl2`, `3d6dh1` | Keep or drop the highest or lowest |
| `2d6r1`, `2d6ro<3` | Reroll until it passes; once |
| `d6!`, `d10!>=9`, `3d6!!` | Explode |
| `8d10>=7`, `6d6cs>=5`, `5d10>=6f1` | Count successes; take one off for each 1 |
| `8d6/2`, `floor(8d6/4*3)`, `d6*d6` | Divide, rounding down; round only the result; multiply |
| `3d6<=10`, `(2d6)>=5`, `(d20+7>=15)*(2d6+4)` | Compare totals: 1 if it holds, and 0 if not |
| `max(d8,2d4)`, `{d4,d6,d8}kh2`, `2d6min3` | The highest totals; a least roll for each die |
"""
_KINDS = {"attack": "Attack roll", "save": "Save for half"}
_D20 = {"normal": "Normal", "advantage": "Advantage", "disadvantage": "Disadvantage"}


def draw(link: Link) -> Arguments:
    """Draw the inputs of the chosen view, and return them."""
    forms = {"totals": _totals, "attack": _attack, "patterns": _patterns, "streaks": _streaks}
    return forms[link["view"]](link)


def _totals(link: Link) -> Arguments:
    controls.text(link, "roll", "Dice (separate several with commas)", "2d6+3, 3d4")
    with controls.row(link, "total"):
        controls.whole(link, "total", "Total to look up", hint="The likeliest")
        explodes = "[!x]|e[0-9<>=]" if link["dialect"] == "foundry" else "!|e[0-9<>=]"
        if re.search(explodes, link["roll"], re.IGNORECASE):
            controls.whole(link, "depth", "Most explosions for one die")
    _notation(link)
    return {"depth": link["depth"], "dialect": link["dialect"]}


def _notation(link: Link) -> None:
    titles = {code: dialect.title for code, dialect in DIALECTS.items()}
    controls.switch(link, "dialect", "Read the dice as in", titles)
    with st.expander("How to write dice"):
        st.markdown(_NOTATION)


def _attack(link: Link) -> Arguments:
    _build(link, "")
    with controls.row(link, "target"):
        controls.whole(link, "armour", "Target's armour class")
        controls.whole(link, "hp", "Target's hit points")
    with controls.fold(link, "Compare with a second build"):
        _build(link, "2")
    if any(link[f"kind{ending}"] == "save" for ending in BUILDS):
        controls.text(link, "save", "Target's bonus to the save", "2")
    _notation(link)
    return {"dialect": link["dialect"]}


def _build(link: Link, ending: str) -> None:
    build, saving = BUILDS[ending], link[f"kind{ending}"] == "save"
    controls.switch(link, f"kind{ending}", build, _KINDS)
    with controls.row(link, f"damage{ending}"):
        hint = "No second build" if ending else "2d6+4"
        controls.text(link, f"damage{ending}", "Damage of B" if ending else "Damage", hint)
        if saving:
            controls.whole(link, f"dc{ending}", "Save DC")
        else:
            controls.text(link, f"bonus{ending}", "Bonus to hit", "7, or 7+d4")
    with controls.row(link, f"attacks{ending}"):
        controls.whole(link, f"attacks{ending}", "Saves a round" if saving else "Attacks a round")
        if not saving:
            controls.whole(link, f"critical{ending}", "Lowest critical roll")
    controls.switch(link, f"d20{ending}", "The target's d20" if saving else "Your d20", _D20)


def _patterns(link: Link) -> Arguments:
    with controls.row(link, "patterns"):
        controls.whole(link, "dice", "Dice")
        controls.whole(link, "sides", "Sides")
    return {"dice": link["dice"], "sides": link["sides"]}


def _streaks(link: Link) -> Arguments:
    with controls.row(link, "streak"):
        controls.whole(link, "length", "In a row")
        controls.whole(link, "rolls", "Within rolls")
    with controls.row(link, "die"):
        controls.whole(link, "sides", "Sides")
        controls.whole(link, "faces", "Faces that count", disabled=link["alike"])
    controls.toggle(link, "alike", "Any face will do, if it repeats")
    faces = None if link["alike"] else link["faces"]
    return {"faces": faces, **{name: link[name] for name in ("rolls", "length", "sides")}}

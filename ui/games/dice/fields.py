"""Everything that a visitor can enter on the dice page."""

import re

from engine import dice

from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.store import Inputs

MOST_ROLLS = 6
MAX_ROLLS_TEXT = MOST_ROLLS * dice.MAX_EXPRESSION
KINDS = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
_FAR = 10**9
_LOST_PLUS = re.compile(r"(?<=[\d%fF!)]) (?=\d|[(dD](?![a-eg-z]{2}))")

BUILDS = {"": "Build A", "2": "Build B"}
"""By the ending of their inputs' names."""

_MOST_HIT_POINTS = 10_000


def _dice(default: str, limit: int = dice.MAX_EXPRESSION) -> Text:
    return Text(default, limit, lambda text: _LOST_PLUS.sub("+", text))


def _build(ending: str, damage: str) -> dict[str, Field]:
    fields: dict[str, Field] = {
        "kind": Choice(("attack", "save")),
        "damage": _dice(damage),
        "bonus": _dice("7"),
        "dc": Whole(15, 0, dice.MAX_ARMOUR),
        "attacks": Whole(1, 1, dice.MAX_ATTACKS),
        "d20": Choice(tuple(dice.ROLLS)),
        "critical": Whole(20, 2, 20),
    }
    return {name + ending: field for name, field in fields.items()}


FIELDS: dict[str, Field] = {
    "view": Choice(("totals", "attack", "patterns", "streaks")),
    "roll": _dice("2d6", MAX_ROLLS_TEXT),
    "dialect": Choice(tuple(dice.DIALECTS)),
    "total": Whole(None, -_FAR, _FAR),
    "show": Choice(tuple(KINDS)),
    "depth": Whole(dice.DEPTH, 0, dice.MAX_DEPTH),
    "dice": Whole(5, 2, dice.MAX_PATTERN_DICE),
    "sides": Whole(6, 2, dice.MAX_PATTERN_SIDES),
    "rolls": Whole(100, 1, dice.MAX_ROLLS),
    "length": Whole(3, 1, dice.MAX_ROLLS),
    "faces": Whole(1, 1, dice.MAX_PATTERN_SIDES),
    "alike": Flag(False),
    **_build("", "2d6+4"),
    **_build("2", ""),
    "armour": Whole(15, 0, dice.MAX_ARMOUR),
    "save": _dice("2"),
    "hp": Whole(20, 1, _MOST_HIT_POINTS),
}
_EXAMPLE = {"roll": "4d6kh3; 3d6", "attacks": 2, "damage2": "2d6+14", "bonus2": "2", "attacks2": 2}
INPUTS = Inputs(FIELDS, _EXAMPLE, samples={"damage2": ("damage",)})

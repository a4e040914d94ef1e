"""Everything that a visitor can enter on the Yahtzee page."""

from engine.yahtzee import BOXES, MAX_BONUS, MAX_MOVES_TEXT, MAX_TARGET, MAX_THRESHOLD

from ...inputs.link_fields import Choice, Field, Flag, Number, Text, Whole
from ...inputs.store import Inputs
from .labels import JOKERS

FIELDS: dict[str, Field] = {
    "dice": Text("", 100),
    "rerolls": Whole(2, 0, 2),
    **{box: Number(None) for box in BOXES},
    "extras": Whole(0, 0, len(BOXES) - 1),
    "moves": Text("", MAX_MOVES_TEXT),
    "joker": Choice(tuple(JOKERS)),
    "extra": Whole(100, 0, MAX_BONUS),
    "bonus": Whole(35, 0, MAX_BONUS),
    "threshold": Whole(63, 1, MAX_THRESHOLD),
    "view": Choice(("moves", "review", "final", "box", "duel")),
    "target": Whole(300, 0, MAX_TARGET),
    "box": Choice(("yahtzee", *(box for box in BOXES if box != "yahtzee"))),
    "any": Flag(False),
    **{f"their_{box}": Number(None) for box in BOXES},
    "their_extras": Whole(0, 0, len(BOXES) - 1),
}

INPUTS = Inputs(
    FIELDS,
    {"dice": "11666"},
    {"scored": {}, "move": None, "table": None, "cleared": None, "games": 0},
    {"yahtzee bonuses": "extras", "theirs": "their_extras"},
)

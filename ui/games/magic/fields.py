"""Everything that a visitor can enter on the Magic page."""

from functools import partial

from engine import tcg
from engine.tcg.magic import MAX_TURN, MOST_DEALS

from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.store import Inputs
from ..cards.fields import PRIVATE, shared_fields
from ..cards.moving import link_elsewhere

KEEPS = {
    "free": "The free first hand",
    "seven": "Seven cards",
    "six": "Six cards",
    "five": "Five cards",
}
NOBODY = "-"
"""The second list's commander or partner, when it has none although the first list has."""
KEEP_RANGES = {f"{low}-{high}": (low, high) for low in range(8) for high in range(low, 8)}


def _keep_field(usual: tuple[int, int]) -> Choice:
    return Choice(sorted(KEEP_RANGES, key=lambda code: KEEP_RANGES[code] != usual))


FIELDS: dict[str, Field] = shared_fields("magic", ("mana", "spell", "swaps", "mulligans")) | {
    **{f"keep_{hand}": _keep_field(getattr(tcg.KeepRule(), hand)) for hand in KEEPS},
    **dict.fromkeys(
        ("commander", "partner", "other_commander", "other_partner"), Text("", tcg.MAX_NAME)
    ),
    "commander_rules": Flag(True),
    **dict.fromkeys(("spell", "deck_spell"), Text("", tcg.MAX_NAME)),
    "by_turn": Whole(None, 1, MAX_TURN),
    "sample": Whole(1, 1, MOST_DEALS),
}
INPUTS = Inputs(
    FIELDS, private=PRIVATE | {"marking": None}, elsewhere=partial(link_elsewhere, "magic")
)

"""Everything that a visitor can enter on the push or fold page."""

from collections.abc import Iterable
from itertools import combinations

from engine.poker.basics import MAX_CARD_TEXT
from engine.poker.tournaments import MAX_AMOUNTS_TEXT, MAX_PLAYERS_LEFT, MOST_ALL_IN

from ...inputs.link_fields import Choice, Field, Flag, Number, Several, Text, Whole
from ...inputs.store import Inputs
from ..poker import inputs

SEATS = ("utg", "utg1", "utg2", "utg3", "utg4", "hj", "co", "btn", "sb", "bb")
"""Seats go by position, so that the chosen ones stay chosen when the table changes size."""

SHRINKING = {"all": "Every stack", "own": "Only this seat's stack"}


def fixing(codes: Iterable[str]) -> str:
    """The input that fixes the range of the last of some seats, when the others are all in."""
    return "_".join(("range", *codes))


FIXED = [fixing(line) for size in range(MOST_ALL_IN) for line in combinations(SEATS, size + 1)]

FIELDS: dict[str, Field] = {
    "view": Choice(("range", "depth", "table")),
    "stacks": Text("", MAX_AMOUNTS_TEXT),
    "blind": Number(1.0),
    "small": Number(None),
    "ante": Number(0.0),
    "bb_ante": Number(0.0),
    "seat": Choice(("btn", *SEATS)),
    "in": Several(SEATS, None),
    "hand": Text("", MAX_CARD_TEXT),
    "payouts": Text("", MAX_AMOUNTS_TEXT),
    "left": Whole(None, 2, MAX_PLAYERS_LEFT),
    "mean": Number(None),
    "others": Text("", MAX_AMOUNTS_TEXT),
    "bounties": Text("", MAX_AMOUNTS_TEXT),
    "progressive": Flag(False),
    "pool": Number(None),
    "start": Number(None),
    "buy_in": Number(None),
    "shrink": Choice(tuple(SHRINKING)),
    **dict.fromkeys(FIXED, inputs.range_field(None)),
}
"""Stacks, blinds and antes are in any one unit, of which the big blind is `blind`. So is `start`.

Bounties are always money, so that they mean the same with payouts and without.
"""

INPUTS = Inputs(
    FIELDS,
    example={"stacks": "14, 9, 12, 5", "payouts": "50, 30, 20"},
    private={"dropped": {}},  # what `stacks` and `bounties` held for seats that were taken away
    blamed={
        **{"big blind": "blind", "small blind": "small", "big blind ante": "bb_ante"},
        **{"players left": "left", "mean stack": "mean", "other stacks": "others"},
        **{"prize pool": "pool", "starting stack": "start", "buy-in": "buy_in"},
    },
)

"""Everything that a visitor can enter on the hand review page."""

from typing import Any

from engine.poker.histories import MAX_SEATS
from engine.poker.reviewing import MAX_AMOUNTS_TEXT
from engine.poker.study import STREETS

from ...inputs.link_fields import Choice, Field, Several, Text, Whole
from ...inputs.link_format import Query
from ...inputs.store import Inputs
from ..poker import inputs, uploads
from ..poker.labels import CLASS_NAMES

EXAMPLE_HANDS = 1000
SCALES = {"money": "Money", "blinds": "Big blinds"}
ORDERS = {
    **{"pots": "Biggest pots", "lucky": "Luckiest", "unlucky": "Unluckiest"},
    **{"won": "Biggest wins", "lost": "Biggest losses", "latest": "Latest"},
}
TRIPS_RULES = {
    "auto": "Detect from showdowns",
    "straight": "A straight beats three of a kind",
    "trips": "Three of a kind beats a straight",
}
_SEATS = range(1, MAX_SEATS + 1)
_LONGEST_HAND = 20_000

ABOUT_ONE_HAND: dict[str, Field] = {
    "seat": Whole(None, 1, MAX_SEATS),
    **{f"range{seat}": inputs.range_field(None) for seat in _SEATS},
    **{f"{name}{seat}": Several(tuple(CLASS_NAMES), None) for name in STREETS for seat in _SEATS},
    "estimates": Several(tuple(map(str, _SEATS)), None),
    "holds": Several(tuple(f"{name}{seat}" for seat in _SEATS for name in STREETS), None),
}
"""The inputs that start afresh with each hand. Seats count in the order of play before the flop.

`estimates` has the seats whose estimated ranges the visitor accepts. `holds` has the streets on
which they say that a seat's range still holds, such as `turn2`.
"""

FIELDS: dict[str, Field] = {
    "view": Choice(("hand", "session", "luck", "hands")),
    "text": Text(None, _LONGEST_HAND, lines=True),
    "number": Whole(None, 1, EXAMPLE_HANDS),
    **ABOUT_ONE_HAND,
    "payouts": Text("", MAX_AMOUNTS_TEXT),
    "stacks": Text("", MAX_AMOUNTS_TEXT),
    "trips": Choice(tuple(TRIPS_RULES)),
    "scale": Choice(tuple(SCALES)),
    "order": Choice(tuple(ORDERS)),
}
_PRIVATE = dict.fromkeys(("upload", "epoch", "place", "player", "unit", "opponent"))


def _hold_on_every_street(query: Query, values: dict[str, Any]) -> None:
    """In a link with no `holds`, each range that it gives or narrows counts on every street.

    Classes with no range to keep them from are kept from the estimate.
    """
    if "holds" in query:
        return
    typed = [seat for seat in _SEATS if (values[f"range{seat}"] or "").strip()]
    narrowed = [seat for seat in _SEATS if any(values[f"{name}{seat}"] for name in STREETS)]
    values["holds"] = [f"{name}{seat}" for seat in sorted({*typed, *narrowed}) for name in STREETS]
    if "estimates" not in query:
        values["estimates"] = [str(seat) for seat in narrowed if seat not in typed] or None


INPUTS = Inputs(
    FIELDS,
    example={"holds": []},
    private=_PRIVATE | uploads.PRIVATE,
    blamed={f"range {seat}": f"range{seat}" for seat in _SEATS},
    migrate=_hold_on_every_street,
)

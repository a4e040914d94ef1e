"""Everything that a visitor can enter on the hand review page."""

from datetime import date
from typing import Any

from engine.poker.histories import MAX_HANDS, MAX_SEATS, POSITIONS, POTS, STATISTICS
from engine.poker.reviewing import GAMES
from engine.poker.study import STREETS
from engine.poker.tournaments import MAX_AMOUNTS_TEXT, MAX_PLAYERS_LEFT

from ...inputs.link_fields import Choice, Day, Field, Flag, Json, Number, Several, Text, Whole
from ...inputs.link_format import Query
from ...inputs.store import Inputs, Store
from ..poker import inputs, uploads
from ..poker.labels import CLASS_NAMES, TABLES
from . import learned

ANY = "any"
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
DEPTHS = {
    **{ANY: "Any stack", "0-20": "Under 20 bb", "20-50": "20 to 49 bb", "50-80": "50 to 79 bb"},
    **{"80-150": "80 to 149 bb", "150-": "150 bb or more"},
}
FIELD = {"table": "Only this table", "more": "Other tables too"}
_SEATS = range(1, MAX_SEATS + 1)
_LONGEST_HAND, _LONGEST_LEARNED, _LONGEST_LABEL = 20_000, 4000, 100
_DAY = Day(date(2000, 1, 1), date(2099, 12, 31))

ABOUT_A_TOURNAMENT: dict[str, Field] = {
    "payouts": Text("", MAX_AMOUNTS_TEXT),
    "bounty": Text("", MAX_AMOUNTS_TEXT),
    "progressive": Flag(None),
    "pool": Number(None),
    "start": Number(None),
    "buy_in": Number(None),
}
"""The inputs that hold for every hand of a tournament. `bounty` is on each player's head."""

ABOUT_ONE_HAND: dict[str, Field] = {
    "text": Text(None, _LONGEST_HAND, lines=True),
    "learned": Json(None, _LONGEST_LEARNED, holds=learned.is_sound, what="figures for a hand"),
    "seat": Whole(None, 1, MAX_SEATS),
    **{f"range{seat}": inputs.range_field(None) for seat in _SEATS},
    **{f"{name}{seat}": Several(tuple(CLASS_NAMES), None) for name in STREETS for seat in _SEATS},
    "estimates": Several(tuple(map(str, _SEATS)), None),
    "holds": Several(tuple(f"{name}{seat}" for seat in _SEATS for name in STREETS), None),
    **ABOUT_A_TOURNAMENT,
    "field": Choice(("", *FIELD)),
    "players": Whole(None, 2, MAX_PLAYERS_LEFT),
    "mean": Number(None),
    "stacks": Text("", MAX_AMOUNTS_TEXT),
    "bounties": Text("", MAX_AMOUNTS_TEXT),
}
"""The inputs that belong to the open hand. Seats count in the order of play before the flop.

`estimates` has the seats whose estimated ranges the visitor accepts. `holds` has the streets on
which they say that a seat's range still holds, such as `turn2`.
"""

FILTERS: dict[str, Field] = {
    "since": _DAY,
    "until": _DAY,
    "stakes": Number(None),
    "game": Choice((ANY, *GAMES)),
    "table": Choice(tuple(TABLES)),
    "positions": Several(POSITIONS, None),
    "depth": Choice(tuple(DEPTHS)),
    "pot": Choice((ANY, *POTS)),
    "cards": inputs.range_field(None),
}
SPOT: dict[str, Field] = {
    "stat": Choice((ANY, *STATISTICS)),
    "at": Choice((ANY, *POSITIONS)),
    "did": Choice(("yes", "no", ANY)),
}
"""The row of statistics whose hands are listed: which one, from where, and whether it was done."""

FIELDS: dict[str, Field] = {
    "view": Choice(("hand", "session", "pool", "luck", "hands", "shoves")),
    "upload": Text(None, _LONGEST_LABEL),
    "number": Whole(None, 1, MAX_HANDS),
    "unit": Text(None, _LONGEST_LABEL),
    **ABOUT_ONE_HAND,
    **FILTERS,
    **SPOT,
    "trips": Choice(tuple(TRIPS_RULES)),
    "scale": Choice(tuple(SCALES)),
    "order": Choice(tuple(ORDERS)),
}
"""`upload` is the label of a visitor's own hands. `number` counts from 1 among those, or else
among the example's, so an address always says which hand its ranges are for."""

_PRIVATE: dict[str, object] = {
    **dict.fromkeys(("player", "opponent", "tournament")),
    "find": "",  # the number of a hand to look for
    "showing": None,  # the `number` of the hand that was last drawn
    "skipped": None,  # the store's epoch, and why the hand that was just pasted cannot be shown
    "left": {},  # by `upload` and `number`, the inputs of hands that are not open
    "tournaments": {},  # the inputs that each tournament's hands share
}


def has_inputs(values: dict[str, Any]) -> bool:
    """Whether anything has been entered about the open hand."""
    return any(values[name] for name in ABOUT_ONE_HAND)


def _after_edit(store: Store, name: str) -> None:
    """The hand that opened by itself becomes the chosen one, once something is entered about it."""
    values = store.values
    values["skipped"] = None
    if values["number"] is None and values["text"] is None and has_inputs(values):
        values["number"] = values["showing"]


def _migrate(query: Query, values: dict[str, Any]) -> None:
    """A link with payouts and no `field` lists every stack that is left."""
    _hold_on_every_street(query, values)
    if "field" not in query and (values["payouts"].strip() or values["stacks"].strip()):
        values["field"] = "more" if values["stacks"].strip() or values["players"] else "table"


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
    blamed={f"range {seat}": f"range{seat}" for seat in _SEATS}
    | {"hands": "cards", "big blind": "stakes", "other stacks": "stacks"}
    | {
        "players left": "players",
        "mean stack": "mean",
        "prize pool": "pool",
        "starting stack": "start",
        "buy-in": "buy_in",
    },
    after_edit=_after_edit,
    migrate=_migrate,
)

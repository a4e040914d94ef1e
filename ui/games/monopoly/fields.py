"""Everything that a visitor can enter on the Monopoly page."""

from engine.monopoly import IN_JAIL, MAX_CASH, MAX_HOLDINGS_TEXT, MAX_PLAYERS, MAX_TURNS

from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.store import Inputs

BASES = {"roll": "Per roll", "turn": "Landings a turn", "end": "End of turn"}
TOOLS = {"me": "Me", "1": "Opponent 1", "2": "Opponent 2", "3": "Opponent 3"}
EDITIONS = {"us": "US", "uk": "Classic UK"}
JAIL = {"pay": "Pay at once", "stay": "Stay in"}
FIELDS: dict[str, Field] = {
    "view": Choice(("landing", "payback", "ahead", "build", "trade")),
    "edition": Choice(tuple(EDITIONS)),
    "jail": Choice(tuple(JAIL)),
    "again": Flag(False),
    "basis": Choice(tuple(BASES)),
    "square": Whole(24, 0, IN_JAIL),
    "from": Whole(0, 0, IN_JAIL),
    "tries": Whole(0, 0, 2),
    "turns": Whole(3, 1, MAX_TURNS),
    "owned": Text("", MAX_HOLDINGS_TEXT),
    "tool": Choice(tuple(TOOLS)),
    "mine": Text("", MAX_HOLDINGS_TEXT, lines=True),
    **{name: Text("", MAX_HOLDINGS_TEXT) for name in ("give", "get")},
    **{name: Whole(1000, 0, MAX_CASH) for name in ("cash", "their_cash")},
    "players": Whole(4, 2, MAX_PLAYERS),
    "partner": Whole(1, 1, MAX_PLAYERS - 1),
}
_EXAMPLE = {
    "from": IN_JAIL,
    "owned": "orange 3, railroads, Marvin Gardens, Pacific; red 1",
    "mine": "light blue, dark blue, Atlantic, Ventnor, North Carolina, Pennsylvania Avenue",
    "give": "North Carolina, Pennsylvania Avenue",
    "get": "Marvin Gardens, $100",
}

HOLDINGS = ("mine", "owned")

INPUTS = Inputs(
    FIELDS,
    _EXAMPLE,
    blamed={"holdings": "owned", "their cash": "their_cash"},
    samples=dict.fromkeys((*HOLDINGS, "give", "get"), HOLDINGS),
)

"""Everything that a visitor can enter on the showdowns page."""

from engine.poker.estimates import MAX_COUNTS_TEXT, PLAYERS

from ...inputs.link_fields import Choice, Field, Flag, Number, Text
from ...inputs.store import Inputs
from ..poker import uploads
from ..poker.labels import TABLES

SOURCES = {"example": "Example", "histories": "My histories", "counts": "Counts"}
POSITIONS = {
    **{"any": "Any position", "EP": "Early", "HJ": "Hijack", "CO": "Cut-off", "BTN": "Button"},
    **{"SB": "Small blind", "BB": "Big blind"},
}
ALL_OPPONENTS = "all"
_EXAMPLE_COUNTS = "AA 4, KK 5, QQ 3, TT 4, 77 2, AKs 3, AQs 2, KQs 2, JTs 1, AKo 9, AQo 6, AJo 4"
FIELDS: dict[str, Field] = {
    "source": Choice(tuple(SOURCES)),
    "player": Choice((*PLAYERS, ALL_OPPONENTS)),
    "stat": Choice(("pfr", "vpip", "three_bet", "call")),
    "position": Choice(tuple(POSITIONS)),
    "table": Choice(tuple(TABLES)),
    "counts": Text(_EXAMPLE_COUNTS, MAX_COUNTS_TEXT, lines=True),
    "share": Number(14.4),
    "showdowns": Flag(True),
    "view": Choice(("estimate", "spread", "counts", "unbiased", "adjusted", "five", "two")),
}
_PRIVATE = {"own_player": None, **uploads.PRIVATE}

INPUTS = Inputs(FIELDS, private=_PRIVATE, blamed={"the statistic": "share"})

"""Everything that a visitor can enter on the blackjack page."""

from engine.blackjack import CODES, COLUMNS, MAX_DECKS, MAX_HAND_TEXT, MAX_HANDS, ROWS

from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.store import Inputs

STYLES = {
    "best": "The basic chart",
    "never_bust": "Never bust",
    "mimic": "Mimic the dealer",
    "plain": "Never double or split",
}
CELLS = {f"{row[0]}{row.split()[1]}v{up}": (row, up) for row in ROWS for up in COLUMNS}
"""By a short code, such as h16v10."""
DOUBLES = {"any": "any two", "9": "hard 9-11", "10": "hard 10-11"}
PAYS = {"3to2": 1.5, "6to5": 1.2, "1to1": 1.0}
SWITCHES = {
    "h17": "Dealer hits soft 17",
    "das": "Double after split",
    "resplit_aces": "Resplit aces",
    "hit_split_aces": "Hit split aces",
    "late_surrender": "Late surrender",
    "dealer_peeks": "Dealer peeks for blackjack",
}
MAX_SHOE_TEXT = 100

FIELDS: dict[str, Field] = {
    "decks": Whole(6, 1, MAX_DECKS),
    "shoe": Text("", MAX_SHOE_TEXT),
    "double": Choice(tuple(DOUBLES)),
    "max_hands": Whole(4, 2, MAX_HANDS),
    "pays": Choice(tuple(PAYS)),
    **{name: Flag(name in ("das", "dealer_peeks")) for name in SWITCHES},
    "view": Choice(("chart", "hand", "rules", "edit")),
    "cell": Choice(("h16v10", *CELLS)),
    "hand": Text("10 6", MAX_HAND_TEXT),
    "up": Text("10", MAX_HAND_TEXT),
    "style": Choice(tuple(STYLES)),
    "paint": Choice(tuple(CODES)),
    "edits": Text("", 12 * len(CELLS)),
}

INPUTS = Inputs(FIELDS, {"h17": True})

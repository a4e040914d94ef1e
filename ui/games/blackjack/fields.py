"""Everything that a visitor can enter on the blackjack page."""

from engine.blackjack import CODES, COLUMNS, MAX_HAND_TEXT, ROWS

from ...inputs.link_fields import Choice, Field, Text
from ...inputs.store import Inputs
from .table_rules import RULE_FIELDS

STYLES = {
    "best": "The basic chart",
    "never_bust": "Never bust",
    "mimic": "Mimic the dealer",
    "plain": "Never double or split",
}
CELLS = {f"{row[0]}{row.split()[1]}v{up}": (row, up) for row in ROWS for up in COLUMNS}
"""By a short code, such as h16v10."""

FIELDS: dict[str, Field] = {
    **RULE_FIELDS,
    "view": Choice(("chart", "hand", "rules", "edit")),
    "cell": Choice(("h16v10", *CELLS)),
    "hand": Text("10 6", MAX_HAND_TEXT),
    "up": Text("10", MAX_HAND_TEXT),
    "style": Choice(tuple(STYLES)),
    "paint": Choice(tuple(CODES)),
    "edits": Text("", 12 * len(CELLS)),
}

INPUTS = Inputs(FIELDS, {"h17": True})

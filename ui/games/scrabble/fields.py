"""Everything that a visitor can enter on the Scrabble page."""

from typing import Any

from engine.scrabble import MAX_TILE_TEXT, MAX_WANT_TEXT, rest_of_rack

from ...inputs.link_fields import Choice, Field, Flag, Text
from ...inputs.link_format import Query
from ...inputs.store import Inputs

DRAW_VIEWS = ("draw", "racks")
SHAPES = {"vowels": "Vowels", "duplicates": "Duplicates", "face_value": "Face value"}
STUDIES = {"7": "Sevens", "8": "Eights", "stems": "Stems"}
FIELDS: dict[str, Field] = {
    **{name: Text("", MAX_TILE_TEXT) for name in ("rack", "seen", "keep", "through")},
    "want": Text("S or ?", MAX_WANT_TEXT),
    "view": Choice(("keeps", "draw", "racks", "words", "study", "tiles")),
    "shape": Choice(tuple(SHAPES)),
    "study": Choice(tuple(STUDIES)),
    "blanks": Flag(False),
    "sevens": Flag(True),
    "from_rack": Flag(True),
    "own": Flag(False),
}
_EXAMPLE_RACK = "AEIRTUV"
_PRIVATE = {"list": None}


def _migrate(query: Query, values: dict[str, Any]) -> None:
    """Links without `from_rack` were made when a draw ignored the rack.

    Their rack counts only if it is plainly part of the question: the visitor typed it, kept some
    of it, and did not list the rest among the tiles seen, as the page then asked them to.
    """
    if "v" in query and "from_rack" not in query and values["view"] in DRAW_VIEWS:
        rest = rest_of_rack(values["rack"], values["keep"])
        values["from_rack"] = (
            values["rack"] != _EXAMPLE_RACK
            and bool(values["keep"].strip())
            and rest_of_rack(values["seen"], rest or "") is None
        )


INPUTS = Inputs(
    FIELDS, {"rack": _EXAMPLE_RACK}, _PRIVATE, {"tiles seen": "seen", "wanted": "want"}, _migrate
)

"""Everything that a visitor can enter on the Catan page."""

from typing import Any

from engine.catan import CENTRES, DEVELOPMENT_CARDS, MAX_ROLLS, MAX_TEXT, RESOURCES, TOTALS

from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.link_format import Query
from ...inputs.store import Inputs

TOOLS = {
    "a": "Build A",
    "b": "Build B",
    "rivals": "Opponents",
    "roads": "Roads",
    "robber": "Robber",
    "edit": "Edit",
}
STAGES = {"opening": "My opening", "next": "My next building"}
MAX_SEED = 10**6
SIDES = 6
KINDS = {"all": "Any card"} | {name: name.capitalize() for name in RESOURCES}
MOST_PLAYERS = 6
MODES = {"typed": "Typing", "board": "Tapping the board"}
FIELDS: dict[str, Field] = {
    "mode": Choice(tuple(MODES)),
    **{name: Text("", MAX_TEXT, lines=True) for name in ("a", "b", "board")},
    **{name: Text("", 300) for name in ("on_a", "on_b", "on_rivals", "hand")},
    **{name: Text("", 500) for name in ("roads", "their_roads")},
    "seed": Whole(0, 0, MAX_SEED),
    "frame": Whole(0, 0, SIDES - 1),
    "robber": Whole(None, 0, len(CENTRES) - 1),
    "tool": Choice(tuple(TOOLS)),
    "players": Whole(4, 2, MOST_PLAYERS),
    "view": Choice(("wait", "production", "rolls", "cards", "settle")),
    "stage": Choice(tuple(STAGES)),
    "reach": Whole(3, 2, 12),
    "build": Choice(("road_and_settlement", "settlement", "road", "city", "development_card")),
    "trading": Flag(True),
    "rolls": Whole(12, 1, MAX_ROLLS),
    "kind": Choice(tuple(KINDS)),
    **{kind: Whole(0, 0, count) for kind, count in DEVELOPMENT_CARDS.items()},
    "buying": Whole(2, 1, sum(DEVELOPMENT_CARDS.values())),
}
_EXAMPLE = {
    "mode": "board",
    "view": "settle",
    "on_a": "s13 s35",
    "a": "settlement 6 wheat 9 ore 5 wood\nsettlement 8 brick 4 sheep 10 wheat",
}
PLACES = (1, 2, 3)
_PRIVATE = {
    "brush": RESOURCES[0],
    "cursor": 0,
    "discarded": None,
    "building": "settlement",
    **{f"number_{place}": TOTALS[0] for place in PLACES},
    **{f"resource_{place}": None for place in PLACES},
}


def _keep_the_build(query: Query, values: dict[str, Any]) -> None:
    """A `v=1` link that names no build asks for a settlement, which was the default in it."""
    if "v" in query and "build" not in query:
        values["build"] = "settlement"


INPUTS = Inputs(
    FIELDS,
    _EXAMPLE,
    _PRIVATE,
    {"buildings": "a"},
    migrate=_keep_the_build,
    samples=dict.fromkeys(("on_a", "on_b"), ("board", "seed", "frame", "on_rivals")),
)

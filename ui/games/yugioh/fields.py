"""Everything that a visitor can enter on the Yu-Gi-Oh page."""

import json
from functools import partial
from typing import Any

from engine.tcg.yugioh import MAX_COMBO_TEXT, POTS

from ...inputs.link_fields import Field, Several, Text
from ...inputs.link_format import Query
from ...inputs.store import Inputs
from ..cards.fields import PRIVATE, shared_fields
from ..cards.moving import link_elsewhere

POT_CODES = {name.split()[-1].lower(): name for name in POTS}

_TAGS = {
    "Starters": ["Salamangreat Gazelle", "Lady Debug", "Flame Bufferlo", "Cynet Mining"],
    "Extenders": ["Salamangreat Spinny", "Parallel eXceed", "Will of the Salamangreat"],
    "Hand traps": ["Ash Blossom & Joyous Spring", "Effect Veiler", "Infinite Impermanence"],
}
_EXAMPLE = {"edits": json.dumps({"groups": _TAGS}, separators=(",", ":"))}


def _with_example_tags(query: Query, values: dict[str, Any]) -> None:
    if not query.keys() & {"list", "edits"}:
        values |= _EXAMPLE


FIELDS: dict[str, Field] = shared_fields("yugioh", ("my_combos",)) | {
    "pots": Several(tuple(POT_CODES), list(POT_CODES)),
    "combos": Text("", MAX_COMBO_TEXT, lines=True),
}
INPUTS = Inputs(
    FIELDS,
    example=_EXAMPLE,
    private=PRIVATE | {"tag": "Starters"},
    migrate=_with_example_tags,
    elsewhere=partial(link_elsewhere, "yugioh"),
)

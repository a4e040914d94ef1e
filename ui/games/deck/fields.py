"""Everything that a visitor can enter on the page for Pokémon and for unknown games."""

from functools import partial
from typing import Any

from engine import tcg
from engine.tcg import pokemon

from ...inputs.link_fields import Choice, Field, Flag, Json, Text, Whole
from ...inputs.link_format import Query
from ...inputs.store import Inputs, Store
from ..cards.fields import PRIVATE, shared_fields
from ..cards.moving import link_elsewhere

TRIALS = ("auto", "50000", "250000")
FIELDS: dict[str, Field] = shared_fields("deck", ("setup", "prizes", "mulligans")) | {
    "kept": Flag(True),
    "starters": Flag(True),
    "prizes": Flag(True),
    "hand_size": Whole(7, 1, tcg.MAX_HAND),
    "first_draws": Flag(False),
    "goal": Text("", tcg.MAX_QUERY),
    "goal_turn": Whole(None, 1, pokemon.MOST_TURNS),
    "suggest": Choice(("attack", "line")),
    "trials": Choice(TRIALS),
    "more": Text("", tcg.MAX_NAME),
    "fewer": Text("", tcg.MAX_NAME),
    "part": Choice(("effects", "copies", "misses", "sample")),
    "seat": Choice(("first", "second")),
    "off": Text("", tcg.MAX_LIST_TEXT, lines=True),
    "effects": Json(
        "",
        tcg.MAX_LIST_TEXT,
        holds=lambda effects: all(isinstance(one, str) for one in effects.values()),
        what="effects for cards",
    ),
    "key_cards": Text(None, tcg.MAX_LIST_TEXT, lines=True),
}


def _migrate(query: Query, values: dict[str, Any]) -> None:
    """A shared link with a turn and no `suggest` is from a release that suggested no attacks."""
    if "v" in query and "goal_turn" in query and "suggest" not in query:
        values["suggest"] = "line"


def _end_swap(store: Store, edited: str) -> None:
    """A swap is for one list, and gives way to a second list that the visitor enters."""
    if edited in ("list", "other"):
        store.values |= {"more": "", "fewer": ""}


INPUTS = Inputs(
    FIELDS,
    private=PRIVATE | {"effect_card": None},
    migrate=_migrate,
    after_edit=_end_swap,
    # This page once took Magic and Yu-Gi-Oh lists too, and its links spelled out their inputs.
    retired=("keep_free", "keep_seven", "keep_six", "keep_five", "commander", "pots"),
    elsewhere=partial(link_elsewhere, "deck"),
)

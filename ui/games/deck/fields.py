"""Everything that a visitor can enter on the page for Pokémon and for unknown games."""

from functools import partial

from engine import tcg
from engine.tcg import pokemon

from ...inputs.link_fields import Choice, Field, Flag, Json, Text, Whole
from ...inputs.store import Inputs
from ..cards.fields import PRIVATE, shared_fields
from ..cards.moving import link_elsewhere

FIELDS: dict[str, Field] = shared_fields("deck", ("setup", "prizes", "mulligans")) | {
    "kept": Flag(True),
    "starters": Flag(True),
    "prizes": Flag(True),
    "hand_size": Whole(7, 1, tcg.MAX_HAND),
    "first_draws": Flag(False),
    "goal": Text("", tcg.MAX_QUERY),
    "goal_turn": Whole(1, 1, pokemon.MOST_TURNS),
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
INPUTS = Inputs(
    FIELDS,
    private=PRIVATE | {"effect_card": None},
    # This page once took Magic and Yu-Gi-Oh lists too, and its links spelled out their inputs.
    retired=("keep_free", "keep_seven", "keep_six", "keep_five", "commander", "pots"),
    elsewhere=partial(link_elsewhere, "deck"),
)

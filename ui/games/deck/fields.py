"""Everything that a visitor can enter on the deck page."""

from engine.tcg import KeepRule
from engine.tcg.cards import GAMES
from engine.tcg.deck import MAX_HAND, MAX_NAME
from engine.tcg.games import MAX_LIST_TEXT
from engine.tcg.pokemon.setup.layout import MOST_TURNS as MOST_SETUP_TURNS
from engine.tcg.query import MAX_QUERY
from engine.tcg.yugioh.pots import POTS

from ...assets import asset
from ...inputs.link_fields import Choice, Field, Flag, Several, Text, Whole
from ...inputs.store import Inputs
from . import edits
from .labels import MOST_TURNS
from .setup.plays import EffectsField

MAX_SEED = 2**32 - 1
GAME_NAMES = {"auto": "Detect automatically"} | {code: game.title for code, game in GAMES.items()}
KEEPS = {
    "free": "The free first hand",
    "seven": "Seven cards",
    "six": "Six cards",
    "five": "Five cards",
}
KEEP_RANGES = {f"{low}-{high}": (low, high) for low in range(8) for high in range(low, 8)}
POT_CODES = {name.split()[-1].lower(): name for name in POTS}


def _keep_field(usual: tuple[int, int]) -> Choice:
    return Choice(sorted(KEEP_RANGES, key=lambda code: KEEP_RANGES[code] != usual))


FIELDS: dict[str, Field] = {
    # Old links without a list mean this one, so the example must not change.
    "list": Text(asset("example_deck.txt"), MAX_LIST_TEXT, lines=True),
    "game": Choice(tuple(GAME_NAMES)),
    "edits": edits.EditsField("", MAX_LIST_TEXT),
    "kept": Flag(True),
    "starters": Flag(True),
    "first": Flag(True),
    "view": Choice(
        (
            *("cards", "setup", "mana", "prizes", "combos", "groups", "mulligans", "hand"),
            *("compare", "edit"),
        )
    ),
    "q": Text("", MAX_QUERY),
    "turn": Whole(1, 0, MOST_TURNS),
    "seed": Whole(0, 0, MAX_SEED),
    "prizes": Flag(True),
    "other": Text("", MAX_LIST_TEXT, lines=True),
    **{f"keep_{hand}": _keep_field(getattr(KeepRule(), hand)) for hand in KEEPS},
    "commander": Text("", MAX_NAME),
    "pots": Several(tuple(POT_CODES), list(POT_CODES)),
    "hand_size": Whole(7, 1, MAX_HAND),
    "first_draws": Flag(False),
    "goal": Text("", MAX_QUERY),
    "goal_turn": Whole(1, 1, MOST_SETUP_TURNS),
    "part": Choice(("effects", "copies", "misses", "sample")),
    "seat": Choice(("first", "second")),
    "off": Text("", MAX_LIST_TEXT, lines=True),
    "effects": EffectsField("", MAX_LIST_TEXT),
    "key_cards": Text(None, MAX_LIST_TEXT, lines=True),
}
_PRIVATE: dict[str, object] = {
    "set_aside": None,
    "sheet": None,
    "picked": [],
    "least": 1,
    "tag": "Starters",
    "group": "",
    "members": [],
    "group_refusal": "",
    "effect_card": None,
}

INPUTS = Inputs(FIELDS, private=_PRIVATE)

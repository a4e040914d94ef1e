"""The Pokémon TCG and Pocket: opening hands, prizes and set-up odds."""

from ..changes import Change
from .cards import KINDS, PokemonCard
from .deck import PokemonDeck
from .drill import PrizeDrill
from .index import newest_set
from .setup.games import compile_the_players_judgement
from .setup.listing import card_uses
from .setup.pieces import MAX_EFFECT_TEXT, OFF
from .setup.rules.table import MOST_TURNS
from .setup.samples import Event, InPlay
from .setup.simulation import Missing
from .setup.suggestions import opening_goal, suggested_goals

__all__ = [
    "KINDS",
    "MAX_EFFECT_TEXT",
    "MOST_TURNS",
    "OFF",
    "Change",
    "Event",
    "InPlay",
    "Missing",
    "PokemonCard",
    "PokemonDeck",
    "PrizeDrill",
    "card_uses",
    "compile_the_players_judgement",
    "newest_set",
    "opening_goal",
    "suggested_goals",
]

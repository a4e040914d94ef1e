"""The Pokémon TCG and Pocket: opening hands, prizes and set-up odds."""

from .cards import KINDS, PokemonCard
from .deck import PokemonDeck
from .index import newest_set
from .setup.copies import Change
from .setup.effects import Effect
from .setup.layout import MOST_TURNS
from .setup.listing import card_uses, suggested_goals
from .setup.pieces import MAX_EFFECT_TEXT, OFF

__all__ = [
    "KINDS",
    "MAX_EFFECT_TEXT",
    "MOST_TURNS",
    "OFF",
    "Change",
    "Effect",
    "PokemonCard",
    "PokemonDeck",
    "card_uses",
    "newest_set",
    "suggested_goals",
]

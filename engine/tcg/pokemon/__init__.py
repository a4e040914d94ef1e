"""The Pokémon TCG and Pocket: opening hands, prizes and set-up odds."""

from .cards import KINDS, PokemonCard
from .deck import PokemonDeck
from .figures import Opening, opening, prized
from .index import newest_set
from .setup.copies import Change, CopyValue, CopyValues, copy_values
from .setup.effects import Effect
from .setup.layout import MOST_TURNS
from .setup.listing import card_uses, suggested_goals
from .setup.odds import SetupOdds, setup_odds
from .setup.pieces import MAX_EFFECT_TEXT, OFF
from .setup.prizes import any_prized
from .setup.samples import Play, SampleGame, sample_game

__all__ = [
    "KINDS",
    "MAX_EFFECT_TEXT",
    "MOST_TURNS",
    "OFF",
    "Change",
    "CopyValue",
    "CopyValues",
    "Effect",
    "Opening",
    "Play",
    "PokemonCard",
    "PokemonDeck",
    "SampleGame",
    "SetupOdds",
    "any_prized",
    "card_uses",
    "copy_values",
    "newest_set",
    "opening",
    "prized",
    "sample_game",
    "setup_odds",
    "suggested_goals",
]

"""Deck lists for the Pokémon TCG, Magic and Yu-Gi-Oh, and their exact odds."""

from .cards import Card
from .deck import Deck, Unmatched
from .games import read_deck
from .magic.mana_base import Castable, Mana, mana
from .magic.mulligans import KeepRule
from .odds import CardOdds, Chance, Opening, Prized, card_odds, chance, opening, prized
from .pokemon.setup.copies import CopyValue, CopyValues, copy_values
from .pokemon.setup.odds import SetupOdds, setup_odds
from .pokemon.setup.prizes import any_prized
from .pokemon.setup.samples import Play, SampleGame, sample_game
from .sample_hands import Deal, Rarity, deal, rarity

__all__ = [
    "Card",
    "CardOdds",
    "Castable",
    "Chance",
    "CopyValue",
    "CopyValues",
    "Deal",
    "Deck",
    "KeepRule",
    "Mana",
    "Opening",
    "Play",
    "Prized",
    "Rarity",
    "SampleGame",
    "SetupOdds",
    "Unmatched",
    "any_prized",
    "card_odds",
    "chance",
    "copy_values",
    "deal",
    "mana",
    "opening",
    "prized",
    "rarity",
    "read_deck",
    "sample_game",
    "setup_odds",
]

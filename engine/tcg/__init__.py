"""Deck lists for the Pokémon TCG, Magic, Yu-Gi-Oh and other card games, and their odds.

This has the calls that suit any deck, and each game's main ones. The rest are in `tcg.pokemon`,
`tcg.magic` and `tcg.yugioh`.
"""

from .cards import MAX_CARDS, MAX_NAME, Card, Unmatched
from .deck import MAX_HAND, Deck
from .game import Figure, Game
from .games import GAMES, MAX_LIST_TEXT, corrected, game_of_paste, near_cards, read_deck
from .magic.mana_base import Castable, Mana, mana
from .magic.mulligans import KeepRule
from .odds import CardOdds, Chance, Prized, card_odds, chance, copy_figures, opening_figures
from .pokemon.figures import Opening, opening, prized
from .pokemon.setup.comparing import SetupComparison, compare_setups
from .pokemon.setup.copies import CopyValue, CopyValues, copy_values
from .pokemon.setup.odds import SetupOdds, setup_odds
from .pokemon.setup.prizes import any_prized
from .pokemon.setup.samples import Play, SampleGame, sample_game
from .query import MAX_QUERY, parse_query, terms, with_another
from .sample_hands import RARE, Deal, Rarity, deal, rarity
from .yugioh import chance_with_pots

__all__ = [
    "GAMES",
    "MAX_CARDS",
    "MAX_HAND",
    "MAX_LIST_TEXT",
    "MAX_NAME",
    "MAX_QUERY",
    "RARE",
    "Card",
    "CardOdds",
    "Castable",
    "Chance",
    "CopyValue",
    "CopyValues",
    "Deal",
    "Deck",
    "Figure",
    "Game",
    "KeepRule",
    "Mana",
    "Opening",
    "Play",
    "Prized",
    "Rarity",
    "SampleGame",
    "SetupComparison",
    "SetupOdds",
    "Unmatched",
    "any_prized",
    "card_odds",
    "chance",
    "chance_with_pots",
    "compare_setups",
    "copy_figures",
    "copy_values",
    "corrected",
    "deal",
    "game_of_paste",
    "mana",
    "near_cards",
    "opening",
    "opening_figures",
    "parse_query",
    "prized",
    "rarity",
    "read_deck",
    "sample_game",
    "setup_odds",
    "terms",
    "with_another",
]

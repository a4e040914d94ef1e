"""Scrabble: exact counts over the racks of the English bag, or of the tiles still unseen."""

from .bingos import BingoOdds, bingo_odds, eights_in, rank_keeps, with_open_letters
from .drill import ScrabbleDrill
from .racks import RackOdds, rack_odds
from .reading import MAX_LIST_BYTES, MAX_WORDS, read_word_list
from .study import Word, best_stems, likeliest_words, words_in
from .tiles import BAG, MAX_TILE_TEXT, RACK, TILES, VALUES, read_position, rest_of_rack
from .wants import MAX_WANT_TEXT, DrawOdds, draw_odds
from .wordlist import WordList, chosen

__all__ = [
    "BAG",
    "MAX_LIST_BYTES",
    "MAX_TILE_TEXT",
    "MAX_WANT_TEXT",
    "MAX_WORDS",
    "RACK",
    "TILES",
    "VALUES",
    "BingoOdds",
    "DrawOdds",
    "RackOdds",
    "ScrabbleDrill",
    "Word",
    "WordList",
    "best_stems",
    "bingo_odds",
    "chosen",
    "draw_odds",
    "eights_in",
    "likeliest_words",
    "rack_odds",
    "rank_keeps",
    "read_position",
    "read_word_list",
    "rest_of_rack",
    "with_open_letters",
    "words_in",
]

"""The views of the Scrabble page."""

from typing import Any

from engine.scrabble import WordList

from ...shell.game_page import View
from . import draws, keeping, method, study

VIEWS: dict[str, View[WordList | None, Any]] = {
    "keeps": View("Best leaves", keeping.best_keep, keeping.every_keep, method.best_keep),
    "draw": View("A draw", draws.wanted, draws.unseen_tiles, method.wanted),
    "racks": View("Racks", draws.next_rack, draws.shapes, method.terms),
    "words": View("Words", keeping.word_count, keeping.words, method.terms),
    "study": View("Study", study.first_place, study.top_hundred, method.terms),
    "tiles": View("Tiles", study.bag, study.tiles, method.terms),
}

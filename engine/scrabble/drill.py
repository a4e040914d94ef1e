"""Practice at choosing the leave that bingos most."""

from dataclasses import dataclass
from typing import ClassVar

from ..drills import Choose, Dealer, Option, Piece, Question, Reason, Unit, picked
from .bingos import bingo_odds, rank_keeps
from .tiles import BAG, RACK, TILES, VALUES, VOWELS, spelled

_CHANCE = Unit("Chance lost", "percentage points", 2, "Chance of a bingo", is_chance=True)
_WORTH_FISHING, _CLOSEST = 0.05, 0.002  # the best leave's chance, and its lead over the next


@dataclass(frozen=True)
class ScrabbleDrill:
    """Racks from a full bag that are not bingos already."""

    kinds: ClassVar = {
        "balanced": "Balanced racks",
        "vowels": "Racks with four or more vowels",
        "consonants": "Racks with five or more consonants",
        "blank": "Racks with a blank",
    }

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        rack = "".join(sorted(dealer.sample(spelled(BAG), RACK), key=TILES.index))
        if _kind_of(rack) != kind or bingo_odds(rack).probability:
            return None
        best, *_ = leaves = rank_keeps(rack)
        options = tuple(
            Option(
                picked(odds.keep),
                f"Keep {odds.keep or 'nothing'}",
                float(odds.probability),
                is_keep=True,
            )
            for odds in leaves
        )
        tiles = tuple(Piece("tile", tile, str(VALUES[TILES.index(tile)])) for tile in rack)
        ask = Choose(
            "Tap the tiles to keep, for the best chance of a bingo.", options, _CHANCE, tiles
        )
        if best.probability < _WORTH_FISHING or ask.margin < _CLOSEST:
            return None
        bingos, draws = sum(best.bingos_by_blanks), sum(best.draws_by_blanks)
        return Question(
            kind=kind,
            situation="You play or exchange the rest, and draw from all the other tiles. A bingo "
            f"is a seven-letter word in {best.word_list}. What you score now does not count.",
            asks=(ask,),
            reasons=(Reason(f"Of the {draws:,} draws to {best.keep}, {bingos:,} make a bingo."),),
            position={"rack": rack},
            method=best.method,
        )


def _kind_of(rack: str) -> str:
    vowels = sum(tile in VOWELS for tile in rack)
    if "?" in rack:
        return "blank"
    return "balanced" if vowels == 3 else "vowels" if vowels > 3 else "consonants"

"""The table of every heads-up matchup before the flop, and the ranking of hands that it gives."""

import numpy as np

from ... import data
from ...jit import Array
from ...once import once
from .combos import CLASS_COMBOS, CLASS_OF, CLASSES, COMBO_MASKS
from .symmetry import COMBO_MAPS
from .variants import HOLDEM, Variant

BOARDS = 1_712_304
"""The boards that can follow two hands."""

WINS, TIES, FIRST_CATEGORY = range(3)

STAND_INS = np.array([CLASS_COMBOS[name][0] for name in CLASSES])
"""The combo that stands for each class in the table."""

TO_STAND_IN = (STAND_INS[CLASS_OF] == COMBO_MAPS).argmax(0)
"""For each combo, a renaming of suits that turns it into its class's stand-in."""


@once
def matchups() -> Array:
    """Counts of boards by [class, opposing combo]: won, tied, then making each category."""
    return np.ascontiguousarray(np.moveaxis(data.load("poker_preflop")["counts"], 0, -1))


def equity_against_random(table: Array) -> Array:
    """Each class's equity against one random hand."""
    opponents = (COMBO_MASKS[STAND_INS, None] & COMBO_MASKS == 0).sum(1)
    pots = table[..., WINS].sum(1, np.int64) + table[..., TIES].sum(1, np.int64) / 2
    return np.asarray(pots / (opponents * BOARDS))


@once
def ranking(variant: Variant = HOLDEM) -> tuple[str, ...]:
    """The classes of a two-card game from best to worst against a random hand."""
    if variant.short:
        equities = data.load("poker_short_deck_equities")[variant.code]
    else:
        equities = equity_against_random(matchups())
    return tuple(CLASSES[place] for place in np.argsort(-equities) if equities[place])

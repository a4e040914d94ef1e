"""Every heads-up matchup before the flop, counted over all of its boards."""

import numpy as np

from engine.jit import Array
from engine.poker.basics.combos import CLASS_OF, CLASS_SIZES, CLASSES, COMBO_MASKS, COMBOS
from engine.poker.basics.matchup_table import (
    BOARDS,
    FIRST_CATEGORY,
    STAND_INS,
    TIES,
    WINS,
    equity_against_random,
)
from engine.poker.basics.symmetry import COMBO_MAPS
from engine.poker.basics.variants import CATEGORIES
from engine.poker.equities.exact.board_classes import tally_deals
from engine.poker.equities.possible_hands import Deals
from engine.poker.equities.tally import TIED, WON
from engine.pool import Progress, Runner

from .dataset import Arrays, Dataset, require

_MATCHUPS = 47_008
_CHUNKS = 500
AGAINST_RANDOM = {"AA": 0.8520, "AKs": 0.6704, "72o": 0.3458, "32o": 0.3230}
# Seven-card hands in each category, as in Wikipedia's "Poker probability".
_SEVEN_CARD_HANDS = [
    *(23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020),
    *(4_047_644, 3_473_184, 224_848, 41_584),
]


def _count(codes: Array) -> Array:
    """The counts [matchup, player, column] for matchups coded as `first * COMBOS + second`."""
    counts = np.empty((len(codes), 2, FIRST_CATEGORY + len(CATEGORIES)), np.int32)
    for row, code in zip(counts, codes, strict=True):
        hands = np.array([divmod(code, COMBOS)], np.uint16)
        tally = tally_deals(Deals(hands, COMBO_MASKS[hands].sum(1), np.ones(1)), 0, detail=True)
        row[:, [WINS, TIES]] = tally.combos[[0, 1], hands[0]][:, [WON, TIED]]
        row[:, FIRST_CATEGORY:] = tally.categories
    return counts


def _build(progress: Progress) -> Arrays:
    classes, opponents = np.nonzero(COMBO_MASKS[STAND_INS, None] & COMBO_MASKS == 0)
    first, second = (
        COMBO_MAPS[:, combos].astype(int) for combos in (STAND_INS[classes], opponents)
    )
    forward, backward = (first * COMBOS + second).min(0), (second * COMBOS + first).min(0)
    codes, matchup = np.unique(np.minimum(forward, backward), return_inverse=True)
    require(len(codes) == _MATCHUPS, f"there are {_MATCHUPS:,} matchups up to suit symmetry")
    parts = Runner(progress=progress).each(_count, np.array_split(codes, _CHUNKS))
    counts = np.concatenate(list(parts))
    # One plane a column compresses far better than one row a matchup.
    table = np.zeros((counts.shape[2], len(CLASSES), COMBOS), np.int32)
    table[:, classes, opponents] = counts[matchup, (backward < forward).astype(int)].T
    return {"counts": table}


def _check(arrays: Arrays) -> None:
    table = np.moveaxis(arrays["counts"], 0, -1).astype(np.int64)
    possible = COMBO_MASKS[STAND_INS, None] & COMBO_MASKS == 0
    boards = table[..., FIRST_CATEGORY:].sum(2)
    require(np.array_equal(boards, BOARDS * possible), "each matchup counts every board once")

    by_class = CLASS_SIZES[:, None, None] * np.stack(
        [table[:, other == CLASS_OF].sum(1) for other in range(len(CLASSES))], axis=1
    )
    wins, ties = by_class[..., WINS], by_class[..., TIES]
    played = by_class[..., FIRST_CATEGORY:].sum(2)
    require(np.array_equal(wins + wins.T + ties, played), "wins, losses and ties add up")

    # Seven cards split into hand and board in 21 ways, and leave 990 hands for the opponent.
    made = by_class[..., FIRST_CATEGORY:].sum((0, 1)).tolist()
    require(made == [21 * 990 * n for n in _SEVEN_CARD_HANDS], "categories match published counts")
    equities = dict(zip(CLASSES, equity_against_random(table), strict=True))
    for name, known in AGAINST_RANDOM.items():
        require(round(equities[name], 4) == known, f"{name} has {known:.2%} against a random hand")


DATASET = Dataset(
    name="poker_preflop",
    method=(
        f"Exact: wins, ties and hands made over all {BOARDS:,} boards, for each of the "
        f"{_MATCHUPS:,} heads-up matchups that differ by more than suits."
    ),
    build=_build,
    check=_check,
)

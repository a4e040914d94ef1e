"""Every keep and box for a roll, ranked by the expected final score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError, whole_number
from ..jit import Array
from ..method import Method
from ..pool import Progress
from .rolls import NUMBER_OF, Dice, keeps_of, read_roll
from .rules import BOXES, ILLEGAL, PRINTED, Rules, moves_from
from .scorecard import Scorecard, read_scorecard
from .solver import table_for
from .turn import planned

EXACT = Method(kind="exact", algorithm="backward induction")
BOX_NAMES = {box: box.replace("_", " ").capitalize() for box in BOXES}


def keep_name(keep: Sequence[int]) -> str:
    """A keep in words."""
    return f"Keep {' '.join(map(str, keep))}" if keep else "Reroll all"


@dataclass(frozen=True)
class Option:
    """A keep or a box. `str()` gives such words as `keep 6 6` or `score ones`."""

    keep: Dice | None
    box: str | None
    points: int  # what goes in the box
    expected_final: float
    cost: float  # what it gives up against the best

    @property
    def label(self) -> str:
        """The move as a page names it, such as `Keep 6 6` or `Ones: 2`."""
        if self.keep is None:
            return f"{BOX_NAMES[str(self.box)]}: {self.points}"
        return keep_name(self.keep)

    def __str__(self) -> str:
        if self.keep is None:
            return f"score {self.box}"
        return f"keep {' '.join(map(str, self.keep)) or '-'}"


@dataclass(frozen=True)
class Advice:
    """The options for a roll, the best first. Keeping all five dice appears as scoring now."""

    scorecard: Scorecard
    dice: Dice
    rerolls: int
    options: tuple[Option, ...]
    before_roll: float  # the expected final score at the start of this turn
    method: Method


def advise(
    scorecard: Mapping[str, int | None],
    dice: str | Sequence[int],
    rerolls: int = 2,
    rules: Rules = PRINTED,
    yahtzee_bonuses: int = 0,
    *,
    progress: Progress | None = None,
) -> Advice:
    """What to do with a roll. House rules are solved on first use.

    >>> best = advise({}, "11666").options[0]
    >>> str(best), round(best.expected_final, 2)
    ('keep 6 6 6', 265.11)
    """
    card, roll = read_scorecard(scorecard, rules, yahtzee_bonuses), read_roll(dice)
    rerolls = whole_number(rerolls, "rerolls", low=0, high=2)
    return advice_for(card, roll, rerolls, table_for(rules, progress))


def advice_for(card: Scorecard, roll: Dice, rerolls: int, table: Array) -> Advice:
    """`advise`, for checked inputs."""
    if not card.open:
        raise InputError(f"Every box is filled: the game is over, at {card.score}.", "scorecard")
    moves, number = moves_from(card.rules, card.state), NUMBER_OF[roll]
    by_box = np.where(moves.points == ILLEGAL, -np.inf, moves.gains + table[moves.states])
    kept = planned(by_box.max(1)).kept
    found: list[tuple[Dice | None, str | None, int, float]] = [
        (None, box, points, worth)
        for box, points, worth in zip(
            BOXES, moves.points[number].tolist(), by_box[number].tolist(), strict=True
        )
        if points != ILLEGAL
    ]
    if rerolls:
        found += [(keep, None, 0, float(kept[rerolls, NUMBER_OF[keep]])) for keep in keeps_of(roll)]
    found.sort(key=lambda option: -round(option[-1], 9))
    options = tuple(
        Option(keep, box, points, card.score + worth, round(found[0][-1], 9) - round(worth, 9))
        for keep, box, points, worth in found
    )
    return Advice(card, roll, rerolls, options, card.score + float(kept[-1, -1]), EXACT)

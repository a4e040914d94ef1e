"""Playing a turn for one box alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import whole_number
from ..method import Method
from .advice import EXACT
from .rolls import NUMBER_OF, Dice, keeps_of, read_roll
from .rules import BOXES, SCORES
from .scorecard import box_name
from .turn import planned, tidy

_ALL_OR_NOTHING = ("full_house", "small_straight", "large_straight", "yahtzee")


@dataclass(frozen=True)
class BoxGuide:
    """For a box with a fixed score, `value` is the chance of making it; for others, its mean."""

    box: str
    is_chance: bool
    value: float
    keeps: tuple[tuple[Dice, float], ...]  # each with its value, the best first; none before a roll
    method: Method


def box_guide(
    box: str, dice: str | Sequence[int] = "", rerolls: int = 2, *, chance: bool = False
) -> BoxGuide:
    """The best keeps for one box, or with no dice, its value over a whole turn.

    With `chance`, any box is played for the chance of scoring at all, not for its mean.

    >>> f"{box_guide('yahtzee').value:.4%}"
    '4.6029%'
    """
    box, rerolls = box_name(box), whole_number(rerolls, "rerolls", low=0, high=2)
    scores, is_chance = SCORES[:, BOXES.index(box)], chance or box in _ALL_OR_NOTHING
    turn = planned(scores > 0 if is_chance else scores)
    if isinstance(dice, str) and not dice.strip():
        return BoxGuide(box, is_chance, float(turn.kept[-1, -1]), (), EXACT)
    roll = read_roll(dice)
    keeps = [(roll, turn.kept[0, NUMBER_OF[roll]])]
    keeps += [(keep, turn.kept[rerolls, NUMBER_OF[keep]]) for keep in keeps_of(roll) if rerolls]
    ranked = sorted(((keep, tidy(value)) for keep, value in keeps), key=lambda k: -k[1])
    return BoxGuide(box, is_chance, ranked[0][1], tuple(ranked), EXACT)

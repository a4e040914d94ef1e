"""Rules and dice, as the page shows them."""

from collections import Counter
from collections.abc import Sequence

from engine.yahtzee import Rules

from ...display.pieces import die

JOKERS = {
    "forced": "Forced Joker",
    "free": "Free Joker",
    "free_if_50": "Free Joker, only after a 50",
    "none": "No Joker",
}


def faces(dice: Sequence[int]) -> str:
    """Dice as text."""
    return " ".join(map(str, dice))


def rules_name(rules: Rules) -> str:
    """The rules in use."""
    return (
        f"{'Printed' if rules == Rules() else 'House'} rules: {JOKERS[rules.joker]}; "
        f"{rules.yahtzee_bonus} for an extra Yahtzee; an upper bonus of "
        f"{rules.upper_bonus} at {rules.upper_threshold}."
    )


def dice_html(dice: Sequence[int], kept: Sequence[int] | None = None) -> str:
    """Dice, drawn. Those not `kept` are faded."""
    left, drawn = Counter(dice if kept is None else kept), ""
    for face in dice:
        left[face] -= 1
        drawn += die(face, faded=left[face] < 0)
    return f'<span class="dice" role="img" aria-label="Dice: {faces(dice)}">{drawn}</span>'

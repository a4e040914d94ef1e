"""Practice at keeping dice and choosing boxes."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase
from typing import ClassVar

from ..drills import Choose, Dealer, Option, Piece, Question, Reason, Unit, picked
from .advice import BOX_NAMES, Advice, advise
from .rolls import FACES, Dice
from .rules import BOXES

_POINTS = Unit("Points lost", "points", 2, "Expected final score")
_CLOSEST, _WIDEST = 0.15, 2.5  # in points, between the best move and the next
_ROLLS = ("That was your last roll.", "You have one reroll left.", "You have two rerolls left.")


@dataclass(frozen=True)
class YahtzeeDrill:
    """Decisions from games that are rolled at random and played perfectly, by the printed rules."""

    kinds: ClassVar = {
        "first": "Keeps after the first roll",
        "second": "Keeps after the second roll",
        "box": "Choosing a box",
        "zero": "Whether to take a zero",
    }

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        turn = dealer.below(len(BOXES) - 1)
        for advice in _game(dealer):
            if len(advice.scorecard.boxes) >= turn and _kind_of(advice) == kind:
                ask = _choice(advice)
                if _CLOSEST <= ask.margin <= _WIDEST:
                    return _question(advice, ask, kind)
        return None


def _game(dealer: Dealer) -> Iterator[Advice]:
    """Each decision of one game."""
    boxes, bonuses = dict[str, int](), 0
    while len(boxes) < len(BOXES):
        kept: Dice = ()
        for rerolls in (2, 1, 0):
            dice = [*kept, *(dealer.pick(FACES) for _ in range(5 - len(kept)))]
            yield (advice := advise(boxes, dice, rerolls, yahtzee_bonuses=bonuses))
            if (best := advice.options[0]).keep is None:
                break
            kept = best.keep
        bonuses += len(set(dice)) == 1 and bool(boxes.get("yahtzee"))
        boxes[str(best.box)] = best.points


def _kind_of(advice: Advice) -> str:
    if advice.rerolls:
        return "first" if advice.rerolls == 2 else "second"
    return "box" if all(option.points for option in advice.options[:2]) else "zero"


def _choice(advice: Advice) -> Choose:
    """Every keep, and every box of the scorecard whether it can be chosen or not."""
    filled = advice.scorecard.boxes
    boxes = {
        box: Option(box, name, None, f"has {filled[box]}" if box in filled else "not allowed", key)
        for (box, name), key in zip(BOX_NAMES.items(), ascii_lowercase, strict=False)
    }
    keeps = []
    for move in advice.options:
        if move.keep is None:
            box = boxes[str(move.box)]
            boxes[box.code] = box._replace(value=move.expected_final, note=f"scores {move.points}")
        else:
            keeps.append(Option(picked(move.keep), move.label, move.expected_final, is_keep=True))
    prompt = "Tap the dice to keep, or score in a box now." if keeps else "Score in a box."
    dice = tuple(Piece("die", str(face)) for face in advice.dice)
    return Choose(prompt, (*keeps, *boxes.values()), _POINTS, dice)


def _question(advice: Advice, ask: Choose, kind: str) -> Question:
    card = advice.scorecard
    short = card.rules.upper_threshold - card.upper
    upper = f"you are {short} short of the upper bonus" if short > 0 else "you have the upper bonus"
    position = {"dice": "".join(map(str, advice.dice)), "rerolls": advice.rerolls, **card.boxes}
    return Question(
        kind=kind,
        situation=f"It is turn {len(card.boxes) + 1}, and {upper}. {_ROLLS[advice.rerolls]}",
        asks=(ask,),
        reasons=(
            Reason(
                f"Each value is your {card.score} points so far, and all that you go on to score "
                "on average with the best play."
            ),
        ),
        position={n: str(v) for n, v in (position | {"extras": card.yahtzee_bonuses}).items()},
        method=advice.method,
    )

"""The game that the page's inputs describe, and the changes that moves make to them."""

import random
from contextlib import suppress
from typing import NamedTuple

from engine import InputError, yahtzee
from engine.yahtzee import Advice, Dice, Moves, Option, Review, Rules

from ...inputs.links import Link
from ...inputs.messages import about
from ...runtime.admission import BusyError
from ...runtime.jobs import answer, private_answer
from ...runtime.memory import budget
from .card import typed_boxes
from .labels import faces
from .rolling import dice_in, resume_turn


class Turn(NamedTuple):
    """The game so far, and the options for the dice on the table if there are five."""

    played: Review
    advice: Advice | None

    @property
    def roll(self) -> tuple[str, int]:
        """The dice on the table and the rerolls left, or no dice before the turn's first roll."""
        return (faces(self.advice.dice), self.advice.rerolls) if self.advice else ("", 2)


def rules(link: Link) -> Rules:
    """The rules chosen."""
    return Rules(link["joker"], link["extra"], link["bonus"], link["threshold"])


def played(link: Link) -> Review:
    """The scorecard as typed, with the moves played on it. House rules are solved here."""
    for box, points in typed_boxes(link).items():
        with about(box):
            yahtzee.read_scorecard({box: points}, Rules(), 0)
    _hold_table(link)
    try:
        return private_answer(
            yahtzee.review,
            moves=link["moves"],
            scorecard={box: link[box] for box in yahtzee.BOXES},
            rules=rules(link),
            yahtzee_bonuses=link["extras"],
        )
    except InputError as error:
        # Extra Yahtzees typed mid-game are kept among the moves, but were entered on the card.
        if isinstance(cause := error.__context__, InputError) and cause.field == "yahtzee bonuses":
            raise cause from None
        raise


def _hold_table(link: Link) -> None:
    """Keep the table for this visitor's house rules, so that other visitors cannot push it out."""
    chosen, held = rules(link), link["table"]
    if held and held.value and held.value[0] == chosen:
        return
    link["table"] = None
    if chosen != Rules():
        table = answer(yahtzee.table_for, rules=chosen)
        with suppress(BusyError):  # With no room it is still in the shared cache, for a while.
            link["table"] = budget.reserve(table.nbytes)
            link["table"].keep((chosen, table), table.nbytes)


def advice(link: Link, game: Review) -> Advice | None:
    """The options for the dice, once there are five and a box to use them in."""
    if len(yahtzee.read_faces(link["dice"])) < 5 or not game.scorecard.open:
        return None
    return game.advise(link["dice"], link["rerolls"])


def play(link: Link, offered: Advice, option: Option) -> None:
    """Make a move."""
    if dice_in(link) == offered.dice:  # A second tap can arrive before the button has gone.
        link["move"] = link["cleared"] = None
        link["moves"] = str(Moves.read(link["moves"]).then(offered, option))
        link["dice"] = "".join(map(str, option.keep or ()))
        link["rerolls"] = 2 if option.box else offered.rerolls - 1


def undo(link: Link) -> None:
    """Take back the last move, and put its dice on the table again."""
    moves = Moves.read(link["moves"])
    earlier, rolled = moves.undone()
    link["moves"] = str(earlier)
    if rolled:
        link["dice"], link["rerolls"] = rolled
    elif moves.texts:
        resume_turn(link)


def roll(link: Link, kept: Dice) -> None:
    """Roll the dice that are not kept."""
    link["dice"] = "".join(map(str, [*kept, *random.choices(range(1, 7), k=5 - len(kept))]))


def start_again(link: Link) -> None:
    """Empty both cards."""
    for box in yahtzee.BOXES:
        link[box] = link[f"their_{box}"] = None
    link["their_extras"], link["cleared"] = 0, None
    link["games"] += 1
    link["moves"], link["dice"], link["rerolls"], link["extras"] = "", "", 2, 0

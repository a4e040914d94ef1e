"""How the drills are dealt and graded."""

from engine.drills import Choose, Estimate, Mark

from ...display.formats import literal, percent
from ...inputs.links import Link
from ...shell.game_page import Notes
from . import wording
from .drills import DRILLS
from .sitting import Sitting

NOTES = Notes(
    general="Every value comes from the same calculation as on the game's own page. Any answer "
    "that ties for best costs nothing. A dealt round depends only on its seed and its settings, so "
    "**Share** gives a friend the same ten questions, without your answers. Nothing is stored.\n\n"
    "On a keyboard, type a number, a card such as `Ah`, a die, a tile, or the letter on a button. "
    "The arrow keys and the space bar reach everything else. Enter checks an answer, and then goes "
    "on to the next question.",
    left_out="Dealt questions are chosen for being close, so a round's cost is not what you would "
    "lose in ten ordinary decisions. Nothing is timed.",
)


def worked(link: Link, sitting: Sitting) -> str:
    """The drill's method, and the sum behind the answer on the screen."""
    sums = filter(None, map(_sum, sitting.marks))
    return "\n\n".join([DRILLS[link["view"]].method, *map(literal, sums)])


def _sum(mark: Mark) -> str:
    ask, answer, cost = mark
    lost = wording.with_unit(cost, ask.unit)
    if isinstance(ask, Estimate):
        return f"Here the gap between your {answer}% and {percent(ask.truth)} is {lost}."
    if isinstance(ask, Choose):
        best, chosen = (
            f"“{option.label}” is worth {wording.value(option.value or 0, ask.unit)}"
            for option in (ask.best[0], ask.chosen(answer)[0])
        )
        return (
            f"Here {best} and {chosen}, so the cost is {lost}."
            if cost
            else f"Here {chosen}, and nothing is worth more."
        )
    return ""

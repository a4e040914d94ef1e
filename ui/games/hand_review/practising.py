"""A session's push-or-fold mistakes, as questions for the Practice page."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from engine.drills import ROUND, Question, Reason
from engine.poker.drills import shove_question
from engine.poker.reviewing import Grade, Shove, Standing
from engine.poker.tournaments import CLOSE, Table, verb

from ...display.formats import signed
from ..poker.hands import Hands
from ..poker.tournaments import doing, worth
from ..practice.linking import link_to_drill
from ..push_fold.linking import query_of

_MOST_KEPT = 3 * ROUND  # so that one kind of spot can often fill a round


def offer(
    hands: Hands,
    asked: Mapping[int, tuple[Shove, Table]],
    graded: Mapping[int, Grade],
    standing_at: Callable[[int], Standing],
) -> None:
    """Keep the costliest mistakes with a visitor's own hands, and link to a round of them."""
    costs = {place: grade.cost_in_blinds for place, grade in graded.items()}
    costly = [place for place in costs if costs[place] >= CLOSE]
    places = sorted(costly, key=lambda place: (-costs[place], place))[:_MOST_KEPT]
    hands.mistakes = tuple(_question(*asked[p], graded[p], standing_at(p)) for p in places)
    if places:
        link_to_drill("push_fold", "Practise your costliest mistakes", {"own": ["1"]})


def _question(shove: Shove, table: Table, grade: Grade, standing: Standing) -> Question:
    gain = (grade.as_played - grade.otherwise) * (1 if shove.went_in else -1)
    cards = shove.hand.holdings[shove.move.player] or ()
    position = {name: text for name, [text] in query_of(shove, standing).items()}
    played = verb(shove.line) if shove.went_in else "fold"
    reasons = [Reason(f"This is hand {shove.hand.id}, in which you chose to {played}.")]
    if grade.in_prizes:
        blind = worth(grade.blind_worth, table, plus=False)
        reasons.append(
            Reason(
                f"In prizes, {doing(shove.line)} is worth {worth(gain, table)} against folding. "
                f"One big blind is worth about {blind} in prizes here, so that is "
                f"{signed(gain / grade.blind_worth)} big blinds."
            )
        )
    question = shove_question(table, shove.line, cards, gain / grade.blind_worth, position)
    return replace(question, reasons=tuple(reasons))

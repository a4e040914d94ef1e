"""How the set-up odds were obtained, worked through for the goal on the screen."""

from contextlib import suppress

from engine import tcg

from ....display.formats import error_points, literal, percent, points
from ....inputs.links import Link
from ....inputs.refusals import REFUSALS
from ...cards.lists import Asked
from .. import method
from . import asking

_MODEL = """
**The rules of a set-up.** You keep seven cards, put a Basic in the Active Spot and set aside six
prizes, which no search can reach. Each turn you draw a card, and may play one Supporter (none on
turn 1 going first, unless its text allows it), attach one Energy and play one Stadium. Costs are
paid, the Bench holds five, and nothing evolves on your first turn or on the turn it arrived. Your
opponent does nothing, and nobody attacks or retreats.

**One liberty is taken.** Once the Active Pokémon is chosen, the player knows which cards are
prized, as you do after your first search. The player never knows the order of the deck.

**An exact figure** assumes the best possible play. **A simulated figure** follows fixed habits, so
it can fall a little short of that. On the goal's turn, the player looks for a sure way to the goal
after every draw. Otherwise they use draws that cost nothing, put down what the goal needs, and
search for what is due this turn. They play a draw Supporter if a new hand looks better than the one
that they hold, after spending their searches on what can be put into play.

**Card effects** are read from each card's English text. A card whose text is only partly
understood is left out altogether. A sample of the readings was checked against the cards by a
language model, so the effects are model-labelled.
"""


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The goal's steps from each seat, the model, and then the opening figures."""
    parts = [_MODEL, method.worked(link, asked)]
    with suppress(*REFUSALS):  # The view has reported it.
        parts.insert(0, _steps(link, asked.deck))
    return "\n\n".join(parts)


def _steps(link: Link, deck: tcg.Deck) -> str:
    steps = [asking.by_seat(link, deck, effects) for effects in asking.STEPS]
    lines = []
    for seat, label in asking.SEATS.items():
        drawn, searched, played = (step[seat] for step in steps)
        words = (
            f"The {deck.rules.hand + link['goal_turn']} cards that you draw reach it in "
            f"{asking.chance(drawn)} of kept hands. Searches change that by "
            f"{points(searched.probability - drawn.probability, 1)} points, to "
            f"{asking.chance(searched)}, and draws by "
            f"{points(played.probability - searched.probability, 1)}, to {asking.chance(played)}. "
            f"{_source(played)} The prizes alone rule the goal out in {percent(played.prized)}."
        )
        lines.append(f"- **{label}.** {literal(words)}")
    goal = f"{steps[0]['first'].goal} at the end of turn {link['goal_turn']}"
    return f"**The goal** is {literal(goal)}.\n\n" + "\n".join(lines)


def _source(result: tcg.SetupOdds) -> str:
    if result.method.exact:
        return "That is counted over every hand, draw and set of prizes."
    trials = result.method.trials or 0
    return (
        f"That is {round(result.probability * trials):,} of {trials:,} simulated games, with a "
        f"standard error of {error_points(result.method.standard_error)} points."
    )

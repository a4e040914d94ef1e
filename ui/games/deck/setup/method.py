"""How the set-up odds were obtained, worked through for the goal on the screen."""

from collections.abc import Iterator
from contextlib import suppress

from engine import tcg

from ....display.formats import error_points, literal, percent, points
from ....inputs.links import Link
from ....inputs.refusals import REFUSALS
from ...cards.lists import Asked
from .. import method
from . import asking, words

_MODEL = """
**The rules of a set-up.** You keep seven cards, put a Basic in the Active Spot and set aside six
prizes. Each turn you draw a card, and may play one Supporter (none on turn 1 going first, unless
its text allows it), play one Stadium, attach one Energy and retreat once. Retreating discards
Energy to pay its cost. The model follows which Pokémon holds which type of Energy, and what is in
the discard pile. Costs are paid, the Bench holds five, and nothing evolves on your first turn or on
the turn it arrived, unless a card says otherwise. Nobody attacks before the goal's turn. Your
opponent has a Bench, but does nothing.

**Three things are simplified.** Once the Active Pokémon is chosen, the player knows which cards are
prized, as you do after your first search. Damage is not followed. A Trainer or an Energy that does
nothing for the goal is not played just to keep it from being shuffled into the deck. The player
never knows the order of the deck.

**An exact figure** assumes the best possible play. **A simulated figure** comes from a player who
looks ahead. They search the turn's legal moves, the most promising first, as far as the next draw.
They play the line whose end they rate highest, by what the goal still lacks and the chance of
seeing it. On the goal's turn they also search for a sure way. With a simple deck, they work out
each best move exactly. So a simulated figure can fall short of best play, and never exceeds it
except by chance.

**Card effects** are read from each card's English text. Text that is not understood is left out. If
it could help the goal, the figure says "at least" and the card is named. A sample of the readings
was checked against the cards by a language model, so the effects are model-labelled.
"""


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The goal's steps from each seat, the model, and then the opening figures."""
    parts = [_MODEL, method.worked(link, asked)]
    with suppress(*REFUSALS):  # The view has reported it.
        parts.insert(0, _steps(link, asked.deck))
    return "\n\n".join(parts)


def _steps(link: Link, deck: tcg.Deck) -> str:
    results, turn = asking.by_seat(link, deck), asking.turn_of(link, deck)
    lines = [
        f"- **{asking.SEATS[seat]}.** {literal(' '.join(_account(link, deck, seat, result)))}"
        for seat, result in results.items()
    ]
    goal = f"{results['first'].goal} at the end of turn {turn}"
    return f"**The goal** is {literal(goal)}.\n\n" + "\n".join(lines)


def _account(link: Link, deck: tcg.Deck, seat: str, played: tcg.SetupOdds) -> Iterator[str]:
    if played.probability:
        drawn, searched = (asking.by_seat(link, deck, step)[seat] for step in ("none", "search"))
        seen = deck.rules.hand + asking.turn_of(link, deck)
        yield (
            f"The {seen} cards that you draw reach it in {words.chance(drawn)} of kept hands. "
            "Searches and the other effects that need no luck change that by "
            f"{points(searched.probability - drawn.probability, 1)} points, and draws by "
            f"{points(played.probability - searched.probability, 1)}, to {words.chance(played)}."
        )
        yield _source(played)
        yield f"The prizes alone rule the goal out in {percent(played.prized)}."
    elif played.obstacle:
        yield played.obstacle
    elif played.method.exact:
        yield "A count of every hand, draw and set of prizes finds no way to the goal."
    else:
        yield f"None of {played.method.trials or 0:,} simulated games reached the goal."
    if played.left_out:
        yield words.not_played(played.left_out)


def _source(result: tcg.SetupOdds) -> str:
    if result.method.exact:
        return "That is counted over every hand, draw and set of prizes."
    trials = result.method.trials or 0
    player = "looked ahead"
    if result.method.algorithm == "best play":
        player = "worked out each best move"
    return (
        f"That is {round(result.probability * trials):,} of {trials:,} simulated games, with a "
        f"standard error of {error_points(result.method.standard_error)} points. The player "
        f"{player}."
    )

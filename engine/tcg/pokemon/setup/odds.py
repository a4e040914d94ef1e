"""The chance of a goal, counted where that is affordable and simulated elsewhere."""

from dataclasses import dataclass
from fractions import Fraction

from ....errors import InputError, checked_seed, one_of, whole_number
from ....method import Method
from ....pool import Progress, Runner
from ...deck import Deck
from ..effects.vocabulary import Rule
from . import counting
from .building import table_for
from .obstacles import left_out, obstacle
from .pieces import Plays
from .prizes import out_of_reach
from .question import Question, question_for
from .simulation import Missing, Played, Simulation

MAX_TRIALS = 10_000_000

_STEPS = {"auto": 3_000_000, "exact": 400_000_000}
# A first turn with no draws is counted in quicker steps, which nearly always end in an answer.
# Someone who asks about searches alone is promised a count, and waits longer for it.
_STEPS_WITH_NO_DRAWS = {"none": 12_000_000, "all": 12_000_000, "search": 200_000_000}
# In a deck of 40 cards or fewer, a longer count usually ends in an answer too.
_SMALL_DECK, _STEPS_FOR_A_SMALL_DECK = 40, 30_000_000
_SHARE_FOR_COUNTING = 0.9  # of the progress bar, since a count that is given up is then simulated
_METHODS = ("auto", "exact", "simulate")


@dataclass(frozen=True)
class SetupOdds:
    """The chance of a goal at the end of a turn, given a kept hand."""

    probability: float
    prized: Fraction  # the exact chance that the prizes alone put the goal out of reach
    goal: str  # as it was understood
    method: Method
    missing: Missing | None  # what the games that missed were short of; None if it was counted
    left_out: tuple[str, ...]  # cards that could help but are not played, so the chance is a floor
    obstacle: str  # why the goal cannot be reached at all, or ""
    if_opponent_allows: tuple[str, ...]  # attackers whose text also asks something of the opponent

    @property
    def not_found(self) -> float:
        """The chance of missing the goal although the prizes left it within reach."""
        return max(0.0, 1 - self.probability - float(self.prized))


def setup_odds(
    deck: Deck,
    goal: str,
    *,
    turn: int = 1,
    going_first: bool = True,
    effects: str = "all",
    method: str = "auto",
    trials: int | None = None,
    seed: int = 0,
    plays: Plays = (),
    threads: int | None = None,
    progress: Progress | None = None,
) -> SetupOdds:
    """The chance of a goal, such as being able to attack, once the deck's cards are played.

    `effects` is "all", "search" or "none". `plays` switches cards off or gives them effects.

    >>> from ... import read_deck
    >>> deck = read_deck("4 Dreepy TWM 128\\n7 Latias ex\\n4 Buddy-Buddy Poffin\\n45 Water Energy")
    >>> result = setup_odds(deck, "2 Dreepy in play")
    >>> round(result.probability, 4), result.method.exact
    (0.4916, True)
    """
    question = question_for(deck, goal, turn, going_first, effects, plays)
    one_of(method, _METHODS, "method")
    trials, seed = checked_trials(trials), checked_seed(seed)
    runner, done = Runner(threads, progress), 0.0

    def report_counting(share: float) -> None:
        nonlocal done
        done = _SHARE_FOR_COUNTING * share
        runner.report(done)

    if method != "simulate":
        if result := counted(question, method, progress and report_counting):
            runner.report(1.0)
            return result
        if method == "exact":
            raise InputError(
                "This goal has too many ways to play to count them all. Let it be simulated, or "
                "ask about turn 1 with searches only.",
                "method",
            )
    runner = runner.part(done, 1 - done)
    simulation = runner.prepare(lambda: Simulation(question))
    return simulated(simulation, simulation.play(trials, seed, runner), seed)


def counted(question: Question, method: str, progress: Progress | None) -> SetupOdds | None:
    """The exact answer, or None if it takes more steps than the method allows."""
    chance: float | None = 0.0
    if not obstacle(question):
        table, steps = table_for(question), _STEPS[method]
        if len(question.pieces) <= _SMALL_DECK:
            steps = max(steps, _STEPS_FOR_A_SMALL_DECK)
        if counting.is_settled(table):
            steps = max(steps, _STEPS_WITH_NO_DRAWS[question.effects])
        chance = counting.count(table, steps, progress)
    if chance is None:
        return None
    return _answer(question, chance, Method(kind="exact", algorithm="best play"), None)


def simulated(simulation: Simulation, played: Played, seed: int) -> SetupOdds:
    """The answer that some games give."""
    algorithm = "best play" if simulation.counts else "looking ahead"
    method = Method.simulated(algorithm, played.games, seed, played.standard_error)
    return _answer(simulation.question, played.chance, method, played.missing)


def checked_trials(trials: int | None) -> int | None:
    """The number of games that was asked for, if any was."""
    return None if trials is None else whole_number(trials, "trials", low=1, high=MAX_TRIALS)


def _answer(
    question: Question, chance: float, method: Method, missing: Missing | None
) -> SetupOdds:
    attackers = question.at({place for part in question.goal.parts for place, _ in part.attacking})
    unsure = attackers & question.having(Rule.ATTACKS_IF_OPPONENT)
    why = obstacle(question)
    return SetupOdds(
        chance,
        Fraction(0) if why else out_of_reach(question),
        question.goal.text,
        method,
        missing,
        left_out(question),
        why,
        tuple(dict.fromkeys(p.name for p, cards in question.copies.items() if cards & unsure)),
    )

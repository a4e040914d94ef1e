"""The chance of a goal, counted where that is affordable and simulated elsewhere."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from ....errors import InputError, blaming, checked_seed, one_of, whole_number
from ....method import Method
from ....pool import Progress, Runner
from ...deck import Deck
from ...odds import check_playable
from ..deck import with_prizes
from . import counting, simulation
from .goals import parse_goal
from .layout import HAND, MOST_CARDS, MOST_TURNS, PRIZES
from .pieces import Plays, pieces_of
from .prizes import out_of_reach
from .table import EFFECTS, Question, table_for

MAX_TRIALS = 10_000_000
USUAL_TRIALS = 62_500
"""Enough for a standard error of at most 0.2 points."""

_STEPS = {"auto": 2_000_000, "exact": 400_000_000}
# A first turn with no draws is counted in quicker steps, which nearly always end in an answer.
# Someone who asks about searches alone is promised a count, and waits longer for it.
_STEPS_WITH_NO_DRAWS = {"none": 12_000_000, "all": 12_000_000, "search": 120_000_000}
# In a deck of 40 cards or fewer, a longer count usually ends in an answer too.
_SMALL_DECK, _STEPS_FOR_A_SMALL_DECK = 40, 25_000_000
_SHARE_FOR_COUNTING = 0.9  # of the progress bar, since a count that is given up is then simulated
_METHODS = ("auto", "exact", "simulate")


@dataclass(frozen=True)
class SetupOdds:
    """The chance of a goal at the end of a turn, given a kept hand."""

    probability: float
    prized: Fraction  # the exact chance that the prizes alone put the goal out of reach
    goal: str  # as it was understood
    method: Method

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
    """The chance of holding a goal, or having it in play, once the deck's cards are played.

    `effects` is "all", "search" or "none". `plays` switches cards off or gives them effects.

    >>> from ... import read_deck
    >>> deck = read_deck("4 Dreepy TWM 128\\n7 Latias ex\\n4 Buddy-Buddy Poffin\\n45 Water Energy")
    >>> result = setup_odds(deck, "2 Dreepy in play")
    >>> round(result.probability, 4), result.method.exact
    (0.4916, True)
    """
    question = question_for(deck, goal, turn, going_first, effects, plays)
    one_of(method, _METHODS, "method")
    trials, seed = checked_trials(trials, USUAL_TRIALS), checked_seed(seed)
    table, prized = table_for(question), out_of_reach(question)
    runner, counted = Runner(threads, progress), 0.0

    def report_counting(share: float) -> None:
        nonlocal counted
        counted = _SHARE_FOR_COUNTING * share
        runner.report(counted)

    if method != "simulate":
        steps = _STEPS[method]
        if deck.size <= _SMALL_DECK:
            steps = max(steps, _STEPS_FOR_A_SMALL_DECK)
        if question.turn == 1 and not table["random"]:
            steps = max(steps, _STEPS_WITH_NO_DRAWS[question.effects])
        if (chance := counting.count(table, steps, progress and report_counting)) is not None:
            runner.report(1.0)
            exact = Method(kind="exact", algorithm="best play")
            return SetupOdds(chance, prized, question.goal.text, exact)
        if method == "exact":
            raise InputError(
                "This goal has too many ways to play to count them all. Let it be simulated, or "
                "ask about turn 1 with searches only.",
                "method",
            )
    games = runner.part(counted, 1 - counted).results(simulation.chunks(table, trials, seed))
    chance = sum(int(won.sum()) for won in games) / trials
    label = Method.simulated("played out", trials, seed, sqrt(chance * (1 - chance) / trials))
    return SetupOdds(chance, prized, question.goal.text, label)


def question_for(
    deck: Deck, goal: str, turn: int, going_first: bool, effects: str, plays: Plays
) -> Question:
    """A question whose every part has been checked."""
    deck = with_prizes(deck)
    check_playable(deck, given_kept=True)
    turn = whole_number(turn, "turn", low=1, high=MOST_TURNS)
    if not HAND + PRIZES + turn <= deck.size <= MOST_CARDS:
        raise InputError(
            f"Set-up odds for turn {turn} need a deck of {HAND + PRIZES + turn} to {MOST_CARDS} "
            f"cards; this has {deck.size}.",
            "deck",
        )
    starting = frozenset(
        place
        for place, card in enumerate(deck.cards)
        if card.count and place in deck.starting and not (going_first and "second" in card.setup)
    )
    if not starting:
        raise InputError("This deck has no Pokémon that can start going first. Add a Basic.")
    with blaming("plays"):
        pieces = pieces_of(deck, plays)
    with blaming("goal"):
        wanted = parse_goal(deck, goal)
    effects = one_of(effects, EFFECTS, "effects")
    return Question(pieces, starting, wanted, turn, bool(going_first), effects)


def checked_trials(trials: int | None, usual: int) -> int:
    """The number of games to play."""
    return usual if trials is None else whole_number(trials, "trials", low=1, high=MAX_TRIALS)

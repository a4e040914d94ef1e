"""The difference that a change of cards makes to a goal's chance, on the same shuffles."""

from collections import Counter
from dataclasses import dataclass, replace
from math import sqrt

import numpy as np

from ....errors import checked_seed
from ....pool import Progress, Runner
from ...changes import Change
from ...deck import Deck
from .odds import SetupOdds, checked_trials, counted, simulated
from .pieces import Plays
from .question import Question, question_for
from .simulation import Played, Simulation


@dataclass(frozen=True)
class SetupComparison:
    """One goal with each of two lists."""

    first: SetupOdds
    second: SetupOdds
    change: Change  # from the first to the second


def compare_setups(
    deck: Deck,
    other: Deck,
    goal: str,
    *,
    turn: int = 1,
    going_first: bool = True,
    trials: int | None = None,
    seed: int = 0,
    plays: Plays = (),
    other_plays: Plays = (),
    threads: int | None = None,
    progress: Progress | None = None,
) -> SetupComparison:
    """`setup_odds` for two lists. Unless both are counted, they play the same shuffles."""
    first = question_for(deck, goal, turn, going_first, "all", plays)
    second = _lined_up(question_for(other, goal, turn, going_first, "all", other_plays), first)
    trials, seed, runner = checked_trials(trials), checked_seed(seed), Runner(threads, progress)
    before = counted(first, "auto", runner.part(0.0, 0.1).progress)
    if before and (after := counted(second, "auto", runner.part(0.1, 0.1).progress)):
        runner.report(1.0)
        return SetupComparison(before, after, Change(after.probability - before.probability, 0.0))
    one, two = runner.part(0.2, 0).prepare(lambda: (Simulation(first), Simulation(second)))
    usual = one.play(trials, seed, runner.part(0.2, 0.4))
    changed = two.play(usual.games, seed, runner.part(0.6, 0.4))
    return SetupComparison(
        simulated(one, usual, seed), simulated(two, changed, seed), change_between(usual, changed)
    )


def change_between(before: Played, after: Played) -> Change:
    """The change in the chance, from the games that only one of two versions of a deck won."""
    gained = float(np.mean(after.reached & ~before.reached))
    lost = float(np.mean(before.reached & ~after.reached))
    return Change(gained - lost, sqrt((gained + lost - (gained - lost) ** 2) / before.games))


def _lined_up(question: Question, model: Question) -> Question:
    """The question with each card that both decks have in its place in the model's deck."""
    spare = Counter(question.pieces)
    by_facts = {replace(piece, place=-1): piece for piece in spare}
    kept = []
    for piece in model.pieces[: len(question.pieces)]:
        same = by_facts.get(replace(piece, place=-1))
        kept.append(same if same and spare[same] else None)
        spare.subtract(filter(None, kept[-1:]))
    others = spare.elements()
    return replace(question, pieces=(*[piece or next(others) for piece in kept], *others))

"""Dealing a round of questions from a seed.

A link holds only a round's seed and its answers. So a change to what a seed deals would mark old
answers against new questions, and `tests/contracts/` pins a round of every drill.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, TypeVar

from ..errors import InputError, one_of, whole_number
from ..pool import Progress, Runner
from .questions import Question
from .scores import Score

Item = TypeVar("Item")

ROUND = 10
MAX_SEED = 2**32 - 1

_TRIES = 300  # at one kind of spot, for one question


@dataclass(frozen=True)
class Dealer:
    """A drill's source of chance for one question, and of tables that the whole round shares.

    It draws only on `Random.random`, which gives the same numbers in every version of Python.
    """

    random: Random
    runner: Runner = field(default_factory=Runner)  # for anything slow, so that it can be stopped
    _solved: dict[Hashable, Any] = field(default_factory=dict)

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        return int(self.random.random() * bound)

    def pick(self, items: Sequence[Item]) -> Item:
        """One of some items."""
        return items[self.below(len(items))]

    def sample(self, items: Iterable[Item], count: int | None = None) -> list[Item]:
        """So many of some items, or else all of them, in a random order."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left[:count]))]

    def once(self, name: Hashable, work: Callable[[], Item]) -> Item:
        """The result of some work, which is done only once in a round."""
        if name not in self._solved:
            self._solved[name] = work()
        result: Item = self._solved[name]
        return result


class Drill(Protocol):
    """A kind of practice. It is a frozen dataclass, whose fields are its settings."""

    @property
    def kinds(self) -> Mapping[str, str]:
        """The name of each kind of spot that it deals, by a code that links hold."""

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """One try at a question. It gives None for one that is obvious, a tie, or another kind."""


@dataclass(frozen=True)
class Round:
    """Some questions, in order."""

    questions: tuple[Question, ...]

    def score(self, answers: Sequence[str]) -> Score:
        """The marks for answers to the first questions. One that does not fit is refused."""
        if len(answers) > len(self.questions):
            raise InputError(f"the round has only {len(self.questions)} questions", "answers")
        marks = []
        for number, (question, answer) in enumerate(zip(self.questions, answers, strict=False), 1):
            try:
                marks.append(question.marked(answer))
            except InputError as error:
                raise InputError(f"in question {number}, {error}", "answers") from error
        return Score(self.questions, tuple(marks))


def deal_round(
    drill: Drill, seed: int, kind: str | None = None, *, progress: Progress | None = None
) -> Round:
    """Ten different questions, which take the drill's kinds of spot in turn or keep to one `kind`.

    If a kind has no more questions to give under the drill's settings, the others fill its place.
    """
    seed = whole_number(seed, "seed", low=0, high=MAX_SEED)
    live = list(drill.kinds)  # those that may still have a question to give
    if kind is not None:
        one_of(kind, live, "kind")
    runner, shuffler = Runner(progress=progress), Dealer(Random(seed))
    solved: dict[Hashable, Any] = {}
    questions: list[Question] = []
    waiting: list[str] = []  # the kinds that have yet to take their turn
    while len(questions) < ROUND:
        if not live:
            raise InputError(
                f"These settings give fewer than {ROUND} different questions that are neither "
                "obvious nor ties. Change a setting."
            )
        waiting = waiting or ([kind] if kind and kind in live else shuffler.sample(live))
        next_kind, done = waiting.pop(), len(questions) / ROUND
        runner.report(done)
        # Each question has a stream of its own, so it does not depend on the tries before it.
        stream = Random(MAX_SEED + 1 + seed * ROUND + len(questions))
        dealer = Dealer(stream, runner.part(done, 0), solved)
        if question := _another(drill, dealer, next_kind, questions):
            questions.append(question)
        else:
            live.remove(next_kind)
    return Round(tuple(questions))


def round_from(questions: Iterable[Question], seed: int, kind: str | None = None) -> Round:
    """The first ten of some questions, or of those of one `kind`, in an order from the seed."""
    first = [question for question in questions if kind in (None, question.kind)][:ROUND]
    return Round(tuple(Dealer(Random(seed)).sample(first)))


def _another(drill: Drill, dealer: Dealer, kind: str, dealt: list[Question]) -> Question | None:
    """A question of some kind that is worth asking, and has not been dealt."""
    tries = filter(None, (drill.deal(dealer, kind) for _ in range(_TRIES)))
    positions = [question.position for question in dealt]
    return next((question for question in tries if question.position not in positions), None)

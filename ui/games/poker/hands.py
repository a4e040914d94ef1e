"""Some reviewed hands, with the answers that have been worked out from them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

from engine.drills import Question
from engine.poker import Review
from engine.poker.histories import Index

from ...runtime.jobs import private_answer
from ...runtime.worker import worker_for

Answer = TypeVar("Answer")

_HANDS_A_SECOND = 50_000


@dataclass(eq=False)
class Hands:
    """The generated example, the one hand in a link, or a visitor's own."""

    review: Review
    source: Literal["example", "link", "own"]
    label: str = ""  # stands for a visitor's own in an address, until they are forgotten
    pasted: bool = False  # whether the latest of them were pasted, not uploaded
    first_new: int = 0  # the place of the first hand that the latest upload added
    token: object = field(default_factory=object)  # stands for these hands without keeping them
    mistakes: tuple[Question, ...] | None = None  # at push or fold, once Hand review grades them
    _answers: dict[Hashable, tuple[Hashable, Any]] = field(default_factory=dict)

    @cached_property
    def sites(self) -> list[str]:
        """Where the hands were played."""
        return list(dict.fromkeys(hand.site for hand in self.review.histories.hands))

    def worker(self) -> Executor | None:
        """The worker for a job that goes through the money of every hand, if there are so many."""
        return worker_for(len(self.review.histories.hands) / _HANDS_A_SECOND)

    def index(self) -> Index:
        """The hands as arrays. The first call goes through every hand."""
        return private_answer(self.review.histories.index, worker=self.worker())

    def remembered(self, kind: str, question: Hashable, work: Callable[[], Answer]) -> Answer:
        """The answer to a question about these hands.

        A visitor's own keep only the latest answer of each kind, so that they stay inside the
        upload budget. The example keeps every answer, so ask it only questions that are few.
        """
        return self.latest(kind if self.source == "own" else (kind, question), question, work)

    def latest(self, kind: Hashable, question: Hashable, work: Callable[[], Answer]) -> Answer:
        """The same for a kind of question of which there is no end. Only one answer is kept."""
        kept = self._answers.get(kind)
        if kept is None or kept[0] != question:
            kept = self._answers[kind] = question, work()
        answer: Answer = kept[1]
        return answer

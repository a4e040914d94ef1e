"""Some reviewed hands, with the answers that have been worked out from them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

from engine.poker import Review

from ...runtime.worker import worker_for

Answer = TypeVar("Answer")

_HANDS_A_SECOND = 50_000


@dataclass(eq=False)
class Hands:
    """The generated example, the one hand in a link, or a visitor's own."""

    review: Review
    source: Literal["example", "link", "own"]
    first_new: int = 0  # the place of the first hand that the latest upload added
    token: object = field(default_factory=object)  # stands for these hands without keeping them
    _answers: dict[Hashable, tuple[Hashable, Any]] = field(default_factory=dict)

    @cached_property
    def sites(self) -> list[str]:
        """Where the hands were played."""
        return list(dict.fromkeys(hand.site for hand in self.review.histories.hands))

    def worker(self) -> Executor | None:
        """The worker for a job that goes through the money of every hand, if there are so many."""
        return worker_for(len(self.review.histories.hands) / _HANDS_A_SECOND)

    def remembered(self, kind: str, question: Hashable, work: Callable[[], Answer]) -> Answer:
        """The answer to a question about these hands.

        A visitor's own keep only the latest answer of each kind, so that they stay inside the
        upload budget. The example keeps every answer, so ask it only questions that are few.
        """
        slot = kind if self.source == "own" else (kind, question)
        kept = self._answers.get(slot)
        if kept is None or kept[0] != question:
            kept = self._answers[slot] = question, work()
        answer: Answer = kept[1]
        return answer

"""A round as it stands, with the question that is on the screen."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.drills import Mark, Question, Score


@dataclass(frozen=True)
class Sitting:
    """`at` counts from 1. One past the last question, it stands for the results."""

    score: Score
    at: int
    kinds: Mapping[str, str]  # the name of each kind of spot
    focus: str | None  # the one kind that was asked for

    @property
    def shows_results(self) -> bool:
        """Whether the round is over, and no question is being looked at."""
        return self.at > len(self.score.questions)

    @property
    def question(self) -> Question:
        """The question on the screen."""
        return self.score.questions[self.at - 1]

    @property
    def marks(self) -> tuple[Mark, ...]:
        """Its marks, of which there are none until it is answered."""
        return self.score.marks[self.at - 1] if self.at <= len(self.score.marks) else ()

"""One decision at one table, and its solutions."""

from dataclasses import dataclass

from engine.poker import PushFold, Range
from engine.poker.tournaments import Decision, Line, Table, solve
from engine.wording import listed

from ...runtime.jobs import answer
from ...runtime.start_up import wait_for
from ..poker.tournaments import does
from ..warming import PUSH_FOLD


@dataclass(frozen=True)
class Question:
    """`fixed` has the ranges that the visitor gave, and `hand` is any class to look up."""

    table: Table
    line: Line
    fixed: dict[Line, Range]
    hand: str

    @property
    def tables(self) -> dict[str, Table]:
        """The table in prizes, if there are payouts, and then in chips, each by its label."""
        if self.table.prizes.payouts:
            return {"by ICM": self.table, "in chips": self.table.in_chips()}
        return {"in chips": self.table}

    def named(self, line: Line) -> str:
        """A decision in a few words, such as `BB calls BTN`."""
        *before, own = (self.table.positions[seat] for seat in line)
        return f"{own} {does(line)} {listed(before)}" if before else f"{own} {does(line)}"


@dataclass(frozen=True)
class Solved:
    """A question's solutions, by the labels of its tables. The first is the main one."""

    question: Question
    solutions: dict[str, PushFold]

    @classmethod
    def of(cls, question: Question) -> "Solved":
        """Solve each table, or take it from the cache."""
        wait_for(PUSH_FOLD)
        tables, fixed = question.tables.items(), question.fixed
        return cls(question, {by: answer(solve, table=table, fixed=fixed) for by, table in tables})

    @property
    def main(self) -> PushFold:
        """The solution in prizes, if there is one."""
        return next(iter(self.solutions.values()))

    @property
    def decision(self) -> Decision:
        """The chosen decision in that solution."""
        return self.main.decisions[self.question.line]

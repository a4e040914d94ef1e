"""What every view of the push or fold page shows."""

from functools import partial

from engine.poker.reviewing import DEEPEST
from engine.poker.tournaments import Line

from ...display.figures import caption_lines, figures
from ...display.formats import percent
from ...display.tables import Columns, table
from ..poker.tournaments import doing, solution_label, worth
from .question import Question, Solved

share = partial(percent, places=1)


def heading(by: str) -> str:
    """A table's label, to stand at the head of a column."""
    return by[0].upper() + by[1:]


def headline(question: Question) -> Solved:
    """Solve the question, and draw its figures in prizes and in chips."""
    solved, line = Solved.of(question), question.line
    tiles = [
        (f"{question.named(line)}, {by}", share(each.decisions[line].share), "of all hands")
        for by, each in solved.solutions.items()
    ]
    for by, each in solved.solutions.items() if question.hand else ():
        gain = worth(each.decisions[line].gains[question.hand], each.table)
        unit = "in prizes, " if each.table.prizes.payouts else ""
        tiles.append((f"{question.hand}, {by}", gain, f"{unit}by {doing(line)} and not folding"))
    figures(*tiles)
    return solved


def small_print(solved: Solved) -> None:
    """How near the solution is, and whatever bears on how it is read."""
    solution_label(solved.main)
    caption_lines(_cautions(solved))


def _cautions(solved: Solved) -> list[str]:
    question, decisions = solved.question, solved.main.decisions
    table, line = question.table, question.line
    said = ["In this model nobody limps or raises small."]
    if table.depth(line[:1]) > DEEPEST:
        said[0] += f" Real players seldom play that way with more than {DEEPEST} big blinds."
    if line[-1] in table.forced:
        said.append(f"{table.positions[line[-1]]} is all in before the deal, and has no choice.")
    said += [
        f"You have fixed the range with which {question.named(each)}." for each in question.fixed
    ]
    said += [
        f"{question.named(earlier)} with no hand at all, so this answer gives them aces."
        for earlier in (line[:size] for size in range(1, len(line)))
        if not decisions[earlier].share
    ]
    return said


def decisions_table(name: str, solved: Solved, lines: list[Line]) -> None:
    """Some decisions, each with its share of hands and its range."""
    labels = map(heading, solved.solutions)
    columns: Columns = {"Decision": str, **dict.fromkeys(labels, share)}
    columns = {**columns, f"Range {next(iter(solved.solutions))}": str}
    rows = (
        (
            solved.question.named(line),
            *(solution.decisions[line].share for solution in solved.solutions.values()),
            str(solved.main.decisions[line].range).replace(",", ", "),
        )
        for line in lines
    )
    table(name, columns, rows)

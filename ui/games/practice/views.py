"""What is shown with a round: why an answer cost what it did, and the results by question."""

from collections.abc import Iterator
from functools import partial

import streamlit as st

from engine.drills import Choose, Estimate, Mark

from ...display.charts import Bar, bars
from ...display.figures import method_label
from ...display.formats import literal, points
from ...display.specs import show
from ...display.tables import SHARE, Columns, InUnit, Row, folded_table, table
from ...inputs.links import Link
from ...shell.catalogue import PAGES
from ...shell.game_page import View
from ...shell.page import link_to
from . import method, playing, wording
from .drills import DRILLS
from .sitting import Sitting


def _detail(link: Link, sitting: Sitting) -> None:
    if sitting.shows_results:
        _by_question(sitting)
    elif sitting.marks:
        _why(link, sitting)


def _why(link: Link, sitting: Sitting) -> None:
    """The link to the position, the reasons, and every option's value."""
    question, offer = sitting.question, DRILLS[link["view"]]
    position = {name: [text] for name, text in question.position.items()}
    query = position | link.query(offer.for_its_page)
    link_to(offer.page, f"Open this position in {PAGES[offer.page].title}", query)
    st.markdown("\n\n".join(literal(wording.explained(reason)) for reason in question.reasons))
    method_label(question.method, error=offer.accuracy)
    for ask, answer, _ in sitting.marks:
        if isinstance(ask, Choose):
            unit, chosen = ask.unit, ask.chosen(answer)[0]
            columns: Columns = {
                "Choice": str,
                unit.worth: partial(wording.value, unit=unit),
                unit.lost: partial(wording.cost, unit=unit),
            }
            rows = (
                (option.label + (" (yours)" if option == chosen else ""), option.value, cost)
                for option, cost in ask.ranked
            )
            table("choices", columns, rows)


def _by_question(sitting: Sitting) -> None:
    """A chart of each part's cost, and a table of them all."""
    score = sitting.score
    st.subheader("Question by question", anchor=False)
    for marks in zip(*score.marks, strict=True):
        ask = marks[0].ask
        title = "Points too high (+) or too low (−)" if isinstance(ask, Estimate) else ask.unit.lost
        rows = [_bar(str(number), mark) for number, mark in enumerate(marks, start=1)]
        show(bars(rows, title, "Question", "~g"), f"{title}, for each question.")
    units = [ask.unit for ask in score.questions[0].asks]
    columns: Columns = {
        "Question": str,
        "Kind of spot": str,
        **{
            unit.lost: InUnit(
                partial(wording.cost, unit=unit), SHARE if unit.is_chance else unit.name
            )
            for unit in units
        },
    }
    folded_table("round", columns, _rows(sitting))


def _bar(label: str, mark: Mark) -> Bar:
    ask, answer, cost = mark
    if isinstance(ask, Estimate):
        return Bar(label, wording.scaled(ask.error(answer), ask.unit), points(ask.error(answer)))
    return Bar(label, wording.scaled(cost, ask.unit), wording.cost(cost, ask.unit))


def _rows(sitting: Sitting) -> Iterator[Row]:
    score = sitting.score
    for number, (question, marks) in enumerate(zip(score.questions, score.marks, strict=True), 1):
        yield number, sitting.kinds[question.kind], *(mark.cost for mark in marks)


# Each view has a summary of its own, so that choosing one keeps the top of the page in sight.
VIEWS = {
    code: View(offer.title, partial(playing.draw), _detail, method.worked)
    for code, offer in DRILLS.items()
}

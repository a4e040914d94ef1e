"""The one shape of a game's page, and the one function that draws it.

Each page has the same four parts, in `ui/games/<page>/`:

- `fields` declares `INPUTS`: everything that a visitor can enter, with its bounds.
- `form` draws the inputs, and returns the *question* that they ask.
- `views` declares `VIEWS`: each way of showing the *answer* to that question.
- `method` explains the answer, and declares the `NOTES` that end the page.

Any part may raise `InputError`. The message goes under the input at fault, and the rest of the page
is still drawn. A form whose inputs ask nothing yet raises `NoQuestionError`.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ..inputs import controls
from ..inputs.links import ElsewhereError, Link
from ..inputs.refusals import REFUSALS, NoQuestionError, explained_errors
from ..inputs.sharing import SAME_ANSWER, nothing_to_share, share_button
from ..inputs.store import Inputs
from ..runtime.streamlit_internals import forget_undrawn_widgets
from .catalogue import PAGES
from .page import open_page, point_to

Question = TypeVar("Question")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class View(Generic[Question, Answer]):
    """One way of showing an answer."""

    label: str
    summary: Callable[[Link, Question], Answer | None]
    """Works out the answer and draws its headline figures. Returns None if there is no answer."""
    detail: Callable[[Link, Answer], None]
    """Draws the charts and tables."""
    worked: Callable[[Link, Answer], str]
    """The method in Markdown, worked through for this answer."""
    usually: str = ""
    """The input that an error in the detail is about, if the error names none."""
    unfit: Callable[[Question], str] | None = None
    """Why this view is not offered for a question, or "" if it is."""
    part_of: str = ""
    """The code of the view that stands for this one in the bar, if it is not listed itself."""
    beside_inputs: bool = False
    """Whether the detail stays in the answer's column on a `wide` page. This suits a short answer
    beside a long form, which would otherwise leave half of the screen empty."""


class Notes(NamedTuple):
    """What the page says of its method whatever the inputs, and what its model leaves out."""

    general: str
    left_out: str


@dataclass(frozen=True)
class GamePage(Generic[Question]):
    """A page, made of its parts."""

    name: str
    inputs: Inputs
    form: Callable[[Link], Question]
    views: Mapping[str, View[Question, Any]]
    notes: Notes
    usually: tuple[str, ...] = ()
    """An error that names no input goes under the first of these that is on the screen."""
    wide: bool = False
    """Whether the detail runs under both the answer and the inputs on a wide screen."""
    shared_url: Callable[[Link, Question | None], str | None] | None = None
    """Another address for Share to give, where the page's own would not give the same answer.
    It raises `NoQuestionError` if none would."""
    sharing_gives: str = SAME_ANSWER

    def draw(self) -> None:
        """Draw the page. A phone shows the answer, then the inputs, then the detail."""
        examples = [{n: [text] for n, text in e.query.items()} for e in PAGES[self.name].examples]
        heading = open_page(self.name)
        try:
            link = Link(self.name, replace(self.inputs, example_links=examples))
        except ElsewhereError as moved:
            point_to(moved.args[0], instead=True)
            return
        own_summaries = len({view.summary for view in self.views.values()}) > 1
        # `assets/page.js` brings the answer, or else the detail, into sight when a view is chosen.
        kind = "answer" if own_summaries else "detail"
        bar = st.container(key=f"views-of-{kind}") if len(self.views) > 1 else None
        with st.container(key="regions-wide" if self.wide else "regions"):
            summary, form, detail = st.container(), st.container(), st.container(key="detail")

        asked: list[Question] = []  # It stays empty if the form refuses.
        with summary, explained_errors(link, *self.usually), form:
            asked.append(self.form(link))
        self._share(heading, link, asked)
        with bar or detail:
            view = self._chosen_view(link, asked)

        answer = None
        with summary, explained_errors(link, *self.usually):
            answer = view.summary(link, asked[0]) if asked else None
        if answer is not None:
            if bar and not own_summaries:
                detail.header(self.views.get(view.part_of, view).label, anchor=False)
            place = "beside" if view.beside_inputs else "under"
            shown = detail.container(key=f"{place}-view-{self._code(link)}")
            with shown, explained_errors(link, view.usually):
                view.detail(link, answer)
        self._explain(link, view, answer)
        forget_undrawn_widgets()

    def _share(self, place: DeltaGenerator, link: Link, asked: list[Question]) -> None:
        try:
            url = self.shared_url(link, next(iter(asked), None)) if self.shared_url else None
        except NoQuestionError as error:
            nothing_to_share(place, str(error))
        except REFUSALS:  # The answer gives the reason.
            nothing_to_share(place, "There is no answer to share yet.")
        else:
            share_button(place, link, url, self.sharing_gives)

    def _code(self, link: Link) -> str:
        return str(link["view"]) if len(self.views) > 1 else next(iter(self.views))

    def _chosen_view(self, link: Link, asked: list[Question]) -> View[Question, Any]:
        why_not = {
            code: view.unfit(asked[0]) if view.unfit and asked else ""
            for code, view in self.views.items()
        }
        labels = {
            code: view.label
            for code, view in self.views.items()
            if not (why_not[code] or view.part_of)
        }
        if why := why_not[self._code(link)]:
            link.instead("view", next(iter(labels)), why)
        view = self.views[self._code(link)]
        if len(self.views) > 1:
            controls.view_switch(link, labels, value=view.part_of or self._code(link))
        return view

    def _explain(self, link: Link, view: View[Question, Any], answer: object) -> None:
        worked = ""
        with suppress(*REFUSALS):  # The page has reported it already.
            worked = "" if answer is None else view.worked(link, answer)
        with st.container(key="fine-print"):
            st.header("How these numbers work", anchor=False)
            st.markdown(worked)
            st.markdown(f"{self.notes.general}\n\n**Left out.** {self.notes.left_out.strip()}")

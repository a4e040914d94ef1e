"""A session's short-stacked decisions, with the costliest first."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError
from engine.poker import Hand
from engine.poker.histories import ONE, TOURNAMENT_CHIPS
from engine.poker.reviewing import DEEPEST, Grade, Shove, Standing, grades, shoves_in
from engine.poker.tournaments import CLOSE, SOLVED, Table, verb
from engine.pool import Progress

from ...display.figures import figures, method_label
from ...display.formats import amount, literal, quantity
from ...display.tables import Columns, Row, download, markup, table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError, explained_errors
from ...inputs.rows import openable_rows
from ...runtime.jobs import private_answer
from ...runtime.start_up import wait_for
from ..poker.tournaments import payouts_in_words
from ..warming import PUSH_FOLD
from . import practising, standing
from .sources import Question
from .standing import Entered, tournament_of

Asked: TypeAlias = dict[int, tuple[Shove, Table]]
"""The decisions to grade, each with its table, by the place of its hand."""

_REDRAW_SECONDS = 0.5
_UNUSABLE = "something that you entered for that hand or its tournament cannot be used"


class Found(NamedTuple):
    """A session's decisions, by place. The headline is drawn in `headline` as they are graded."""

    question: Question
    shoves: dict[int, Shove]
    searched: int  # of the session's hands, the latest first
    headline: DeltaGenerator


def unfit(question: Question) -> str:
    """Why the view is not offered."""
    return "" if question.filters.unit == TOURNAMENT_CHIPS else "these are not tournament hands"


def summary(link: Link, question: Question) -> Found:
    """Find the decisions. They are graded once the rest of the view has been drawn."""
    session = question.session()
    hands = ((place, question.hand(place)) for place in map(int, session.places[::-1]))
    work = partial(private_answer, shoves_in, hands=hands, player=question.player)
    shoves, searched = question.hands.latest("shoves", (question.player, question.filters), work)
    if not shoves:
        raise NoQuestionError(
            f"None of these hands has a decision at {DEEPEST} big blinds or fewer, in no-limit "
            "Hold'em."
        )
    return Found(question, shoves, searched, st.empty())


def draw(link: Link, found: Found) -> None:
    """The list, the inputs for each tournament, and why some decisions have no grade."""
    question = found.question
    st.subheader("The costliest decisions", anchor=False)
    bar, rows_place = st.container(), st.empty()
    left, right = st.columns(2, gap="large")
    with left, explained_errors(link, "payouts"):
        _tournament_inputs(link, found)
    asked, reasons = _asked(link, found)
    with right:
        _not_graded(found, reasons)

    def so_far(graded: dict[int, Grade]) -> None:
        _headline(found, graded, len(asked))
        rows_place.html(markup("shoves", _columns(graded), list(_rows(asked, graded).values())))

    with bar:
        wait_for(PUSH_FOLD)
        graded = private_answer(_graded, question=question, asked=asked, so_far=so_far)
    _headline(found, graded, len(asked))
    if question.hands.source == "own":
        with bar:
            practising.offer(question.hands, asked, graded, partial(_standing, link, question))
    if not (rows := _rows(asked, graded)):
        rows_place.info("None of these decisions can be graded. The reasons are below.")
        return
    with rows_place.container():
        st.caption("Tap a hand's cards to open it, or a heading to sort.")
        openable_rows(link, "shoves", _columns(graded), rows, partial(question.open, link))
        download("shoves", _columns(graded), list(rows.values()))


def _standing(link: Link, question: Question, place: int) -> Standing:
    return Entered.of(link, question, place, is_open=False).standing()


def _asked(link: Link, found: Found) -> tuple[Asked, Counter[str]]:
    """The decisions that can be graded, and how many others there are for each reason."""
    asked, reasons = {}, Counter[str]()
    for place, shove in found.shoves.items():
        try:
            stood = _standing(link, found.question, place)
            if why_not := shove.why_not or stood.lacks(shove.hand):
                reasons[why_not] += 1
            else:
                asked[place] = shove, shove.table(stood)
        except InputError:
            reasons[_UNUSABLE] += 1
    return asked, reasons


def _graded(
    question: Question, asked: Asked, so_far: Callable[[dict[int, Grade]], None], progress: Progress
) -> dict[int, Grade]:
    """Each decision's grade. Those that are ready are kept, so that a rerun goes on from there."""
    kept: dict[tuple[int, int], tuple[Table, Grade]] = question.hands.latest("grades", None, dict)
    graded = {}
    for place, (shove, played) in asked.items():
        solved_for, grade = kept.get((place, shove.move.player), (None, None))
        if grade and solved_for == played:
            graded[place] = grade
    waiting, next_draw = [place for place in asked if place not in graded], 0.0
    for number, grade in grades([asked[place] for place in waiting], progress=progress):
        shove, played = asked[place := waiting[number]]
        graded[place], kept[place, shove.move.player] = grade, (played, grade)
        if time.monotonic() > next_draw:
            so_far(graded)
            next_draw = time.monotonic() + _REDRAW_SECONDS
    return graded


def _headline(found: Found, graded: dict[int, Grade], total: int) -> None:
    costs = [grade.cost_in_blinds for grade in graded.values() if grade.cost_in_blinds >= CLOSE]
    count = f"{len(graded):,}" + (f" of {total:,}" if len(graded) < total else "")
    priced = sum(grade.in_prizes for grade in graded.values())
    unit = f"with {priced:,} graded by ICM" if priced else "in chips"
    with found.headline.container():
        figures(
            ("Decisions graded", count, f"of {len(found.shoves):,} at {DEEPEST} bb or fewer"),
            ("Mistakes", f"{len(costs):,}", f"that cost {CLOSE} bb or more"),
            ("Their total cost", f"{sum(costs):,.1f} bb", unit),
        )
        method_label(SOLVED, error="Each is graded against players who play the solved ranges.")


def _columns(graded: dict[int, Grade]) -> Columns:
    any_prizes = any(grade.in_prizes for grade in graded.values())
    return {
        **dict.fromkeys(("Cards", "Played"), str),
        "Cost, bb": "{:.2f}".format,
        **({"Cost, prizes": "{:.3f}".format} if any_prizes else {}),
        "Stack, bb": "{:.1f}".format,
        **dict.fromkeys(("Seat", "Against", "Hand"), str),
    }


def _rows(asked: Asked, graded: dict[int, Grade]) -> dict[int, Row]:
    """Each decision's cells by its hand's place, the costliest first."""
    rows: dict[int, Row] = {}
    any_prizes = any(grade.in_prizes for grade in graded.values())
    for place in sorted(graded, key=lambda place: (-graded[place].cost_in_blinds, -place)):
        (shove, played), grade = asked[place], graded[place]
        *before, own = (played.positions[seat] for seat in shove.line)
        prizes = [grade.cost if grade.in_prizes else None] if any_prizes else []
        rows[place] = (
            shove.hand_class,
            (verb(shove.line) if shove.went_in else "fold").capitalize(),
            grade.cost_in_blinds,
            *prizes,
            shove.depth,
            own,
            ", ".join(before) or "First in",
            shove.hand.id,
        )
    return rows


def _tournament_inputs(link: Link, found: Found) -> None:
    """The inputs for one tournament, which are shown through its hand with the most chips."""
    question, places = found.question, dict[object, list[int]]()
    for place in found.shoves:
        places.setdefault(tournament_of(question, place), []).append(place)
    last = {max(own, key=lambda p: sum(question.hand(p).stacks)): own for own in places.values()}
    labels = {place: _label(question, place, len(own)) for place, own in last.items()}
    place = link["tournament"] if link["tournament"] in labels else next(iter(labels))
    st.subheader("The tournament", anchor=False)
    if len(labels) > 1:
        controls.select(link, "tournament", "Tournament", labels, value=place)
    entered = Entered.of(link, question, place, is_open=question.hands.source != "own")
    standing.payout_inputs(entered)
    _final_table(entered, [question.hand(each) for each in last[place]])
    with controls.fold(link, "Knockout bounties", expanded=entered.survey.is_knockout):
        standing.bounty_terms(entered)
    stood = entered.standing()
    if not stood.lacks(entered.hand):
        stood.prizes(entered.hand)  # It refuses whatever cannot be used.
    if stood.payouts:
        link.messages.under("payouts").caption(payouts_in_words(stood.payouts))


def _final_table(entered: Entered, hands: list[Hand]) -> None:
    """Ask whether the table with the most chips was the last. `hands` are those with a decision."""
    chips = entered.survey.most_chips
    if at_that_table := sum(sum(hand.stacks) == chips for hand in hands):
        controls.toggle(
            entered.link,
            "final",
            f"My table with {amount(chips / ONE)} chips was the final table, or the only one",
            value=entered["field"] == "table",
            on_edit=lambda is_final: entered.enter("field", "table" if is_final else ""),
        )
        st.caption(
            "ICM needs to know who was left. None of your other tables in this tournament had more "
            f"chips. If that one held them all, ICM can grade {at_that_table:,} of the "
            f"{quantity(len(hands), 'decision')}. For any other, open its hand and give the number "
            "of players left."
        )
    else:
        st.caption(
            "ICM needs to know who was left, and none of these decisions was at the final table. "
            "Open a hand, and give the number of players left."
        )


def _label(question: Question, place: int, decisions: int) -> str:
    site, name = tournament_of(question, place)
    name = name if isinstance(name, str) else f"hand {question.hand(place).id}"
    return f"{site} {name} ({quantity(decisions, 'decision')})"


def _not_graded(found: Found, reasons: Counter[str]) -> None:
    if reasons:
        st.subheader("Not graded", anchor=False)
        rows = [(why[0].upper() + why[1:], count) for why, count in reasons.most_common()]
        table("not-graded", {"Reason": str, "Decisions": amount}, rows)
    if found.searched < (hands := len(found.question.session())):
        st.caption(
            literal(
                f"These are from the latest {found.searched:,} of {hands:,} hands. To grade "
                "earlier ones, choose their dates under “Filters and search”."
            )
        )

"""Asking the engine from a page: cached, admitted in turn, watched, and stopped by a rerun."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor
from functools import cached_property
from typing import NamedTuple, TypeAlias, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError

from .admission import BusyError, Gate
from .answer_cache import AnswerCache
from .flights import Flight, Flights
from .worker import STOPPED

Answer = TypeVar("Answer")

Arguments: TypeAlias = dict[str, object]
"""A question, as the keyword arguments of the function that answers it."""

_SHOW_AFTER_SECONDS, _LONG_AFTER_SECONDS = 0.4, 1.5
_REDRAW_SECONDS = 0.15
_HUGE_TEXT = 200_000  # characters
_WORKING = "Working."

_answers = AnswerCache(max_bytes=32 << 20)
_flights = Flights()
_gate = Gate(running=2, waiting=8)
_gate_for_uploads = Gate(running=1, waiting=9)  # One reading keeps the worker busy.


class _Refusal(NamedTuple):
    """An `InputError` as it is cached: without its traceback, and with nothing to be changed."""

    message: str
    field: str | None


def answer(
    function: Callable[..., Answer],
    on_stop: Callable[[], None] | None = None,
    /,
    **question: object,
) -> Answer:
    """`function(**question)`, from the shared cache or with a progress bar. Not for uploads.

    Each argument has to be hashable, or a dictionary of hashable values.
    With `on_stop`, which has to change the inputs to something quicker, a long job can be stopped.
    """
    job = _Job(_gate, on_stop)
    try:
        return _shared(function, question, lambda flight: job.run(function, question, flight), job)
    finally:
        job.clear()


def private_answer(function: Callable[..., Answer], /, **question: object) -> Answer:
    """Like `answer`, but nothing is cached: for uploads, or a call that keeps its own table."""
    return _uncached(_Job(_gate), function, question)


def read_upload(function: Callable[..., Answer], /, **question: object) -> Answer:
    """Like `private_answer`, in a line of its own, since a reading can take minutes in a crowd."""
    return _uncached(_Job(_gate_for_uploads), function, question)


def _uncached(
    job: "_Job", function: Callable[..., Answer], question: Mapping[str, object]
) -> Answer:
    try:
        return job.run(function, question)
    finally:
        job.clear()


def quick_answer(function: Callable[..., Answer], /, **question: object) -> Answer:
    """Like `answer`, for a call that is only ever slow while its kernels compile.

    The page as a whole explains that wait, so this draws nothing.
    """
    return _shared(function, question, lambda _: function(**question), None)


def _shared(
    function: Callable[..., Answer],
    question: Mapping[str, object],
    work: Callable[[Flight], Answer],
    job: "_Job | None",
) -> Answer:
    """The answer from the cache, or from whoever is working it out, or else by doing the `work`.

    A refusal depends on the question alone, so it is kept and shared like an answer.
    """
    asked = ((name, _hashable(value)) for name, value in sorted(question.items()))
    key = function.__module__, function.__qualname__, *asked
    result: Answer | _Refusal | None = _answers.get(key)
    while result is None:
        with _flights.joining(key) as flight:
            if flight.is_mine:
                flight.answer = _answers.get(key)  # Another flight may have ended just now.
                if flight.answer is None:
                    try:
                        flight.answer = work(flight)
                    except InputError as error:
                        flight.answer = _Refusal(str(error), error.field)
                    if not (isinstance(flight.answer, _Refusal) and _is_huge(question)):
                        _answers.put(key, flight.answer)
            elif job:
                job.follow(flight)
            else:
                flight.ended.wait()
            result = flight.answer
    if isinstance(result, _Refusal):
        raise InputError(*result)
    return result


def _is_huge(question: Mapping[str, object]) -> bool:
    """Whether it holds a paste that is refused at once, and would only crowd out real answers."""
    return any(isinstance(value, str) and len(value) > _HUGE_TEXT for value in question.values())


def _hashable(value: object) -> object:
    return (dict, *value.items()) if isinstance(value, dict) else value


class _Job:
    """Streamlit raises from any drawing call once inputs have changed, which cancels the work."""

    def __init__(self, gate: Gate, on_stop: Callable[[], None] | None = None) -> None:
        self._place, self._drawn = st.empty(), False
        self._gate, self._on_stop = gate, on_stop
        self._working_since: float | None = None
        self._next_draw = time.monotonic() + _SHOW_AFTER_SECONDS

    def run(
        self,
        function: Callable[..., Answer],
        question: Mapping[str, object],
        flight: Flight | None = None,
    ) -> Answer:
        def progress(share: float) -> None:
            if flight:
                flight.share = share
            self.report(share)

        try:
            return function(**question, progress=progress)
        except BrokenExecutor as error:
            raise BusyError(STOPPED) from error
        finally:
            self._gate.leave(self)

    def follow(self, flight: Flight) -> None:
        """Show another visitor's progress on the same question, until their job ends."""
        since = time.monotonic()
        while not flight.ended.wait(_REDRAW_SECONDS):
            if (waited := time.monotonic() - since) > _SHOW_AFTER_SECONDS:
                self._offer_to_stop(waited)
                self._draw(flight.share)

    def clear(self) -> None:
        if self._drawn:
            self._place.empty()

    def _offer_to_stop(self, seconds: float) -> None:
        if self._on_stop and seconds > _LONG_AFTER_SECONDS:
            self._parts[1].button("Stop", key="stop-job", on_click=self._on_stop)
            self._on_stop = None

    def _draw(self, share: float, text: str = "") -> None:
        usual = f"Working: {int(100 * share)}%. Any change on the page starts it again."
        self._parts[0].progress(share, text or usual)

    @cached_property
    def _parts(self) -> tuple[DeltaGenerator, DeltaGenerator]:
        """The places for the bar and the button. Most jobs are too quick to need them."""
        self._drawn = True
        box = self._place.container()
        return box.empty(), box.empty()

    def report(self, share: float) -> None:
        now = time.monotonic()
        if share and self._working_since is None:  # Waiting for the compiler is not its own work.
            self._working_since = now
        if now < self._next_draw or share == 1:
            return
        self._next_draw = now + _REDRAW_SECONDS
        if self._working_since is None:
            self._draw(0.0, _WORKING)
            return
        self._offer_to_stop(now - self._working_since)
        while now - self._working_since > _LONG_AFTER_SECONDS and (
            place := self._gate.place(self, _REDRAW_SECONDS)
        ):
            self._draw(share, f"Waiting for other long questions: number {place} in line.")
        self._draw(share)

"""Putting each error under the input that it is about."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError

from ..display.formats import literal


class _Place(NamedTuple):
    name: str
    label: str
    slot: DeltaGenerator
    fold: str  # the title of the section that it is in, if that can be closed


class _Refusal(NamedTuple):
    field: str
    usually: tuple[str, ...]
    message: str
    for_answer: DeltaGenerator


@contextmanager
def about(name: str) -> Iterator[None]:
    """Any `InputError` raised inside is about this input, whichever field the engine named."""
    try:
        yield
    except InputError as error:
        error.field = name
        raise


class Messages:
    """The places for messages in one run of a page. An input may be drawn after its error."""

    def __init__(self, blamed: Mapping[str, str]) -> None:
        self._blamed = blamed
        self._places: dict[str, _Place] = {}
        self._waiting: list[_Refusal] = []
        self._group: dict[str, str] | None = None
        self._fold = ""

    def under(self, name: str) -> DeltaGenerator:
        """The place for a message under an input that has been drawn."""
        return self._places[name].slot

    def add(self, name: str, label: str, *, alone: bool) -> None:
        """Note an input that was just drawn. Outside a group, it gets a place only if `alone`."""
        if self._group is not None:
            self._group[name] = label
        elif alone:
            self._reserve({name: label})

    @contextmanager
    def group(self) -> Iterator[None]:
        """Inputs that share one place, which comes after everything in the block."""
        if self._group is not None:
            yield
            return
        labels = self._group = {}
        try:
            yield
        finally:
            self._group = None
        self._reserve(labels)

    @contextmanager
    def folded(self, title: str) -> Iterator[None]:
        """Inputs that may be out of sight, so that their errors go with the answer as well."""
        self._fold = title
        try:
            yield
        finally:
            self._fold = ""

    def refuse(self, error: InputError, usually: tuple[str, ...] = ()) -> None:
        """Show an error by its input, and here a pointer to it; or here, if it has no input."""
        field = error.field or ""
        refusal = _Refusal(self._blamed.get(field, field), usually, literal(str(error)), st.empty())
        if not self._deliver(refusal):
            refusal.for_answer.error(refusal.message)
            self._waiting.append(refusal)

    def _reserve(self, labels: Mapping[str, str]) -> None:
        slot = st.empty()
        for name, label in labels.items():
            self._places[name] = _Place(name, label, slot, self._fold)
        self._waiting = [refusal for refusal in self._waiting if not self._deliver(refusal)]

    def _deliver(self, refusal: _Refusal) -> bool:
        by_label = {place.label.lower(): place for place in self._places.values()}
        places = by_label | self._places
        place = next(filter(None, map(places.get, (refusal.field, *refusal.usually))), None)
        if place is None:
            return False
        place.slot.error(refusal.message)
        label = f"“**{literal(place.label)}**”"  # In quotes, any label fits the sentence.
        advice = f"See the message under {label}."
        if place.fold:
            section = "" if place.fold.startswith(place.label) else f", under “{place.fold}”"
            advice = f"{refusal.message} The input to change is {label}{section}."
        refusal.for_answer.info(f"There is no answer yet. {advice}")
        return True

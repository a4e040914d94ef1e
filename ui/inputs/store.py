"""The one owner of what a visitor has entered on a page.

A value changes in two ways only: `edit`, for the visitor's own action, and `open`, for a link. The
address and the widgets are views of the store, and nothing is ever inferred from them.

Messages from the browser can be late. A second tap is sent before the answer to the first has
arrived, so it carries the old address and the widgets' old values. Neither may pass for news:

- An address is an *echo* if it is one that the browser may still be holding. It is ignored.
- A widget is never told of a new value. It is replaced by another with a new key, so a late message
  about the old one finds it unchanged.

This module does not use Streamlit, which may stop a run at any use of its own state. So a callback
that touches only the store cannot be cut short.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any, NamedTuple, TypeAlias

from .link_fields import Field
from .link_format import Query, decode, encode

Migration: TypeAlias = Callable[[Query, dict[str, Any]], None]

_MOST_ECHOES = 50


class Destination(NamedTuple):
    """Another page, and the query to open it with."""

    page: str
    query: Query


@dataclass(frozen=True)
class Inputs:
    """Everything that a visitor can enter on one page."""

    fields: Mapping[str, Field]
    example: Mapping[str, Any] = field(default_factory=dict)  # where it is not the default
    private: Mapping[str, Any] = field(default_factory=dict)  # kept for the visit, in no link
    blamed: Mapping[str, str] = field(default_factory=dict)  # the input for an `InputError.field`
    migrate: Migration | None = None  # corrects the values read from an older link
    retired: Collection[str] = ()  # names in older links that mean nothing here any more
    elsewhere: Callable[[Query], Destination | None] | None = None  # for another page's link
    after_edit: Callable[["Store", str], None] | None = None  # what else editing an input changes
    samples: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Parts of the example that must not stay in a visitor's own position, each with the inputs
    that make a position theirs. The first edit to one of those resets the part to its default,
    unless the visitor has changed the part itself."""
    other_examples: Sequence[Mapping[str, Any]] = ()  # such as one for each poker game
    example_links: Sequence[Query] = ()  # the examples that the landing page offers
    lacking: Callable[[Mapping[str, Any]], dict[str, Any]] | None = None
    """What the values from a link still lack, such as a seed. It goes into the address at once."""
    same_step: Collection[str] = ()  # inputs whose edits add no step for the Back button

    @property
    def opening(self) -> dict[str, Any]:
        """The values that the page opens on when it has no link."""
        return {name: spec.default for name, spec in self.fields.items()} | dict(self.example)


@dataclass
class Widget:
    """What the browser was last known to show in one widget."""

    value: Any
    options: Hashable  # its choices and their labels, if it has any
    generation: int = 0


@dataclass
class Tray:
    """Where uploads for one input wait to be read."""

    files: dict[str, Any] = field(default_factory=dict)  # each is a `memory.Held`
    refusal: str = ""  # why the last one was not taken
    generation: int = 0  # A new one gives a new, empty uploader.


class Store:
    """One visitor's inputs for one page."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        self.values = inputs.opening | deepcopy(dict(inputs.private))
        self.address: Query = {}  # the query that stands for the values; none for the example
        self.echoes: list[Query] = []
        self.visit = 0  # the number of the visit to a page during which it was last drawn
        self.opened: Query = {}  # the link that gave the values, until one is edited
        self.problems: list[str] = []  # what could not be used in that link
        self.epoch = token_hex(4)  # changes with each link, and differs between visits
        self.edits_heard: Counter[str] = Counter()  # from each picker, in this epoch
        self.trays: defaultdict[str, Tray] = defaultdict(Tray)
        self._widgets: dict[str, Widget] = {}
        self._linked_example: list[dict[str, Any]] = []  # its values, if such a link was opened
        self.in_place = False  # whether the address takes the place of the last in the history
        self._complete()

    def _complete(self) -> None:
        lacking = self.inputs.lacking(self.values) if self.inputs.lacking else {}
        self.values |= lacking
        self.in_place = bool(lacking)
        if lacking:
            self.address = encode(self.inputs.fields, self.values)

    def outgrown(self, edited: str) -> list[str]:
        """The samples that have to go when this input is edited.

        The page's own examples are known by their values, so a reload or Back makes no difference.
        """
        inputs, values = self.inputs, self.values
        examples = [inputs.opening | dict(other) for other in ({}, *inputs.other_examples)]
        return [
            sample
            for sample, own in inputs.samples.items()
            if edited in own and edited != sample and values[sample]
            if any(
                all(values[name] == example[name] for name in (sample, *own))
                for example in examples + self._linked_example
            )
        ]

    def edit(self, name: str, value: Any) -> None:
        """Take one value from the visitor."""
        changed = self.values[name] != value
        for sample in self.outgrown(name) if changed else ():
            self.values[sample] = self.inputs.fields[sample].default
        self.values[name] = value
        if changed and name in self.inputs.fields:
            if self.inputs.after_edit:
                self.inputs.after_edit(self, name)
            self.address = encode(self.inputs.fields, self.values)
            self.opened, self.problems, self.in_place = {}, [], name in self.inputs.same_step

    def open(self, query: Query) -> None:
        """Take every value from a link. With no query, that is the example."""
        values, self.problems = self.inputs.opening, []
        if query:
            current = {name: raw for name, raw in query.items() if name not in self.inputs.retired}
            values, self.problems = decode(self.inputs.fields, current)
            if self.inputs.migrate:
                self.inputs.migrate(query, values)
        self.values |= values
        self._linked_example = [values] if query in self.inputs.example_links else []
        self.address = self.opened = query
        self.epoch, self.edits_heard = token_hex(4), Counter()
        self._complete()
        for tray in self.trays.values():
            tray.refusal = ""

    def hear(self, query: Query, *, arrived: bool, by_history: bool) -> None:
        """Open the address that the browser sent, if the visitor chose it.

        `arrived` is true on coming from another page, and `by_history` after Back or Forward.
        """
        if arrived:
            # The menu gives no query. Back gives an echo if the page was left straight after an
            # edit, before the browser had heard of the new address.
            chosen = bool(query) and not (by_history and query in self.echoes)
        else:
            chosen = by_history or (bool(query) and query not in self.echoes)
        if chosen and query != self.address:
            self.open(query)
            if self.address != query:  # The browser holds it until it hears of what it lacked.
                self.echoes.append(query)
        # After Back, the answer to an earlier edit may still be on its way, with its own address.
        if query == self.address and (arrived or not by_history):
            self.echoes = [query]
        else:
            self.echoes = [*self.echoes[-_MOST_ECHOES:], self.address]

    def options_shown(self, name: str) -> Any:
        """The codes and labels that an input's widget has on the screen, if it has been drawn."""
        return self._widgets[name].options if name in self._widgets else ()

    def widget(self, name: str, value: Any, options: Hashable) -> Widget:
        """The widget that shows this value: the one there is, or else its replacement."""
        widget = self._widgets.setdefault(name, Widget(value, options))
        if (widget.value, widget.options) != (value, options):
            widget = self._widgets[name] = Widget(value, options, widget.generation + 1)
        return widget

"""Widgets that show one input and pass on the visitor's edits.

Each takes the input's name and a label. Bounds come from the input's field. Other options go to
Streamlit's own widget, except for these:

- `on_edit` is given each new value, in place of storing it.
- `value` is shown in place of the stored one, for a widget that edits other inputs.
- `any_length` is for a box whose text has no limit.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from engine.text import decoded

from . import files
from .binding import Binding
from .link_fields import Day, Text, Whole
from .links import Link

_MOST_SENT_BACK = 200_000  # characters, which is far over any box's limit


@contextmanager
def row(link: Link, name: str) -> Iterator[None]:
    """Inputs that stay side by side, even on a phone. Their messages go beneath them all."""
    options: dict[str, Any] = {"wrap": False, "vertical_alignment": "bottom", "gap": "xsmall"}
    with link.messages.group(), st.container(horizontal=True, key=f"row-{name}", **options):
        yield


@contextmanager
def fold(link: Link, label: str, **options: Any) -> Iterator[None]:
    """Inputs in a section that opens and closes."""
    with st.expander(label, **options), link.messages.folded(label):
        yield


def text(link: Link, name: str, label: str, hint: str = "", **options: Any) -> None:
    """One line of text."""
    widget = partial(st.text_input, placeholder=hint, autocomplete="off")
    _draw(link, name, label, widget, options, typed=True)


def text_area(link: Link, name: str, label: str, hint: str = "", **options: Any) -> None:
    """Several lines of text."""
    _draw(link, name, label, partial(st.text_area, placeholder=hint), options, typed=True)


def uploadable_text(
    link: Link,
    name: str,
    label: str,
    hint: str,
    on_edit: Callable[[str], None] | None = None,
    on_update: Callable[[], None] | None = None,
    **options: Any,
) -> None:
    """A box to paste into, and an uploader that fills it."""
    field = link.store.inputs.fields[name]
    assert isinstance(field, Text)

    def fill(text: str) -> None:
        link.store.trays[name].refusal = ""
        (on_edit or partial(link.__setitem__, name))(text)

    def read_upload() -> None:
        with files.reading(link, name) as uploaded:
            for content in uploaded.values():
                fill(decoded(content, "The file", limit=field.limit))

    with link.messages.group():
        text_area(link, name, label, hint, height=210, on_edit=fill, **options)
        with st.container(horizontal=True, wrap=False):
            st.button("Clear", key=link.key(f"clear-{name}"), on_click=fill, args=("",))
            # Leaving the box is what sends its text, and a phone has no Ctrl+Enter to do it with.
            st.button("Update", key=link.key(f"update-{name}"), type="primary", on_click=on_update)
            # A popover with a new key is closed, so this one leaves the answer in sight.
            key = link.key(f"popover-{name}--{link.store.trays[name].generation}")
            with st.popover("Upload", icon=":material/upload:", key=key):
                files.uploader(link, name, "A text file", 1, then=read_upload)
    files.show_refusal(link, name)


def whole(link: Link, name: str, label: str, hint: str = "", **options: Any) -> None:
    """A whole number. With a `hint`, it may be left empty."""
    if isinstance(field := link.store.inputs.fields.get(name), Whole):
        options |= {"min_value": field.low, "max_value": field.high}
    _draw(link, name, label, partial(_number_input, hint), options, typed=True)


def number(link: Link, name: str, label: str, hint: str = "", **options: Any) -> None:
    """Any number, for the engine to check. With a `hint`, it may be left empty."""
    widget = partial(_number_input, hint, step=1.0, format="%.10g")
    _draw(link, name, label, widget, options, typed=True)


def _number_input(hint: str, label: str, value: Any, key: str, **options: Any) -> Any:
    if hint:
        # Only a widget with no default can be emptied. A browser loads each kind of widget on first
        # use, perhaps several runs later, so the value is sent with every run.
        st.session_state[key], value = value, None
    return st.number_input(label, value=value, key=key, placeholder=hint, **options)


def day(link: Link, name: str, label: str, **options: Any) -> None:
    """A date, which may be left empty."""
    field = link.store.inputs.fields[name]
    assert isinstance(field, Day)

    def widget(label: str, value: Any, key: str, **options: Any) -> Any:
        st.session_state[key] = value  # As with a number, only one with no default can be emptied.
        return st.date_input(
            label, None, field.low, field.high, key, format="YYYY-MM-DD", **options
        )

    _draw(link, name, label, widget, options, typed=True)


def slider(link: Link, name: str, label: str, low: int, high: int, **options: Any) -> None:
    """A whole number, by dragging. With a pair as its `value`, it is a range of them."""

    def widget(label: str, value: int, **options: Any) -> Any:
        return st.slider(label, low, high, value, **options)

    _draw(link, name, label, widget, options)


def toggle(link: Link, name: str, label: str, **options: Any) -> None:
    """On or off."""
    _draw(link, name, label, st.toggle, options)


def select(link: Link, name: str, label: str, choices: Mapping[Any, str], **options: Any) -> None:
    """One of some codes, from a menu of their labels. With a `placeholder`, it may be None."""

    def widget(label: str, value: Any, **options: Any) -> Any:
        codes = list(choices)
        index = None if value is None else codes.index(value)
        if "placeholder" in options:  # As with a number, only one with no default can be emptied.
            st.session_state[options["key"]], index = value, None
        return st.selectbox(label, codes, index, choices.__getitem__, **options)

    _draw(link, name, label, widget, options, choices)


def switch(link: Link, name: str, label: str, choices: Mapping[Any, str], **options: Any) -> None:
    """One of a few codes, with every label in view."""
    widget = partial(_choosing, st.segmented_control, choices, required=True, wrap=True)
    _draw(link, name, label, widget, options, choices)


def several(link: Link, name: str, label: str, choices: Mapping[Any, str], **options: Any) -> None:
    """Any of some codes, with every label in view."""
    widget = partial(_choosing, st.pills, choices, selection_mode="multi", wrap=True)
    _draw(link, name, label, widget, options, choices)


def select_several(link: Link, name: str, label: str, names: list[str], **options: Any) -> None:
    """Any of some names, from a menu."""
    choices = dict(zip(names, names, strict=True))
    given = options["value"] if "value" in options else link[name]
    chosen = [own for own in given if own in choices]
    widget = partial(_choosing, st.multiselect, choices)
    _draw(link, name, label, widget, options | {"value": chosen}, choices)


def view_switch(link: Link, views: Mapping[str, str], **options: Any) -> None:
    """The choice of what to show, kept in the link's `view`."""
    widget = partial(_choosing, st.pills, views, required=True, wrap=True)
    _draw(link, "view", "View", widget, {"label_visibility": "collapsed"} | options, views)


def _choosing(
    widget: Callable[..., Any], choices: Mapping[Any, str], label: str, value: Any, **options: Any
) -> Any:
    return widget(label, tuple(choices), default=value, format_func=choices.__getitem__, **options)


def _draw(
    link: Link,
    name: str,
    label: str,
    widget: Callable[..., Any],
    options: dict[str, Any],
    choices: Mapping[Any, str] | None = None,
    *,
    typed: bool = False,
) -> None:
    value = options.pop("value") if "value" in options else link[name]
    any_length = options.pop("any_length", False)
    on_edit = options.pop("on_edit", None) or partial(link.__setitem__, name)
    binding = Binding(link, name, value, on_edit, tuple((choices or {}).items()))
    if isinstance(value, str) and not any_length:
        # Streamlit copies this in every run. A box that is on the screen keeps all its text.
        value = value[:_MOST_SENT_BACK]
    binding.check(widget(label, value, key=binding.key, on_change=binding.changed, **options))
    link.messages.add(name, label, alone=typed)

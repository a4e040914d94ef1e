"""Pickers, grids and boards: a second way to edit an input, which remains the only state.

Each edit from the browser has a number. The number of the last one applied goes back with the data,
so that the script can tell a reply that is older than what it shows. Numbers start again with each
link and each visit, as does the script.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from ..assets import asset
from .binding import sent
from .links import Link


def editor(
    link: Link, name: str, script: str, data: Mapping[str, Any], on_edit: Callable[[Any], None]
) -> None:
    """Mount `assets/<script>.js` with `data`, and pass what it sends to `on_edit`."""
    _mount(link, name, script, data, lambda value, _: on_edit(value))


def clickable(link: Link, name: str, markup: str, on_pick: Callable[[str], None]) -> None:
    """Show markup that holds none of the visitor's text, and pass on each `data-pick` tapped."""
    actions(link, name, "clickable", {"markup": markup}, on_pick)


def actions(
    link: Link,
    name: str,
    script: str,
    data: Mapping[str, Any],
    on_action: Callable[[Any], None],
    styles: Sequence[str] = (),
) -> None:
    """Like `editor`, for a script of which every message counts, and not only the latest.

    `styles` are the names of any style sheets that it needs beside `editor.css`.
    """

    def receive(recent: list[Any], unheard: int) -> None:
        for action in recent[-unheard:]:
            on_action(action)

    _mount(link, name, script, data, receive, styles)


def _mount(
    link: Link,
    name: str,
    script: str,
    data: Mapping[str, Any],
    receive: Callable[[Any, int], None],
    styles: Sequence[str] = (),
) -> None:
    """`receive` is given the latest value, and the number of edits since it was last called."""
    key, heard = link.key(f"{name}-{link.store.epoch}"), link.store.edits_heard

    def changed() -> None:
        message = sent(key, {}).get("edit")
        if message and (unheard := message["number"] - heard[name]) > 0:
            heard[name] = message["number"]
            receive(message["value"], unheard)

    component = st.components.v2.component(  # All visitors share the definition under one name.
        "_".join(["oddsmith", script, *(style.removesuffix(".css") for style in styles)]),
        html='<div class="editor"></div>',
        css="".join(map(asset, ("editor.css", *styles))),
        js=asset("editor.js") + asset(f"{script}.js"),
    )
    component(key=key, data={**data, "heard": heard[name]}, on_edit_change=changed)

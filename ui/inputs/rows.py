"""A table in which a row can be opened."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ..display.tables import Columns, Row, markup
from .editors import actions
from .links import Link

Key = TypeVar("Key")


def openable_rows(
    link: Link, name: str, columns: Columns, rows: Mapping[Key, Row], on_open: Callable[[Key], None]
) -> None:
    """Each row's first cell is a button, which gives the row's key to `on_open`."""
    keys = {str(key): key for key in rows}

    def picked(code: str) -> None:
        if code in keys:  # A tap can arrive from a list that has since changed.
            on_open(keys[code])

    data = {"markup": markup(name, columns, list(rows.values()), list(keys))}
    actions(link, f"rows-{name}", "clickable", data, picked, ("tables.css",))

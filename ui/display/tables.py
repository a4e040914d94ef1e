"""Tables, and their downloads. `assets/page.js` sorts a table when a heading is tapped.

A table is its `Columns` and its rows, which hold the values unrounded. None is an empty cell.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from html import escape
from io import StringIO
from math import isnan
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import streamlit as st

from .formats import as_float, spreadsheet_text

Columns: TypeAlias = Mapping[str, Callable[[Any], str]]
"""Each column's title, and the function that writes its values on the page."""

Row: TypeAlias = Sequence[Any]

_FIGURE = re.compile(r"(?:1 in )?[-+−–±<>≥≈$£€0-9.,%e ]*")
_MOST_CELLS = 30_000
_MOST_IN_VIEW, _FEWEST_TO_SORT = 20, 7


SHARE = "1 = 100%"
"""The unit of a chance, or of any other share."""


@dataclass(frozen=True)
class InUnit:
    """How a column is written, with the unit that its download names in the heading.

    A column of percentages needs none, and nor does one whose title gives its unit.
    """

    written: Callable[[Any], str]
    unit: str

    def __call__(self, value: Any) -> str:
        """A value as the page shows it."""
        return self.written(value)


class Download(NamedTuple):
    """The numbers behind a table that has words in place of some of them."""

    columns: Columns
    rows: Sequence[Row]


def table(
    name: str, columns: Columns, rows: Iterable[Row], in_full: Download | None = None
) -> None:
    """A table whose download has the figures unrounded.

    A long one scrolls. Columns of fractions, which say so in their names, are only in the download.
    """
    rows = list(rows)
    most = _MOST_CELLS // len(_shown(columns))
    st.html(markup(name, columns, rows[:most]))
    if len(rows) > most:
        st.caption(f"These are the first {most:,} rows. The download has all {len(rows):,}.")
    if len(rows) > 1:
        download(name, *(in_full or Download(columns, rows)))


def folded_table(
    name: str,
    columns: Columns,
    rows: Iterable[Row],
    label: str = "Table and download",
    in_full: Download | None = None,
) -> None:
    """The table behind a chart. Its rows are read only when it is opened.

    A generator expression works out what its first `for` runs over at once. Where that is slow,
    the rows have to come from a function that yields them.
    """
    section = st.expander(label, key=f"table-{name}", on_change="rerun")
    if section.open:
        with section:
            table(name, columns, rows, in_full)


def download(name: str, columns: Columns, rows: Sequence[Row]) -> None:
    """A button for a table's CSV, which is written only when it is asked for."""
    st.download_button(
        "Download CSV",
        partial(to_csv, columns, rows),
        f"oddsmith-{name}.csv",
        "text/csv",
        key=f"download-{name}",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )


def markup(name: str, columns: Columns, rows: Sequence[Row], picks: Sequence[str] = ()) -> str:
    """A table as HTML. With `picks`, each row's first cell is a button with that `data-pick`."""
    sortable, head, cells = len(rows) >= _FEWEST_TO_SORT, "", []
    by_title = [dict(zip(columns, row, strict=True)) for row in rows]
    for place, (title, written) in enumerate(_shown(columns).items()):
        values = [row[title] for row in by_title]
        words = any(isinstance(value, str) and not _FIGURE.fullmatch(value) for value in values)
        label = f"<button>{escape(title)}</button>" if sortable else escape(title)
        head += f'<th scope="col"{" class=words" if words else ""}>{label}</th>'
        tag = 'th scope="row"' if place == 0 else "td class=words" if words else "td"
        cells.append(_cells(values, written, tag, sortable, picks if place == 0 else ()))
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in zip(*cells, strict=True))
    kind = "table long" if len(rows) > _MOST_IN_VIEW else "table"
    return (
        f'<div class="{kind}" tabindex="0" role="group" aria-label="Table: {escape(name)}">'
        f'<table class="plain"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )


def _shown(columns: Columns) -> Columns:
    return {title: form for title, form in columns.items() if "fraction" not in title.lower()}


def _cells(
    values: list[Any], written: Callable[[Any], str], tag: str, sortable: bool, picks: Sequence[str]
) -> Iterator[str]:
    for row, value in enumerate(values):
        text = "" if _is_empty(value) else escape(written(value))
        is_ordered = sortable and text and isinstance(value, Real)
        order = f' data-order="{float(value):.10g}"' if is_ordered else ""
        if picks:
            text = f'<span data-pick="{escape(picks[row])}">{text}</span>'
        yield f"<{tag}{order}>{text}</{tag[:2]}>"


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, float) and isnan(value))


def to_csv(columns: Columns, rows: Iterable[Row]) -> bytes:
    """A table as CSV in which text stays text, and headings say what their figures measure."""
    units = {title: _unit(written) for title, written in columns.items()}
    headings = [f"{title} ({unit})" if unit else title for title, unit in units.items()]
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_csv_cell, r) for r in (headings, *rows))
    return text.getvalue().encode("utf-8-sig")


def _unit(written: Callable[[Any], str]) -> str:
    """The unit of a column's bare numbers. Those that the page shows as percentages are shares.

    >>> _unit("{:.1%}".format), _unit(InUnit("${:.2f}".format, "USD")), _unit("{:.2f}".format)
    ('1 = 100%', 'USD', '')
    """
    if isinstance(written, InUnit):
        return written.unit
    return SHARE if "%" in written(0.25) else ""


def _csv_cell(cell: object) -> object:
    """A fraction becomes a number: written out, it can be too long for Python to print."""
    if isinstance(cell, Fraction):
        return as_float(cell)
    return None if _is_empty(cell) else spreadsheet_text(cell)

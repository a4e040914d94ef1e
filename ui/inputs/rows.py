"""A table in which a row can be opened."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from .binding import sent


def openable_rows(
    key: str,
    rows: Sequence[Mapping[str, object]],
    formats: Mapping[str, str],
    on_open: Callable[[int], None],
) -> None:
    """`formats` are printf's, and `on_open` is given the place of the row that is ticked."""

    def ticked() -> None:
        for row in sent(key, {}).get("selection", {}).get("rows", ())[:1]:
            on_open(row)

    numbers = {name: st.column_config.NumberColumn(format=form) for name, form in formats.items()}
    st.dataframe(
        rows,
        hide_index=True,
        column_config=numbers,
        key=key,
        on_select=ticked,
        selection_mode="single-row",  # The grid selects a cell by itself when it gains the focus.
        placeholder="",
    )

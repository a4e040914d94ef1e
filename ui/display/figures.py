"""Headline figures, the label that says how they were obtained, and their small print."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from html import escape
from typing import TypeAlias

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import Method

from .formats import error_points, literal, quantity

Tile: TypeAlias = tuple[str, str, str]
"""A headline figure: its name, its value and a line that qualifies it."""

_SPELLED_OUT = 2**53


def method_label(method: Method, outcome: str = "outcome", error: str = "") -> None:
    """Say how the figures beside it were obtained. `error` words one that is not of a chance."""
    if method.exact:
        detail = f"{_many(method.outcomes, outcome)} counted" if method.outcomes else ""
    elif method.kind == "approximate":
        detail = error
    elif method.kind == "estimate":
        detail = f"from {quantity(method.sample or 0, outcome)}"
    else:
        detail = (
            f"{method.trials:,} trials, seed {method.seed}; the standard error is at most "
            f"±{error or error_points(method.standard_error) + ' percentage points'}"
        )
    badge = f'<b class="{method.kind}">{method.kind.capitalize()}</b>'
    st.html(f'<p class="method">{badge} <span>{escape(detail)}</span></p>')


def _many(count: int, noun: str) -> str:
    return quantity(count, noun) if count < _SPELLED_OUT else f"{Decimal(count):.3g} {noun}s"


def figures(*tiles: Tile, method: Method | None = None, outcome: str = "outcome") -> None:
    """Headline figures, and the label for their `method`. `outcome` names what that counted."""
    cells = "".join(
        f"<div><dt>{escape(name)}</dt><dd><strong>{escape(value)}</strong>{escape(note)}</dd></div>"
        for name, value, note in tiles
    )
    st.html(f'<dl class="figures" aria-live="polite">{cells}</dl>')
    if method:
        method_label(method, outcome)


def caption_lines(lines: Iterable[str], place: DeltaGenerator | None = None) -> None:
    """Small print with a line for each piece of plain text, if there is any."""
    if text := "  \n".join(map(literal, lines)):
        (place or st).caption(text)


def share_rows(title: str, heading: str, rows: Sequence[tuple[str, float, str, str]]) -> None:
    """Bars that open to show more: each a name, a share, that share in words, and the detail."""
    body = "".join(
        f'<details><summary style="--share:{share:.2%}"><span>{escape(name)}</span>'
        f"<span>{escape(shown)}</span></summary><p>{escape(detail)}</p></details>"
        for name, share, shown, detail in rows
    )
    head = f"<header><b>{escape(title)}</b><span>{escape(heading)}</span></header>"
    st.html(f'<section class="shares" aria-label="{escape(title)}">{head}{body}</section>')

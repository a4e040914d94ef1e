"""The inputs of the tennis page."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine import InputError, tennis
from engine.tennis import Format, Sheet

from ...inputs import controls
from ...inputs.links import Link
from . import strengths
from .fields import FINALS, TIEBREAKS


class Players(NamedTuple):
    """Each player's chance of a point on serve, and the format."""

    serve_a: float
    serve_b: float
    format: Format


def format_of(link: Link) -> Format:
    """The format chosen."""
    if link["format"] != "custom":
        return tennis.FORMATS[link["format"]]
    return Format(
        int(link["best_of"]),
        link["final"],
        link["no_ad"],
        link["games"],
        link["at"],
        link["tiebreak"],
    )


def players(link: Link) -> Players:
    """The strengths and the format."""
    form = format_of(link)
    return Players(*strengths.serves(link, form), form)


def sheet_of(link: Link) -> Sheet:
    """The score as typed."""
    return tennis.read_sheet(link["score"], format_of(link), link["server"])


def draw(link: Link) -> Players:
    """Draw every input, and return the players."""
    with st.container():
        if link["view"] == "match":
            hint = "SSRSS;RRSRR;… S or A: the server won. R or D: the returner did."
            controls.uploadable_text(link, "points", "Points, with A serving first", hint)
        else:
            _scoreboard(link)
    _strengths_and_format(link)
    return players(link)


def _scoreboard(link: Link) -> None:
    with controls.row(link, "score"):
        controls.text(
            link,
            "score",
            "Score, with A first",
            "6-4 3-6 5-5 30-40",
            on_edit=lambda score: _set_score(link, score, link["server"]),
        )
        controls.switch(
            link, "server", "Serves next", dict(zip(tennis.PLAYERS, tennis.PLAYERS, strict=True))
        )
    with st.container():
        _offer_a_format(link)
    with st.grid(3, min_column_width=90, gap="xsmall"):
        for winner, (label, action) in enumerate((("Undo", _undo), ("Reset", _reset))):
            for unit in ("Point", "Game"):
                st.button(
                    f"{unit} to {tennis.PLAYERS[winner]}",
                    width="stretch",
                    on_click=_award,
                    args=(link, winner, unit == "Game"),
                )
            st.button(label, type="tertiary", width="stretch", on_click=action, args=(link,))


def _offer_a_format(link: Link) -> None:
    with suppress(InputError):  # A custom format that cannot be played is reported with the answer.
        if not _fits(link) and (fits := tennis.fitting_format(link["score"], format_of(link))):
            label = f"Use the format that fits: {tennis.FORMAT_NAMES[fits]}"
            st.button(label, type="primary", on_click=link.__setitem__, args=("format", fits))


def _fits(link: Link) -> bool:
    with suppress(InputError):
        return bool(sheet_of(link))
    return False


def _strengths_and_format(link: Link) -> None:
    form = None
    with suppress(InputError):  # A custom format that cannot be played is reported with the answer.
        form = format_of(link)
    strengths.draw(link, form)
    controls.select(link, "format", "Format", tennis.FORMAT_NAMES | {"custom": "Custom"})
    with st.empty():
        if form:
            st.caption(tennis.described(form))
    if link["format"] == "custom":
        with controls.row(link, "sets"):
            controls.select(link, "best_of", "Best of", {n: n for n in "1357"})
            controls.whole(link, "games", "Games a set", on_edit=partial(_set_games, link))
            controls.whole(link, "at", "Tiebreak at")
        with controls.row(link, "tiebreaks"):
            controls.select(link, "tiebreak", "Sets end with", TIEBREAKS)
            controls.select(link, "final", "The final set", FINALS)
        controls.toggle(link, "no_ad", "No-ad: one point decides deuce")


def _set_games(link: Link, games: int) -> None:
    """A tiebreak at six-all, or one game short of it, keeps its place in a new length of set."""
    if link["at"] <= link["games"] or link["at"] < games - 1:
        link["at"] = games - 1 if link["at"] == link["games"] - 1 else games
    link["games"] = games


def _set_score(link: Link, score: str, server: str) -> None:
    link["earlier"] = (*link["earlier"], (link["score"], link["server"]))
    link["score"], link["server"] = score, server


def _award(link: Link, winner: int, whole_game: bool) -> None:
    with suppress(InputError):
        if (sheet := sheet_of(link)).winner is None:
            later = sheet.after(winner, whole_game=whole_game)
            _set_score(link, str(later), later.score.server)


def _undo(link: Link) -> None:
    if link["earlier"]:
        link["score"], link["server"] = link["earlier"][-1]
        link["earlier"] = link["earlier"][:-1]


def _reset(link: Link) -> None:
    _set_score(link, "0-0", "A")

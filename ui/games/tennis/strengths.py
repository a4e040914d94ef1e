"""The ways of saying how strong the two players are."""

from contextlib import suppress

import streamlit as st

from engine import InputError, tennis
from engine.errors import blaming
from engine.tennis import PRESETS, TOUR, Format, read_chance

from ...display.formats import percent
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .fields import GIVEN, SOURCES


def serves(link: Link, form: Format) -> tuple[float, float]:
    """Each player's chance of a point on serve."""

    def share(name: str) -> float:
        return read_chance(link[name], name)

    if link["know"] == "serve" and link["given"] == "point":
        return share("a"), share("b")
    if link["know"] == "serve":
        a, b = (tennis.serve_for_hold(share(name), no_ad=form.no_ad) for name in "ab")
        return a, b
    average = share("average")
    if link["know"] == "records":
        with blaming("serve_a"):
            a = tennis.serve_against(share("serve_a"), share("return_b"), average)
        with blaming("serve_b"):
            return a, tennis.serve_against(share("serve_b"), share("return_a"), average)
    if link["know"] == "match":
        return quick_answer(
            tennis.serves_for, chance=share("chance"), format=form, mean_serve=average
        )
    try:
        chance = tennis.elo_chance(link["elo_a"], link["elo_b"])
        return quick_answer(tennis.serves_for, chance=chance, format=TOUR, mean_serve=average)
    except InputError as error:
        error.field = "elo_a" if error.field == "chance" else error.field
        raise


def draw(link: Link, form: Format | None) -> None:
    """The inputs, and the strengths that follow from them. `form` is None if it is refused."""
    controls.select(link, "know", "What do you know about the players?", SOURCES)
    with st.container():
        if link["know"] == "serve":
            _serves(link, form)
            return
        _INPUTS[link["know"]](link)
        controls.text(link, "average", "Tour average of points won on serve, %", "64")
        with st.empty(), suppress(InputError):  # The answer reports it.
            if form:
                st.caption(_following(link, *serves(link, form)))


def _following(link: Link, a: float, b: float) -> str:
    words = f"So A wins {percent(a, 1)} of points on serve, and B wins {percent(b, 1)}."
    if link["know"] == "elo":
        chance = percent(tennis.elo_chance(link["elo_a"], link["elo_b"]), 1)
        return f"The ratings give A {chance} of three-set matches. {words}"
    return words


def _serves(link: Link, form: Format | None) -> None:
    def convert(given: str) -> None:
        """Keep the same two players, described the other way."""
        link["given"] = given
        changed = tennis.hold_chance if given == "hold" else tennis.serve_for_hold
        for name in "ab":
            with suppress(InputError):  # The page reports it.
                chance = changed(read_chance(link[name], name), no_ad=bool(form and form.no_ad))
                link[name] = f"{100 * chance:.4g}%"

    def preset(serve: float) -> None:
        link["given"], link["a"], link["b"] = "point", f"{serve:.0%}", f"{serve:.0%}"

    controls.switch(link, "given", "Give each player's percentage of", GIVEN, on_edit=convert)
    with controls.row(link, "strengths"):
        controls.text(link, "a", "A", "65")
        controls.text(link, "b", "B", "60")
        for kind, serve in PRESETS.items():
            st.button(kind.capitalize(), on_click=preset, args=(serve,))


def _match(link: Link) -> None:
    controls.text(link, "chance", "A's chance before the match, %", "75")


def _ratings(link: Link) -> None:
    with controls.row(link, "ratings"):
        for side in "ab":
            controls.whole(link, f"elo_{side}", f"{side.upper()}'s rating", step=10)


def _records(link: Link) -> None:
    for side in "ab":
        with controls.row(link, f"record-{side}"):
            for kind in ("serve", "return"):
                controls.text(link, f"{kind}_{side}", f"{side.upper()}'s {kind} points won, %")


_INPUTS = {"match": _match, "elo": _ratings, "records": _records}

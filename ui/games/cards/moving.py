"""Sending a list to the page for its game, with the inputs that go with it."""

from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from engine import DataError, InputError, tcg

from ...inputs.link_fields import Field
from ...inputs.link_format import Query, decode, query_for
from ...inputs.links import Link
from ...inputs.store import Destination, Store
from ...runtime.jobs import quick_answer
from ...shell.catalogue import PAGE_OF_GAME, PAGES
from . import edits

_MARKS = ("commander", "off", "effects")


def read_on(page: str, text: str, game: str) -> tcg.Deck:
    """The deck in a list. One in which nothing is recognised is taken for the page's own game."""
    deck = quick_answer(tcg.read_deck, data=text, game=None if game == "auto" else game)
    if game == "auto" and not deck.size and deck.game not in PAGES[page].games:
        return quick_answer(tcg.read_deck, data=text, game=PAGES[page].games[0])
    return deck


def _page_for(page: str, text: str, game: str) -> str:
    with suppress(InputError, DataError):  # A list that cannot be read is explained where it is.
        return PAGE_OF_GAME[read_on(page, text, game).game]
    return page


def _fields(page: str) -> Mapping[str, Field]:
    return dict(import_module(f"...{page}.fields", __name__).FIELDS)


def link_elsewhere(page: str, query: Query) -> Destination | None:
    """Where a link leads, if its list is another page's. That page checks the link's values."""
    values = decode(_fields(page), query)[0]
    if (target := _page_for(page, values["list"], values["game"])) == page:
        return None
    foreign = {name for own in PAGE_OF_GAME.values() for name in _fields(own)} - {*_fields(target)}
    kept = {name: raw for name, raw in query.items() if name not in foreign}
    return Destination(target, query_for(_fields(target), list=values["list"]) | kept)


def marks_on(page: Store | None) -> dict[str, Any]:
    """What the visitor has said of single cards on a page, for a list that is on its way there."""
    if page is None:
        return {}
    marks = {name: page.values[name] for name in _MARKS if name in page.inputs.fields}
    return marks | {"edits": edits.followed(page, {}, {})}


def edit_elsewhere(link: Link, text: str, game: str) -> Destination | None:
    """Where a pasted list or a chosen game leads, with those inputs that suit it, if not here."""
    if (target := _page_for(link.page, text, game)) == link.page:
        return None
    values: dict[str, Any] = {"list": text, "game": game, "turn": link["turn"]}
    values |= marks_on(link.stores.get(target))
    if text == link["list"] != link.store.inputs.opening["list"]:
        values["edits"] = link["edits"]
    if link["other"] and _page_for(link.page, link["other"], game) == target:
        values["other"] = link["other"]
    for name in ("first", "view"):
        field = _fields(target)[name]
        with suppress(InputError):
            values[name] = field.read(field.write(link[name]), lambda note: None)
    with suppress(InputError):
        tcg.parse_query(read_on(target, text, game), link["q"])
        values["q"] = link["q"]
    return Destination(target, query_for(_fields(target), **values))

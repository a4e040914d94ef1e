"""The inputs of the Scrabble page."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import streamlit as st

from engine.batches import step
from engine.pool import Progress
from engine.scrabble import MAX_LIST_BYTES, MAX_WORDS, WordList, read_word_list

from ...display.formats import literal, quantity
from ...inputs import controls, files
from ...inputs.links import Link
from ...runtime.answer_cache import bytes_in
from ...runtime.jobs import quick_answer, read_upload
from ...runtime.memory import budget
from ...runtime.worker import worker_for
from ..practice.linking import link_to_drill
from .fields import DRAW_VIEWS, STUDIES

Answer = TypeVar("Answer")

_BYTES_READ_A_SECOND = 5e6

# The memory that it takes to read a list, and to answer a question from it.
_BYTES_A_LINE = 170
_ROOM_TO_ANSWER = 3

# For each uploaded list that is still in use: the last question put to a function, and its answer.
_last_answers: WeakKeyDictionary[WordList, dict[object, tuple[object, Any]]] = WeakKeyDictionary()


def ask(function: Callable[..., Answer], words: WordList | None, /, **question: Hashable) -> Answer:
    """An answer that depends on the word list. One from a visitor's own list is not shared."""
    if not words:
        return quick_answer(function, **question)
    last = _last_answers.setdefault(words, {})
    if function not in last or last[function][0] != question:
        last[function] = question, function(**question, words=words)
    found: Answer = last[function][1]
    return found


def list_name(words: WordList | None) -> str:
    """What the word list is called."""
    return words.name if words else "ENABLE"


def draw(link: Link) -> WordList | None:
    """Draw the view's inputs, and return the visitor's own word list, if any."""
    with st.container():  # So that what follows keeps its place, whatever the view.
        _inputs(link)
    with st.expander("Your own word list"):
        words = _own_list(link)
    if link["own"] and not words and not link.store.trays["list"].refusal:
        st.warning(
            "Your own word list is no longer here, because it is kept only until the page is "
            "reloaded and is not part of a link. These figures use ENABLE. Upload it again above."
        )
        st.button("Carry on with ENABLE", on_click=link.__setitem__, args=("own", False))
    link_to_drill("scrabble", "Practise choosing a leave")
    return words


def _inputs(link: Link) -> None:
    view = link["view"]
    if view in ("keeps", "words", *DRAW_VIEWS):
        controls.text(link, "rack", "Your rack", "Up to seven tiles; ? for a blank")
    if view in DRAW_VIEWS:
        controls.text(
            link, "keep", "Your leave (the tiles that you keep)", "None: a whole new rack"
        )
        controls.toggle(link, "from_rack", "I play or exchange the rest of my rack")
    if view == "draw":
        help = (
            "`S or ?`, `2 vowels`, `ING`, `exactly 1 E and no U`. Seven letters are one whole rack."
        )
        controls.text(link, "want", "Wanted among the tiles drawn", "S or ?", help=help)
    if view == "study":
        controls.switch(link, "study", "The likeliest", STUDIES)
        controls.toggle(link, "blanks", "Count blanks")
    elif view != "words":
        controls.text(link, "seen", "Tiles seen on the board", "None")
    if view in ("keeps", *DRAW_VIEWS):
        help = (
            "Letters on the board that an eight-letter word could be played through. They count as "
            "seen, whether or not you list them above."
        )
        controls.text(link, "through", "Open letters to bingo through", "None", help=help)
        if link["through"].strip():
            controls.toggle(link, "sevens", "There is room for a seven-letter bingo too")


def lanes(link: Link) -> dict[str, Hashable]:
    """What counts as a bingo, as the engine is asked for it."""
    return {"through": link["through"], "sevens": link["sevens"] or not link["through"].strip()}


def _own_list(link: Link) -> WordList | None:
    label = "One word a line. It is kept for this visit only."
    files.uploader(link, "list", label, MAX_LIST_BYTES // 10**6)
    was_used = link["own"]
    with st.container(), files.reading(link, "list") as uploaded:
        for name in uploaded:
            lines = min(max(map(uploaded[name].count, (b"\n", b"\r"))), MAX_WORDS)
            room = budget.reserve(_BYTES_A_LINE * lines, beside=len(uploaded[name]))
            words = read_upload(_ready_list, data=uploaded[name])
            room.keep(words, _ROOM_TO_ANSWER * bytes_in(words))
            link["list"], link["own"] = room, True
    if link["own"] != was_used:
        st.rerun()  # So that the address says that a list is in use.
    files.show_refusal(link, "list")
    own: WordList | None = link["list"] and link["list"].value
    if own:
        st.caption(literal(" ".join([f"Your list has {quantity(own.size, 'word')}.", *own.notes])))
        controls.toggle(link, "own", "Use my list instead of ENABLE")
        st.button("Forget my list", on_click=_forget, args=(link,))
    return own if link["own"] else None


def _ready_list(data: bytes, progress: Progress) -> WordList:
    """A list with its racks worked out, so that its size is known."""
    worker = worker_for(len(data) / _BYTES_READ_A_SECOND)
    words = read_word_list(data, progress=lambda share: progress(share / 2), worker=worker)
    words.bingo_racks = step(partial(getattr, words, "bingo_racks"), 0.5, progress, worker)
    return words


def _forget(link: Link) -> None:
    link["list"], link["own"] = None, False

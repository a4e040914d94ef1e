"""A paste that is far too long is refused, and costs little more than Streamlit's copies of it."""

import tracemalloc
from functools import partial

import pytest

from tests.support.visiting import inputs_of, open_page, settled, widget
from ui.home.recognising import readings
from ui.shell.catalogue import PAGES

PASTE = " Ah," * 1_000_000
MOST_COPIES = 3  # Streamlit makes two, in receiving the text.
READ_AT_ANY_LENGTH = {"hand_review-pasted"}
CHECKED_WHEN_SAVED = {"deck-group", "magic-group", "yugioh-group"}


def copies_made(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1] / len(PASTE)
    finally:
        tracemalloc.stop()


@pytest.mark.thorough
@pytest.mark.parametrize("name", sorted(PAGES.keys() - {"about", "methodology", "table_stats"}))
def test_in_every_box_of_every_view(name):
    inputs, tried = inputs_of(name), set(READ_AT_ANY_LENGTH)
    example = {key: inputs.fields[key].write(value) for key, value in inputs.example.items()}
    example |= {"source": "counts"} if name == "showdowns" else {}
    views = inputs.fields.get("view")
    for query in [example | {"view": code} for code in views.codes] if views else [example]:
        first = open_page(name, **query)
        for key in {
            box.key.partition("--")[0] for box in (*first.text_input, *first.text_area)
        } - tried:
            tried.add(key)
            app = open_page(name, **query)
            widget(app, key).set_value(PASTE)
            assert copies_made(partial(settled, app)) < MOST_COPIES, key
            assert app.error or key in CHECKED_WHEN_SAVED, key
    assert tried > READ_AT_ANY_LENGTH


def test_in_the_box_that_takes_anything():
    assert readings(PASTE) == []
    assert copies_made(partial(readings, PASTE)) < 0.5

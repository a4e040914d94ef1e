"""Any address opens its page, and a value that cannot be used is reported."""

from random import Random

import pytest

from tests.support.samples import ODD
from tests.support.visiting import inputs_of, open_page, settled
from ui.inputs.link_fields import Choice, Flag, Number, Several, Text, Whole
from ui.shell.catalogue import PAGES

WITH_INPUTS = [name for name in PAGES if name != "about"]
LONG_JOBS = {"method": "exact", "trials": "100000000"}
ROUNDS = 6


def opened(name):
    """A page, its fields and the values of its example."""
    inputs = inputs_of(name)
    return open_page(name), inputs.fields, inputs.example


def some_value(random, field, example):
    match field:
        case Choice(codes) | Several(codes):
            return random.choice(codes)
        case Flag():
            return random.choice("01")
        case Whole(_, low, high):
            return str(random.choice([low, high, random.randint(low, high), high + 1]))
        case Number():
            return random.choice(["0", "-1", "1e308", "1e-320", "0.5", "3", "100", "x"])
    at = random.randint(0, len(text := example or field.default or ""))
    piece = random.choice([piece for piece in ODD if piece != "\ud800"])
    return random.choice(["", text[:at], text[:at] + piece + text[at:], text[at:]])


@pytest.mark.thorough
@pytest.mark.parametrize("name", WITH_INPUTS)
def test_edited_links_open(name):
    app, fields, example = opened(name)
    random = Random(name)
    for _ in range(ROUNDS):
        changed = {"view", *random.sample(list(fields), min(3, len(fields)))} & set(fields)
        query = {key: fields[key].write(value) for key, value in example.items()}
        query |= {key: some_value(random, fields[key], example.get(key)) for key in sorted(changed)}
        app.switch_page(f"pages/{name}.py")  # The last link may have led to another game's page.
        app.query_params.clear()
        app.query_params.update(query.items() - LONG_JOBS.items())
        assert settled(app).header[-1].value.startswith(("How these numbers work", "What ")), query


@pytest.mark.parametrize("name", WITH_INPUTS)
def test_every_unusable_value_is_reported(name):
    app, fields, _ = opened(name)
    app.query_params.update(
        {key: "~?" if isinstance(f, Text) else "?" for key, f in fields.items()}
    )
    warnings = [warning.value.replace("\\", "") for warning in settled(app).warning]
    assert [key for key in fields if not any(f"link's {key}," in w for w in warnings)] == []
    assert max(map(len, warnings)) < 500


@pytest.mark.parametrize(
    ("name", "query", "words"),
    [
        ("equity", {"p1": "AA", "p2": "KK", "for": "5"}, "no such player"),
        ("deck", {"list": "60 Unit", "game": "other", "view": "prizes"}, "Pokémon decks"),
        ("monopoly", {"view": "ahead", "from": "30"}, "nobody stays"),
        ("monopoly", {"view": "payback", "square": "0"}, "no rent"),
    ],
)
def test_a_value_that_does_not_fit_the_others_is_reported(name, query, words):
    assert words in open_page(name, **query).warning[0].value

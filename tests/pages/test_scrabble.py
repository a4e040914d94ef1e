from collections import Counter

import pytest

from engine.scrabble.tiles import BAG, spelled
from tests.support.visiting import open_page, shown


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"rack": "SATINEQ"}, "Best leave"),
        ({"rack": "AEIRTUV", "through": "C", "sevens": "0"}, "Best leave"),
        ({"view": "draw", "seen": "q", "keep": "retain"}, "6.45%"),
        ({"view": "racks"}, "2,022,733,809"),
        ({"view": "words", "rack": "RETAIN?"}, "Words in ENABLE"),
        ({"view": "study"}, "AEEINRT"),
        ({"view": "study", "blanks": "1"}, "ADEINOR"),
        ({"view": "study", "study": "stems"}, "without blanks"),
        ({"view": "tiles"}, "None has C, Q, V, Z"),
    ],
)
def test_views(query, words):
    app = open_page("scrabble", **query)
    assert words in shown(app)
    assert not app.error


@pytest.mark.parametrize("version", [{}, {"v": "1"}])
def test_a_draw_and_the_best_keeps_agree(version):
    position = {"rack": "AEINRQV", "seen": "HOUSE DOGS", "keep": "AEINR"} | version
    assert "34.08%" in shown(open_page("scrabble", **position))
    draw = shown(open_page("scrabble", view="draw", **position))
    assert "34.08%" in draw
    assert "9.35%" in draw


@pytest.mark.parametrize("view", ["keeps", "draw", "racks"])
@pytest.mark.parametrize(("unseen", "bag"), [("EINSSOLD", "has only 1 tile"), ("EIN", "is empty")])
def test_the_end_of_the_bag(view, unseen, bag):
    seen = "".join((Counter(spelled(BAG)) - Counter("AERTQVV" + unseen)).elements())
    app = open_page("scrabble", view=view, rack="AERTQVV", keep="AERT", seen=seen)
    assert bag in app.warning[0].value
    assert "<strong>0%</strong>" in shown(app)


def test_a_word_list_that_a_reload_dropped_is_reported():
    assert "no longer here" in open_page("scrabble", rack="RETAINS", own="1").warning[0].value


@pytest.mark.parametrize(("query", "words"), [({"rack": "ZZ"}, "holds 1")])
def test_bad_input_is_explained(query, words):
    assert words in open_page("scrabble", **query).error[0].value

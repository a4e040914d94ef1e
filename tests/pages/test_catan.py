import re
from urllib.parse import parse_qsl

import pytest

from engine import InputError, catan
from engine.catan.island import ANY, random_island, read_island
from tests.support.samples import SHARED, TWO
from tests.support.visiting import detail, open_page, press, settled, shown, widget
from ui.display.formats import literal
from ui.games.catan import copying


def test_a_build_that_never_comes_and_a_bad_hex():
    assert "never afford" in open_page("catan", a="city 6 ore", trading="0").warning[0].value
    assert "cannot have" in open_page("catan", a="city 7 ore").error[0].value


@pytest.mark.parametrize(
    ("view", "figures"),
    [
        ("wait", ["12.20", "22.80", "Affordable by then"]),
        ("production", ["66.67%", "Placement B"]),
        ("rolls", ["A: mean cards", "8.00"]),  # 12 rolls at 24/36 cards a roll
        ("cards", ["42.13%", "56.00%"]),  # 1 - (5/6)^3, and 14 knights among 25 cards
    ],
)
def test_two_placements_in_every_view(view, figures):
    app = open_page("catan", a=TWO, b=SHARED, view=view, trading="0", build="road")
    assert [figure for figure in figures if figure not in detail(app)] == []
    assert not app.error


@pytest.mark.parametrize("view", ["wait", "production", "rolls"])
def test_numbers_alone_give_the_chance_of_a_paying_roll(view):
    app = open_page("catan", a="8-4-10", view=view)
    assert "30.56%" in shown(app)
    assert not app.error


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({}, "The most pips"),
        ({"on_a": "s13"}, "Quickest partner"),
        ({"on_a": "s13 s35"}, "of 1,359"),
        ({"on_a": "s13 s35", "on_rivals": "s20", "stage": "next"}, "Quickest next building"),
    ],
)
def test_where_to_settle(query, words):
    app = open_page("catan", mode="board", view="settle", **query)
    assert words in shown(app)
    assert "Mean rolls" in detail(app)


def test_a_discarded_board_comes_back():
    board = str(random_island(5))
    app = press(open_page("catan", mode="board", board=board), "Discard")
    assert widget(app, "catan-board").value == ""
    assert widget(press(app, "Bring back"), "catan-board").value == board


@pytest.mark.parametrize(("brush", "port"), [("ore", "ore"), ("numbers", None), ("spiral", None)])
def test_only_a_terrain_changes_a_port(brush, port):
    island = random_island(0)
    link = {"board": str(island), "brush": brush}
    copying.tap(link, "port", "1")
    assert read_island(link["board"]).ports[1] == (port or island.ports[1])
    assert island.ports[1] not in ("ore", ANY)


def test_the_page_opens_on_the_wait_for_a_road_and_a_settlement():
    app = open_page("catan")
    assert "<strong>9.93</strong>" in shown(app)
    assert "to afford a road and settlement" in shown(app)


def test_a_shared_link_keeps_its_build():
    """Share gave this for the example when that was ranked by a settlement alone."""
    query = dict(
        parse_qsl(
            "mode=board&a=settlement+6+wheat+9+ore+5+wood%0Asettlement+8+brick+4+sheep+10+wheat&b="
            "&board=&on_a=s13+s35&on_b=&on_rivals=&hand=&seed=0&tool=a&players=4&view=settle"
            "&stage=opening&reach=3&build=settlement&trading=1&rolls=12&kind=all&knight=0"
            "&victory_point=0&road_building=0&year_of_plenty=0&monopoly=0&buying=2&v=1",
            keep_blank_values=True,
        )
    )
    app = open_page("catan", **query)
    assert re.findall("<strong>(.*?)</strong>", shown(app)) == ["3.70", "7.54"]
    assert not app.warning
    assert "<strong>3.70<" in shown(open_page("catan", mode="board", view="settle", v="1"))
    assert "<strong>9.93<" in shown(open_page("catan", mode="board", view="settle"))


def values(app):
    return app.session_state["inputs.stores"]["catan"].values


def test_a_pasted_board_clears_the_examples_settlements_but_not_the_visitors():
    for app, left in (open_page("catan"), ""), (open_page("catan", mode="board", on_a="s9"), "s9"):
        widget(app, "catan-board").set_value(str(random_island(5)))
        assert values(settled(app))["on_a"] == left


@pytest.mark.parametrize(
    ("label", "left"),
    [("Clear my", {"on_rivals", "their_roads"}), ("Clear the opp", {"on_a", "on_b", "roads"})],
)
def test_clearing_one_side_leaves_the_other(label, left):
    pieces = {"on_a": "s13", "on_b": "s9", "on_rivals": "s20"}
    pieces |= {"roads": "13-18", "their_roads": "20-25"}
    app = press(open_page("catan", mode="board", **pieces), label)
    assert {name for name in pieces if values(app)[name]} == left


def test_the_frame_turns_on_a_seeds_board_and_on_a_copied_one():
    link = {"board": "", "seed": 4, "frame": 0, "brush": "ore"}
    copying.tap(link, "frame", "turn")
    assert (link["frame"], copying.island_of(link)) == (1, random_island(4).with_frame_turned())
    copying.tap(link, "hex", "0")
    copying.tap(link, "frame", "turn")
    assert copying.island_of(link) == random_island(4).painted(0, "ore").with_frame_turned(2)


def test_the_next_building_names_its_roads_and_knows_when_the_pieces_run_out():
    asked = {"mode": "board", "view": "settle", "stage": "next"}
    assert "1 road and a settlement on" in detail(open_page("catan", on_a="s13 s35", **asked))
    app = open_page("catan", on_a="c0 c2 c13 c35 s47 s49 s50 s21 s26", **asked)
    assert "only five settlements" in app.info[0].value


@pytest.mark.parametrize("name", ["roads", "their_roads", "on_rivals"])
def test_pieces_that_cannot_be_read_are_reported_in_any_view(name):
    app = open_page("catan", mode="board", view="wait", on_a="s13", **{name: "13-99"})
    assert app.error[0].value.startswith(literal('"13-99" is not'))


def test_a_road_that_joins_none_of_my_buildings_saves_no_roads():
    asked = {"mode": "board", "view": "settle", "stage": "next", "on_a": "s13 s35"}
    app = open_page("catan", roads="47-51", **asked)
    assert shown(app) == shown(open_page("catan", **asked))
    assert "leaves out 1 road" in app.warning[0].value
    with pytest.raises(InputError, match="No road of yours joins 47-51"):
        catan.rank_next_buildings(0, "city", "s13 s35", roads="47-51")

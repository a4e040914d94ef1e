import pyarrow
import pytest

from tests.support.visiting import open_page, settled, shown, widget


def chart_rows(app, place):
    [rows] = app.get("vega_lite_chart")[place].proto.datasets
    return pyarrow.ipc.open_stream(rows.data.data).read_pandas()


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"roll": "2d6 3", "total": "10"}, "1/6"),
        ({"roll": "d6+1; d6"}, "58.33%"),
        ({"roll": "1000d6", "show": "at_least"}, "3,500"),
        ({"roll": "d6!", "depth": "1"}, "4.08"),
        ({"view": "patterns"}, "49/54"),
        ({"view": "streaks", "rolls": "3", "length": "2", "sides": "2"}, "3/8"),
    ],
)
def test_dice_answers(query, words):
    assert words in shown(open_page("dice", **query))


@pytest.mark.parametrize(
    ("show", "lit"), [("at_most", [2, 3, 4]), ("exactly", [4]), ("at_least", [4, 5, 6])]
)
def test_the_chart_picks_out_the_totals_that_were_asked_about(show, lit):
    app = open_page("dice", roll="2d3", total="4", show=show)
    assert chart_rows(app, 0).query("lit")["x"].tolist() == lit
    assert "At most 4 on 2d3" in shown(app)


@pytest.mark.parametrize("roll", ["100d100;99d100;98d100;97d100;96d100;95d100", "2800d6;2801d6"])
def test_the_largest_comparisons_have_their_tables(roll):
    app = open_page("dice", roll=roll)
    app.session_state["table-totals"] = True
    assert any("The download has all" in caption.value for caption in settled(app).caption)


@pytest.mark.parametrize(
    ("query", "words"), [({"roll": "2d6;4d6q"}, "▸q"), ({"roll": "1000d1000"}, "too large")]
)
def test_bad_input_is_explained(query, words):
    assert words in open_page("dice", **query).error[0].value


def test_two_builds_are_compared_and_a_fault_goes_by_its_own_build():
    query = {"view": "attack", "hp": "11", "kind2": "save", "save": "4"}
    app = open_page("dice", damage2="8d6", **query)
    assert ">7.5<" in shown(app)
    assert ">20.88<" in shown(app)
    assert "dice" in open_page("dice", damage2="8d6+", **query).error[0].value


def test_the_dialect_changes_the_answer():
    assert ">165<" in shown(open_page("dice", roll="3d10x10, max(d4,d6)"))
    assert ">18.33<" in shown(open_page("dice", roll="3d10x10", dialect="foundry"))


def test_a_comparison_leads_with_its_chance_of_being_true():
    text = shown(open_page("dice", roll="3d6<=10, 4d6kh3>=15"))
    assert "Chance that 3d6&lt;=10 is true</dt><dd><strong>50.00%" in text
    assert "Chance that 4d6kh3&gt;=15 is true</dt><dd><strong>23.15%" in text
    assert "Mean of" not in text


@pytest.mark.parametrize(("damage", "least"), [("2d6+14", 16), ("2d6 fire + 900", 902)])
def test_the_chance_of_so_much_damage_is_level_up_to_the_least_hit(damage, least):
    app = open_page("dice", view="attack", damage=damage)
    curve = chart_rows(app, 1).set_index("x")["y"]
    assert curve[0] == 1
    assert {1, least} <= set(curve.index)
    assert set(curve.loc[1:least]) == {0.65}


def test_the_examples_second_build_does_not_stay_beside_the_visitors_own():
    app = open_page("dice")
    widget(app, "dice-view").set_value("attack")
    assert "Build B" in shown(settled(app))
    widget(app, "dice-damage").set_value("1d8+3")
    assert "Build B" not in shown(settled(app))

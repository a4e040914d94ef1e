import pytest

from tests.engine.poker.reviewing.hands import BUBBLE
from tests.support.samples import STARS
from tests.support.visiting import open_page, press, settled, shown, widget
from ui.games.showdowns.views import VIEWS


@pytest.mark.parametrize("view", VIEWS)
def test_every_stage_draws_for_the_generated_example(view):
    app = open_page("showdowns", view=view)
    assert "(generated)" in shown(app)
    assert ('class="estimate"' in shown(app)) == (view not in ("counts", "unbiased", "adjusted"))
    assert len(app.get("vega_lite_chart")) == 1


def test_the_hero_has_true_frequencies():
    app = open_page("showdowns", player="Hero")
    assert app.subheader[0].value == "True frequencies"


def test_typed_counts_warn_of_a_small_sample_and_explain_errors():
    app = open_page("showdowns", source="counts", counts="AA 3", share="10")
    assert "typical strong players" in app.warning[0].value
    widget(app, "showdowns-counts").set_value("AK 3")
    assert "not one hand" in settled(app).error[0].value


def test_pasted_hands_stay_out_of_the_link_and_can_be_forgotten():
    app = open_page("showdowns", source="histories")
    app.text_area[0].set_value(STARS)
    widget(settled(app), "showdowns-own_player").set_value("Al: folds")
    assert "1 of 1 chance" in shown(settled(app))
    assert "Al" not in str(app.query_params)
    assert "source=counts" in app.code[0].value
    assert "counts=T8s+1" in app.code[0].value
    app.text_area[0].set_value("hello")
    assert "unknown format" in settled(app).error[0].value
    assert "1 of 1 chance" in shown(app)
    assert "chance" not in shown(press(app, "Forget"))


def test_a_filter_that_leaves_nothing_says_so():
    app = open_page("showdowns", table="2-2")
    assert any("never had the chance" in note.value for note in app.info)


def test_uploads_open_on_all_opponents_who_can_be_filtered_by_position():
    app = open_page("showdowns", source="histories")
    app.text_area[0].set_value(BUBBLE)  # Ann folds, Bob raises, and Cat is the hero.
    assert "PFR of all opponents</dt><dd><strong>50.0%</strong>1 of 2" in shown(settled(app))
    widget(app, "showdowns-position").set_value("SB")
    assert "1 of 1 chance" in shown(settled(app))
    assert "counts=QQ+1" in app.code[0].value


def test_the_page_opens_on_hands_that_were_added_elsewhere_unless_a_link_says_otherwise():
    for query, source in (({}, "histories"), ({"player": "all"}, "example")):
        app = open_page("hand_review")
        app.text_area[0].set_value(BUBBLE)
        settled(app).switch_page("pages/showdowns.py").query_params.clear()
        app.query_params.update(query)
        assert widget(settled(app), "showdowns-source").value == source
        assert "PFR of all opponents" in shown(app)
        widget(app, "showdowns-source").set_value("example")
        assert "(generated)" in shown(settled(app))

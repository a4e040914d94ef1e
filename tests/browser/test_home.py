import pytest
from playwright.sync_api import expect

from engine.poker.estimates.example_hands import generated_hands
from tests.support.browsing import button, field, finished, tap

pytestmark = pytest.mark.browser


@pytest.mark.whole_task
def test_paste_anything_on_a_phone_and_come_back(app, phone):
    phone.goto(app)
    finished(phone)
    assert phone.get_by_role("link", name="Tennis").first.bounding_box()["y"] < 2 * 700
    field(phone, "Paste anything").fill("2d20kh1")
    button(phone, "Find the odds").tap()
    expect(phone.get_by_text("Mean of 2d20kh1")).to_be_visible()
    phone.go_back()
    expect(field(phone, "Paste anything")).to_have_value("2d20kh1")
    field(phone, "Paste anything").fill(next(iter(generated_hands(1))))
    button(phone, "Find the odds").tap()
    expect(phone.get_by_text("Read 1 hand")).to_be_visible()


def test_a_view_comes_into_sight_and_its_table_sorts(app, phone):
    phone.goto(f"{app}/deck")
    finished(phone)
    expect(phone.get_by_text("Set-up", exact=True)).to_be_in_viewport()
    tap(phone, "deck-view", "Prizes")
    expect(phone.get_by_text("All prized (")).to_be_in_viewport()
    button(phone, "Card").tap()
    names = phone.get_by_role("rowheader").all_inner_texts()
    assert names == sorted(names, key=str.lower)

import pytest
from playwright.sync_api import expect

from tests.engine.poker.reviewing.hands import CALLED_A_SHOVE
from tests.support.browsing import button, enter, field, finished, headline, reopened, tap

pytestmark = pytest.mark.browser


def test_open_a_graded_hand_as_a_spot_and_then_study_another(app, phone):
    phone.goto(f"{app}/hand_review")
    field(phone, "Or paste hands").fill(CALLED_A_SHOVE)
    button(phone, "Read").click()
    expect(phone.locator(".figures").first).to_contain_text("Calling K9o")
    finished(phone)
    phone.get_by_text("Open this spot in Push or fold").click()
    expect(phone.locator(".figures").first).to_contain_text("BB calls CO, in chips")
    expect(field(phone, "A hand to look up")).to_have_value("K9o")
    finished(phone)
    tap(phone, "push_fold-players", "2")
    expect(field(phone, "Stacks in chips, in the order of play")).to_have_value("1200, 1000")
    expect(headline(phone)).to_have_text("37.4%")
    enter(phone, "Stacks in chips, in the order of play", "500")
    expect(headline(reopened(phone, "stacks=500"))).to_have_text("62.1%")

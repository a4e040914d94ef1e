import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, field, headline, reopened

pytestmark = pytest.mark.browser


def test_tap_a_roll_and_score_it(app, phone):
    phone.goto(f"{app}/yahtzee")
    expect(phone.locator(".figures")).to_be_in_viewport(ratio=1)
    for face in "12345":
        button(phone, f"Add a {face}").tap()
    expect(field(phone, "Dice")).to_have_value("12345")
    expect(headline(phone)).to_have_text("Large straight: 40")
    button(phone, "Play").tap()
    expect(headline(reopened(phone, "large_straight"))).to_have_text("261.5314")
    button(phone, "New game").tap()
    button(phone, "Erase the scorecards and moves").tap()
    expect(headline(phone)).to_have_text("254.5877")
    expect(button(phone, "Erase the scorecards and moves")).to_be_hidden()

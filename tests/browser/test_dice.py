import pytest
from playwright.sync_api import expect

from tests.support.browsing import enter, headline, reopened, tap

pytestmark = pytest.mark.browser


def test_dice(app, page):
    page.goto(f"{app}/dice")
    enter(page, "Dice (separate several with commas)", "3d8+2d6-4")
    expect(headline(reopened(page, "roll=3d8"))).to_have_text("16.5")
    tap(page, "dice-view", "Attack")
    expect(page.get_by_text("Against every armour class")).to_be_in_viewport()
    chart = page.get_by_text("Against every armour class").bounding_box()
    assert chart["y"] < page.get_by_text("How to write dice").bounding_box()["y"]

import pytest
from playwright.sync_api import expect

from tests.support.browsing import headline, reopened, tap

pytestmark = pytest.mark.browser


def test_table_statistics(app, page):
    page.goto(f"{app}/table_stats")
    expect(headline(page)).to_have_text("Two pair")
    tap(page, "table_stats-players", "2")
    expect(headline(reopened(page, "players=2"))).to_have_text("Pair")
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.get_by_role("radiogroup", name="Players")).to_be_in_viewport()
    three = page.get_by_role("radio", name="3")  # It is beside the chosen one, and could wrap.
    expect(three).to_have_css("border-top-left-radius", "9.6px")
    expect(three).to_have_css("border-color", "rgb(217, 214, 204)")

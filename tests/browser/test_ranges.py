import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import enter, field, finished, reopened, tap

pytestmark = pytest.mark.browser


def test_a_filtered_range_reaches_the_equity_page(app, page):
    page.goto(f"{app}/ranges?range=JJ%2B,AKs&board=Js8h3s")
    page.get_by_text("Set", exact=True).click()
    expect(page.get_by_text("JhJd, JhJc, JdJc")).to_be_visible()
    tap(page, "ranges-view", "Filter")
    tap(page, "ranges-keep", "Nut flush draw · 1")
    reopened(page, "keep=nut_flush_draw").get_by_text("Open the kept hands").click()
    expect(page).to_have_url(re.compile("/equity"))
    expect(field(page, "Player 1")).to_have_value("AsKs")
    expect(field(page, "Board")).to_have_value("Js8h3s")


def test_a_row_of_flops_opens_in_equity_and_stays_there_in_short_deck(app, page):
    page.goto(f"{app}/ranges?range=AA&vs=KK&view=equities")
    expect(page.locator(".figures").last).to_contain_text("81.95%", timeout=45_000)
    finished(page)
    page.locator("th [data-pick]").first.click()
    expect(page).to_have_url(re.compile("/equity"))
    expect(field(page, "Player 2")).to_have_value("KK")
    expect(page.locator(".player strong").first).to_have_text("100%")
    enter(page, "Board", "Js 8h 6s")
    tap(page, "equity-game", "Short deck")
    page.locator(".st-key-pick-p1 button").click()
    expect(page.locator(".cells.range button")).to_have_count(81)
    page.locator(".cells.range button").last.click()
    expect(field(page, "Player 1")).to_have_value("AA,66")

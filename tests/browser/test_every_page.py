"""What holds on every page: on a desktop in the light theme, and on a phone in the dark one."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browsing import finished, reopened, tap
from ui.shell.catalogue import PAGES

pytestmark = pytest.mark.browser

MAIN = '[data-testid="stMain"]'  # All but Streamlit's own navigation.
MORE = (
    "equity?view=next",
    "hand_review?view=hands",
    "monopoly?view=ahead",
    "deck?view=hand",
    "magic?view=mana",
    "yugioh?view=groups",
    "practice?view=outs&seed=7",
    "practice?view=yahtzee&seed=7&answers=none&at=1",
)


def serious_faults(page):
    report = Axe().run(page, context=MAIN).response
    return [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in report["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


@pytest.mark.parametrize("path", ["", *PAGES, *MORE])
def test_it_fits_the_screen_and_axe_finds_nothing_serious(app, page, path):
    page.goto(f"{app}/{path}")
    for width, theme in ((1280, "light"), (390, "dark")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", theme)
        finished(page)
        assert page.locator(MAIN).evaluate("e => e.scrollWidth - e.clientWidth") == 0
        assert serious_faults(page) == []


def test_about_leads_to_each_games_method(app, page):
    page.goto(f"{app}/about")
    page.get_by_text("See how each game is worked out").click()
    tap(page, "methodology-view", "Yahtzee")
    expect(reopened(page, "view=yahtzee").get_by_role("cell", name="254.5877")).to_have_count(2)

import re

import pytest
from playwright.sync_api import expect

from engine.catan.island import random_island
from tests.support.browsing import pick, reopened, tap

pytestmark = pytest.mark.browser


@pytest.mark.whole_task
def test_tap_corners_on_a_phone(app, phone):
    phone.goto(f"{app}/catan?mode=board")
    pick(phone, 13).tap()
    pick(phone, 13).tap()
    expect(pick(phone, 8)).to_have_count(0)  # The distance rule closes its neighbours.
    cards = 2 * random_island(0).pips(13, None) / 36
    expect(reopened(phone, "on_a=c13").get_by_text(f"{cards:.2f} cards a roll")).to_be_visible()


def test_copy_a_board_with_quick_taps(app, phone):
    phone.goto(f"{app}/catan?mode=board&tool=edit")
    for target in ("brush ore", "hex 0", "hex 1", "port 0", "number 12", "number 2"):
        pick(phone, target).tap()
    expect(phone).to_have_url(re.compile("board=[^&]"))
    expect(pick(phone, "hex 1")).to_have_attribute("aria-label", "Hex 2 ore")
    expect(pick(phone, "hex 0")).to_have_attribute("aria-label", "Hex 12 ore")
    expect(pick(phone, "port 0")).to_have_attribute("aria-label", "Port ore")


def test_the_examples_settlements_go_when_a_board_is_copied_after_a_reload(app, phone):
    phone.goto(f"{app}/catan")
    tap(phone, "catan-tool", "Edit")
    pick(reopened(phone, "tool=edit"), "frame turn").tap()
    expect(phone).to_have_url(re.compile("on_a=&.*frame=1"))
    tap(phone, "catan-tool", "Opponents")
    pick(phone, 18).tap()  # It is next to one of the example's settlements.
    expect(phone).to_have_url(re.compile("on_rivals=s18"))


def test_tap_roads(app, phone):
    phone.goto(f"{app}/catan?mode=board&view=settle&stage=next&on_a=s13&tool=roads")
    for edge in ("13-18", "18-24", "18-23", "18-23"):
        pick(phone, f"edge {edge}").tap()
    expect(phone).to_have_url(re.compile(r"roads=13-18(\+|%20)18-24&their_roads=18-23"))

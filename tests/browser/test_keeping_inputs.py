"""Tasks with several inputs, quick actions, and things that must not move under a finger."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.server import running_app
from tests.support.browsing import (
    button,
    choose_page,
    enter,
    field,
    finished,
    headline,
    redrawn,
    tap,
)
from tests.support.walking import LIST

pytestmark = pytest.mark.browser


def test_a_combination_outlasts_pasting_a_second_list(app, page):
    page.goto(f"{app}/deck")
    tap(page, "deck-view", "Combinations")
    enter(page, "Combination", "2 Dreepy")
    page.get_by_role("spinbutton").first.fill("2")
    tap(page, "deck-view", "Compare")
    field(page, "Second list").fill(LIST)
    button(page, "Update").last.click()
    expect(page.get_by_role("rowheader", name="Turn 2: at least 2 Dreepy")).to_be_visible()
    tap(page, "deck-view", "Combinations")
    enter(page, "Combination", "Drakloak")
    tap(page, "deck-view", "Compare")
    page.get_by_text("Second list: Pokémon, 60 cards").click()
    expect(field(page, "Second list")).to_have_value(LIST)


def test_each_page_is_one_step_back_and_has_its_own_address(app, page):
    page.goto(f"{app}/outs")
    enter(page, "Your hand", "Jh Th")
    choose_page(page, "Poker equity")
    field(page, "Player 2").fill("QsQd")  # Leaving the box sends it, as the page is being left.
    choose_page(page, "Outs and pot odds")
    expect(page).to_have_url(re.compile(r"/outs\?hand=Jh"))
    finished(page)
    page.go_back()
    expect(field(page, "Player 2")).to_have_value("QsQd")
    expect(page).to_have_url(re.compile(r"/equity\?.*p2=QsQd"))
    expect(page.get_by_test_id("stAlert")).to_have_count(0)


def test_back_straight_after_painting(app, page):
    page.goto(f"{app}/ranges?range=AA")
    button(page, "22").click()
    expect(page).to_have_url(re.compile("22"))
    page.go_back()
    expect(field(page, "Range")).to_have_value("AA")
    expect(page.locator('.range button[aria-pressed="true"]')).to_have_text(["AA"])
    expect(page).to_have_url(f"{app}/ranges?range=AA")


@pytest.mark.parametrize("pause", [0, 80])
def test_quick_taps_that_rewrite_a_text_box_all_count(app, page, pause):
    page.goto(f"{app}/monopoly?view=ahead&tool=1")
    for square in (5, 15, 25, 35):
        page.locator(f'[data-pick="{square}"]').dispatch_event("click")
        page.wait_for_timeout(pause)
    expect(field(page, "Opponents own")).to_have_value(re.compile("railroad", re.IGNORECASE))
    expect(page.locator("[data-pick]", has_text="#1")).to_have_count(4)


@pytest.mark.parametrize(("view", "name"), [("ahead", "from"), ("payback", "square")])
def test_a_menu_keeps_its_choice_when_its_labels_change(app, page, view, name):
    page.goto(f"{app}/monopoly?view={view}")
    finished(page)
    page.get_by_role("combobox").scroll_into_view_if_needed()
    page.wait_for_timeout(200)  # The end of a scroll would close the menu.
    page.get_by_role("combobox").click()
    page.get_by_role("combobox").fill("Balt")
    page.get_by_role("option", name="Baltic").click()
    tap(page, "monopoly-edition", "Classic UK")
    expect(page.get_by_role("combobox")).to_have_value(re.compile("Whitechapel"))
    tap(page, "monopoly-jail", "Stay in")
    expect(page).to_have_url(re.compile(f"jail=stay.*{name}=3&"))


def test_the_dice_picker_starts_afresh_in_a_new_visit(page):
    with running_app() as server:
        page.goto(f"{server.address}/yahtzee")
        for _ in range(3):
            button(page, "Add a 6").click()
        expect(page).to_have_url(re.compile("dice=666&"))
    with ExitStack() as later:
        with redrawn(page):
            later.enter_context(running_app(port=server.port))
        page.get_by_role("button", name="New game").click()
        button(page, "Erase the scorecards and moves").click()
        expect(field(page, "Dice")).to_have_value("")
        page.keyboard.press("Escape")
        button(page, "Add a 1").click()
        expect(field(page, "Dice")).to_have_value("1")


@pytest.mark.parametrize(
    ("path", "opener", "target"),
    [
        ("equity?p1=AA&p2=KK&board=Js8h3s2d9c", "pick-p1", '.range [title^="AA"]'),
        ("equity?p1=AA&p2=KK&board=Js8h3s2d", "pick-board", 'button[aria-label="9 of clubs"]'),
        ("ranges?range=AA&board=Js8h3s", "", '.range [title^="AA"]'),
        ("catan?mode=board", "", '[data-pick="13"]'),
        ("monopoly?view=ahead&from=40&tool=1", "", '[data-pick="39"]'),
        ("yahtzee?dice=666", "", '[aria-label="Add a 6"]'),
    ],
)
def test_nothing_moves_under_a_finger(app, phone, path, opener, target):
    phone.goto(f"{app}/{path}")
    if opener:
        expect(phone.locator(".answer")).to_be_visible()
        finished(phone)
        phone.locator(f".st-key-{opener} button").tap()
    spot = phone.locator(target)
    expect(spot).to_be_visible()
    finished(phone)
    spot.evaluate("spot => spot.scrollIntoView({block: 'end'})")  # The answer is partly in view.
    box = spot.bounding_box()
    middle = box["y"] + box["height"] / 2
    for _ in range(4):
        address = phone.url
        phone.touchscreen.tap(box["x"] + box["width"] / 2, middle)
        expect(phone).not_to_have_url(address)
        finished(phone)
        now = spot.bounding_box()
        assert now["y"] + now["height"] / 2 == pytest.approx(middle, abs=2)


def test_the_phone_menu_closes_once_a_page_is_chosen(app, phone):
    phone.goto(app)
    phone.wait_for_function("window.oddsmithIsSetUp")
    phone.get_by_test_id("stExpandSidebarButton").tap()
    phone.get_by_test_id("stSidebarNav").get_by_text("Outs and pot odds").tap()
    expect(headline(phone)).to_have_text("9")
    expect(phone.get_by_test_id("stSidebarNav")).not_to_be_in_viewport()


def test_links_and_exports_have_a_copy_button(app, phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.goto(f"{app}/ranges?range=QQ%2B&view=export")
    button(phone, "Copy").first.tap()
    expect(phone.get_by_text("Copied.")).to_be_visible()
    assert phone.evaluate("navigator.clipboard.readText()") == "QQ+"
    phone.get_by_role("button", name="Share").tap()
    button(phone, "Copy link").tap()
    expect(phone.get_by_text("Copied.")).to_have_count(2)
    assert phone.evaluate("navigator.clipboard.readText()").startswith(f"{app}/ranges?range=QQ")


def test_clear_empties_a_hand_of_two_cards(app, page):
    page.goto(f"{app}/equity?p1=AhKh&p2=QsQd")
    page.locator(".st-key-pick-p1 button").click()
    button(page, "Clear").click()
    expect(field(page, "Player 1")).to_have_value("")


def test_a_yahtzee_error_appears_by_the_box(app, phone):
    phone.goto(f"{app}/yahtzee")
    phone.get_by_role("spinbutton", name="Chance").tap()
    phone.keyboard.type("31\n")
    expect(phone.get_by_text("Chance cannot hold")).to_be_in_viewport()


def test_a_blackjack_cell_tapped_with_its_own_code_stores_no_edit(app, page):
    page.goto(f"{app}/blackjack?view=edit&paint=H")
    for cell in ("h16v10", "h17v10"):
        page.locator(f'[data-pick="{cell}"]').click()
    expect(page).to_have_url(re.compile("edits=h17v10%3AH&"))

import re

import pytest
from playwright.sync_api import expect

from engine.poker.reviewing import generated_session
from tests.engine.poker.reviewing.hands import BUBBLE, DOUBLE_BOARD
from tests.support.browsing import (
    button,
    enter,
    field,
    finished,
    headline,
    pick,
    redrawn,
    reopened,
    tap,
    unfolded,
)

pytestmark = pytest.mark.browser


@pytest.mark.whole_task
def test_open_a_row_then_paste_a_hand_step_through_it_and_take_it_to_outs(app, page):
    page.goto(f"{app}/hand_review?view=hands")
    finished(page)
    button(page, "Luck").click()  # This sorts the rows, and each still opens its own hand.
    luckiest = page.locator("tr:has([data-pick])").first
    result = luckiest.locator("td").first.inner_text()
    assert result.startswith("+")
    luckiest.get_by_role("button").click()
    expect(page).to_have_url(re.compile("view=hand&number="))
    expect(headline(page)).to_have_text(result)

    field(page, "Or paste hands").fill(BUBBLE.replace("Bob", "<i>**b**</i>"))
    button(page, "Read").click()
    expect(headline(page)).to_have_text("+3,000")
    says = page.locator(".replayer .says")
    page.locator(".replayer .table").click()
    expect(says).to_have_text("Ann folds.")
    page.keyboard.press("ArrowRight")
    expect(says).to_have_text("<i>**b**</i> raises to 5,000 and is all in.")

    enter(page, "Range before the flop, SB", "JJ+,AQs")
    expect(page.get_by_text("28 combos")).to_be_visible()
    tap(page, "hand_review-flop2", "Set · 3")
    expect(page.get_by_text("What is left of the range: 3 combos")).to_be_visible()
    enter(page, "Payouts, from first place", "65, 35")
    tap(page, "hand_review-field", "Only this table")
    expect(page.get_by_text("Equity needed by ICM")).to_be_visible()
    expect(says).to_contain_text("raises to 5,000")

    page.get_by_text("Flop in Outs").click()
    expect(field(page, "Opponent")).to_have_value("JhJd,JhJc,JdJc")
    page.go_back()
    expect(field(page, "Range before the flop, SB")).to_have_value("JJ+,AQs")
    button(page, "Result").click()
    expect(says).to_have_text("Cat takes 6,000.")


def test_an_accepted_estimate_gives_no_later_verdict_even_after_a_reload(app, phone):
    phone.goto(f"{app}/hand_review")
    phone.get_by_text("Use the estimate from their other hands").tap()
    reopened(phone, "estimates=5&holds=&")
    expect(phone.get_by_text("give a range for SB on the flop and on the turn.")).to_be_visible()
    expect(phone.get_by_text("Against the range", exact=True)).to_have_count(0)
    tap(phone, "hand_review-holds5", "Turn")
    expect(phone.get_by_text("Against the range", exact=True)).to_be_visible()
    expect(phone.get_by_text("give a range for SB on the flop.")).to_be_visible()

    field(phone, "Or paste hands").fill(DOUBLE_BOARD)
    button(phone, "Read").click()
    expect(headline(phone, 1)).to_have_text("+1.28 ₮")
    expect(phone.get_by_text("Against the range", exact=True)).to_have_count(0)
    button(phone, "Turn").first.click()
    expect(phone.locator(".replayer .boards .card")).to_have_count(8)


def test_from_a_difference_to_one_of_its_hands_and_back_without_its_range(app, phone):
    phone.goto(f"{app}/hand_review")
    finished(phone)
    hands = "".join(generated_session(120)).encode()
    file = {"name": "hands.txt", "mimeType": "text/plain", "buffer": hands}
    phone.locator("input[type=file]").set_input_files(file)
    expect(phone.locator(".figures")).to_contain_text("in 120 hands")
    finished(phone)
    with redrawn(phone):
        tap(phone, "hand_review-view", "Against the pool")
    pick(phone, "wtsd any").tap()
    expect(phone.get_by_text("The hands for “Go to showdown”")).to_be_in_viewport()
    finished(phone)
    phone.locator("th [data-pick]").first.tap()
    expect(phone.get_by_text("Result for Hero")).to_be_in_viewport()
    finished(phone)

    result, box = (
        headline(phone).inner_text(),
        phone.get_by_role("textbox", name="Range before the flop,"),
    )
    box.fill("QQ+")
    box.press("Enter")
    expect(phone).to_have_url(re.compile("QQ"))
    finished(phone)
    with redrawn(phone):
        phone.get_by_role(
            "button", name=re.compile("(Previous|Next) hand"), disabled=False
        ).first.tap()
    expect(box).to_have_value("")
    phone.go_back()
    expect(box).to_have_value("QQ+")
    expect(headline(phone)).to_have_text(result)

    phone.reload()
    expect(phone.get_by_text("The hands that were on this page are gone.")).to_be_visible()
    field(phone, "Or paste hands").fill(BUBBLE)
    button(phone, "Read").click()
    expect(headline(reopened(phone, "text="))).to_have_text("+3,000")


def test_a_date_can_be_typed_kept_and_cleared(app, page):
    page.goto(f"{app}/hand_review?view=session")
    finished(page)
    page.get_by_text("Filters and search").click()
    unfolded(page)
    page.locator(".st-key-hand_review-since").get_by_role("spinbutton").first.click()
    page.keyboard.type("20260102")
    page.get_by_role("heading", level=1).click()
    expect(reopened(page, "since=2026-01-02").locator(".figures")).to_contain_text("521 of 1,000")
    button(page, "Clear filters").click()
    expect(page.locator(".figures")).to_contain_text("in 1,000 hands")

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import finished, reopened
from tests.support.practising import DRILLS, SEED, right_answer, usual_round

pytestmark = pytest.mark.browser

PLACES = """drill => [...drill.querySelectorAll("button")].filter((button) => button.offsetParent)
  .map((button) => button.getBoundingClientRect()).map((box) => [box.x, box.y, box.bottom])"""


def at_question(page, number, state=""):
    expect(page.locator(f'.drill{state}[data-at="{number}"]')).to_be_visible()
    finished(page)


def tap_in(page, question):
    """Enter a question's right answer, and return the button that sends it."""
    if page.locator(".turn").count():
        page.locator(".turn").tap()
    *earlier, last = right_answer(question).split(".")
    option = page.locator(f'[data-option="{last}"]')
    if page.locator(".drill input").count():
        page.locator(".drill input").fill(last)
    else:
        for code in (earlier or ["none" if option.count() else last])[0].split("-"):
            free = "" if page.locator("[data-repeats]").count() else '[aria-pressed="false"]'
            if code != "none":
                page.locator(f'[data-piece="{code}"]{free}').first.tap()
    return option if option.count() else page.locator(".check")


def test_every_drill_fits_a_phone_and_nothing_moves_when_it_is_answered(app, phone):
    for view in DRILLS:
        phone.goto(f"{app}/practice?view={view}&seed={SEED}")
        for number, question in enumerate(usual_round(view).questions[:2], start=1):
            at_question(phone, number)
            send = tap_in(phone, question)
            before = phone.locator(".drill").evaluate(PLACES)
            send.tap()
            at_question(phone, number, ".marked")
            expect(phone.locator("nav .right")).to_have_count(number)
            assert phone.locator(".drill").evaluate(PLACES) == before, view
            assert max(bottom for *_, bottom in before) <= phone.viewport_size["height"], view
            assert phone.locator(".stage").evaluate("e => e.scrollHeight - e.clientHeight") <= 1
            phone.locator(".next").tap()


def test_a_round_by_keyboard_loses_nothing_to_a_link_a_reload_or_back(app, page):
    page.goto(f"{app}/practice?view=equity")
    expect(page).to_have_url(re.compile(r"seed=\d"))
    for number in range(1, 11):
        at_question(page, number, ":not(.marked)")
        page.keyboard.type("9")
        page.keyboard.type("5\n")
        at_question(page, number, ".marked")
        if number == 2:
            truth = re.search(r"[\d.]+%", page.locator("#verdict").inner_text())[0]
            page.get_by_text("Open this position in Poker equity").click()
            expect(page.locator(".equity strong").first).to_have_text(truth)
            page.go_back()
            at_question(page, 2, ".marked")
            page.go_back()
            at_question(page, 1, ".marked")
            at_question(reopened(page, "at=1&answers=95%2C95&"), 1, ".marked")
            page.keyboard.press("Enter")
            at_question(page, 2, ".marked")
        page.keyboard.press("Enter")
    expect(reopened(page, "at=11").locator(".results dl")).to_contain_text("10 of 10 were high")
    kind = page.locator(".results li b").first.inner_text()
    page.get_by_text("Try again").first.click()
    at_question(page, 1, ":not(.marked)")
    expect(page.get_by_role("combobox")).to_have_value(kind)


def test_slips_of_the_hand_give_no_answer_that_was_not_meant(app, phone):
    def opened(view):
        phone.goto(f"{app}/practice?view={view}&seed={SEED}")
        at_question(phone, 1)

    opened("equity")
    phone.locator(".drill input").tap()
    expect(phone.locator("output")).to_have_text("50%")
    phone.keyboard.type("62.5")
    expect(phone.locator("output")).to_have_text("63%")

    opened("outs")
    ten = phone.locator('[data-piece^="T"]:enabled').first
    phone.keyboard.type(f"10{ten.get_attribute('data-piece')[1]}xc")
    expect(ten).to_have_attribute("aria-pressed", "true")
    phone.keyboard.type("f\n")
    expect(phone).to_have_url(re.compile(r"answers=T.\.fold&"))

    opened("scrabble")
    phone.keyboard.type("\n\n" + usual_round("scrabble").questions[0].position["rack"][0] + "\n")
    expect(phone).to_have_url(re.compile(r"answers=[A-Z]&"))

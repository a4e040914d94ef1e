import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, enter, field, tap

pytestmark = pytest.mark.browser

LIST = "Pokémon: 2\n12 Dreepy\n4 Drakloak\n10 Iono\n8 Nest Ball\n16 Switch\n10 Fire Energy"
SEARCHES = "4 Dreepy TWM 128\n7 Latias ex\n4 Buddy-Buddy Poffin\n4 Ultra Ball\n41 Water Energy"


def mulligan(page):
    return page.locator(".figures strong").first


def view(page, name):
    tap(page, "deck-view", name)


@pytest.mark.whole_task
def test_paste_a_list_ask_a_combination_and_reopen_the_link(app, page):
    page.goto(f"{app}/deck")
    expect(mulligan(page)).to_have_text("22.2%")
    field(page, "Deck list").fill(LIST)
    button(page, "Update").click()
    expect(mulligan(page)).to_have_text("19.1%")
    view(page, "Combinations")
    expect(page.get_by_role("spinbutton").first).to_have_value("1")
    page.get_by_text("Given you kept your hand").first.click()
    enter(page, "Combination", "Supporter")
    expect(page.locator(".figures strong").last).to_have_text("79.0%")
    expect(page).to_have_url(re.compile("q=Supporter"))
    page.reload()
    expect(field(page, "Deck list")).to_be_hidden()
    page.get_by_text("Deck list: Pokémon, 60 cards").click()
    expect(field(page, "Deck list")).to_have_value(LIST)
    expect(page.locator(".figures strong").last).to_have_text("79.0%")


def test_an_upload_fills_the_list(app, page):
    page.goto(f"{app}/deck")
    page.get_by_role("button", name="Upload").click()
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": LIST.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    expect(mulligan(page)).to_have_text("19.1%")
    expect(field(page, "Deck list")).to_have_value(LIST)
    expect(page.get_by_text("A text file")).to_be_hidden()


def test_editing_a_count_moves_the_figures(app, page):
    page.goto(f"{app}/deck?view=edit&list=4+Dreepy%0A48+Fire+Energy")
    page.get_by_test_id("stDataFrame").click(position={"x": 40, "y": 52})
    page.keyboard.press("ArrowRight", delay=200)
    page.keyboard.press("Enter")
    page.locator("#portal input").fill("12")
    page.keyboard.press("Enter", delay=200)
    expect(mulligan(page)).to_have_text("19.1%")
    # The table keeps its focus, which is now on the next row.
    page.keyboard.press("Enter", delay=200)
    page.locator("#portal input").fill("40")
    page.keyboard.press("Enter", delay=200)
    expect(page.get_by_text("12 Basic, 40 Energy")).to_be_visible()
    button(page, "Undo every edit").click()
    expect(page.get_by_text("4 Basic, 48 Energy")).to_be_visible()


def test_a_phone_sees_the_answer_first_and_can_deal(app, phone):
    phone.goto(f"{app}/deck?view=hand")
    expect(phone.locator(".dealt.hand")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".dealt.hand li")).to_have_count(7)
    expect(phone.locator(".dealt.prizes li")).to_have_count(6)
    phone.get_by_role("button", name="Deal again").tap()
    expect(phone.get_by_text("from seed 0.")).to_have_count(0)
    phone.get_by_text("Show prizes").tap()
    expect(phone.locator(".dealt.prizes li")).to_have_count(0)
    assert phone.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390


def test_markup_in_a_name_stays_text(app, page):
    name = "<i>x</i> **y** $z$"
    page.goto(f"{app}/deck?view=combos&game=magic&list=4+{name}%0A56+Island")
    expect(page.locator(".figures dt").last).to_have_text(f"{name} and Island")


def test_a_formula_in_a_name_stays_text_in_the_download(app, page):
    page.goto(f"{app}/deck?game=magic&list=4+%3DSUM(A1:A9)%0A56+Island")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert "\n'=SUM(A1:A9)," in download.value.path().read_text(encoding="utf-8-sig")


def test_a_magic_player_checks_their_mana_and_comes_back_to_it(app, phone):
    phone.goto(f"{app}/deck")
    field(phone, "Deck list").fill("14 Island\n4 Steam Vents\n7 Mountain\n35 Cancel")
    button(phone, "Update").tap()  # The list is on the wrong page.
    tap(phone, "magic-view", "Mana")
    expect(phone.get_by_role("cell", name="92.5%")).to_be_visible()
    tap(phone, "magic-view", "Combinations")
    enter(phone, "Combination", "2-4 lands and a blue source")
    expect(phone.get_by_text("(2 to 4 Land) and blue source")).to_be_in_viewport()
    phone.go_back()
    phone.go_back()
    expect(phone.get_by_role("cell", name="92.5%")).to_be_visible()
    phone.go_back()
    phone.go_back()
    expect(mulligan(phone)).to_have_text("22.2%")  # The Pokémon page has kept its own list.


def test_an_old_link_opens_on_its_games_page_and_back_leaves(app, page):
    page.goto(f"{app}/about")
    page.goto(f"{app}/deck?list=3+Raigeki%0A37+Mirror+Force&view=combos&q=Raigeki&kept=1&v=1")
    expect(page).to_have_url(re.compile("/yugioh"))
    expect(mulligan(page)).to_have_text("33.8%")
    page.go_back()
    expect(page).to_have_url(f"{app}/about")


def test_a_set_up_goal_keeps_its_changes_across_a_swap_and_a_reload(app, phone):
    going_first = mulligan(phone)
    phone.goto(f"{app}/deck?{urlencode({'view': 'setup', 'goal_turn': 1, 'list': SEARCHES})}")
    enter(phone, "Goal", "2 dreepy")
    expect(going_first).to_have_text("63.0%")
    expect(going_first).to_be_in_viewport()
    tap(phone, "deck-playing", "Ultra Ball")
    expect(going_first).to_have_text("49.2%")
    tap(phone, "deck-part", "What one copy buys")
    tap(phone, "deck-try_fewer", "Dreepy")
    expect(phone.get_by_role("rowheader", name="Going first")).to_be_in_viewport()
    expect(phone).to_have_url(re.compile("fewer=Dreepy"))
    phone.go_back()
    expect(phone).to_have_url(re.compile("view=setup"))
    phone.reload()
    expect(field(phone, "Goal")).to_have_value("2 dreepy")
    expect(going_first).to_have_text("49.2%")

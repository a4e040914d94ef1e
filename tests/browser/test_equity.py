import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.server import running_app
from tests.support.browsing import button, enter, field

pytestmark = pytest.mark.browser


def open_picker(page, name):
    page.locator(f".st-key-pick-{name} button").click()


def equities(page):
    return page.locator(".answer .equity strong")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_paste_two_ranges_pick_a_flop_and_reopen_the_link_on_a_new_server(app, page):
    page.goto(app)
    page.locator(".st-key-open-equity a").click()
    expect(equities(page)).to_have_count(2)
    enter(page, "Player 1", "TT+,AJs+,KQs,AQo+")
    enter(page, "Player 2", "22-99,A2s+,JTs,T9s")
    open_picker(page, "board")
    for name in ("Clear", "T of hearts", "8 of hearts", "5 of hearts"):
        button(page, name).click()
    expect(field(page, "Board")).to_have_value("Th 8h 5h")
    expect(equities(page)).to_have_text(["56.41%", "43.59%"])
    expect(page.locator(".method").first).to_have_text("Exact 5,537,070 showdowns counted")

    page.get_by_role("button", name="Share").click()
    link = urlsplit(page.get_by_test_id("stCode").inner_text())
    expect(page).to_have_url(re.compile("board=Th"))
    with running_app() as fresh:
        for query in (link.query, urlsplit(page.url).query):
            page.goto(f"{fresh.address}{link.path}?{query}")
            expect(equities(page)).to_have_text(["56.41%", "43.59%"])
            expect(page.get_by_text("Poker", exact=True)).to_be_visible()
            expect(page.get_by_test_id("stAlert")).to_have_count(0)


def test_the_grid_and_the_text_keep_in_step(app, page):
    page.goto(f"{app}/equity?p1=AhKh,72o&p2=random")
    open_picker(page, "p1")
    expect(button(page, "72o")).to_have_attribute("aria-pressed", "true")
    page.mouse.move(*centre(button(page, "AA")))
    page.mouse.down()
    page.mouse.move(*centre(button(page, "AKo")))
    page.mouse.move(*centre(button(page, "AJo")))
    page.mouse.up()
    expect(field(page, "Player 1")).to_have_value("AA,AJo+,72o,AhKh")

    page.get_by_role("slider").fill("50")
    for name in ("22", "33", "44", "55", "66", "77"):
        page.mouse.click(*centre(button(page, name)))
    expect(field(page, "Player 1")).to_have_value("AA,AJo+,72o,AhKh,77-22:0.5")

    enter(page, "Player 1", "KK")
    expect(page.locator('.range button[aria-pressed="true"]')).to_have_text(["KK"])
    button(page, "KK").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(field(page, "Player 1")).to_have_value("KK,KQs:0.5")


def test_a_hand_can_be_picked_but_not_from_cards_in_use(app, page):
    page.goto(f"{app}/equity?p1=AsAc&p2=QsQd")
    open_picker(page, "p1")
    expect(button(page, "Q of spades")).to_be_disabled()
    button(page, "A of hearts").click()
    button(page, "K of hearts").click()
    expect(equities(page)).to_have_text(["46.21%", "53.79%"])


@pytest.mark.whole_task
def test_the_answer_is_on_a_phones_first_screen_and_the_grid_takes_taps(app, phone):
    phone.goto(f"{app}/equity")
    expect(phone.locator(".method").first).to_be_in_viewport(ratio=1)
    expect(phone.locator(".answer")).to_be_in_viewport(ratio=1)
    enter(phone, "Player 1", "AA")
    expect(phone.locator(".answer")).to_contain_text("6 live combos")
    open_picker(phone, "p1")
    button(phone, "KK").tap()
    expect(field(phone, "Player 1")).to_have_value("KK+")
    assert phone.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390


def test_changing_an_input_stops_a_long_count(app, page):
    page.goto(f"{app}/equity?p1=random&p2=random&p3=random&dead=2c&method=exact")
    expect(page.get_by_text("Any change on the page")).to_be_visible()
    enter(page, "Board", "Js 8h 3s 3d Kd")
    expect(equities(page)).to_have_text(["33.33%"] * 3)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_a_long_count_can_be_stopped(app, page):
    page.goto(f"{app}/equity?p1=random&p2=random&p3=random&dead=2c7d9h&method=exact")
    page.locator(".st-key-stop-job button").click()
    expect(page.locator(".method").first).to_contain_text("Simulated")
    expect(page.get_by_role("button", name="Count exactly")).to_be_visible()


def test_a_sloppy_diagonal_paints_only_the_diagonal(app, page):
    page.goto(f"{app}/equity?p1=AA&p2=random")
    open_picker(page, "p1")
    (x, y), (end_x, end_y) = centre(button(page, "QQ")), centre(button(page, "22"))
    page.mouse.move(x + 5, y - 5)
    page.mouse.down()
    page.mouse.move(end_x + 5, end_y - 5, steps=7)
    page.mouse.up()
    expect(field(page, "Player 1")).to_have_value("AA,QQ-22")


def test_a_replaced_flop_card_keeps_its_street(app, page):
    page.goto(f"{app}/equity?p1=AA&p2=KK&board=Js8h3s2d9c")
    open_picker(page, "board")
    button(page, "J of spades").click()
    button(page, "Q of spades").click()
    expect(field(page, "Board")).to_have_value("Qs 8h 3s 2d 9c")


def test_back_undoes_a_change_and_then_leaves(app, page):
    page.goto(app)
    page.get_by_role("link", name="Ace-king against queens").click()
    expect(equities(page).first).to_have_text("46.21%")
    enter(page, "Board", "2h7h9c")
    expect(equities(page).first).to_have_text("54.14%")
    page.go_back()
    expect(equities(page).first).to_have_text("46.21%")
    page.go_back()
    expect(page.get_by_text("What are the odds?")).to_be_visible()


def test_inputs_outlast_a_trip_to_the_landing_page(app, page):
    page.goto(f"{app}/equity?p1=AhKh&p2=QsQd")
    expect(equities(page).first).to_have_text("46.21%")
    page.get_by_role("link", name="Home").click()
    page.locator(".st-key-open-equity a").click()
    expect(field(page, "Player 2")).to_have_value("QsQd")
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="A set against a big draw").click()
    expect(equities(page).first).to_have_text("57.88%")


@pytest.mark.parametrize(
    "text",
    [
        "**a** $b$ <i>c</i> `d`",
        "[a](b) :red[c] :smile: :material/home:",
        "www.a.example a@b.example -> (c)",
    ],
)
def test_markup_in_a_link_stays_text(app, page, text):
    page.goto(f"{app}/equity?method={text}")
    alert = page.get_by_test_id("stAlert").get_by_test_id("stMarkdownContainer")
    expect(alert).to_contain_text("cannot be used")
    assert text in alert.inner_text().replace("\u2060", "")
    expect(alert.locator("p *")).to_have_count(0)


def test_a_table_downloads_unrounded(app, page):
    page.goto(f"{app}/equity?p1=AhKh&p2=QsQd&board=2h7h9c&view=next")
    page.get_by_text("Table and download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    rows = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert rows[0] == "Card,Chance (1 = 100%),Player 1 (1 = 100%),Player 2 (1 = 100%)"
    assert len(rows) == 46
    queen = next(row for row in rows if row.startswith("Qh")).split(",")
    assert float(queen[2]) == pytest.approx(34 / 44, abs=1e-12)


def test_a_widget_that_loads_late_keeps_its_value(app, page):
    held = []
    page.route(re.compile("/ButtonGroup[^/]*js$"), lambda route: held.append(route))
    page.goto(f"{app}/equity?p1=AhKh&p2=QsQd&view=made")
    expect(equities(page).first).to_have_text("46.21%")
    enter(page, "Board", "2h7h9c")
    expect(equities(page).first).to_have_text("54.14%")
    expect(page.get_by_text("990 ways to finish the board")).to_be_visible()
    assert held
    for route in held:
        route.continue_()
    expect(page.get_by_text("Hands made")).to_be_visible()
    enter(page, "Board", "2h7h9c3d")
    expect(page).to_have_url(re.compile("9c3d.*view=made"))


def test_a_heat_maps_legend_keeps_its_colours_when_the_address_changes(app, page):
    page.goto(f"{app}/equity?p1=15%25&p2=QQ%2B&board=Js8h6s")
    bars = page.locator(".role-legend-gradient path")
    expect(bars).to_have_count(2)
    enter(page, "Player 1", "40%")
    expect(page).to_have_url(re.compile("p1=40"))
    for bar in bars.all():
        expect(bar).to_have_attribute("fill", re.compile(r"^url\(#"))

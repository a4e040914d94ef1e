import re
import sys

import psutil
import pytest
from playwright.sync_api import expect

from engine.poker.estimates.example_hands import generated_hands
from scripts.proxy import NGINX, NO_NGINX, two_behind_nginx
from scripts.server import running_app
from tests.support import unavailable
from tests.support.browsing import button, field, finished, headline, tap, unfolded

pytestmark = pytest.mark.browser

READ_FROM = "showdowns?source=histories"


def upload_hands(page, hands, seed=0):
    content = "".join(generated_hands(hands, seed)).encode()
    file = {"name": "hands.txt", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)
    return len(content)


def has_a_visitor(copy):
    connections = psutil.Process(copy.process.pid).net_connections("tcp")
    return any(connection.status == psutil.CONN_ESTABLISHED for connection in connections)


def test_a_visitor_sticks_to_one_copy_and_outlasts_it(page, tmp_path):
    def upload(text):
        file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.get_by_role("button", name="Upload").first.click()
        page.locator("input[type=file]").set_input_files(file)
        expect(field(page, "Deck list")).to_have_value(text)
        page.keyboard.press("Escape")

    if not NGINX:
        unavailable(NO_NGINX)
    with two_behind_nginx(tmp_path) as (proxy, (one, other)):
        page.goto(f"{proxy.address}/deck?q={'Dreepy+or+' * 1200}")
        expect(page.get_by_text("link_off")).to_be_visible()  # The app has refused it, not nginx.
        page.goto(f"{proxy.address}/deck")
        upload("4 Dreepy\n56 Fire Energy")
        upload("12 Dreepy\n48 Fire Energy")
        expect(headline(page)).to_have_text("19.1%")
        expect(page).to_have_url(re.compile("12.{1,3}Dreepy"))

        [in_use] = filter(has_a_visitor, (one, other))
        with page.expect_websocket(timeout=45_000) as socket:  # The tab reconnects by itself.
            in_use.process.kill()
        socket.value.wait_for_event("framereceived", lambda data: b"opening hands" in data)
        finished(page)
        assert has_a_visitor(other if in_use is one else one)
        page.get_by_text("Given you kept your hand").first.click()
        expect(page).to_have_url(re.compile("kept=0"))
        expect(headline(page)).to_have_text("19.1%")
        page.reload()
        expect(headline(page)).to_have_text("19.1%")
        finished(page)
        page.get_by_text("Deck list: Pokémon, 60 cards").click()
        unfolded(page)
        upload("4 Dreepy\n56 Fire Energy")
        expect(headline(page)).to_have_text("60.1%")
    assert "client:" not in (tmp_path / "error.log").read_text()


@pytest.mark.parametrize("script", ["app.py", "Home.py"])
def test_a_large_upload_never_touches_the_disk(page, script):
    code = "import tempfile; tempfile.SpooledTemporaryFile.rollover = None\n"
    code += "from streamlit.web.cli import main; main()"
    with running_app([sys.executable, "-c", code, "run", script]) as server:
        page.goto(f"{server.address}/{READ_FROM}")
        assert upload_hands(page, 4000) > 2 << 20
        expect(page.get_by_text("Read 4,000 hands")).to_be_visible()


def test_past_the_budget_a_visitor_is_told_and_keeps_their_hands(page):
    with running_app(environment={"ODDSMITH_UPLOAD_MB": "3"}) as server:
        page.goto(f"{server.address}/{READ_FROM}")
        upload_hands(page, 800)
        expect(page.get_by_text("Read 800 hands")).to_be_visible()
        upload_hands(page, 2200, 1)
        expect(page.get_by_text("more than the 3 MB that this server keeps")).to_be_visible()
        expect(page.get_by_text("Read 800 hands")).to_be_visible()
        for seed in range(2, 6):  # Together these would not fit, had the files not been freed.
            button(page, "Forget my hands").click()
            expect(page.get_by_text("hands from PokerStars")).to_have_count(0)
            finished(page)
            upload_hands(page, 1000, seed)
            expect(page.get_by_text("Read 1,000 hands")).to_be_visible()


def test_a_change_starts_a_reading_again_and_forgetting_cancels_it(app, page):
    page.goto(f"{app}/hand_review")
    upload_hands(page, 20_000)
    expect(page.get_by_text("Working")).to_be_visible()
    tap(page, "hand_review-view", "Luck")
    expect(page.get_by_text("Read 20,000 hands")).to_be_visible()
    finished(page)
    upload_hands(page, 20_000, 1)
    expect(page.get_by_text("Working")).to_be_visible()
    button(page, "Forget my hands").click()
    expect(page.get_by_text("Until you add your own")).to_be_visible()
    finished(page)
    expect(page.get_by_text(re.compile(r"Working|Read [\d,]+ hands"))).to_have_count(0)


def test_when_the_worker_dies_a_visitor_is_told_and_keeps_their_hands(page):
    with running_app() as server:
        page.goto(f"{server.address}/{READ_FROM}")
        upload_hands(page, 100)
        expect(page.get_by_text("Read 100 hands")).to_be_visible()
        upload_hands(page, 20_000, 1)
        expect(page.get_by_text(re.compile("Working: [1-9]"))).to_be_visible()
        children = psutil.Process(server.process.pid).children()
        max(children, key=lambda child: child.memory_info().rss).kill()  # as a full host would
        expect(page.get_by_text("The work stopped before it had finished")).to_be_visible()
        expect(page.get_by_text("Read 100 hands")).to_be_visible()
        upload_hands(page, 3000, 1)
        expect(page.get_by_text("Read 3,100 hands")).to_be_visible()

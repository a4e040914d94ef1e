"""Back leads to each earlier step in turn, however late the server's answers arrive."""

import re

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.support.browsing import enter, field, finished, headline, redrawn, tap

pytestmark = pytest.mark.browser


class SlowLine:
    """A tab's connection, on which the server's messages can be held up."""

    def __init__(self, page):
        self.page, self.held, self.answering = page, None, False
        page.route_web_socket(re.compile("/_stcore/stream"), self._connect)

    def _connect(self, tab):
        self.tab = tab
        tab.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, message):
        kind = ForwardMsg.FromString(message).WhichOneof("type")
        if kind in ("new_session", "script_finished"):
            self.answering = kind == "new_session"
        if self.held is None:
            self.tab.send(message)
        else:
            self.held.append(message)

    def hold(self):
        """Hold up the answers from the next one on.

        The address changes early in an answer, so the last one may still be arriving. If its end
        were held too, it would be counted as the answer to a change that has yet to be sent.
        """
        self._wait_until(lambda: not self.answering)
        self.held = []

    def wait_for_runs(self, runs):
        """Wait until the whole of so many answers is held up."""
        self._wait_until(lambda: self._runs_held() >= runs)

    def _runs_held(self):
        return sum(ForwardMsg.FromString(m).HasField("script_finished") for m in self.held)

    def _wait_until(self, condition):
        for _ in range(1_000):
            if condition():
                return
            self.page.wait_for_timeout(25)
        pytest.fail("The server did not answer.")

    def release(self):
        while self.held:
            self.tab.send(self.held.pop(0))
        self.held = None


def shows(page, hand):
    expect(field(page, "Your hand").first).to_have_value(hand)  # The old box may linger below it.
    finished(page)
    expect(page).to_have_url(re.compile(f"hand={hand}"))


@pytest.fixture
def line(app, page):
    """The connection of a tab that has been through three hands."""
    line = SlowLine(page)
    page.goto(f"{app}/outs?hand=AsKs&board=Qh7h2c&v=1")
    for hand in ("JhTh", "9h8h"):
        enter(page, "Your hand", hand)
        shows(page, hand)
    return line


def test_going_back_twice_before_an_answer_loses_no_step(page, line):
    line.hold()
    for runs in (1, 2):
        page.go_back()
        line.wait_for_runs(runs)
    line.release()
    shows(page, "AsKs")
    for hand in ("JhTh", "9h8h"):
        page.go_forward()
        shows(page, hand)


def test_a_change_that_is_answered_after_back_does_not_take_over_the_address(page, line):
    line.hold()
    enter(page, "Your hand", "5h4h")
    line.wait_for_runs(1)
    page.go_back()
    line.wait_for_runs(2)
    line.release()
    shows(page, "JhTh")
    enter(page, "Board", "Kd7h2c")
    expect(page).to_have_url(re.compile("hand=JhTh&board=Kd7h2c"))
    page.go_back()
    expect(field(page, "Board").first).to_have_value("Qh7h2c")
    shows(page, "JhTh")


def test_going_straight_back_to_the_last_view_does_not_freeze_the_page(app, page):
    line = SlowLine(page)
    page.goto(f"{app}/deck")
    finished(page)
    with redrawn(page):
        tap(page, "deck-view", "Prizes")
    line.hold()
    tap(page, "deck-view", "Groups")
    line.wait_for_runs(1)
    page.go_back()
    line.wait_for_runs(2)
    with redrawn(page):
        line.release()
    expect(page).to_have_url(f"{app}/deck")  # The browser never heard of the step to Groups.
    expect(headline(page)).to_have_text("22.2%")
    expect(page.get_by_role("dialog")).to_have_count(0)

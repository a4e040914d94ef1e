import pytest
from streamlit.testing.v1 import AppTest

from engine.poker.estimates.example_hands import generated_hands
from tests.support import ROOT
from tests.support.visiting import open_page, press, settled, shown, widget
from ui.assets import asset
from ui.home.recognising import readings
from ui.shell.catalogue import PAGES

HAND = next(iter(generated_hands(1)))


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        (HAND, ["hand_review"]),
        (asset("example_deck.txt"), ["deck"]),
        ("24 Island\n36 Opt", ["magic"]),
        (asset("example_yugioh.txt"), ["yugioh"]),
        ("AhKh vs QQ", ["equity"]),
        ("Ah Kh VS. QQ+, AKs v random on Qh 7h 2c", ["equity"]),
        ("AhAsKhQs vs JdTd9c8c", ["equity"]),
        ("AAxx vs KKxx", ["equity"]),
        ("AhKh QsQd", ["equity", "equity"]),
        ("AhKh Qh7h2c", ["outs", "equity"]),
        ("AhAsKhQs vs banana", []),
        ("AhKh vs", []),
        ("TT+, AQs+,\nAKo", ["ranges"]),
        ("AhKh on Qh7h2c", ["outs", "equity"]),
        ("JTs", ["starting_hands"]),
        ("/r 4d6kh3, 3d6+1", ["dice"]),
        ("11666", ["yahtzee"]),
        ("retain?", ["scrabble"]),
        ("6-4 3-6 5-5 30-40", ["tennis"]),
        ("8-4-10", ["catan"]),
        ("What are the odds that it rains today?", []),
        ("Dear Sir,\nThank you for your letter.\nYours", []),
        ("42", ["ranges"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_text_is_recognised_and_its_page_answers(text, pages):
    found = readings(text)
    assert [reading.page for reading in found] == pages
    for _, page, query in found:
        app = open_page(page, **query)
        assert not app.error
        assert "<strong>" in shown(app)


def test_text_that_could_be_two_things_offers_both():
    app = AppTest.from_file(ROOT / "Home.py", default_timeout=120).run()
    app.text_area[0].set_value("AhKh on Qh7h2c")
    labels = [button.label for button in press(app, "Find the odds").button]
    assert labels[1:] == ["This hand's outs", "Its equity against a random hand"]


@pytest.mark.parametrize(
    ("text", "last", "board"),
    [
        ("AhKh vs QQ Qh7h2c", "QQ", "Qh7h2c"),
        ("Ah Kh vs Qs Qd Qh 7h 2c 3d", "Qs Qd", "Qh 7h 2c 3d"),
        ("AhKh vs QQ+, AKs, Qh7h2c 3d 9s", "QQ+, AKs", "Qh7h2c 3d 9s"),
        ("AhKh vs QQ | Qh 7h 2c 3d", "QQ", "Qh 7h 2c 3d"),
        ("AhAsKhQs vs JdTd9c8c Qd9h2d", "JdTd9c8c", "Qd9h2d"),
        ("AAxx vs Jd Td 9c 8c Qd 9h 2d", "Jd Td 9c 8c", "Qd 9h 2d"),
        ("Ah As Kh Qs 2c vs Jd Td 9c 8c 7c", "Jd Td 9c 8c 7c", ""),
        ("AhKh vs QQ AsKs AdKd", "QQ AsKs AdKd", ""),
    ],
)
def test_a_board_may_follow_the_last_hand_with_no_word_between(text, last, board):
    [(_, page, query)] = readings(text)
    assert (page, query["p2"], query["board"]) == ("equity", [last], [board])


@pytest.mark.parametrize(
    ("page", "place", "view", "own", "text", "gone"),
    [
        ("equity", 1, "ranges", "p1", "AcKc", "board"),
        ("outs", 0, None, "hand", "6c 5c", "vs"),
        ("monopoly", 0, "build", "mine", "orange", "owned"),
    ],
)
def test_an_example_from_home_leaves_nothing_in_the_visitors_own_position(
    page, place, view, own, text, gone
):
    app = open_page(page, **PAGES[page].examples[place].query)
    if view:
        widget(app, f"{page}-view").set_value(view)
    widget(settled(app), f"{page}-{own}").set_value(text)
    assert widget(settled(app), f"{page}-{gone}").value == ""
    assert not app.error

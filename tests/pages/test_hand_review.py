import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from engine.poker.estimates.example_hands import PLAYERS
from engine.poker.reviewing import writing
from engine.poker.reviewing.example_session import generated_session
from tests.engine.poker.reviewing.hands import (
    BUBBLE,
    DOUBLE_BOARD,
    NO_TRIPS_RULE,
    SIDE_POT,
    TEN_ALL_IN,
    THREE_BARRELS,
    TRIPS_WIN,
    WALK,
    WORDINGS,
)
from tests.engine.poker.reviewing.test_money import SITES, only, reviews
from tests.support.visiting import open_page, press, settled, shown, widget
from ui.games.hand_review import replayer
from ui.games.hand_review.views import VIEWS


def pasted(text, app=None):
    app = app or open_page("hand_review")
    app.text_area[0].set_value(text)
    return settled(app)


def shared(app):
    query = parse_qsl(urlsplit(app.code[0].value).query, keep_blank_values=True)
    return open_page("hand_review", **dict(query))


def verdicts(app):
    """The streets whose calls have an equity against a range."""
    table = re.search(r'Table: calls".*?</table>', shown(app), re.DOTALL)[0]
    rows = re.findall(r"<tr>.*?(Preflop|Flop|Turn|River), (.*?)</tr>", table, re.DOTALL)
    assert rows
    return [street for street, cells in rows if cells.count("%") == 2]


def headings(app):
    return " ".join(heading.value for heading in app.subheader).replace("\\", "")


def captions(app):
    return " ".join(caption.value for caption in app.caption).replace("\\", "")


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("scale", ["money", "blinds"])
def test_every_view_draws_for_the_generated_example(view, scale):
    app = open_page("hand_review", view=view, scale=scale)
    assert "(generated)" in shown(app) + headings(app)
    assert not app.error


def test_a_pasted_hand_opens_and_is_shared_without_its_names():
    app = pasted(BUBBLE)
    assert ">+3,000<" in shown(app)
    assert "give a range for SB before the flop" in captions(app)
    widget(app, "hand_review-range2").set_value("TT+")
    widget(settled(app), "hand_review-payouts").set_value("65, 35")
    widget(settled(app), "hand_review-field").set_value("table")
    assert "Equity needed by ICM" in shown(settled(app))
    other = shared(app)
    assert shown(other).replace("for BB", "for Cat") == shown(app)
    text = other.session_state["inputs.stores"]["hand_review"].values["text"]
    assert not any(name in text for name in ("Ann", "Bob", "Cat"))


def test_another_hand_starts_afresh_and_one_upload_serves_showdowns():
    app = pasted(BUBBLE)
    widget(app, "hand_review-range2").set_value("AhKh")
    assert "no hand left" in settled(app).error[0].value
    assert ">−$50.00<" in shown(pasted(SIDE_POT, app))
    assert not app.error
    app.switch_page("pages/showdowns.py").query_params.clear()
    app.query_params["source"] = "histories"
    assert "Read 2 hands" in captions(settled(app))


def test_a_session_opens_on_its_winnings_and_can_be_forgotten():
    app = pasted("".join(generated_session(5)) + BUBBLE)
    assert "in 5 hands, in USD" in shown(app)
    widget(app, "hand_review-unit").set_value("tournament chips")
    assert ">+3,000<" in shown(settled(app))
    assert "(generated)" in shown(press(app, "Forget"))


def test_a_hand_that_does_not_add_up_says_why():
    app = pasted(SIDE_POT.replace("Rake $3", "Rake $2"))
    assert "do not add up to the bets" in captions(app)
    assert "no hand to review" in app.info[0].value


def test_a_file_with_no_hero_asks_whose_results_to_show():
    app = pasted(BUBBLE.replace("Dealt to Cat [Ah Kh]\n", ""))
    widget(app, "hand_review-player").set_value("Bob")
    assert ">−3,000<" in shown(settled(app))


def test_a_link_with_no_hand_in_it_says_so():
    assert "cannot be read" in open_page("hand_review", text="hello").error[0].value


def test_a_range_of_ones_own_counts_only_on_the_streets_for_which_it_is_given():
    app = pasted(THREE_BARRELS)
    assert "Equity needed" in shown(app)
    assert "Equity held" not in shown(app)
    assert not app.get("vega_lite_chart")
    widget(app, "hand_review-range1").set_value("TT+,AJs+")
    assert verdicts(settled(app)) == ["Preflop"]
    widget(app, "hand_review-holds1").set_value(["flop1"])
    widget(settled(app), "hand_review-river1").set_value(["overpair"])
    assert verdicts(settled(app)) == ["Preflop", "Flop", "River"]
    assert app.get("vega_lite_chart")
    assert "give a range for SB on the turn." in captions(app)
    assert verdicts(shared(app)) == ["Preflop", "Flop", "River"]

    pasted(THREE_BARRELS.replace("#3", "#4"), app)
    widget(app, "hand_review-range1").set_value("TT+")
    assert verdicts(settled(app)) == ["Preflop"]
    assert verdicts(shared(app)) == ["Preflop"]


def test_prize_money_has_no_ev_against_a_range_that_was_not_given():
    app = pasted(BUBBLE)
    widget(app, "hand_review-payouts").set_value("65, 35")
    widget(settled(app), "hand_review-field").set_value("table")
    assert "in hindsight" in shown(settled(app))
    assert "against the range" not in shown(app)
    widget(app, "hand_review-range2").set_value("TT+")
    assert "against the range" in shown(settled(app))


def test_the_estimate_is_only_an_offer_and_is_shared_once_accepted():
    app = pasted("".join(generated_session(300)))
    pasted(THREE_BARRELS.replace("#3", "#9999").replace("Ann", PLAYERS[1]), app)
    assert verdicts(app) == verdicts(shared(app)) == []
    widget(app, "hand_review-estimate1").set_value(True)
    assert verdicts(settled(app)) == verdicts(shared(app)) == ["Preflop"]
    widget(app, "hand_review-estimate1").set_value(False)
    assert verdicts(settled(app)) == []


def test_a_link_that_names_no_streets_applies_its_range_to_all_of_them():
    text = writing.anonymous(only(THREE_BARRELS), 1)
    app = open_page("hand_review", text=text, range1="TT+,AJs+", v="1")
    assert verdicts(app) == verdicts(shared(app)) == ["Preflop", "Flop", "Turn", "River"]
    assert verdicts(open_page("hand_review", text=text, v="1")) == []


def test_a_link_that_names_no_streets_narrows_the_estimate():
    app = open_page("hand_review", flop5="top_pair", v="1")
    assert widget(app, "hand_review-estimate5").value
    assert verdicts(app) == ["Flop", "Turn"]


def test_the_short_deck_rule_is_stated_can_be_set_and_is_shared():
    app = pasted(NO_TRIPS_RULE)
    assert "beats a straight, as in that site" in captions(app)
    assert ">−$28.57<" not in shown(app) + shown(shared(app))
    widget(app, "hand_review-trips").set_value("straight")
    assert ">−$28.57<" in shown(settled(app))
    assert ">−$28.57<" in shown(shared(app))
    widget(app, "hand_review-trips").set_value("auto")
    assert ">−$28.57<" not in shown(settled(app))

    app = pasted(NO_TRIPS_RULE, pasted(TRIPS_WIN))
    assert "beats a straight, as another showdown at that site reveals" in captions(app)
    assert "worth $0.00" in shown(app)
    assert "worth $0.00" in shown(shared(app))


@pytest.mark.parametrize("text", [*WORDINGS.values(), TEN_ALL_IN], ids=[*WORDINGS, "ten-all-in"])
def test_unusual_hands_open(text):
    app = pasted(text)
    assert "Result for" in shown(app)
    assert not app.error


def test_a_walk_can_be_shared_and_has_a_session():
    app = pasted(WALK)
    assert "from a pot of $0.00" in shown(shared(app))
    widget(app, "hand_review-view").set_value("session")
    assert "in 1 hand, in USD" in shown(settled(app))


def test_the_worked_method_of_a_double_board_has_both_boards():
    worked = " ".join(text.value for text in pasted(DOUBLE_BOARD).markdown).replace("\\", "")
    assert (worked.count("÷ 2"), "= +1.28 ₮" in worked) == (2, True)


@pytest.mark.parametrize("site", SITES)
def test_real_hands_can_be_replayed(site):
    for review in reviews(site).values():
        for hand in review.hands[:200]:
            frames = replayer.frames(hand)
            assert frames[-1]["street"] == "Result"
            assert all(frame["says"].strip(".") for frame in frames)


def test_a_range_does_not_follow_to_the_hand_that_another_currency_opens():
    euros = THREE_BARRELS.replace("#3", "#33").replace("$", "€").replace("USD", "EUR")
    app = pasted(f"{THREE_BARRELS}\n\n{euros}")
    widget(app, "hand_review-view").set_value("hand")
    widget(settled(app), "hand_review-range1").set_value("22+,A2s+")
    assert verdicts(settled(app))
    widget(app, "hand_review-view").set_value("session")
    widget(settled(app), "hand_review-unit").set_value("EUR")
    widget(settled(app), "hand_review-view").set_value("hand")
    assert (widget(settled(app), "hand_review-range1").value, verdicts(app)) == ("", [])


def test_an_omaha_range_is_echoed_and_a_slip_in_it_is_named():
    app = pasted(WORDINGS["clubgg-double-board"])
    [box] = [box for box in app.text_input if box.label.startswith("Range before")]
    box.set_value("QQ:ss")
    assert "2 spades" in captions(settled(app))
    widget(app, box.key).set_value("banana")
    assert "not an Omaha hand" in settled(app).error[0].value

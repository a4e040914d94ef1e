"""The second hand of a visit: whatever was entered stays with the hand that it was for."""

import gc
import re
import weakref
from datetime import date
from urllib.parse import parse_qsl

import pytest

from engine.poker.estimates.example_hands import PLAYERS
from engine.poker.reviewing.example_session import generated_session
from tests.engine.poker.reviewing.hands import (
    BUBBLE,
    NO_TRIPS_RULE,
    SIDE_POT,
    THREE_BARRELS,
    WORDINGS,
)
from tests.support.visiting import listed_rows, open_page, press, settled, shown, widget

from .test_hand_review import captions, headings, pasted, shared

SESSION = "".join(generated_session(300))
OTHER_TOURNAMENT = BUBBLE.replace("Hand #2: Tournament #1", "Hand #22: Tournament #7")


def store_of(app):
    return app.session_state["inputs.stores"]["hand_review"]


def enter(app, name, value):
    widget(app, f"hand_review-{name}").set_value(value)
    return settled(app)


def reloaded(app):
    return open_page("hand_review", **{name: raw[0] for name, raw in store_of(app).address.items()})


def gone_back(app, address):
    store_of(app).open(address)
    app.query_params.clear()
    return settled(app)


def tables(app):
    return re.findall(r"<table.*?</table>", shown(app), re.DOTALL)


def test_pasting_a_hand_that_is_already_held_opens_that_hand():
    app = pasted(SIDE_POT, pasted(BUBBLE, pasted(SIDE_POT)))
    assert ">−$50.00<" in shown(app)
    assert ">+3,000<" in shown(pasted(BUBBLE, app))


@pytest.mark.parametrize(
    "text", [SIDE_POT.replace("Rake $3", "Rake $2"), SIDE_POT.replace("Cat: checks", "Cat: dances")]
)
def test_pasting_a_hand_that_is_skipped_shows_no_other_in_its_place(text):
    app = pasted(text, pasted(BUBBLE))
    assert "Result for" not in shown(app)
    assert "cannot be reviewed" in app.info[0].value
    assert "in 1 hand" in shown(enter(app, "view", "session"))


def test_ranges_stay_with_their_hand_through_next_previous_and_back():
    app = enter(pasted(f"{SIDE_POT}\n\n{THREE_BARRELS}"), "view", "hand")
    [box] = [box for box in app.text_input if box.label.startswith("Range before")]
    box.set_value("AA")
    first, address = shown(settled(app)), store_of(app).address
    assert ">−$50.00<" in first
    press(app, "Next")
    assert ">−$24.00<" in shown(app)
    assert not any(store_of(app).values[f"range{seat}"] for seat in (1, 2, 3))
    assert shown(press(app, "Previous")) == first
    pasted(BUBBLE, app)
    assert shown(gone_back(app, address)) == first


def test_payouts_and_stacks_stay_with_their_hand():
    app = enter(enter(pasted(BUBBLE), "payouts", "65, 35"), "field", "more")
    app = enter(app, "stacks", "900")
    assert "ICM" not in shown(pasted(OTHER_TOURNAMENT, app))
    assert widget(app, "hand_review-payouts").value == store_of(app).values["stacks"] == ""
    assert "Equity needed by ICM" in shown(pasted(BUBBLE, app))


def test_a_pasted_hand_survives_a_reload_without_its_names():
    app = enter(pasted(THREE_BARRELS, pasted(SESSION)), "range1", "TT+")
    assert not re.search("Ann|Bob", store_of(app).values["text"])
    again = reloaded(app)
    assert tables(again) == tables(app)
    assert "other hands that you had added are gone" in captions(again)
    assert "upload=" not in again.code[0].value
    assert "Winnings" not in shown(enter(again, "view", "session"))
    assert any("still under" in note.value for note in again.info)


def test_a_short_deck_rule_survives_a_reload():
    assert ">−$28.57<" not in shown(reloaded(pasted(NO_TRIPS_RULE)))


def test_a_reload_says_that_an_upload_is_gone():
    app = reloaded(pasted(SESSION))
    assert any("are gone" in note.value for note in app.info)
    assert not app.code
    assert "Winnings" not in shown(app)
    assert "in 300 hands" in shown(pasted(SESSION, app))


@pytest.mark.parametrize("view", ["session", "pool", "luck", "hands"])
def test_a_view_of_many_uploaded_hands_offers_no_link(view):
    app = enter(pasted(SESSION), "view", view)
    assert not app.code
    assert any("never put in a link" in note.value for note in app.markdown)


def test_a_shared_hand_has_the_estimates_that_the_senders_pool_gave():
    app = pasted(THREE_BARRELS, pasted(SESSION))
    assert tables(shared(app)) == tables(app) != tables(pasted(THREE_BARRELS))
    assert "Estimated equity" in shown(app)
    assert "Only bets that were called" in captions(app)


def test_a_seat_whose_cards_were_not_shown_is_shared_with_its_estimated_range():
    app = pasted(THREE_BARRELS.replace("#3", "#9999").replace("Ann", PLAYERS[1]), pasted(SESSION))
    enter(enter(enter(app, "seat", 1), "opponent", 0), "estimate1", True)
    charts = [each.get("vega_lite_chart")[0].proto.datasets[0].data for each in (app, shared(app))]
    assert charts[0] == charts[1]


def test_a_sites_own_chips_keep_their_name_in_a_link():
    app = shared(pasted(WORDINGS["pokernow-7-2-bounty"]))
    assert "in PokerNow chips" in shown(enter(app, "view", "session"))


def test_forgetting_leaves_no_name_anywhere_in_the_visit():
    app = open_page("hand_review").switch_page("Home.py").run()
    app.text_area[0].set_value(BUBBLE.replace("Cat", "Quillfeather"))
    press(app, "Find the odds").switch_page("pages/hand_review.py")
    assert "Quillfeather" in shown(settled(app))
    press(app, "Forget")
    assert "(generated)" in shown(app)
    assert not re.search("Quillfeather|Oddsmith Hand", repr(store_of(app).values))
    assert app.switch_page("Home.py").run().text_area[0].value == ""


@pytest.mark.parametrize(
    ("page", "query"),
    [("hand_review", {"view": view}) for view in ("hand", "pool", "shoves", "hands")]
    + [("showdowns", {"source": "histories"})],
)
def test_forgotten_hands_leave_the_servers_memory(page, query):
    app = pasted(BUBBLE + SIDE_POT, open_page(page, **query))
    hands = weakref.ref(app.session_state["poker.shelf"].hands.review)
    app = press(app, "Forget")
    gc.collect()
    assert hands() is None


def test_payouts_may_be_numbered_but_may_not_rise():
    app = enter(pasted(BUBBLE), "payouts", "1. $50 2. $30 3. $20")
    assert "3 places are paid: 50, 30 and 20." in captions(app)
    assert "more than the 20" in enter(app, "payouts", "20, 30, 50").error[0].value
    assert "ICM" not in shown(app)


def test_a_street_opens_in_equity_with_the_range_given_to_a_player_who_showed():
    app = enter(enter(pasted(BUBBLE), "range2", "JJ+,AQs"), "flop2", ["set"])
    links = {link.proto.label: link.proto.query_string for link in app.get("page_link")}
    assert dict(parse_qsl(links["Flop in Equity"]))["p1"].count("J") == 6


@pytest.mark.parametrize("earlier", ["", SIDE_POT])
def test_a_hand_with_no_hero_is_reviewed_for_the_player_who_called(earlier):
    app = pasted(BUBBLE.replace("Dealt to Cat [Ah Kh]\n", ""), earlier and pasted(earlier))
    assert "Result for Cat" in shown(app)


def test_one_set_of_filters_serves_every_view():
    app = enter(enter(pasted(SESSION), "positions", ["BB", "SB"]), "view", "session")
    assert "in 100 of 300 hands" in shown(app)
    assert "100 Hold&#x27;em hands counted" in shown(enter(app, "view", "pool"))
    assert set(listed_rows(enter(app, "view", "hands"))["Seat"]) == {"SB", "BB"}
    assert widget(enter(app, "view", "hand"), "hand_review-seat").value in (5, 6)
    assert "No hand passes" in enter(app, "since", date(2026, 2, 1)).info[-1].value
    assert "before the first day" in enter(app, "until", date(2026, 1, 1)).error[0].value
    assert "Result for" in shown(press(app, "Clear filters"))
    assert "banana" in enter(app, "cards", "banana").error[0].value


def test_the_examples_filters_do_not_stay_on_an_upload():
    assert "in 300 hands" in shown(pasted(SESSION, open_page("hand_review", pot="three_bet")))


def test_a_filter_keeps_the_open_hand_and_its_range_if_the_hand_passes():
    app = enter(pasted(THREE_BARRELS, pasted(SESSION)), "range1", "TT+")
    assert widget(enter(app, "table", "2-2"), "hand_review-range1").value == "TT+"
    assert "Result for Hero" in shown(enter(app, "table", "5-6"))
    assert store_of(app).values["range1"] is None


def test_a_statistic_lists_just_its_hands():
    app = open_page("hand_review", view="hands", stat="pfr", at="BTN", cards="22+")
    raised = listed_rows(app)
    assert set(raised["Seat"]) == {"BTN"}
    others = listed_rows(enter(app, "did", "no"))
    assert sorted(listed_rows(enter(app, "did", "any"))["Hand"]) == sorted(
        raised["Hand"] + others["Hand"]
    )
    assert not set(raised["Hand"]) & set(others["Hand"])


def test_a_hand_is_found_by_its_number():
    app = enter(pasted(SESSION), "find", "Hand #217:")
    assert "Oddsmith hand 217," in captions(app)
    assert "None of these hands" in enter(app, "find", "999").error[0].value


def test_an_opponent_can_be_set_beside_the_pool():
    app = enter(enter(pasted(SESSION), "player", "Loose_caller"), "view", "pool")
    assert "Loose_caller against the pool" in headings(app)
    assert any("They play a hand (VPIP) **more often**" in text.value for text in app.markdown)


def test_damaged_figures_in_a_link_are_reported():
    app = open_page("hand_review", text=THREE_BARRELS, learned='{"seat":2,"calls":[[1,2]]}')
    assert "cannot be used" in app.warning[0].value
    assert "Estimated equity" in shown(app)


def test_an_upload_opens_on_its_own_money_and_back_restores_the_money_of_an_address():
    app = enter(pasted(SESSION + THREE_BARRELS, pasted(BUBBLE)), "stakes", 0.5)
    assert "in 300 of 301 hands, in USD" in shown(app)
    address = store_of(app).address
    enter(
        enter(pasted(BUBBLE.replace("Hand #2:", "Hand #7777:"), app), "find", "7777"),
        "view",
        "session",
    )
    assert "in 2 hands, in tournament chips" in shown(app)
    assert "in 300 of 301 hands, in USD" in shown(gone_back(app, address))


def test_next_follows_the_order_of_the_list():
    app = enter(enter(pasted(SESSION), "view", "hands"), "order", "lost")
    first, second = listed_rows(app)["Hand"][:2]
    assert f"Oddsmith hand {second}," in captions(press(enter(app, "find", first), "Next"))
    assert "hand 2 of the" in captions(app)


def test_a_hand_in_one_players_list_opens_for_that_player():
    no_hero = BUBBLE.replace("Dealt to Cat [Ah Kh]\n", "")
    app = pasted(no_hero.replace("Hand #2", "Hand #8"), pasted(no_hero))
    assert "Result for Bob" in shown(press(enter(app, "player", "Bob"), "Previous"))

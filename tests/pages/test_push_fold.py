from urllib.parse import parse_qsl

import pytest

from engine import poker
from tests.engine.poker.reviewing.hands import (
    AFTER_A_LIMP,
    CALLED_A_SHOVE,
    FOLDED_ACES,
    KNOCKOUT,
    short_stacked,
)
from tests.support.visiting import listed_rows, open_page, press, settled, shown, widget


def enter(app, name, value, page="push_fold"):
    widget(app, f"{page}-{name}").set_value(value)
    return settled(app)


def said(app):
    return " ".join(each.value for each in (*app.caption, *app.markdown, *app.warning))


def share(solved, line):
    return f"{solved.decisions[line].share:.1%}"


def test_icm_stands_beside_chips_and_a_second_seat_is_answered_too():
    app = open_page("push_fold")
    by_icm, in_chips = (
        poker.push_fold([14, 9, 12, 5], payouts=each, folded=1) for each in ([50, 30, 20], None)
    )
    assert f"BTN pushes, by ICM</dt><dd><strong>{share(by_icm, (1,))}" in shown(app)
    assert f"BTN pushes, in chips</dt><dd><strong>{share(in_chips, (1,))}" in shown(app)
    assert "nobody limps or raises small" in said(app)
    app = enter(enter(app, "seat", "bb"), "in", ["sb", "btn"])
    assert f"BB calls BTN, by ICM</dt><dd><strong>{share(by_icm, (1, 3))}" in shown(app)
    app = enter(app, "in", ["sb", "btn"])
    assert f"BB overcalls BTN and SB, by ICM</dt><dd><strong>{share(by_icm, (1, 2, 3))}" in shown(
        app
    )


def test_stacks_in_chips_are_the_same_as_in_big_blinds():
    in_chips = open_page("push_fold", stacks="6000, 6000", blind="600", seat="sb", hand="Kh2d")
    assert "58.3%" in shown(in_chips)
    assert shown(in_chips) == shown(open_page("push_fold", stacks="10 10", seat="sb", hand="K2o"))


def test_changing_the_number_of_players_keeps_the_blinds_and_the_seat():
    app = enter(
        open_page("push_fold", stacks="9, 12, 5", bounties="1, 2, 3", payouts="9"), "players", 4
    )
    assert widget(app, "push_fold-stacks").value == "9, 9, 12, 5"
    assert widget(app, "push_fold-bounties").value == "1, 1, 2, 3"
    assert "BTN pushes" in shown(app)
    app = enter(enter(app, "players", 2), "players", 3)
    assert widget(app, "push_fold-stacks").value == "9, 12, 5"
    assert widget(app, "push_fold-bounties").value == "1, 2, 3"
    assert widget(enter(app, "stacks", "7bb"), "push_fold-stacks").value == "7, 7, 7"


def test_a_fixed_range_counts_in_every_decision_that_it_bears_on():
    app = open_page(
        "push_fold", stacks="10, 10, 10", seat="bb", range_sb="QQ+", range_btn_sb_bb="random"
    )
    assert "BB calls SB, in chips</dt><dd><strong>0.9%" in shown(app)
    assert "You have fixed the range" in said(app)
    app = enter(app, "seat", "btn")
    solved = poker.push_fold([10] * 3, fixed={(1,): "QQ+", (0, 1, 2): "random"})
    assert share(poker.push_fold([10] * 3), (0,)) != share(solved, (0,)) in shown(app)
    assert "range with which BB overcalls BTN and SB" in said(app)
    app = enter(app, "seat", "bb")
    assert "0.9%" in shown(app)
    assert "37.4%" in shown(press(app, "Clear every fixed range"))


def test_a_large_field_is_labelled():
    app = open_page(
        "push_fold", stacks="10, 10", seat="sb", payouts="1-9: 10", left="12", mean="14"
    )
    assert "taken as equal" in shown(app)
    assert "12 players are left, with 10 at other tables" in said(app)


def test_the_range_opens_in_equity_against_the_calling_range():
    links = open_page("push_fold", stacks="10, 10", seat="sb").get("page_link")
    [link] = (link for link in links if link.proto.page == "equity")
    query, solved = dict(parse_qsl(link.proto.query_string)), poker.push_fold([10, 10])
    assert (query["p1"], query["p2"]) == tuple(
        str(each.range) for each in solved.decisions.values()
    )


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"stacks": "10, ten"}, "not an amount"),
        ({"stacks": "5, 5, 5", "hand": "AK"}, "more than one hand"),
        ({"stacks": "5, 5, 5", "payouts": "9, 1", "left": "30"}, "average stack"),
        ({"stacks": "5, 5, 5", "range_btn": "AKx"}, "AKx"),
        ({"stacks": "5, 5, 5, 5", "seat": "bb", "in": "co,btn,sb"}, "At most 3 players"),
        ({"stacks": "5, 5, 5", "blind": "0"}, "Big blind"),
        ({"stacks": "3000, 1500"}, "set the big blind"),
        ({"stacks": "10, 8", "blind": "600"}, "set the big blind"),
        ({"stacks": "5, 5", "bounties": "2"}, "starting stack"),
        ({"stacks": "5, 5", "bounties": "2", "payouts": "65, 35"}, "prize pool"),
    ],
)
def test_bad_input_is_explained(query, message):
    [error] = open_page("push_fold", **query).error
    assert message in error.value


def reviewed(*texts):
    app = open_page("hand_review")
    return added(app, *texts)


def added(app, *texts):
    widget(app, "hand_review-pasted").set_value("".join(texts))
    return press(app, "Read")


def test_a_graded_hand_opens_its_spot_with_the_same_gain():
    app = enter(reviewed(CALLED_A_SHOVE), "payouts", "50, 30, 20", "hand_review")
    assert "against folding, in chips" in shown(app)
    assert "until you say how many players were left" in said(app)
    app = enter(app, "field", "table", "hand_review")
    solved = poker.push_fold([8, 15, 12, 10], payouts=[50, 30, 20])
    gain = f"−{-solved.decisions[0, 3].gains['K9o']:.2f}"
    assert f"Calling K9o</dt><dd><strong>{gain}</strong>against folding, in prizes" in shown(app)
    assert "against the solved range" in shown(app)
    [link] = [each for each in app.get("page_link") if each.proto.page == "push_fold"]
    spot = open_page("push_fold", **dict(parse_qsl(link.proto.query_string)))
    assert f"K9o, by ICM</dt><dd><strong>{gain}" in shown(spot)


def test_a_link_from_before_the_players_left_were_asked_for_keeps_its_prizes():
    for stacks, left in (("", "The 4 players at this table"), ("900, 700", "6 players are left")):
        app = open_page(
            "hand_review", text=CALLED_A_SHOVE, payouts="50, 30, 20", stacks=stacks, v="1"
        )
        assert "Equity needed by ICM" in shown(app)
        assert left in said(app)


def test_a_tournaments_payouts_reach_its_other_hands_and_no_other_tournament():
    app = enter(reviewed(CALLED_A_SHOVE), "payouts", "50, 30, 20", "hand_review")
    app = added(enter(app, "field", "table", "hand_review"), FOLDED_ACES)
    assert "against pushing, in prizes" in shown(app)
    other = FOLDED_ACES.replace("#55", "#56").replace("Hand #8", "Hand #18")
    assert "against pushing, in chips" in shown(added(app, other))


def test_a_table_with_fewer_chips_than_another_is_never_the_final_one():
    moves = [("Ann", 0), ("Bob", 0), ("Cat", 0)]
    later = short_stacked(moves, (9000,) * 4, "Cat [7h 2d]", number=20)
    app = enter(added(reviewed(later), CALLED_A_SHOVE), "payouts", "50, 30, 20", "hand_review")
    app = enter(app, "view", "shoves", "hand_review")
    assert "none of these decisions was at the final table" in said(app)
    app = enter(enter(app, "view", "hand", "hand_review"), "field", "table", "hand_review")
    assert "So it was not the only one" in app.error[0].value.replace("\\", "")
    assert "in prizes" not in shown(app)


def test_a_session_lists_the_costliest_first_and_says_what_did_not_fit():
    app = enter(
        reviewed(CALLED_A_SHOVE, FOLDED_ACES, AFTER_A_LIMP), "view", "shoves", "hand_review"
    )
    rows = listed_rows(app)
    assert (rows["Cards"], "Cost, prizes" in rows) == (["AA", "K9o"], False)
    assert "Another player had limped" in shown(app)
    app = enter(enter(app, "payouts", "50, 30, 20", "hand_review"), "final", True, "hand_review")
    assert "with 2 graded by ICM" in shown(app)


def test_a_knockout_says_what_it_needs_and_then_counts_the_bounty():
    app = reviewed(KNOCKOUT)
    assert "These prices are in chips and leave out bounties" in said(app).replace("\\", "")
    assert "has no grade" in said(app)
    app = enter(app, "start", 1000.0, "hand_review")
    assert "Equity needed with bounties</dt><dd><strong>36.8%" in shown(app)
    assert "Bounties are counted" in said(app)
    # The spot keeps the bounties as money, so payouts can be added to it.
    [link] = [each for each in app.get("page_link") if each.proto.page == "push_fold"]
    spot = open_page("push_fold", **dict(parse_qsl(link.proto.query_string)))
    assert share(poker.push_fold([8, 15, 12, 10], bounties=[2.5]), (0, 3)) in shown(spot)
    spot = enter(enter(spot, "payouts", "50, 30, 20"), "pool", 30.0)
    by_icm = poker.push_fold([8, 15, 12, 10], payouts=[15, 9, 6], bounties=[5], progressive=True)
    assert f"by ICM</dt><dd><strong>{share(by_icm, (0, 3))}" in shown(spot)

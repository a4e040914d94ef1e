"""Whether three of a kind beats a straight in short deck."""

import pytest

from engine import InputError, poker
from engine.poker.reviewing import writing
from engine.poker.reviewing.hand_study import study

from .hands import NO_TRIPS_RULE, TRIPS_WIN
from .test_money import only

STRAIGHT_WINS = (
    TRIPS_WIN.replace("1000000001", "1000000003")
    .replace("Collects: 200. Wins: 100", "Collects: 0. Loses: 100")
    .replace("Td]. Bets: 100. Collects: 0. Loses", "Td]. Bets: 100. Collects: 200. Wins")
)
# Of the 28 rivers, ten fill the set up: three each of the kings, eights and sevens, and a nine.
AS_UNDERDOG, AS_FAVOURITE = pytest.approx(200 * 10 / 28 - 100), pytest.approx(100)


def rules(text, **options):
    hands = poker.review(text, **options).hands
    return [(hand.game, hand.trips_rule_from, hand.expected_net["Ann"]) for hand in hands]


def test_a_showdown_reveals_either_rule():
    assert rules(TRIPS_WIN) == [("short_deck_trips", "showdown", AS_FAVOURITE)]
    assert rules(STRAIGHT_WINS) == [("short_deck", "showdown", AS_UNDERDOG)]
    raked = TRIPS_WIN.replace("Rake 0", "Rake 9").replace("Collects: 200", "Collects: 191")
    assert only(raked).game == "short_deck_trips"


def test_with_nothing_to_go_by_a_straight_is_assumed_to_win():
    hand = only(writing.anonymous(only(NO_TRIPS_RULE), 0))
    assert (hand.game, hand.trips_rule_from) == ("short_deck", "assumed")
    assert hand.expected_net["SB"] == AS_UNDERDOG


def test_a_site_that_publishes_its_rule_is_taken_at_its_word():
    assert rules(NO_TRIPS_RULE) == [("short_deck_trips", "published", AS_FAVOURITE)]


def test_one_showdown_sets_the_rule_for_its_site_in_any_order_of_uploads():
    learned = ("short_deck", "site", AS_UNDERDOG)
    assert rules(NO_TRIPS_RULE + STRAIGHT_WINS)[0] == learned
    assert rules(STRAIGHT_WINS, earlier=poker.review(NO_TRIPS_RULE))[0] == learned
    assert rules(NO_TRIPS_RULE, earlier=poker.review(STRAIGHT_WINS))[1] == learned


def test_another_sites_showdown_does_not():
    elsewhere = writing.anonymous(only(STRAIGHT_WINS), 0)
    ours, theirs = poker.review({"a": NO_TRIPS_RULE, "b": elsewhere}).hands
    assert (ours.game, theirs.game) == ("short_deck_trips", "short_deck")


@pytest.mark.parametrize(
    ("day", "game"), [(15, "short_deck_trips"), (17, "short_deck_trips"), (19, "short_deck")]
)
def test_a_site_may_change_its_rule(day, game):
    changed, silent = (
        STRAIGHT_WINS.replace("2/16", "2/18"),
        NO_TRIPS_RULE.replace("2/16", f"2/{day}"),
    )
    assert rules(silent + changed + TRIPS_WIN)[0][0] == game


def test_the_given_rule_holds_unless_the_hand_itself_was_paid_by_the_other():
    assert rules(NO_TRIPS_RULE, trips_beat_straight=True) == [
        ("short_deck_trips", "given", AS_FAVOURITE)
    ]
    assert rules(NO_TRIPS_RULE + TRIPS_WIN, trips_beat_straight=False) == [
        ("short_deck", "given", AS_UNDERDOG),
        ("short_deck_trips", "showdown", AS_FAVOURITE),
    ]
    with pytest.raises(InputError, match="True, False or None"):
        poker.review(TRIPS_WIN, trips_beat_straight="yes")


def test_the_chart_follows_the_rule():
    assert study(only(TRIPS_WIN), 0).streets[2].equity.equities == (1, 0)


def test_a_hand_that_states_no_payouts_reveals_nothing_and_is_paid_by_the_rule():
    text = (
        "variant = 'NS'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [50, 50]\n"
        "actions = ['d dh p1 9s9c', 'd dh p2 JhTd', 'p2 cbr 50', 'p1 cc', "
        "'d db 9h8d7s', 'd db Kc', 'd db Ad']"
    )
    assert (only(text).net["p1"], only(text).trips_rule_from) == (-50, "assumed")
    [hand] = poker.review(text, trips_beat_straight=True).hands
    share = poker.equity(["9s9c", "JhTd"], game="short_deck_trips").equities[0]
    assert (hand.net["p1"], hand.expected_net["p1"]) == (50, pytest.approx(100 * share - 50))

"""Lines that could be taken for a board, for the stakes or for another hand."""

import re

import pytest

from engine import poker
from engine.poker.reviewing import hand_study, writing

from .hands import DOUBLE_BOARD, SIDE_POT, THREE_BARRELS, WORDINGS
from .test_money import money_in, only

FORUM_HAND = """Some Room, $0.50/$1 No Limit Hold'em Cash, 3 Players
BTN: $100 (100 bb)
Hero (BB): $100 (100 bb)

Preflop: Hero is BB with Ah Kd
BTN raises to $3, SB folds, Hero folds
"""


@pytest.mark.parametrize("name", ["River Rat", "Turn", "flop king"])
def test_an_observer_who_is_named_for_a_street_deals_nothing(name):
    chatty = SIDE_POT.replace("*** TURN", f'{name} [observer] said, "gl"\n*** TURN')
    assert money_in(only(chatty)) == money_in(only(SIDE_POT))


@pytest.mark.parametrize(
    ("old", "new"),
    [(r"\*\*\* SECOND [FTR].*\n", ""), (r"\* SECOND", "* 2nd"), (r"\n\*+ SECOND [FTR]\w+ \*+", "")],
)
def test_a_second_board_under_unknown_headings_is_taken_from_the_summary(old, new):
    assert only(re.sub(old, new, DOUBLE_BOARD)).expected_net == only(DOUBLE_BOARD).expected_net


def test_a_range_on_a_double_board_holds_no_card_of_either():
    streets = hand_study.narrowed(hand := only(DOUBLE_BOARD), *seats(hand), hand_study.Read())
    assert [street.kept.combos for street in streets] == [44 * 43 / 2, 42 * 41 / 2, 40 * 39 / 2]


def seats(hand):
    hero = hand.players.index("Hero")
    return hero, 1 - hero


def test_a_bomb_pot_counts_in_big_blinds_of_the_stakes():
    hand = only(WORDINGS["clubgg-double-board"])
    assert hand.payouts.won[seats(hand)[0]] == 6 * hand.big_blind  # $12 at $1/$2
    assert only(writing.anonymous(hand, 0)).big_blind == hand.big_blind


def test_a_tables_name_makes_no_tournament_and_a_buy_in_does():
    assert only(THREE_BARRELS.replace("'Elm'", "'Tourney Boys'")).unit == "USD"
    no_level = re.sub("Trny:.*\n", "", WORDINGS["party-sng-as-dollars"])
    assert only(no_level).unit == "tournament chips"


@pytest.mark.parametrize("texts", [(SIDE_POT, FORUM_HAND), (FORUM_HAND, SIDE_POT)])
def test_a_hand_from_a_forum_is_reported(texts):
    review = poker.review("\n\n".join(texts))
    assert (len(review.hands), dict(review.reasons)) == (1, {"a hand in no known format": 1})

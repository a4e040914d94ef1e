"""A hand holds all that statistics and filters need, so that nothing has to be read twice."""

import json
import pickle
from collections import Counter

import pytest

from engine import InputError, poker
from engine.poker.histories import ONE, Act
from tests.support import corpus

from ..reviewing.hands import SIDE_POT
from .test_histories import PARTY


def postflop(hand):
    """(statistic, seat, whether they did it) for each chance to c-bet, or to fold to one bet."""
    raisers = [move.player for move in hand.moves if not move.street and move.act is Act.RAISE]
    for street, name in enumerate(("flop", "turn", "river"), start=1):
        bets = 0
        for move in (move for move in hand.moves if move.street == street):
            if street == 1 and not bets and [move.player] == raisers[-1:]:
                yield "cbet_flop", move.player, move.act is Act.RAISE
            if bets == 1:
                yield f"fold_to_bet_{name}", move.player, move.act is Act.FOLD
            bets += move.act is Act.RAISE


@pytest.mark.thorough
def test_postflop_statistics_match_a_separate_parser():
    folder, did, chances = corpus("ggpoker_cash"), Counter(), Counter()
    known = json.loads((folder.parents[1] / "reference" / "tracker_stats.json").read_bytes())
    for hand in poker.read_histories((folder / "hands.zip").read_bytes()).hands:
        for stat, seat, taken in postflop(hand):
            key = "hero" if seat == hand.seat_of() else "pool", stat
            did[key], chances[key] = did[key] + taken, chances[key] + 1
    assert len(chances) == 8
    for who, stat in chances:
        assert [did[who, stat], chances[who, stat]] == known[who][stat], (who, stat)


def test_both_views_give_the_same_hand_with_every_move_and_amount():
    [hand] = poker.read_histories(SIDE_POT).hands
    assert (hand,) == poker.review(SIDE_POT).hands == (pickle.loads(pickle.dumps(hand)),)
    assert (hand.game, hand.unit, hand.big_blind, hand.stacks[0]) == (
        "holdem",
        "USD",
        2 * ONE,
        20 * ONE,
    )
    put_in = [sum(m.amount for m in hand.moves if m.player == seat) / ONE for seat in (0, 1)]
    assert put_in == [20, 50]
    assert (hand.seat_of("Cat"), hand.seat_of("Nobody"), len(hand.board)) == (2, None, 5)


def test_a_hand_whose_money_cannot_be_followed_keeps_its_moves_and_gives_no_result():
    [hand] = poker.read_histories(SIDE_POT.replace("Ann ($20", "Ann ($19")).hands
    assert hand.fault == "a bet does not fit the player's stack"
    assert (hand.moves, hand.vpip) == (poker.review(SIDE_POT).hands[0].moves, {"Ann", "Bob"})
    for figure in ("net", "pot", "fees", "expected_net"):
        with pytest.raises(InputError, match="does not fit the player's stack"):
            getattr(hand, figure)


def test_bets_under_a_heading_that_cannot_be_read_are_not_taken_for_the_first_round():
    [hand] = poker.read_histories(SIDE_POT.replace("*** FLOP ***", "*** FLIP ***")).hands
    assert (hand.pfr, hand.moves[-1].street) == (set(), 1)


def test_a_player_who_folds_in_advance_never_faces_the_raise():
    text = PARTY.format(stack=5).replace("three raises", "two forward folds\nthree raises")
    histories = poker.read_histories(text)
    assert [histories.sample("two", stat).chances for stat in ("vpip", "three_bet")] == [1, 0]

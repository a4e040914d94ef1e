import json

import pytest

from engine import poker
from engine.poker.histories import ONE, Tournament
from engine.poker.reviewing import (
    Standing,
    anonymous,
    blinds_in,
    calls_faced,
    grades,
    in_prizes,
    needed_with_bounties,
    shove_of,
    shoves_in,
    surveys,
)
from engine.poker.tournaments import solve
from tests.support import corpus

from .hands import (
    AFTER_A_LIMP,
    BUBBLE,
    CALLED_A_SHOVE,
    FOLDED_ACES,
    KNOCKOUT,
    SIDE_POT,
    short_stacked,
)
from .test_money import only

IN_CHIPS = Standing()
DEEP = (6000, 5000, 7000, 1000)


def decision(text):
    hand = only(text)
    return shove_of(hand, hand.seat_of())


def graded(text, standing=IN_CHIPS):
    shove = decision(text)
    return shove.graded(solve(shove.table(standing)))


def test_a_call_is_graded_by_its_equity_against_the_solved_shove():
    shoved = poker.push_fold([8, 15, 12, 10]).decisions[0,].range
    equity = poker.equity(["Kh9d", shoved]).equities[0]
    grade = graded(CALLED_A_SHOVE)
    # The grade also knows that two folds make a shove with big cards a little more likely.
    assert (grade.as_played, grade.otherwise) == pytest.approx((16.5 * equity - 8, -1), abs=0.03)
    assert grade.cost == pytest.approx(grade.otherwise - grade.as_played)
    review = poker.review(CALLED_A_SHOVE)
    [bet] = poker.calls(review, review.hands[0])
    assert (bet.equity, bet.interval) == (pytest.approx(equity), None)


def test_a_fold_costs_what_the_push_would_have_gained():
    gains = poker.push_fold([8, 15, 12, 10], folded=2).decisions[2,].gains
    grade = graded(FOLDED_ACES)
    assert (grade.as_played, grade.cost) == pytest.approx((-0.5, gains["AA"]))


def test_a_grade_is_in_chips_until_the_payouts_and_the_players_left_are_both_known():
    assert not graded(CALLED_A_SHOVE, Standing(payouts=(50, 30, 20))).in_prizes
    grade = graded(CALLED_A_SHOVE, Standing(payouts=(50, 30, 20), players_left=4))
    assert grade.otherwise == pytest.approx(
        poker.icm([950, 1500, 1150, 900], [50, 30, 20]).values[3]
    )
    larger = Standing(payouts=(50, 30, 20), players_left=30, mean_stack=2000)
    after = poker.icm([950, 1500, 1150, 900], [50, 30, 20], players_left=30, mean_stack=2000)
    assert graded(CALLED_A_SHOVE, larger).otherwise == pytest.approx(after.values[3])


@pytest.mark.parametrize(
    ("text", "why_not"),
    [
        (AFTER_A_LIMP, "another player had limped"),
        (
            short_stacked([("Ann", 200), ("Bob", 0), ("Cat", 0), ("Dan", 0)]),
            "another player had raised without going all in",
        ),
        (
            short_stacked([("Ann", 6000), ("Bob", 0), ("Cat", 0), ("Dan", 0)], DEEP),
            "another player had gone all in for more than 20 big blinds",
        ),
        (
            short_stacked([("Ann", 800), ("Bob", 1500), ("Cat", 1200), ("Dan", 0)]),
            "3 other players were already all in",
        ),
        (
            short_stacked([("Ann", 0), ("Bob", 0), ("Cat", 250), ("Dan", 0)], dealt="Cat [Ah Ad]"),
            "the player raised small",
        ),
        (
            short_stacked(
                [("Ann", 150), ("Bob", 150), ("Cat", 0), ("Dan", 0)],
                (150, 2000, 3000, 3000),
                "Bob [7h 6h]",
            ),
            "the player called, and could still have had to fold to a deeper stack",
        ),
        (short_stacked([("Ann", 150), ("Bob", 0), ("Cat", 0), ("Dan", 150)], (150, *DEEP[1:])), ""),
        (short_stacked([("Ann", 790), ("Bob", 0), ("Cat", 0), ("Dan", 0)]), ""),
    ],
)
def test_why_a_decision_does_not_fit(text, why_not):
    assert decision(text).why_not == why_not


def test_cash_games_deep_stacks_and_walks_have_no_such_decision():
    walk = short_stacked([("Ann", 0), ("Bob", 0), ("Cat", 0)])
    limit = CALLED_A_SHOVE.replace("No Limit", "Limit")
    assert [decision(text) for text in (SIDE_POT, BUBBLE, walk, limit)] == [None] * 4


def test_a_deep_stack_has_no_grade_but_prices_a_short_shove():
    moves = [("Ann", 800), ("Bob", 0), ("Cat", 0), ("Dan", 0)]
    review = poker.review(short_stacked(moves, (800, 5000, 6000, 7000), "Bob [Ah Jh]"))
    [hand] = review.hands
    assert "more than 20" in shove_of(hand, 1).why_not
    shoved = poker.push_fold([8, 50, 60, 70]).decisions[0,].range
    assert poker.calls(review, hand)[0].equity == poker.equity([shoved, "AhJh"]).equities[1]


def test_a_big_blind_ante_is_told_from_everybodys():
    text = FOLDED_ACES.replace("Cat: posts small", "Dan: posts the ante 100\nCat: posts small")
    hand = only(text.replace("collected 100", "collected 200").replace("pot 100", "pot 200"))
    assert blinds_in(hand) == (100, 50, 0, 100)


@pytest.mark.parametrize(
    ("text", "tournament"),
    [
        (CALLED_A_SHOVE, Tournament("55")),
        (KNOCKOUT, Tournament("55", True, True, 10, (5,) * 4)),
        (
            CALLED_A_SHOVE.replace("$9+$1", "$8+$2.50+$1"),
            Tournament("55", True, False, 10.5, (2.5,) * 4),
        ),
        (CALLED_A_SHOVE.replace("$9+$1 USD", "Bounty Hunters $10"), Tournament("55", True, True)),
    ],
)
def test_bounties_are_read_and_survive_sharing(text, tournament):
    hand = only(text)
    assert hand.tournament == tournament
    assert only(anonymous(hand, 3)).tournament == tournament._replace(id="1")


def test_a_winamax_bounty_is_no_part_of_the_stack():
    [file] = corpus("histories/winamax").glob("*bounty*")
    hand = only(file.read_bytes())
    assert [stack / ONE for stack in hand.stacks] == [147894, 18694, 31472, 177705, 45031, 77283]
    assert hand.tournament == Tournament("548967895", True, True, 18, (29.25, 9, 9, 45, 17.43, 27))


def test_bounties_in_an_open_hand_history():
    players = [
        {"id": n, "seat": n + 1, "name": name, "starting_stack": 900, "player_bounty": bounty}
        for n, (name, bounty) in enumerate((("Ann", 5), ("Bob", 7.5)))
    ]
    acts = ((0, "Post SB", 50), (1, "Post BB", 100), (0, "Fold", 0))
    actions = [{"player_id": who, "action": act, "amount": size} for who, act, size in acts]
    about = {"tournament_number": 9, "buyin_amount": 5, "bounty_fee_amount": 5}
    hand = {
        **{"spec_version": "1.4.6", "game_number": "1", "game_type": "Holdem", "dealer_seat": 1},
        **{"tournament": True, "tournament_info": about, "players": players},
        "rounds": [{"street": "Preflop", "actions": actions}],
    }
    [read] = poker.read_histories(json.dumps({"ohh": hand})).hands
    assert read.tournament == Tournament("9", True, True, 10, (5, 7.5))


def test_a_bounty_counts_in_the_price_of_a_call():
    hand = only(KNOCKOUT)
    [call] = calls_faced(hand, 3)
    assert "starting stack" in IN_CHIPS.lacks(hand)
    review = poker.review(KNOCKOUT)
    assert poker.calls(review, review.hands[0])[0].equity is None
    # A $10 buy-in gave 1,000 chips, so the $2.50 that a knockout pays is worth 250.
    standing = Standing(starting_stack=1000)
    assert in_prizes(hand, call, standing.prizes(hand)).needed == pytest.approx(700 / 1900)
    solved = poker.push_fold([8, 15, 12, 10], bounties=[2.5])
    grade = graded(KNOCKOUT, standing)
    assert grade.as_played - grade.otherwise == pytest.approx(solved.decisions[0, 3].gains["K9o"])
    assert graded(KNOCKOUT, Standing(bounties=(0,))) == graded(CALLED_A_SHOVE)


def test_a_bounty_counts_when_a_deeper_player_has_called_too():
    moves = [("Ann", 800), ("Bob", 0), ("Cat", 800), ("Dan", 800)]
    hand = only(short_stacked(moves, (800, 9000, 9000, 9000)))
    [call] = calls_faced(hand, 3)
    assert (call.all_in, call.covered) == (False, (0,))
    standing = Standing(bounties=(5,), progressive=True, starting_stack=1000, buy_in=10)
    assert needed_with_bounties(hand, call, standing.prizes(hand)) == pytest.approx(700 / 2650)


def test_payouts_in_per_cent_are_not_set_beside_bounties_in_money():
    standing = Standing(payouts=(50, 30, 20), in_per_cent=True, players_left=4)
    assert "prize pool" in standing.lacks(only(KNOCKOUT))
    assert not standing.lacks(only(CALLED_A_SHOVE))


@pytest.mark.parametrize(
    ("folder", "name", "number", "is_knockout"),
    [
        ("more_histories/ignition", "*Knockout*", "13557351", True),
        ("histories/partypoker", "*tourney.stt.usd*", "128487129", False),
        ("histories/ipoker", "*Twister*", "825200070", False),
        ("histories/ipoker", "*new.tourno*", "16727068", False),
    ],
)
def test_a_real_tournament_is_known_by_its_number(folder, name, number, is_knockout):
    [file] = corpus(folder).glob(name)
    [((_, found), survey)] = surveys(poker.review(file.read_bytes()).hands).items()
    assert (found, survey.is_knockout) == (number, is_knockout)


def test_real_decisions_fit_or_say_why_not():
    files = corpus("more_histories/ignition").glob("*MTT*")
    hands = poker.review({file.name: file.read_bytes() for file in files}).hands
    found = shoves_in(enumerate(hands), None).found.values()
    fitting = [each for each in found if not each.why_not]
    assert len(found) > len(fitting) > 80
    assert not any("usual way" in each.why_not for each in found)
    late = [each for each in fitting if len(each.hand.players) - each.line[0] <= 3]
    costs = dict(grades([(each, each.table(IN_CHIPS)) for each in late]))
    assert sorted(costs) == list(range(len(late)))
    assert 0 < max(grade.cost for grade in costs.values()) < 3

"""Calls, prizes, sessions and luck."""

import random
import statistics
from functools import cache
from itertools import combinations, product
from math import prod

import pokerkit
import pytest

from engine import InputError, poker
from engine.poker.basics.cards import DECK
from engine.poker.histories.amounts import ONE
from engine.poker.reviewing import sessions, writing
from engine.poker.reviewing.decisions import calls_faced, in_prizes
from engine.poker.reviewing.example_session import generated_session
from engine.poker.reviewing.hand_study import Read, study
from engine.poker.reviewing.luck import luck
from engine.poker.reviewing.standings import Standing
from engine.poker.tournaments import read_amounts

from .hands import BUBBLE, SIDE_POT, TEN_ALL_IN, TEN_PAIRS, THREE_BARRELS, WALK
from .test_money import SITES, only, reviews


def test_a_call_into_side_pots_in_hindsight_and_against_a_narrowed_range():
    hand = only(SIDE_POT)
    reads = [Read("99", holds_on=("flop",)), Read(), Read("AA,KK,76s", (("overpair",),))]
    limp, call = study(hand, 1, reads).calls
    assert (limp.call.closes, call.call.closes, call.call.all_in) == (False, True, True)
    assert (call.call.price / ONE, call.call.needed) == (48, 0.4)
    before_rake = (hand.expected_net["Bob"] + 50) * 120 / 117
    assert call.call.value(call.hindsight.equity) == pytest.approx(before_rake - 48)
    main = poker.equity(["JhTh", "99", "KK+"], "9h8h2c").equities[0]
    side = poker.equity(["JhTh", "KK+"], "9h8h2c").equities[0]
    assert call.by_range.equity == pytest.approx((main + side) / 2)


def test_a_short_call_can_win_only_what_it_covers_and_does_not_close_the_action():
    _, call = calls_faced(only(SIDE_POT), 0)
    assert (call.price / ONE, call.winnable / ONE, call.closes) == (18, 42, False)


def test_an_unknown_hand_is_its_range_and_an_empty_range_is_refused():
    hand = only(BUBBLE.replace("shows [Qs Qd]", "mucks hand"))
    streets = study(hand, 2, [Read(), Read("JJ+,AQs", (("overpair",),)), Read()]).streets
    assert streets[0].equity.equities == poker.equity(["JJ+,AQs", "AhKh"]).equities
    assert streets[2].equity.equities == poker.equity(["QQ+", "AhKh"], "2c7dJs3s").equities
    with pytest.raises(InputError, match="left on the flop") as refusal:
        study(hand, 2, [Read(), Read("AQs", (("set",),)), Read()])
    assert refusal.value.field == "range 2"


def verdicts(read):
    """The streets on which Bob's calls have an equity, and those that the chart has."""
    found = study(only(THREE_BARRELS), 1, [read, Read()])
    assert [each.call.needed for each in found.calls] == pytest.approx([1 / 3, 1 / 4, 1 / 4, 1 / 3])
    assert all(bool(each.by_range) != (each.without_range == (0,)) for each in found.calls)
    calls = [each.call.move.street for each in found.calls if each.by_range]
    assert calls == [place for place, street in enumerate(found.streets) if street.equity]
    return calls


@pytest.mark.parametrize(
    ("read", "streets"),
    [
        (Read(), []),
        (Read(holds_on=("flop", "turn", "river")), []),
        (Read("random"), [0]),
        (Read("TT+,AJs+"), [0]),
        (Read("TT+,AJs+", holds_on=("turn",)), [0, 2]),
        (Read("TT+,AJs+", (("overpair",),)), [0, 1]),
        (Read(keep=((), ("set",)), holds_on=("flop", "river")), [2, 3]),
    ],
)
def test_a_range_counts_only_on_the_streets_for_which_it_is_given(read, streets):
    assert verdicts(read) == streets


def test_hindsight_needs_no_range():
    [call] = study(only(BUBBLE), 2).calls
    assert call.by_range is None
    assert call.hindsight.equity == poker.equity(["AhKh", "QsQd"]).equities[0]


def test_ten_players_all_in_against_brute_force():
    hand, flop = only(TEN_ALL_IN), "2c3d4s"
    held = [cards.replace(" ", "") for cards in TEN_PAIRS]
    deck = [str(card) for card in DECK if str(card) not in flop + "".join(held)]
    boards, shares = list(combinations(deck, 2)), [0] * 10
    for rest in boards:
        ranks = [pokerkit.StandardHighHand.from_game(own, flop + "".join(rest)) for own in held]
        top = max(ranks)
        best = [seat for seat, rank in enumerate(ranks) if rank == top]
        for seat in best:
            shares[seat] += 1 / len(best) / len(boards)
    assert list(hand.expected_net.values()) == pytest.approx([100 * each - 10 for each in shares])
    found = study(hand, 7, [Read("random", holds_on=("flop",))] * 10)
    assert found.streets[1].equity.equities == pytest.approx(shares)
    assert found.calls[-1].hindsight.equity == pytest.approx(shares[7])
    assert (found.calls[-1].by_range, found.calls[-1].without_range) == (None, ())


def test_a_walk_with_no_small_blind_moves_no_chips_and_can_be_shared():
    hand = only(WALK)
    assert (hand.net, hand.pot, study(hand, 2).calls) == ({"Bob": 0}, 0, ())
    assert only(writing.anonymous(hand, 2)).net == {"BB": 0}


@pytest.mark.parametrize("site", SITES)
def test_real_hands_have_no_equity_against_a_range_that_was_not_given(site):
    hands = [hand for review in reviews(site).values() for hand in review.hands]
    for hand in random.Random(2).sample(hands, min(len(hands), 30)):
        known = hand.holdings
        found = study(hand, next((seat for seat, held in enumerate(known) if held), 0))
        assert not any(each.by_range for each in found.calls)
        for street in found.streets:
            assert bool(street.equity) == all(known[player] for player in street.players)


def test_an_all_in_call_in_prize_money():
    hand = only(BUBBLE)
    [call] = calls_faced(hand, 2)
    prizes = in_prizes(
        hand, call, Standing(payouts=(65, 35), players_left=4, other_stacks=(1000,)).prizes(hand)
    )
    fold, win = (
        poker.icm([2000, *stacks, 1000], [65, 35]).values[2]
        for stacks in ((5100, 2900), (2000, 6000))
    )
    assert (prizes.fold, prizes.win, prizes.lose) == pytest.approx((fold, win, 0))
    assert prizes.needed == pytest.approx(fold / win)
    winner_takes_all = Standing(payouts=(1,), players_left=3).prizes(hand)
    assert (
        prizes.needed > call.needed == pytest.approx(in_prizes(hand, call, winner_takes_all).needed)
    )


@cache
def generated():
    return poker.review("".join(reversed(list(generated_session(400)))) + BUBBLE)


def test_a_session_keeps_money_and_chips_apart_and_is_in_the_order_of_play():
    assert generated().units() == {"USD": 400, "tournament chips": 1}
    session, hands = sessions.session(generated(), "USD"), generated().hands[399::-1]
    nets = [hand.net.get("Hero", 0) for hand in hands]
    adjusted = [(hand.expected_net or hand.net).get("Hero", 0) for hand in hands]
    assert session.net.tolist() == nets
    assert session.adjusted.tolist() == pytest.approx(adjusted)
    assert session.rate() == pytest.approx((sum(nets) / 2, 200 * statistics.stdev(nets) / 20))
    _, lines = session.curves(False, 10)
    assert lines["showdown"][-1] + lines["no_showdown"][-1] == pytest.approx(session.total)
    assert sum(at.net for at in session.by_position()) == pytest.approx(session.total)
    assert sessions.session(poker.review(SIDE_POT), "USD").rake == 1.25


def test_the_distribution_of_luck_against_every_combination_of_results():
    session = sessions.session(generated(), "USD")
    assert luck(session.gambles, False).real == pytest.approx(
        session.total - session.adjusted_total
    )
    gambles = session.gambles[:7]
    found = luck(gambles, False)
    totals = [
        (sum(size for size, _ in results), prod(chance for _, chance in results))
        for results in product(*(zip(each.lucks, each.chances, strict=True) for each in gambles))
    ]
    slack = len(gambles) * found.step
    assert len(gambles) > 3
    assert sum(p for total, p in totals if total < found.real - slack) <= found.worse + 1e-9
    assert found.worse <= sum(p for total, p in totals if total < found.real + slack) + 1e-9
    assert found.worse + found.same + found.better == pytest.approx(1)
    assert found.deviation**2 == pytest.approx(sum(p * total**2 for total, p in totals))


@pytest.mark.parametrize(
    "text", ["50,30, 20", "500,300,200 100", "1500,900,600 300", "1.2.3 4", "1 500, 900"]
)
def test_amounts_with_some_spaces_missing_are_not_run_together(text):
    with pytest.raises(InputError):
        read_amounts(text, "payouts")


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("50 %, 30 %", (50, 30)),
        ("12,5 €; 7,5 €", (12.5, 7.5)),
        ("€50 €30", (50, 30)),
        ("1,200,000, 85,000.50", (1_200_000, 85_000.5)),
    ],
)
def test_amounts_as_people_write_them(text, amounts):
    assert read_amounts(text, "payouts") == amounts


def test_the_biggest_pots_start_with_those_that_the_player_contested():
    session, hands = sessions.session(generated(), "USD"), generated().hands[399::-1]
    folded = [
        any(
            (move.street, move.act.name, hand.players[move.player]) == (0, "FOLD", "Hero")
            for move in hand.moves
        )
        for hand in hands
    ]
    assert 0 < sum(folded) < 400
    expected = sorted(range(400), key=lambda row: (folded[row], -hands[row].pot))
    assert session.ranked("pots").tolist() == expected

"""The default price of a call: against real showdowns, and blind to the hand's own."""

import numpy as np
import pytest

from engine import InputError, poker
from engine.poker.basics import written
from engine.poker.basics.combos import cards_of
from engine.poker.estimates.bet_ranges import Fit, Spot, _shares, _traits, fitted, shipped_fits
from engine.poker.histories import ONE
from engine.poker.reviewing import anonymous, generated_session
from engine.poker.tournaments import read_payouts
from scripts import score_calls
from scripts.datasets.poker_bet_priors import bets_in
from tests.support import corpus

from .hands import BUBBLE, DOUBLE_BOARD, SIDE_POT, THREE_BARRELS
from .test_money import SITES, only, reviews

CALLED = THREE_BARRELS.partition("Bob: folds")[0] + (
    "Bob: calls $48\n*** SHOW DOWN ***\nAnn: shows [As Ad]\nBob: shows [Kh Jh]\n"
    "Ann collected $141 from pot\n*** SUMMARY ***\nTotal pot $144 | Rake $3\n"
)


def bets(text, player=None, others=""):
    review = poker.review(f"{text}\n\n{others}")
    return poker.calls(review, review.hands[0], player)


def test_each_bet_has_its_price_after_rake():
    found = bets(CALLED)
    assert [bet.street for bet in found] == ["preflop", "flop", "turn", "river"]
    assert found[-1].needed == 48 / 141
    assert found[-1].call.value(1) == 93
    assert found[0].equity is None
    assert all(bet.interval[0] < bet.equity < bet.interval[1] for bet in found[1:])
    assert found[-1].estimate.method.kind == "estimate"


def test_the_equity_is_that_against_the_estimated_range():
    river = bets(CALLED)[-1]
    again = poker.equity(["KhJh", str(river.estimate.range)], "Js7d2c3s9d")
    assert river.equity == pytest.approx(again.equities[0])
    assert river.equity < poker.equity(["KhJh", "random"], "Js7d2c3s9d").equities[0] - 0.2


def test_the_cards_shown_in_the_hand_make_no_difference():
    others = "".join(generated_session(150))
    bluff = CALLED.replace("As Ad", "5c 4c").replace("Ann collected", "Bob collected")
    texts = CALLED, bluff, CALLED.replace("Ann: shows [As Ad]\n", "")
    figures = {tuple((b.equity, b.interval) for b in bets(text, None, others)) for text in texts}
    assert len(figures) == 1
    assert bets(CALLED, None, others)[-1].estimate.own > 0


def test_a_pool_that_shows_bluffs_raises_the_equity_and_one_that_shows_sets_lowers_it():
    def with_pool(cards):
        hand = CALLED.replace("As Ad", cards).replace("Dealt to Bob [Kh Jh]\n", "")
        others = "\n\n".join(hand.replace("#3", f"#{number}") for number in range(10, 70))
        return bets(THREE_BARRELS, None, others)[-1].equity

    alone = bets(THREE_BARRELS)[-1].equity
    assert with_pool("7s 7c") + 0.1 < alone < with_pool("5c 4c") - 0.1


def test_the_rake_on_a_call_that_was_not_made_follows_the_cap_in_like_pots():
    small = THREE_BARRELS.replace("$48 from", "$45.60 from").replace("Rake $0", "Rake $2.40")
    assert bets(small)[-1].call.rake / ONE == pytest.approx(7.2)
    capped = "\n\n".join(CALLED.replace("#3", f"#{number}") for number in range(10, 20))
    assert bets(small, None, capped)[-1].call.rake / ONE == pytest.approx(3)


def test_the_rake_is_never_taken_from_far_smaller_pots_or_above_what_the_hand_paid():
    steep = THREE_BARRELS.replace("$48 from", "$36 from").replace("Rake $0", "Rake $12")
    others = "\n\n".join(steep.replace("#3", f"#{number}") for number in range(10, 20))
    assert [bet.call.rake / ONE for bet in bets(CALLED, None, others)] == [0.25, 3, 3, 3]


def test_a_limp_behind_a_short_all_in_costs_only_what_is_matched():
    text = """PokerStars Hand #5: Hold'em No Limit ($1/$2 USD)
Seat 1: Ann ($50 in chips)
Seat 2: Bob ($50 in chips)
Seat 3: Cat ($0.25 in chips)
Bob: posts small blind $1
Cat: posts big blind $0.25 and is all-in
*** HOLE CARDS ***
Ann: calls $2
Bob: folds
Uncalled bet ($1) returned to Ann
*** FLOP *** [2c 7d Js]
*** TURN *** [2c 7d Js] [3s]
*** RIVER *** [2c 7d Js 3s] [Kd]
Ann collected $2.25 from pot
Total pot $2.25 | Rake $0"""
    [limp] = bets(text, "Ann")
    assert (limp.call.price / ONE, limp.needed) == (1, 1 / 2.25)


def test_a_close_call_is_said_to_be_close():
    def river(cards):
        return bets(THREE_BARRELS.replace("Kh Jh", cards))[-1]

    assert river("9h 8h").is_close
    assert not river("7h 7s").is_close
    assert not river("5h 4h").is_close


@pytest.mark.parametrize(
    ("text", "player", "why"),
    [
        (SIDE_POT, "Bob", "more than two"),
        (BUBBLE, "Cat", "before the flop"),
        (THREE_BARRELS.replace("No Limit", "Limit"), None, "no-limit"),
        (DOUBLE_BOARD, None, "single board"),
        (
            BUBBLE.replace("Hold'em", "6+ Hold'em").replace("2c", "6c").replace("3s", "8s"),
            None,
            "Hold'em",
        ),
        (THREE_BARRELS.replace("Dealt to Bob [Kh Jh]\n", ""), "Bob", "not known"),
    ],
)
def test_there_is_no_equity_where_the_model_was_not_tested(text, player, why):
    last = bets(text, player)[-1]
    assert (last.equity, last.interval, last.is_close) == (None, None, False)
    assert why in last.why_no_estimate


def test_bad_arguments_are_refused():
    with pytest.raises(InputError, match="Name one of Ann, Bob"):
        bets(CALLED, "Cat")
    with pytest.raises(InputError, match="hand must be"):
        poker.calls(poker.review(CALLED), "3")


def test_a_fit_recovers_the_pulls_that_dealt_its_bets():
    rng, truth, shown = np.random.default_rng(0), shipped_fits()[1].pulls, []
    for _ in range(400):
        cards = [poker.basics.DECK[number] for number in rng.choice(52, 6, replace=False)]
        sizes = rng.uniform(1, 40), rng.uniform(0.2, 1.5), rng.random() < 0.3, rng.integers(3)
        spot = Spot(tuple(cards[:4]), tuple(cards[4:]), *sizes, "pfr")
        combos, traits = _traits(spot)
        shown.append((spot, cards_of(rng.choice(combos, p=_shares(truth, traits)))))
    fit = fitted(shown)
    miss = fit.pulls - truth
    assert miss @ fit.precision @ miss < 31.3  # Chi-square with eleven degrees, at 99.9%.
    start = Fit(truth, np.eye(len(truth)) / 100, 0)
    stepped = start.taught(
        *map(np.array, zip(*(start.lesson(*each) for each in shown), strict=True))
    )
    assert stepped.estimate(spot).equity == pytest.approx(fit.estimate(spot).equity, abs=0.02)


def test_the_heros_real_river_calls_are_priced_better_than_by_a_constant():
    review, rows = reviews("ggpoker_cash")["hands.zip"], []
    for hand in review.hands:
        if len(hand.board) == 5 and "wsd" in hand.lines[hero := hand.seat_of()].chances:
            last = hand.moves[-1]
            if (last.street, last.player, last.act.name) == (3, hero, "CALL"):
                bet = poker.calls(review, hand)[-1]
                if bet.equity is not None:
                    cards = [written(hand.holdings[s]) for s in (hero, *bet.call.opponents)]
                    rows.append((bet.equity, poker.equity(cards, written(hand.board)).equities[0]))
    estimated, real = np.array(rows).T
    # A separate parser found these 66 calls, and the share that they won.
    assert (len(real), round(real.mean(), 3)) == (66, 0.386)
    assert abs(estimated.mean() - real.mean()) <= 0.06
    assert np.mean((estimated - real) ** 2) < 0.205 < real.var()  # A percentile alone scores 0.205.


@pytest.mark.thorough
def test_every_street_passes_on_calls_that_it_was_not_fitted_on():
    others = bets_in(corpus("histories")) + bets_in(corpus("more_histories"))
    scores = list(score_calls.scores(bets_in(corpus("ggpoker_cash/hands.zip")), others))
    assert [score.calls for score in scores[:2]] == [66, 291]
    assert [score.passes for score in scores] == [True] * 9


@pytest.mark.thorough
@pytest.mark.parametrize("site", SITES)
def test_real_hands_are_priced_and_shared_whole_from_any_seat(site):
    for review in list(reviews(site).values())[:12]:
        for hand in review.hands[:3]:
            for seat, name in enumerate(hand.players):
                assert all(0 < bet.needed < 1 for bet in poker.calls(review, hand, name))
                again = only(anonymous(hand, seat))
                for part in ("unit", "positions", "holdings", "moves"):
                    assert getattr(again, part) == getattr(hand, part)


@pytest.mark.parametrize(
    "text",
    [
        "1. $50 2. $30 3. $20",
        "1st $50, 2nd $30, 3rd $20",
        "1) 50 2) 30 3) 20",
        "#1 50; #2 30; #3 20",
        "1: 50%, 2: 30%, 3: 20%",
        "1st place - €50 2nd place - €30 3rd place - €20",
        "1.$50 2.$30 3.$20",
        "50. 30. 20.",
        "1\t$50\t2\t$30\t3\t$20",
    ],
)
def test_payouts_as_a_lobby_lists_them(text):
    assert read_payouts(text) == (50, 30, 20)


@pytest.mark.parametrize("text", ["20, 30, 50", "1 50 3 30", "1. 50 3. 20", "1. 50 2. 30 20"])
def test_payouts_that_rise_or_skip_a_place_are_refused(text):
    with pytest.raises(InputError, match="first"):
        read_payouts(text)

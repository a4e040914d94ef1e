"""Following the money: against reference figures, pokerkit, brute force and the sites' payouts."""

import json
import random
import warnings
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations
from pathlib import Path

import pokerkit
import pytest

from engine import InputError, poker
from engine.poker.basics.cards import DECK
from engine.poker.basics.ranking import best_five
from engine.poker.histories import settling
from engine.poker.reviewing import writing
from engine.poker.reviewing.replay import steps
from tests.support import corpus

from ..histories.test_formats import EXAMPLES
from .hands import BUBBLE, SIDE_POT

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text(encoding="utf-8"))
ALSO_ALL_IN = {"75726253875", "41784027206", "133974380110"}
"""The reference adjusts none of these: a folded short blind, a mucked hand printed, and a cap."""

SITES = [
    *(f"histories/{site}" for site in ("pokerstars", "ggpoker", "888", "partypoker", "winamax")),
    *("histories/wpn", "histories/ipoker", "histories/phh", "ggpoker_cash"),
    *("more_histories/ignition", "more_histories/pokernow"),
]


@cache
def reviews(folder):
    found = {}
    for path in sorted(corpus(folder).iterdir()):
        with suppress(InputError):
            found[path.name] = poker.review(path.read_bytes())
    return found


def only(text):
    review = poker.review(text)
    assert review.reasons == {}
    [hand] = review.hands
    return hand


def money_in(hand):
    """Everything that decides where a hand's money goes. A site's own chips go by any name."""
    unit = hand.unit.replace(hand.site, "")
    return unit, hand.big_blind, hand.stacks, hand.moves, hand.boards, hand.chips, hand.payouts


def by_name(figures):
    return [figure for _, figure in sorted(figures.items())]


def test_every_reference_hand():
    for file, rows in KNOWN["hands"].items():
        folder, _, name = file.rpartition("/")
        hands = {hand.id: hand for hand in reviews(folder)[name].hands}
        for number, pot, net, expected in rows:
            hand = hands[number.lstrip("TMRCO")]
            assert (hand.pot, by_name(hand.net)) == (pot, net), number
            if expected:
                assert by_name(hand.expected_net) == pytest.approx(expected, abs=1e-6), number
            else:
                assert (hand.expected_net is None) == (number not in ALSO_ALL_IN), number


@pytest.mark.parametrize("site", SITES)
def test_nearly_every_complete_real_hand_adds_up_and_can_be_shared(site):
    hands, faults = [], Counter()
    for review in reviews(site).values():
        hands += review.hands
        faults.update(left.reason for left in review.skipped[len(review.histories.skipped) :])
    del faults[settling.NO_PAYOUT]
    assert faults.total() <= 0.02 * (len(hands) + faults.total()), faults
    unusual = [hand for hand in hands if hand.payouts.cashed or len(hand.boards) > 1]
    for hand in unusual + random.Random(1).sample(hands, min(len(hands), 150)):
        shared = only(writing.anonymous(hand, 0))
        assert (money_in(shared), shared.all_in()) == (money_in(hand), hand.all_in())
        assert (shared.players, shared.time) == (hand.position_names, None)
        *_, last = steps(hand)
        assert last.pot == hand.chips.total


def played_by_pokerkit(rng):
    players = rng.randint(2, 6)
    automatic = [each for each in pokerkit.Automation if "DEALING" not in each.name]
    game = pokerkit.NoLimitTexasHoldem(automatic, True, rng.choice([0, 60]), (60, 120), 120)
    state = game([60 * rng.randint(4, 40) for _ in range(players)], players)
    deck = [str(card) for card in rng.sample(DECK, len(DECK))]
    while state.status:
        if state.can_deal_hole():
            state.deal_hole(deck.pop() + deck.pop())
        elif state.can_deal_board():
            state.deal_board("".join(deck.pop() for _ in range(1 if state.board_cards else 3)))
        elif (
            rng.random() < 0.15 * (1 + state.street_index) and state.can_complete_bet_or_raise_to()
        ):
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(rng.choice([least, most]))
        elif state.checking_or_calling_amount and rng.random() < 0.15:
            state.fold()
        else:
            state.check_or_call()
    return pokerkit.HandHistory.from_game_state(game, state).dumps(), state.payoffs


def test_generated_hands_with_side_pots_are_paid_as_pokerkit_pays_them():
    rng, side_pots = random.Random(18), 0
    for _ in range(150):
        with warnings.catch_warnings(action="ignore"):  # It may burn a card that is dealt later.
            text, payoffs = played_by_pokerkit(rng)
        hand = only(text)
        assert [hand.net.get(f"p{n + 1}", 0) for n in range(len(payoffs))] == payoffs, text
        side_pots += len(hand.chips.pots()) > 1
    assert side_pots > 40


def test_side_pots_are_paid_by_equity_as_brute_force_pays_them():
    hand = only(SIDE_POT)
    assert (hand.pot, hand.fees, hand.net) == (120, 3, {"Ann": 38.5, "Bob": -50, "Cat": 8.5})
    cards, flop = hand.cards, hand.board[:3]
    deck = [card for card in DECK if card not in {*flop, *sum(cards.values(), ())}]
    boards, taken = list(combinations(deck, 2)), Counter()
    for board in boards:
        ranks = {
            name: pokerkit.StandardHighHand("".join(map(str, best_five(own + flop + board).cards)))
            for name, own in cards.items()
        }
        for names in (("Ann", "Bob", "Cat"), ("Bob", "Cat")):
            winners = [name for name in names if ranks[name] == max(map(ranks.get, names))]
            taken.update({name: 58.5 / len(winners) / len(boards) for name in winners})
    paid = {"Ann": 20, "Bob": 50, "Cat": 50}
    assert hand.expected_net == pytest.approx({name: taken[name] - paid[name] for name in paid})


def test_three_hands_before_the_flop_match_the_calculator():
    text = BUBBLE.replace("Ann: folds", "Ann: raises 1900 to 2000").replace("6000", "8000")
    hand = only(text.replace("Bob: shows", "Ann: shows [5c 5d]\nBob: shows"))
    main = poker.equity(["5c5d", "QsQd", "AhKh"]).equities
    side = poker.equity(["QsQd", "AhKh"], dead="5c5d").equities
    assert hand.expected_net["Ann"] == pytest.approx(6000 * main[0] - 2000)
    assert hand.expected_net["Cat"] == pytest.approx(6000 * main[2] + 2000 * side[1] - 3000)


def test_the_real_result_stands_if_betting_goes_on_or_a_hand_is_hidden():
    flop = "Cat: bets $18\nAnn: calls $18 and is all-in\nBob: calls $18\n"
    turn = "*** TURN *** [9h 8h 2c] [3d]\nBob: bets $30\nCat: calls $30\n"
    start, end = SIDE_POT.index("Cat: bets"), SIDE_POT.index("*** RIVER")
    later = only(SIDE_POT[:start] + flop + turn + SIDE_POT[end:])
    assert (later.expected_net, later.net["Ann"]) == (None, 38.5)
    assert "Betting went on" in later.why_unadjusted
    assert "not shown" in only(BUBBLE.replace("shows [Qs Qd]", "mucks hand")).why_unadjusted


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Rake $3", "Rake $2", settling.WRONG_PAYOUTS),
        ("Total pot $120", "Total pot $121", settling.WRONG_POT),
        ("Bob: calls $1\n", "Bob: calls $3\n", "a call does not match the bet"),
        ("Ann ($20", "Ann ($19", "a bet does not fit the player's stack"),
        ("Cat collected", "Ann collected", "a player wins more than the pots that they are in"),
        ("Bob: calls $48 and is all-in\n", "", settling.UNFINISHED),
        ("[4s]", "[As]", "a card is dealt twice"),
        (SIDE_POT[SIDE_POT.index("*** TURN") :], "", settling.NO_PAYOUT),
    ],
)
def test_a_hand_that_does_not_add_up_is_skipped_but_counts_for_ranges(old, new, reason):
    review = poker.review({"night.txt": SIDE_POT.replace(old, new)})
    [left] = review.skipped
    assert (review.hands, left.reason, left.file, left.id) == ((), reason, "night.txt", "1")
    assert review.histories.sample("Ann", "vpip").taken == 1


def test_a_whole_copy_replaces_one_that_was_cut_off():
    earlier = poker.review(SIDE_POT[: SIDE_POT.index("Cat collected")] + "Ann: shows [9s 9d]")
    assert len(poker.review(SIDE_POT, earlier=earlier).hands) == 1


def test_cash_outs():
    line = "Ann cashed out the hand for $33.10 | Cash Out Fee $0.33"
    assert only(SIDE_POT.replace("Ann collected $58.50 from main pot", line)).net["Ann"] == 13.1
    risk = only(SIDE_POT.replace("*** SHOW", "Ann: Pays Cashout Risk ($20)\n*** SHOW"))
    assert risk.net["Ann"] == 18.5
    assert only(EXAMPLES["party-cashout-cards"]).net == {"Player2": 60, "Hero": -100}


def test_a_big_blind_ante_goes_in_the_main_pot():
    text = BUBBLE.replace("Bob: posts", "Cat: posts the ante 100\nBob: posts")
    text = text.replace("calls 2900", "calls 2800").replace("(2000)", "(2100)")
    hand = only(text.replace("6000", "5900"))
    share = poker.equity(["AhKh", "QsQd"]).equities[0]
    assert hand.expected_net["Cat"] == pytest.approx(5900 * share - 3000)


@pytest.mark.parametrize("raised", [5, 6])
def test_open_hand_history_gives_a_raise_as_what_it_adds_or_as_its_total(raised):
    file = json.loads(EXAMPLES["open-hand-history"])
    bets = [(1, "Fold", 0), (2, "Raise", raised), (3, "Call", 4)]
    preflop = file["ohh"]["rounds"][0]["actions"]
    preflop[3:] = [
        {"action_number": 4, "player_id": p, "action": a, "amount": n} for p, a, n in bets
    ]
    flop = [{"player_id": 2, "action": "Bet", "amount": 8}, {"player_id": 3, "action": "Fold"}]
    file["ohh"]["rounds"].append({"street": "Flop", "cards": ["2c", "7d", "Js"], "actions": flop})
    wins = [{"player_id": 2, "win_amount": 11.4}]
    file["ohh"]["pots"] = [{"amount": 12, "rake": 0.6, "player_wins": wins}]
    hand = only(json.dumps(file))
    assert (hand.net, hand.unit, len(hand.board)) == ({"Bob": 5.4, "Cat": -6}, "USD", 3)


def test_unibet():
    hand = only(EXAMPLES["unibet-cash-as-wpn"])
    assert (hand.pot, hand.net["Ann"], hand.unit, hand.time.month) == (13, 7, "EUR", 6)


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0), (2, 0, 1)])
def test_pokernow_with_its_columns_in_any_order(order):
    rows = (row.rsplit(",", 2) for row in EXAMPLES["pokernow-csv"].splitlines())
    hand = only("\n".join(",".join(row[place] for place in order) for row in rows))
    assert (by_name(hand.net), hand.time.year) == ([3, -1, -2], 2026)

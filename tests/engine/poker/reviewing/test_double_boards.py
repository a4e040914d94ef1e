"""Two boards that each pay half of the pot, against brute force and in each site's layout."""

import json
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from engine import poker
from engine.poker.reviewing import sessions, writing
from engine.poker.reviewing.hand_study import Read, study
from engine.poker.reviewing.replay import steps
from tests.support.poker_brute_force import DECK
from tests.support.poker_variants import pot_parts

from .hands import DOUBLE_BOARD, WORDINGS
from .test_money import money_in, only

FLOPS = ("As", "7d", "2c"), ("Kd", "8s", "3h")
HOLDEM = ("Ah", "Ad"), ("Kh", "Kc")
OMAHA = ("Ah", "Ad", "4d", "5d"), ("Kh", "Kc", "Qs", "3c")
BOARDS = ["As 7d 2c 9h 4s".split(), "Kd 8s 3h 6c Jd".split()]  # noqa: SIM905


@cache
def shares(held, game):
    """For each board, the chance of each share that the first hand can take from it."""
    deck = [card for card in DECK if card not in sum((*FLOPS, *held), ())]
    rests, found = list(combinations(deck, 2)), []
    for flop in FLOPS:
        parts = (pot_parts(list(held), flop + rest, game) for rest in rests)
        counts = Counter(highs[0] + lows[0] for highs, lows in parts)
        found.append({float(share): count / len(rests) for share, count in counts.items()})
    return found


def equity(held=HOLDEM, game="holdem"):
    return sum(share * chance for each in shares(held, game) for share, chance in each.items()) / 2


def test_the_all_in_is_priced_on_both_boards():
    hand = only(DOUBLE_BOARD)
    assert {name: round(net, 2) for name, net in hand.expected_net.items()} == {
        "Hero": 1.28,
        "0a0a0a0a": -3.28,
    }
    assert hand.expected_net["Hero"] == pytest.approx(98 * equity() - 50)
    assert hand.all_in().method.outcomes == 2 * 861


@pytest.mark.parametrize(("name", "game"), [("PLO", "omaha"), ("Omaha Hi/Lo", "omaha_hi_lo")])
def test_in_omaha(name, game):
    text = DOUBLE_BOARD.replace("NLH", name)
    for two, four in zip(HOLDEM, OMAHA, strict=True):
        text = text.replace(" ".join(two), " ".join(four))
    assert only(text).expected_net["Hero"] == pytest.approx(98 * equity(OMAHA, game) - 50)


def test_luck_adds_up_the_two_boards():
    [gamble] = sessions.session(poker.review(DOUBLE_BOARD), "₮").gambles
    first, second = shares(HOLDEM, "holdem")
    assert gamble.real == pytest.approx(49 - 98 * equity())
    scoop = gamble.lucks.index(max(gamble.lucks))
    assert gamble.lucks[scoop] == pytest.approx(98 - 98 * equity())
    assert gamble.chances[scoop] == pytest.approx(first[1] * second[1])


def test_the_chart_and_the_calls_use_both_boards():
    hand = only(DOUBLE_BOARD)
    hero = hand.players.index("Hero")
    found = study(hand, hero, [Read("KhKc", holds_on=("flop",))] * 2)
    assert found.streets[1].equity.equities[hero] == pytest.approx(equity())
    assert found.streets[3].equity.equities == (0.5, 0.5)
    [call] = found.calls
    assert (call.hindsight.equity, call.by_range.equity) == pytest.approx((equity(), equity()))


def test_the_replay_deals_both_boards_and_a_shared_hand_keeps_them():
    hand = only(DOUBLE_BOARD)
    dealt = [list(map(len, step.boards)) for step in steps(hand) if step.event == "street"]
    assert dealt == [[3, 3], [4, 4], [5, 5]]
    assert only(writing.anonymous(hand, 0)).all_in().runouts == hand.all_in().runouts


def with_streets(*lines):
    start, end = DOUBLE_BOARD.index("*** FIRST FLOP"), DOUBLE_BOARD.index("*** FIRST SHOWDOWN")
    return DOUBLE_BOARD[:start] + "\n".join(lines) + "\n" + DOUBLE_BOARD[end:]


def headings(board, run=""):
    sizes = {"FLOP": 3, "TURN": 4, "RIVER": 5}
    return [f"*** {run}{name} *** [{' '.join(board[:size])}]" for name, size in sizes.items()]


BETS = "0a0a0a0a: ALLIN ₮45\nHero: ALLIN ₮45"
ONE, TWO = map(headings, BOARDS)
FIRST, SECOND = headings(BOARDS[0], "FIRST "), headings(BOARDS[1], "SECOND ")
LAYOUTS = {
    "bets under each board": [ONE[0], BETS, TWO[0], BETS, ONE[1], TWO[1], ONE[2], TWO[2]],
    "bets under the second": [ONE[0], TWO[0], BETS, ONE[1], TWO[1], ONE[2], TWO[2]],
    "one board after the other": [ONE[0], BETS, *ONE[1:], TWO[0], BETS, *TWO[1:]],
    "no line for the second flop": [FIRST[0], BETS, *FIRST[1:], *SECOND[1:]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_of_the_text_gives_the_same_hand(layout):
    assert money_in(only(with_streets(*LAYOUTS[layout]))) == money_in(only(DOUBLE_BOARD))


def test_a_card_on_both_boards_is_refused():
    assert poker.review(DOUBLE_BOARD.replace("Jd", "7d")).reasons == {"a card is dealt twice": 1}


def test_pokernow():
    ann, bob = '"Ann @ a"', '"Bob @ b"'
    entries = [
        f"-- starting hand #1 (id: a1)  No Limit Texas Hold'em (dealer: {ann}) --",
        f"Player stacks: #1 {ann} (50) | #2 {bob} (50)",
        *(f"{bob} posts a bet of 5 (bomb pot bet)", f"{ann} calls 5 (bomb pot bet)"),
        *("Flop:  [A♠, 7♦, 2♣]", "Flop (second board):  [K♦, 8♠, 3♥]"),
        *(f"{bob} bets 45 and go all in", f"{ann} calls 45 and go all in"),
        *(f"{ann} shows a A♥, A♦.", f"{bob} shows a K♥, K♣."),
        *("Turn: A♠, 7♦, 2♣ [9♥]", "Turn (second board): K♦, 8♠, 3♥ [6♣]"),
        *("River: A♠, 7♦, 2♣, 9♥ [4♠]", "River (second board): K♦, 8♠, 3♥, 6♣ [J♦]"),
        *(f"{ann} collected 50 from pot", f"{bob} collected 50 from pot on the second board"),
        "-- ending hand #1 --",
    ]
    rows = ['"{}",2026-05-02T19:00:00Z,1'.format(each.replace('"', '""')) for each in entries]
    hand = only("\n".join(["entry,at,order", *reversed(rows)]))
    assert hand.expected_net["Ann @ a"] == pytest.approx(100 * equity() - 50)


def test_open_hand_history():
    file = json.loads(WORDINGS["ohh-payout-action"])

    def acts(verb, amount=0):
        return [
            {"player_id": player, "action": verb, "amount": amount, "cards": list(cards)}
            for player, cards in enumerate(HOLDEM, 1)
        ]

    rounds = [{"street": "Preflop", "actions": acts("Post Ante", 155)}]
    for street, cards in (("Flop", slice(3)), ("Turn", slice(3, 4)), ("River", slice(4, 5))):
        rounds += [{"street": street, "cards": board[cards], "actions": []} for board in BOARDS]
    rounds[2]["actions"] = acts("Bet", 45)
    wins = [{"player_id": player, "win_amount": 200} for player in (1, 2)]
    file["ohh"] |= {"rounds": rounds, "pots": [{"amount": 400, "player_wins": wins}]}
    assert only(json.dumps(file)).expected_net["Ann"] == pytest.approx(400 * equity() - 200)

"""Money that sites word in ways of their own: units, bounties, splashes and unusual bets."""

import pytest

from engine import poker
from engine.poker.reviewing import sessions, writing

from .hands import SIDE_POT, THREE_BARRELS, WORDINGS
from .test_money import money_in, only, reviews


@pytest.mark.parametrize(
    ("example", "unit", "net"),
    [
        ("party-sng-as-dollars", "tournament chips", {"Ann": 45, "Bob": -15, "Cat": -30}),
        ("party-cash-as-chips", "USD", {"Hero": 0.75, "Player1": -0.25, "Player2": -0.5}),
        ("party-cashout-lines", "USD", {"Player1": 57, "Hero": 97}),
        ("stars-split-bounty", "tournament chips", {"Ann": -800, "Bob": 400, "Cat": 400}),
        (
            "pokernow-7-2-bounty",
            "PokerNow chips",
            {"Ann @ aaa111": 11, "Bob @ bbb222": -5, "Cat @ ccc333": -6},
        ),
        ("coinpoker-splash", "₮", {"Hero": 2.75, "0a0a0a0a": -0.25, "0b0b0b0b": -0.5}),
        ("coinpoker-time-bank", "CoinPoker chips", {"Ann": 0.35, "Bob": -0.1, "Cat": -0.25}),
        ("ipoker-five-card-omaha", "EUR", {"Ann": 3, "Bob": -1, "Cat": -2}),
        ("clubgg-double-board", "USD", {"Hero": 6, "0a0a0a0a": -6}),
        ("ohh-payout-action", "USD", {"Ann": 3, "Bob": -1, "Cat": -2}),
    ],
)
def test_each_wording_gives_its_result_and_survives_sharing(example, unit, net):
    hand = only(WORDINGS[example])
    assert (hand.unit, hand.net) == (unit, net)
    assert list(only(writing.anonymous(hand, 0)).net.values()) == list(hand.net.values())


def test_a_payout_is_no_bet():
    [hand] = poker.read_histories(WORDINGS["ohh-payout-action"]).hands
    assert hand.pfr == {"Ann"}


@pytest.mark.parametrize(
    ("file", "unit"),
    [
        ("partypoker/mit_hhp_tourney.stt.usd.2016.txt", "tournament chips"),
        ("partypoker/agpl_fpdb_NLHE-USD-0.01-0.02-20100712.emailedHistory.txt", "USD"),
        ("wpn/agpl_fpdb_NLHE-9max-play-5.00-10.00-201608.HH00000000_G0.txt", "WPN chips"),
        ("wpn/agpl_fpdb_NLHE-NA-0-0_HH20190118_T9360380-G0-201901.txt", "tournament chips"),
    ],
)
def test_real_chips_and_dollars_are_kept_apart(file, unit):
    site, name = file.split("/")
    assert {hand.unit for hand in reviews(f"histories/{site}")[name].hands} == {unit}


def test_a_players_name_does_not_make_a_tournament():
    assert only(WORDINGS["party-cash-as-chips"].replace("Player1", "tourney")).unit == "USD"


@pytest.mark.parametrize(
    "line",
    [
        "Bob wins the $5 bounty for eliminating Ann",
        "Bob wins $2.50 for eliminating Ann and their own bounty increases by $2.50 to $7.50",
        "Bob wins $5 USD bounty",
        "Bob and Cat split the $5 bounty for eliminating Ann",
    ],
)
def test_a_knockout_bounty_is_not_chips(line):
    text = WORDINGS["stars-split-bounty"].replace("Ann finished", f"{line}\nAnn finished")
    assert only(text).net == {"Ann": -800, "Bob": 400, "Cat": 400}


def test_a_bounty_counts_for_a_player_who_bet_nothing_and_is_not_luck():
    paid = "Dee paid $4 for the 7-2 bounty to Ann\nAnn collected $4 from the 7-2 bounty\n*** SUMM"
    text = SIDE_POT.replace("Bob: posts", "Seat 6: Dee ($9 in chips)\nBob: posts")
    text = text.replace("Ann: calls $2", "Dee: folds\nAnn: calls $2").replace("*** SUMM", paid)
    hand, plain = only(text), only(SIDE_POT)
    assert hand.net == plain.net | {"Ann": 42.5, "Dee": -4}
    assert hand.expected_net["Ann"] == pytest.approx(plain.expected_net["Ann"] + 4)
    session = sessions.session(poker.review(text), "USD", "Ann")
    assert session.gambles[0].real == pytest.approx(session.total - session.adjusted_total)


@pytest.mark.parametrize("words", ["SPLASH dropped", "MEGA SPLASH dropped"])
def test_a_splash_goes_with_the_main_pot(words):
    text = SIDE_POT.replace("Bob: posts", f"{words} $5\nBob: posts").replace("$120", "$125")
    assert only(text).net == {"Ann": 43.5, "Bob": -50, "Cat": 8.5}


@pytest.mark.parametrize(
    "words", ["Cash Drop to Pot : total", "Escape to Pot: total", "STP added:"]
)
def test_other_sites_count_what_they_add_among_the_winnings(words):
    text = THREE_BARRELS.replace("Ann: posts", f"{words} $5\nAnn: posts")
    text = text.replace("collected $48", "collected $53").replace("pot $48", "pot $53")
    assert only(text).net == {"Ann": 29, "Bob": -24}


def test_a_splash_is_shared_when_the_pot_is():
    text = WORDINGS["stars-split-bounty"].replace("Ann (800", "Ann (900").replace("2400", "2410")
    text = text.replace("Bob: posts", "SPLASH dropped 10\nBob: posts")
    assert only(text).net == {"Ann": -800, "Bob": 405, "Cat": 405}


def test_ipoker_does_not_guess_a_game_of_two_cards():
    text = WORDINGS["ipoker-five-card-omaha"]
    assert only(text).game == "omaha"
    assert poker.read_histories(text).reasons == {"not Texas Hold'em": 1}
    two_cards = text.replace(" DK C9 S8", "").replace("X X X X X", "X X")
    assert poker.review(two_cards).reasons == {"not Hold'em, Omaha or short deck": 1}


def test_partypokers_button_blind():
    text = WORDINGS["party-sng-as-dollars"].replace("Texas", "Short Deck").replace("120", "165")
    antes = "".join(f"{name} posts ante [30]\n" for name in ("Ann", "Bob", "Cat"))
    start, end = text.index("Bob posts"), text.index("** Dealing")
    text = f"{text[:start]}{antes}Ann posts button blind  [30].\n{text[end:]}"
    bets = "Bob calls [30]\nCat folds\nAnn raises [45]\nBob folds"
    hand = only(text.replace("Ann raises [75]\nBob folds\nCat folds", bets).replace("165", "195"))
    assert (hand.game, hand.net) == ("short_deck", {"Ann": 90, "Bob": -60, "Cat": -30})


def test_pokernow_moves_a_player_to_another_table():
    heading, rows = WORDINGS["pokernow-7-2-bounty"].split("\n", 1)
    moved = '"""Bob @ bbb222"" will be playing on table #2 (ID: ab-1).",2026-05-02T19:00:14.000Z,1'
    assert only(f"{heading}\n{moved}\n{rows}").net["Bob @ bbb222"] == -5


def test_ggpokers_bet_and_muck():
    text = THREE_BARRELS.replace("Ann: bets $48", "Ann: Bet & Muck $48")
    assert money_in(only(text)) == money_in(only(THREE_BARRELS))
    raised = THREE_BARRELS.replace("raises $4", "Bet & Muck $4")
    assert (only(raised).net, only(raised).pfr) == ({"Ann": 24, "Bob": -24}, {"Ann"})
    ending = "Bob: calls $48\nAnn: Bet & Muck folds\nBob collected $144 from pot\n"
    assert only(text[: text.index("Bob: folds")] + ending).net == {"Ann": -72, "Bob": 72}

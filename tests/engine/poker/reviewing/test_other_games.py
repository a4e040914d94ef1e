from itertools import combinations

import pytest

from engine import poker
from engine.poker.reviewing import hand_study, writing
from tests.support.poker_brute_force import DECK
from tests.support.poker_variants import SHORT_DECK, pot_parts

from .hands import SIDE_POT

HEADERS = {"omaha": "Omaha", "omaha_hi_lo": "Omaha Hi/Lo", "short_deck": "6+ Hold'em"}
OMAHA_CARDS = {"Ann": "9s 9d Ac 3c", "Bob": "Jh Th Ah 5d", "Cat": "As Ad Kc 7d"}
SHORT_CARDS = {"Ann": "9s 9d", "Bob": "Jh Th", "Cat": "As 7d"}


def played_as(game):
    """The hand with a side pot, in another game: its text, the hole cards and the flop."""
    cards = SHORT_CARDS if game == "short_deck" else OMAHA_CARDS
    text = SIDE_POT.replace("Hold'em", HEADERS[game])
    for name, held in (("Ann", "9s 9d"), ("Bob", "Jh Th"), ("Cat", "As Ad")):
        text = text.replace(f"[{held}]", f"[{cards[name]}]")
    if game == "short_deck":
        text = text.replace("2c", "6c").replace("3d", "Kd").replace("4s", "Qs")
    return text, cards, ("9h", "8h", "6c" if game == "short_deck" else "2c")


@pytest.mark.parametrize("game", HEADERS)
def test_side_pots_are_paid_as_brute_force_pays_them(game):
    text, cards, flop = played_as(game)
    [hand] = poker.review(text).hands
    held = {name: tuple(own.split()) for name, own in cards.items()}
    gone = {*flop, *(card for own in held.values() for card in own)}
    deck = [card for card in (SHORT_DECK if game == "short_deck" else DECK) if card not in gone]
    boards, expected = list(combinations(deck, 2)), {"Ann": -20, "Bob": -50, "Cat": -50}
    for rest in boards:
        for names in (("Ann", "Bob", "Cat"), ("Bob", "Cat")):
            highs, lows = pot_parts([held[name] for name in names], flop + rest, game)
            for name, high, low in zip(names, highs, lows, strict=True):
                expected[name] += 58.5 * (high + low) / len(boards)
    assert (hand.game, hand.all_in().method.outcomes) == (game, len(boards))
    assert hand.expected_net == pytest.approx(expected, abs=1e-9)

    [shared] = poker.review(writing.anonymous(hand, 0)).hands
    assert shared.game == game
    assert list(shared.expected_net.values()) == pytest.approx(list(hand.expected_net.values()))
    on_the_flop = hand_study.study(hand, 0).streets[1].equity
    assert on_the_flop == poker.equity(list(cards.values()), " ".join(flop), game=game)


def test_an_all_in_before_the_flop_is_paid_by_equity():
    hands = ["As2s3dKd", "KhKcQhJc"]
    for variant, game in (("PO", "omaha"), ("FO/8", "omaha_hi_lo")):
        [hand] = poker.review(
            f"variant = '{variant}'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [50, 50]\n"
            f"actions = ['d dh p1 {hands[0]}', 'd dh p2 {hands[1]}', 'p2 cbr 50', 'p1 cc', "
            "'d db 4c7d8h', 'd db Js', 'd db 9c']"
        ).hands
        assert hand.net["p1"] == (0 if game == "omaha_hi_lo" else -50)
        equity = poker.equity(hands, game=game).equities[0]
        assert hand.expected_net["p1"] == pytest.approx(100 * equity - 50, abs=1e-9)


def test_range_statistics_stay_with_holdem():
    text = played_as("omaha")[0].replace("#1", "#2") + "\n\n" + SIDE_POT
    read, reviewed = poker.read_histories(text), poker.review(text)
    assert (len(read.hands), read.reasons) == (1, {"not Texas Hold'em": 1})
    assert (len(reviewed.hands), reviewed.histories.players) == (2, read.players)


def test_a_short_deck_hand_with_a_low_card_is_skipped():
    text = SIDE_POT.replace("Hold'em", HEADERS["short_deck"])
    assert poker.review(text).reasons == {"a short-deck hand has a card under six": 1}

import random

import pytest

from engine import InputError, poker
from engine.poker.study.likely_opponents import sample_opponents
from tests.support.poker_brute_force import DECK, value

# Counted by eval7 and pkrbot, which agree: each out, with its redraws on the flop.
KNOWN = [
    ("AhKh", "QsQd", "2h7h9c", "3h0 4h0 5h0 6h0 8h0 9h4 Th0 Jh0 Qh10 Kc1 Kd1 Ks1 Ac1 Ad1 As1", ""),
    (
        *("JhTh", "9s9d", "9h8h2c"),
        "3h10 4h10 5h10 6h10 7c9 7d9 7h0 7s9 Qc9 Qd9 Qh0 Qs9 Kh10 Ah10",
        "",
    ),
    ("AhKh", "9s9d", "9h7h2c3s", "4h 5h 6h 8h Th Jh Qh", ""),
    ("AhQd", "AsKd", "Ac7h7s2d", "Qc Qh Qs", "7c 7d Ad"),
]


def names(outs):
    return {str(out.card) for out in outs}


@pytest.mark.parametrize(
    ("hand", "board", "count"),
    [
        *[("AhKd", "Ac7h2s", 5), ("9s9d", "9h8h2c", 7), ("AhKh", "Qh7h2c", 15)],
        ("8s7d", "6h5cKd", 14),
        ("AsKd", "7h7c2s", 6),  # Neither a seven nor a deuce uses a hole card.
        ("2s2d", "KhKc7s7d", 2),  # A full house on the board is nobody's out.
        ("2s2d", "5h6h7h8h", 1),  # Nor is a straight or a flush there; 2h makes only that flush.
        ("Ts2d", "5h6c7h8d", 10),  # A nine gives a better straight than the board's; a four not.
        ("AhAd", "AcAs2d", 0),
    ],
)
def test_outs_with_no_opponent(hand, board, count):
    result = poker.outs(hand, board)
    assert (len(result.outs), result.unseen) == (count, 50 - len(board) // 2)


@pytest.mark.parametrize(("hand", "opponent", "board", "outs", "ties"), KNOWN)
def test_outs_against_a_hand_from_either_side(hand, opponent, board, outs, ties):
    expected = {out[:2]: int(out[2:]) if out[2:] else None for out in outs.split()}
    behind, ahead = poker.outs(hand, board, opponent), poker.outs(opponent, board, hand)
    assert {str(out.card): out.redraws for out in behind.outs} == expected
    assert names(behind.ties) == set(ties.split())
    assert (behind.standing, ahead.standing) == ("behind", "ahead")
    assert (ahead.outs, ahead.opponent_outs, ahead.ties) == ((), behind.outs, behind.ties)


@pytest.mark.parametrize("seed", range(20))
def test_outs_equal_brute_force_and_the_equity_calculator(seed):
    cards = random.Random(seed).sample(DECK[28:], 7 + seed % 2)
    hand, rival, board = cards[:2], cards[2:4], cards[4:]

    def leads(*added):
        return value(frozenset((*hand, *board, *added))) > value(
            frozenset((*rival, *board, *added))
        )

    def equity(*added):
        return poker.equity(["".join(hand), "".join(rival)], "".join([*board, *added])).equities[0]

    result = poker.outs("".join(hand), "".join(board), "".join(rival))
    assert names(result.outs) == {c for c in DECK if c not in cards and leads(c) and not leads()}
    assert result.equity == pytest.approx(equity())
    assert [out.equity for out in result.outs] == pytest.approx(
        [equity(str(out.card)) for out in result.outs]
    )


def test_level_hands_show_a_freeroll():
    result = poker.outs("AhKh", "Qh7h2c", "AsKd")
    assert (result.standing, len(result.outs), result.opponent_outs) == ("level", 9, ())


def test_draw_odds_and_the_rules_error():
    odds = poker.draw_odds(9)
    assert (odds.next_card.chance, odds.by_river.chance) == (9 / 47, 378 / 1081)
    assert odds.next_card.rule_error < 0 < odds.by_river.rule_error
    assert poker.draw_odds(9, unseen=46, to_come=1).by_river.chance == 9 / 46
    assert [poker.draw_odds(outs).by_river.chance for outs in (0, 46, 47)] == [0, 1, 1]


def test_a_call_is_worth_nothing_at_break_even_or_with_the_implied_amount_added():
    price = poker.pot_odds(120, 80, 50, equity=0.1)
    assert (price.ratio, price.break_even, price.call_value) == (4, 0.2, pytest.approx(-25))
    assert poker.pot_odds(120, 80, 50, equity=0.2).call_value == pytest.approx(0)
    assert poker.pot_odds(120 + price.implied, 80, 50, equity=0.1).call_value == pytest.approx(0)
    assert [poker.pot_odds(1, 1, equity=equity).implied for equity in (0, 1)] == [None, 0]


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: poker.outs("AhKh", "Qh7h"), "not a flop or a turn"),
        (lambda: poker.outs("AhKh", "Qh7h2c3c4c"), "3 or 4 board cards"),
        (lambda: poker.outs("Ah", "Qh7h2c"), "Give two cards"),
        (lambda: poker.outs("AhKh", "Qh7h2c", "QhQd"), "both on the board and in the opponent's"),
        (lambda: poker.draw_odds(48), 'from 0 to 47, not "48"'),
        (lambda: poker.pot_odds(-5.0, 10), 'Pot must be a number from 0 .* not "-5"'),
        (lambda: poker.pot_odds(float("nan"), 10), "Pot must be"),
        (lambda: poker.pot_odds(10, 0), "nothing to call"),
        (lambda: poker.pot_odds(10, 5, 6), "more than the bet"),
        (lambda: poker.pot_odds(10, 5, equity=30), "from 0 to 1"),
    ],
)
def test_bad_input_is_named(ask, words):
    with pytest.raises(InputError, match=words):
        ask()


@pytest.mark.parametrize(("hand", "standing"), [("AhKh", "behind"), ("AsAd", "ahead")])
def test_outs_against_a_range_match_its_hands_one_at_a_time(hand, standing):
    board, combos = "2h7h9c3s", ["QsQd", "QhQd", "JsJc", "9s9d", "Th8h"]
    result = poker.outs(hand, board, ",".join(combos))
    equities = [poker.outs(hand, board, combo).equity for combo in combos]
    assert (result.standing, result.equity) == (standing, pytest.approx(sum(equities) / 5))
    wins = set()
    for card in DECK:
        if str(card) not in hand + board:
            rivals = [combo for combo in combos if str(card) not in combo]
            shares = [poker.equity([hand, own], board + str(card)).equities[0] for own in rivals]
            if (sum(shares) / len(shares) - 0.5) * (1 if standing == "behind" else -1) > 0:
                wins.add(card)
    assert {str(out.card) for out in result.outs + result.opponent_outs} == wins


@pytest.mark.parametrize(
    ("hand", "board", "rival"),
    [("AhQd", "Kh9h2c", "random"), ("Ah5h", "Kh9h2c", "random"), ("Tc9c", "Jc8d2s", "40%")],
)
def test_an_out_against_a_range_leaves_its_player_over_half_of_the_equity(hand, board, rival):
    result = poker.outs(hand, board, rival)
    for outs, side in ((result.outs, 0), (result.opponent_outs, 1)):
        for out in outs:
            assert poker.equity([hand, rival], board + str(out.card)).equities[side] > 0.5
    assert bool(result.outs + result.opponent_outs) == (hand != "Ah5h")


@pytest.mark.parametrize(("hand", "rival"), [("JhTh", "9s9d"), ("9s9d", "JhTh"), ("AhQd", "AsQc")])
def test_the_equity_for_one_card_gives_up_every_turn_that_leaves_the_hand_behind(hand, rival):
    board = ["9h", "8h", "2c"]
    own, theirs = ([cards[:2], cards[2:], *board] for cards in (hand, rival))
    turns = [card for card in DECK if card not in own + theirs]
    won = sum(
        poker.equity([hand, rival], "".join(board) + turn).equities[0]
        for turn in turns
        if value(frozenset([*own, turn])) >= value(frozenset([*theirs, turn]))
    )
    assert poker.outs(hand, "".join(board), rival).one_card_equity == pytest.approx(won / 45)
    assert poker.outs(hand, "".join(board) + "3s", rival).one_card_equity is None


def test_the_equity_for_one_card_against_a_range_is_the_mean_over_its_like_hands():
    each = [poker.outs("JhTh", "9h8h2c", sets).one_card_equity for sets in ("9s9d", "9s9c", "9d9c")]
    assert poker.outs("JhTh", "9h8h2c", "99").one_card_equity == pytest.approx(sum(each) / 3)


@pytest.mark.parametrize("seed", range(30))
def test_every_spot_has_sample_opponents_that_can_be_played(seed):
    game, size = [("holdem", 2), ("short_deck", 2), ("omaha", 4), ("omaha_hi_lo", 6)][seed % 4]
    cards = random.Random(seed).sample(DECK[28 if seed % 3 else 16 :], size + 3 + seed % 2)
    hand, board = "".join(cards[:size]), "".join(cards[size:])
    offered = sample_opponents(poker.outs(hand, board, game=game))
    assert offered
    for rival in offered.values():
        assert poker.outs(hand, board, rival, game=game).equity is not None


def test_sample_opponents_hold_what_their_names_say():
    offered = sample_opponents(poker.outs("AhKh", "Qh7h2c"))
    held = {
        name: {part.name for part in poker.range_profile(text, "Qh7h2c", "AhKh").made}
        for name, text in offered.items()
    }
    assert held == {
        "Top pair": {"top_pair"},
        "Top pair or better": {"top_pair", "overpair", "two_pair", "set"},
        "A set": {"set"},
    }


def test_a_paired_board_offers_pairs_and_trips_and_never_a_random_hand():
    offered = sample_opponents(poker.outs("AhQh", "KhKs2h"))
    assert list(offered) == ["A pocket pair", "Three of a kind"]
    made = poker.range_profile(offered["Three of a kind"], "KhKs2h").made
    assert [part.name for part in made] == ["trips"]
    assert list(sample_opponents(poker.outs("AhKh", "QhQs7h7d"))) == [
        "A pocket pair",
        "A full house",
    ]


def test_the_equity_for_one_card_never_folds_a_favourite():
    result = poker.outs("AhQh", "Kh7h2c", "20%")
    turns = poker.breakdown(["AhQh", "20%"], "Kh7h2c").next_cards
    assert (result.standing, min(turn.equities[0] for turn in turns) > 0.5) == ("behind", True)
    assert result.one_card_equity == pytest.approx(result.equity)

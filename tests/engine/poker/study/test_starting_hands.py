import numpy as np
import pytest

from engine import InputError, data, poker
from engine.poker.study.starting_hands import chen_misses
from engine.poker.table_stats.against_random_hands import play_boards
from scripts.datasets.poker_starting_hands import sampled


@pytest.mark.parametrize(
    ("hand", "score"),
    sorted(
        {
            "AA": 20,
            "KK": 16,
            "TT": 10,
            "55": 5,
            "22": 5,
            "AKs": 12,
            "AKo": 10,
            "A2o": 5,
            "QJo": 7,
        }.items()
        | {"JTs": 9, "J9o": 6, "75s": 6, "72o": -1, "K9s": 6, "T7o": 3}.items()
    ),
)
def test_chen_scores_add_up(hand, score):
    result = poker.starting_hand(hand)
    assert result.chen == score == sum(points for _, points in result.chen_steps)


@pytest.mark.parametrize(
    ("hand", "equity"), [("AA", 0.8520), ("aks", 0.6704), ("7h 2c", 0.3458), ("23o", 0.3230)]
)
def test_published_heads_up_equities(hand, equity):
    result = poker.starting_hand(hand, players=2)
    assert (round(result.equity, 4), result.standard_error, result.method.exact) == (
        equity,
        0,
        True,
    )


@pytest.mark.thorough
def test_three_players_equal_a_live_count():
    live, stored = (
        poker.equity(["77", "random", "random"], method="exact"),
        poker.starting_hand("77", 3),
    )
    expected = live.equities[0], live.wins[0], live.ties[0]
    assert (stored.equity, stored.win, stored.tie) == pytest.approx(expected, abs=1e-12)
    assert stored.method.outcomes == live.method.outcomes


@pytest.mark.parametrize(("hand", "players"), [("AA", 9), ("JTs", 6), ("72o", 4), ("A5o", 8)])
def test_larger_tables_agree_with_plain_simulation(hand, players):
    stored = poker.starting_hand(hand, players)
    dealt = poker.equity([hand, *["random"] * (players - 1)], method="simulate", trials=10**6)
    assert 0 < stored.standard_error <= 1e-4
    assert (stored.equity, stored.win, stored.tie) == pytest.approx(
        (dealt.equities[0], dealt.wins[0], dealt.ties[0]), abs=4 * dealt.standard_errors[0]
    )


@pytest.mark.thorough
def test_a_fresh_pass_misses_the_stored_figures_by_as_much_as_their_errors_imply():
    stored = data.load("poker_starting_hands")
    misses = (sampled(play_boards(6, seed=1, chunk=0)) - stored["figures"])[2:]
    passes = stored["trials"] / (6 * 134_459)
    assert np.mean((misses / stored["errors"][2:]) ** 2) / passes == pytest.approx(1, abs=0.3)


def test_ranks_follow_equity():
    hands = poker.starting_hands(9)
    assert [hand.rank for hand in hands] == list(range(1, 170))
    assert sorted(hands, key=lambda hand: -hand.equity) == list(hands)
    assert (hands[0].name, hands[-1].name) == ("AA", "72o")
    assert sum(place for _, place in chen_misses(9)) == sum(range(1, 170))


def test_the_class_matrix_agrees_with_the_calculator():
    matrix = poker.class_matchups()
    row, column = matrix.classes.index("AKo"), matrix.classes.index("KQs")
    assert matrix.equities[row, column] == pytest.approx(poker.equity(["AKo", "KQs"]).equities[0])
    np.testing.assert_allclose(matrix.equities + matrix.equities.T, 1)


@pytest.mark.parametrize(("hand", "players"), [("AK", 6), ("AKx", 6), ("AA", 10), ("", 2)])
def test_bad_input_is_refused(hand, players):
    with pytest.raises(InputError):
        poker.starting_hand(hand, players)

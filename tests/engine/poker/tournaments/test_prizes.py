import numpy as np
import pytest

from engine import InputError, poker
from engine.poker.tournaments import read_amounts, read_payouts, write_payouts
from engine.poker.tournaments.chip_model import Field, expected_prizes
from scripts.benchmarks.best_replies import by_finishing_orders
from tests.engine.poker.reviewing.test_money import KNOWN


@pytest.mark.parametrize("known", KNOWN["icm"])
def test_reference_icm(known):
    assert poker.icm(known["stacks"], known["payouts"]).values == pytest.approx(known["values"])


def test_icm_against_every_finishing_order():
    random = np.random.default_rng(0)
    for players in (2, 3, 4, 5, 6, 6):
        stacks = np.exp(random.uniform(0, 9, players)).round().tolist()
        payouts = sorted(random.uniform(1, 50, random.integers(1, 7)), reverse=True)
        counted = by_finishing_orders(stacks, payouts, stacks)
        assert poker.icm(stacks, payouts).values == pytest.approx(counted, rel=1e-10)
    assert poker.icm([5, 0, 0], [50, 30, 20]).values == (50, 25, 25)
    assert sum(poker.icm(range(1, 21), range(20, 0, -1)).values) == pytest.approx(210, rel=1e-11)


def test_those_who_go_out_together_are_placed_by_their_stacks():
    after = np.array([[0.0, 0, 20, 0]])
    assert expected_prizes(after, [4, 6, 6, 4], [40, 30, 20, 10], Field())[0] == pytest.approx(
        [15, 30, 40, 15]
    )


def test_a_field_of_equal_stacks_is_the_same_as_listing_them():
    table, payouts = [3, 25, 12], [30, 20, 14, 10, 8, 6, 5, 4, 3]
    listed = poker.icm(table + [10] * 17, payouts)
    by_mean = poker.icm(table, payouts, players_left=20, mean_stack=10.5)
    assert by_mean.values == pytest.approx(listed.values[:3], rel=1e-10)
    assert (listed.method.kind, by_mean.method.kind) == ("exact", "approximate")


def test_in_a_huge_field_of_equal_stacks_each_has_an_equal_share():
    payouts = [5.0] * 1500
    values = poker.icm([7, 7], payouts, players_left=10_000, mean_stack=7).values
    assert values == pytest.approx([0.75, 0.75], rel=1e-9)


def test_equal_stacks_at_other_tables_are_near_the_exact_prizes():
    random, payouts, errors = np.random.default_rng(3), [30, 20, 14, 10, 8, 6, 5, 4, 3], []
    for _ in range(40):
        stacks = random.gamma(3, 10, 18).tolist()
        exact = np.array(poker.icm(stacks, payouts).values[:9])
        near = poker.icm(stacks[:9], payouts, players_left=18, mean_stack=np.mean(stacks)).values
        errors += list(abs(near / exact - 1))
    assert (np.mean(errors), max(errors)) == pytest.approx((0.019, 0.051), abs=0.001)


@pytest.mark.parametrize(
    ("stacks", "payouts"),
    [([1], [1]), ([0, 0], [1]), ([1, -1], [1]), ([1, 2], []), ("12", [1]), ([1, 2], None)],
)
def test_icm_refuses(stacks, payouts):
    with pytest.raises(InputError):
        poker.icm(stacks, payouts)


def test_amounts_that_could_be_one_or_several_are_refused():
    with pytest.raises(InputError, match="one amount or several"):
        read_amounts("500,300,200", "payouts")


@pytest.mark.parametrize(
    "text",
    [
        "50, 20, 3-5: 10, 6: 5",
        "1. $50 2. $20 3-5. $10 6. $5",
        "1st $50 2nd $20 3rd - 5th $10 6th $5",
        "1 $50 2 $20 3-5 $10 6-6 $5",
        "1: 50, 2-2: 20, 3 to 5: 10, 6: 5",
        "1 $50 2 $20 3 - 5 $10 6 $5",
        "1 50 € 2 20 € 3-5 10 € 6 5 €",
        "1 50, 2 20, 3-5 10, 6 5",
        "50, 20, 3-5 10, 6: 5",
    ],
)
def test_places_that_are_paid_the_same(text):
    assert read_payouts(text) == (50, 20, 10, 10, 10, 5)


@pytest.mark.parametrize(
    ("text", "payouts"),
    [
        ("1-2 $11 3 $4.50", (11, 11, 4.5)),
        ("1-3 100", (100,) * 3),
        ("1 500 2 300", (500, 300)),
        ("1 1 1 1", (1,) * 4),
        ("1 0.5", (1, 0.5)),
        ("$1.5k, $900", (1500, 900)),
    ],
)
def test_a_bare_number_is_a_place_only_in_a_table(text, payouts):
    assert read_payouts(text) == payouts


def test_a_prize_pool_turns_only_percentages_into_money():
    assert read_payouts("20%, 15%", 300) == (60, 45)
    assert read_payouts("$50, $30, $20", 300) == (50, 30, 20)
    with pytest.raises(InputError, match="both in money and in per cent"):
        read_payouts("1 $65 65% 2 $35 35%")


@pytest.mark.parametrize(
    "payouts", [(1500, 900.125, 1), (1, 1, 1), (12, 100 / 16, 2, 2, 0.125, 0.125)]
)
def test_written_payouts_read_back(payouts):
    assert read_payouts(write_payouts(payouts)) == payouts


@pytest.mark.parametrize(
    "text", ["50, 3-5: 10", "50, 2-1: 10", "1-3:", "1-2: 5, 3-4: 9", "1-9999: 1"]
)
def test_spans_of_places_that_do_not_follow_on(text):
    with pytest.raises(InputError):
        read_payouts(text)

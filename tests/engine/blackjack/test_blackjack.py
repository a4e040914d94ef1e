import json
import tracemalloc
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, blackjack
from engine.blackjack import TABLES, Rules
from engine.blackjack.charts import COLUMNS, ROWS
from engine.blackjack.effects import solved_effects

from . import brute_force

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text())
SMALL = (4, 0, 0, 0, 0, 2, 0, 5, 0, 9)
solved = cache(blackjack.solve)


@pytest.mark.parametrize(("rules", "value"), KNOWN["overall"])
def test_known_overall_values(rules, value):
    assert solved(Rules(**rules)).expected_value == pytest.approx(value, abs=1e-9)


def test_known_hands_and_dealer_totals():
    for case in KNOWN["hands"]:
        solution = solved(Rules(decks=case["decks"], h17=case["h17"]))
        odds = blackjack.hand_odds(solution, " ".join(map(str, case["cards"])), str(case["up"]))
        expected = {
            name: case[name] for name in ("stand", "hit", "double", "split") if name in case
        }
        assert odds.values == pytest.approx(expected, abs=1e-9)
    for name, table in KNOWN["dealer"].items():
        totals = blackjack.dealer_totals(Rules(decks=int(name[0]), h17="H17" in name))
        for found, expected in zip(totals.values(), table.values(), strict=True):
            assert list(found.values()) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("name", KNOWN["charts"])
@pytest.mark.parametrize("surrender", ["no_surrender", "late_surrender"])
def test_known_charts(name, surrender):
    chart = blackjack.strategy_chart(
        solved(Rules(h17="H17" in name, late_surrender="late" in surrender))
    )
    known = KNOWN["charts"][name][surrender]
    assert {row: " ".join(chart[row, up].code for up in COLUMNS) for row in known} == known


@pytest.mark.parametrize(
    "rules",
    [
        Rules(shoe=SMALL, resplit_aces=True),
        Rules(shoe=SMALL, hit_split_aces=True, h17=True, max_hands=3),
        Rules(shoe=SMALL, dealer_peeks=False, blackjack_pays=1.2),
        Rules(
            shoe=(2, 0, 0, 0, 3, 2, 0, 0, 0, 6),
            dealer_peeks=False,
            h17=True,
            das=False,
            max_hands=2,
        ),
    ],
)
def test_any_chart_equals_a_round_played_out_in_full(rules):
    solution = blackjack.solve(rules)
    totals = [row for row in ROWS if not row.startswith("pair")]
    best = {(row, up): "SH"[int(row[5:]) < 17] for row in totals for up in COLUMNS}
    best |= {key: cell.code for key, cell in blackjack.strategy_chart(solution).items()}
    eager = best | {(row, up): "P" for row in ("pair A", "pair 8", "pair 5") for up in COLUMNS}
    for chart in (best, eager | {("hard 16", "10"): "Dh"}):
        value = blackjack.chart_value(solution, chart)
        assert value == pytest.approx(brute_force.round_value(rules, chart), abs=1e-12)


@pytest.mark.parametrize("shoe", [(0, 0, 0, 0, 0, 0, 10, 10, 0, 0), (200,) + (0,) * 9])
def test_totals_that_are_never_dealt_are_played_by_their_cards(shoe):
    solution = blackjack.solve(Rules(shoe=shoe))
    assert blackjack.chart_value(solution) == pytest.approx(solution.expected_value, abs=1e-12)


def test_departures_account_for_the_charts_cost():
    solution = solved(Rules(decks=1))
    found = {(d.cards, d.up): d for d in blackjack.departures(solution)}
    assert (found[("10", "2"), "4"].chart, found[("10", "2"), "4"].best) == ("stand", "hit")
    cost = solution.expected_value - blackjack.chart_value(solution)
    assert cost == pytest.approx(sum(d.gain * d.chance for d in found.values()), rel=0.15)


@pytest.mark.parametrize("name", TABLES)
def test_a_shipped_table_equals_a_fresh_solve(name):
    assert blackjack.solution_for(TABLES[name]).expected_value == pytest.approx(
        solved(TABLES[name]).expected_value, abs=1e-11
    )


@pytest.mark.thorough
def test_shipped_effects_equal_fresh_ones():
    rules = TABLES["european"]
    assert blackjack.rule_effects(rules) == pytest.approx(solved_effects(rules, None), abs=1e-11)


def test_busting_and_insurance():
    odds = blackjack.hand_odds(solved(Rules(decks=1, dealer_peeks=False)), "Kh, 6", "a")
    assert (odds.bust, odds.insurance) == pytest.approx((30 / 49, 3 * 15 / 49 - 1))
    assert sum(blackjack.hand_odds(solved(Rules()), "K6", "A").dealer.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: blackjack.hand_odds(solved(Rules()), "K Q 2", "5"), "has bust, at 22"),
        (lambda: blackjack.hand_odds(solved(Rules(shoe=SMALL)), "8 2", "A"), 'needs 1 of "2"'),
        (lambda: blackjack.hand_odds(solved(Rules()), "16", "5"), "is a total"),
        (lambda: blackjack.hand_odds(solved(Rules()), "X 5", "5"), "not a card"),
        (lambda: blackjack.hand_odds(solved(Rules()), "9", "5"), "two or more cards"),
        (lambda: blackjack.hand_odds(solved(Rules()), "9 7", "5 6"), "is one card"),
        (lambda: Rules(shoe=(1,) * 10, decks=9), "Decks must be"),
        (lambda: Rules(shoe=(0,) * 9 + (5,)), "too small"),
        (lambda: blackjack.chart_value(solved(Rules()), {("hard 9", "2"): "P"}), "not a pair"),
    ],
)
def test_bad_input_is_named(ask, words):
    with pytest.raises(InputError, match=words):
        ask()


@settings(max_examples=15)
@given(st.lists(st.sampled_from([0, 0, 1, 5, 150]), min_size=10, max_size=10))
def test_any_shoe_is_solved_or_refused(shoe):
    try:
        solution = blackjack.solve(Rules(shoe=shoe))
    except InputError:
        return
    assert -1 <= blackjack.chart_value(solution) <= 8
    assert -1 <= solution.expected_value <= 8


@pytest.mark.parametrize("total", [*map(str, range(11, 22)), "soft 21", "hard 20", "S21"])
def test_a_total_is_never_read_as_two_cards(total):
    with pytest.raises(InputError, match="is a total"):
        blackjack.hand_odds(solved(Rules()), total, "5")


@pytest.mark.parametrize(("text", "cards"), [("22", "2 2"), ("210", "2 10"), ("2 1", "2 A")])
def test_cards_that_look_like_a_total_are_still_cards(text, cards):
    assert blackjack.hand_odds(solved(Rules()), text, "5").cards == tuple(cards.split())


def test_solving_needs_little_memory():
    """Each of a server's threads keeps as much memory as the largest question that it answered."""
    blackjack.solve(Rules(decks=1))  # This loads the kernels.
    tracemalloc.start()
    try:
        solved_effects(Rules(decks=3), None)
        assert tracemalloc.get_traced_memory()[1] < 15e6
    finally:
        tracemalloc.stop()

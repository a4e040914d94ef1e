import json
import random
from fractions import Fraction
from itertools import combinations
from math import comb, perm
from pathlib import Path

import pytest

from engine import InputError, poker
from engine.poker.equities.planner import plan_classes, plan_count, plan_sweep
from engine.poker.equities.spot import read_spot
from engine.poker.equities.two_cards import count
from engine.pool import Runner
from tests.support.poker_brute_force import DECK, RANKS, as_text, play_out, small_spot

CASES = json.loads(Path(__file__).with_name("known_equities.json").read_text())["cases"]
TIGHT = {"abs": 1e-12, "rel": 0}


def case_param(case):
    heavy = len(case["players"]) > 2 and "random" in case["players"] and not case["board"]
    name = " ".join([*case["players"], case["board"], case["dead"]])
    return pytest.param(case, id=name, marks=[pytest.mark.thorough] * heavy)


@pytest.mark.parametrize("case", list(map(case_param, CASES)))
def test_known_equities(case):
    result = poker.equity(case["players"], case["board"], case["dead"], method="exact")
    assert result.equities == pytest.approx(
        [float(Fraction(f)) for f in case["fractions"]], **TIGHT
    )
    assert result.method.exact
    assert not any(result.standard_errors)
    if deals := case.get("deals"):
        assert result.method.outcomes == deals
        assert result.wins == pytest.approx([won / deals for won in case["wins"]], **TIGHT)
        assert result.ties == pytest.approx([tied / deals for tied in case["ties"]], **TIGHT)


def by_cards(hands, figure):
    return {frozenset((hand.name[:2], hand.name[2:])): getattr(hand, figure) for hand in hands}


def counted_by(planner, spot):
    return count(spot, planner(spot), True, Runner()).breakdown()


def assert_matches(result, truth):
    assert result.equity.method.outcomes == truth.showdowns
    for figure in ("equities", "wins", "ties"):
        ours, theirs = getattr(result.equity, figure), getattr(truth, figure)
        assert ours == pytest.approx(theirs, **TIGHT)
        assert all(our == 0 for our, true in zip(ours, theirs, strict=True) if true == 0)
    for seat, player in enumerate(result.players):
        assert list(player.categories.values()) == pytest.approx(truth.made[seat], **TIGHT)
        assert by_cards(player.combos, "chance") == pytest.approx(truth.chances[seat], **TIGHT)
        assert by_cards(player.combos, "equity") == pytest.approx(truth.by_combo[seat], abs=1e-10)
    if len(result.board) in (3, 4):
        assert {str(card.card) for card in result.next_cards} == set(truth.by_card)
        assert sum(card.chance for card in result.next_cards) == pytest.approx(1)
        for card in result.next_cards:
            assert card.equities == pytest.approx(truth.by_card[str(card.card)], abs=1e-10)


SHAPES = [
    (1, 1),
    (1,) * 9,
    (1, 12),
    (9, 12),
    (1, 1, 9),
    (7, 1, 7),
    (5, 6, 5),
    (4, 1, 4, 1, 4),
    (3, 4, 3, 4),
    (2, 3, 3, 2, 1, 3),
]


@pytest.mark.parametrize("street", [0, 3, 4, 5])
@pytest.mark.parametrize("sizes", SHAPES, ids=str)
def test_each_path_equals_brute_force(sizes, street):
    compared = 0
    for seed in range(12 if street else 4):
        question = small_spot(f"{seed} {sizes} {street}", sizes, street)
        truth = play_out(*question)
        if truth is None:
            with pytest.raises(InputError):
                poker.equity(*as_text(*question))
            continue
        spot = read_spot(*as_text(*question))
        for planner in (plan_sweep,) if street else (plan_sweep, plan_classes):
            assert_matches(counted_by(planner, spot), truth)
        plain = poker.equity(*as_text(*question))
        assert plain.equities == pytest.approx(truth.equities, **TIGHT)
        assert plain.ties == pytest.approx(truth.ties, **TIGHT)
        compared += 1
    assert compared


def combos_of(text):
    held = poker.parse_range(text).by_combo
    pairs = ((DECK[high], DECK[low]) for high in range(52) for low in range(high))
    return {pair: weight for pair, weight in zip(pairs, held, strict=True) if weight}


@pytest.mark.parametrize(
    ("players", "board", "ranks"),
    [
        (["AKs,QQ:0.3", "AQs,KK"], "", "AKQJ"),
        (["AA", "KQs", "AQs:0.5,JJ"], "", "AKQJ"),
        (["AK,QQ:0.3", "AQs,KK"], "Jh Th 9h", "AKQJT9"),
        (["AKs,QQ", "AKs,KK", "AKs,AA", "AQs,KQs"], "Jh Th 9s", "AKQJT9"),
    ],
)
def test_suit_symmetry_loses_no_detail(players, board, ranks):
    dead = [card for card in DECK if card[0] not in ranks]
    truth = play_out(list(map(combos_of, players)), board.split(), dead)
    spot = read_spot(players, board, " ".join(dead))
    assert len(spot.symmetry) > 1
    for planner in (plan_sweep,) if board else (plan_sweep, plan_classes):
        assert_matches(counted_by(planner, spot), truth)


@pytest.mark.parametrize("players", [["AhKh,7c7d:0.2", "QQ,AsKh:0.5"], ["T9s,55", "A5:0.3,65s"]])
def test_the_table_equals_both_live_counts(players):
    spot = read_spot(players, "", "")
    stored = counted_by(plan_count, spot)
    assert stored.equity.method.algorithm == "table"
    for planner in (plan_classes, plan_sweep):
        live = counted_by(planner, spot)
        assert live.equity.method.outcomes == stored.equity.method.outcomes
        assert live.equity.ties == pytest.approx(stored.equity.ties, **TIGHT)
        for ours, theirs in zip(live.players, stored.players, strict=True):
            assert ours.categories == pytest.approx(theirs.categories, **TIGHT)
            assert by_cards(ours.combos, "equity") == pytest.approx(
                by_cards(theirs.combos, "equity")
            )


def random_range(rng, size):
    pairs = rng.sample(list(combinations(DECK, 2)), size)
    return {pair: rng.choice([1, 0.25, 0.6]) for pair in pairs}


@pytest.mark.parametrize("street", [0, 3, 4, 5])
def test_a_range_is_the_weighted_mean_of_its_holdings(street):
    rng = random.Random(street)
    cards = rng.sample(DECK, 2 + street)
    hero, board, held = "".join(cards[:2]), " ".join(cards[2:]), random_range(rng, 40)
    live = {a + b: weight for (a, b), weight in held.items() if a not in cards and b not in cards}
    pots = sum(
        weight * poker.equity([hero, hand], board).equities[0] for hand, weight in live.items()
    )
    [text], *_ = as_text([held], [], [])
    assert poker.equity([hero, text], board).equities[0] == pytest.approx(
        pots / sum(live.values()), **TIGHT
    )


@pytest.mark.parametrize("street", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_swapping_suits_or_players_changes_nothing(players, street):
    rng = random.Random(10 * players + street)
    cards = rng.sample(DECK, street + players % 2)
    ranges = [random_range(rng, 30 if street else 4) for _ in range(players)]
    texts, board, dead = as_text(ranges, cards[:street], cards[street:])
    before = poker.equity(texts, board, dead, method="exact")
    for equity, win, tie in zip(before.equities, before.wins, before.ties, strict=True):
        assert win + tie / players - 1e-12 <= equity <= win + tie / 2 + 1e-12

    swap = str.maketrans("cdhs", "hcsd")
    order = [*range(1, players), 0]
    swapped = [texts[seat].translate(swap) for seat in order]
    after = poker.equity(swapped, board.translate(swap), dead.translate(swap), method="exact")
    for figure in ("equities", "wins", "ties"):
        expected = [getattr(before, figure)[seat] for seat in order]
        assert getattr(after, figure) == pytest.approx(expected, **TIGHT)


def test_four_random_players_on_a_river_are_counted_and_equal():
    result = poker.equity(["random"] * 4, "Ks 9h 7h 4c 2d", method="exact")
    assert result.method.outcomes == perm(47, 8) // 16
    assert result.equities == pytest.approx([1 / 4] * 4, **TIGHT)


@pytest.mark.thorough
def test_nine_ranges_are_counted_past_a_billion_showdowns():
    result = poker.equity([rank * 2 for rank in RANKS[4:]], "2c3d4h", method="exact")
    assert result.method.outcomes == 6**9 * comb(31, 2) > 10**9
    # Pairs cannot make a flush on a rainbow flop, so any one deal of them stands for all.
    one_deal = play_out([{(r + "c", r + "d"): 1} for r in RANKS[4:]], ["2c", "3d", "4h"], [])
    assert result.equities == pytest.approx(one_deal.equities, **TIGHT)


def test_tiny_weights_survive_when_the_heavy_combos_block_each_other():
    ranges = [
        {("Ah", "As"): 1, other: 1e-9} for other in [("7c", "7d"), ("Kc", "2d"), ("9s", "8s")]
    ]
    question = ranges, ["Kd", "7s", "6s", "2c"], []
    assert poker.equity(*as_text(*question)).equities == pytest.approx(play_out(*question).equities)


def test_a_tiny_weight_left_alone_by_blockers_is_the_whole_range():
    blocked = poker.equity(["AsKs,AsQs", "AsTs,As9s,7c2d:1e-9"], "Js8h3s")
    alone = poker.equity(["AsKs,AsQs", "7c2d"], "Js8h3s")
    assert blocked.equities == pytest.approx(alone.equities, **TIGHT)


def test_certainty_is_exact_whatever_the_weights():
    result = poker.equity(["AsKs", "22+:0.7,A2+:0.3", "random:0.1,T9:0.9"], "QsJsTs")
    assert (result.equities, result.wins, result.ties) == ((1, 0, 0), (1, 0, 0), (0, 0, 0))


def test_threads_do_not_change_a_count():
    question = ["QQ+:0.7,AKs", "22-JJ:0.3,AQs", "random"], "Js8h3d"
    assert poker.breakdown(*question, threads=1) == poker.breakdown(*question, threads=2)


def test_best_hands_are_given_on_the_river():
    known, ranged = poker.breakdown(["Ah2d", "KK"], "3h4d5cKsQd").players
    assert (known.best_hand.name, ranged.best_hand) == ("Five-high straight", None)
    assert ranged.live_combos == 3

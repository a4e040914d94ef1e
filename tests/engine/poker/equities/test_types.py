import json
import os
import random
import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import combinations, product

import pytest

from engine import poker
from engine.poker.basics.cards import mask_of, parse_cards, written
from engine.poker.basics.combos import CLASSES
from engine.poker.basics.variants import GAMES, HOLDEM
from engine.poker.equities.exact.two_on_a_flop import FlopCounter
from engine.poker.equities.planner import plan_count, plan_sweep, plan_three
from engine.poker.equities.spot import read_spot
from engine.poker.equities.tally import DEALT, SHARE
from engine.poker.study.flop_equities import TEXTURES
from tests.support import ROOT
from tests.support.poker_brute_force import DECK, as_text, play_out, small_spot

from .test_exact import TIGHT, by_cards, counted_by, random_range


def assert_same(ours, theirs):
    assert ours.equity.method.outcomes == theirs.equity.method.outcomes
    for figure in ("equities", "wins", "ties"):
        assert getattr(ours.equity, figure) == pytest.approx(
            getattr(theirs.equity, figure), **TIGHT
        )
    for own, other in zip(ours.players, theirs.players, strict=True):
        for figure in ("chance", "equity"):
            expected = by_cards(other.combos, figure)
            assert by_cards(own.combos, figure) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("sizes", [(1, 1), (12, 1), (9, 12)], ids=str)
def test_a_flop_by_types_equals_brute_force(sizes):
    for seed in range(15):
        question = small_spot(f"types {seed}", sizes, 3)
        if truth := play_out(*question):
            result = poker.breakdown(*as_text(*question), quick=True)
            assert result.equity.method.algorithm == "flop types"
            assert result.equity.method.outcomes == truth.showdowns
            assert result.equity.wins == pytest.approx(truth.wins, **TIGHT)
            for player, expected in zip(result.players, truth.by_combo, strict=True):
                assert by_cards(player.combos, "equity") == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("board", ["Js8h3s", "AdKc6h", "9h8h7h", "QsQdQc", "7c7d6c"])
def test_a_flop_by_types_equals_the_sweep_with_random_weights(board):
    rng = random.Random(board)
    players, *_ = as_text([random_range(rng, size) for size in (900, 300)], [], [])
    dead = rng.sample([card for card in DECK if card not in board], rng.randrange(3))
    spot = read_spot(players, board, "".join(dead))
    assert_same(counted_by(plan_count, spot), counted_by(plan_sweep, spot))


@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        pytest.param("holdem", (3, 14, 2), marks=pytest.mark.thorough),
        ("short_deck_trips", (50, 2, 4)),
    ],
)
def test_three_ranges_by_types_equal_the_sweep_with_random_weights(game, sizes):
    rng = random.Random(game)
    classes = [name for name in CLASSES if game == "holdem" or name[1] not in "2345"]
    players = [",".join(f"{c}:{rng.random():.3f}" for c in rng.sample(classes, n)) for n in sizes]
    spot = read_spot(players, "", "", GAMES[game])
    assert_same(counted_by(plan_three, spot), counted_by(plan_sweep, spot))


@pytest.mark.parametrize("sizes", [(1, 4, 1), (5, 4, 6)], ids=str)
def test_three_ranges_on_a_flop_by_types_equal_brute_force(sizes):
    for seed in range(10):
        question = small_spot(f"three types {seed}", sizes, 3)
        if truth := play_out(*question):
            result = counted_by(plan_three, read_spot(*as_text(*question)))
            assert result.equity.method.outcomes == truth.showdowns
            assert result.equity.wins == pytest.approx(truth.wins, **TIGHT)
            for player, expected in zip(result.players, truth.by_combo, strict=True):
                assert by_cards(player.combos, "equity") == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(
    ("players", "board", "dead", "game"),
    [
        (["TT+,AK:0.3", "8%", "random"], "Js8h3s", "", "holdem"),
        (["TT+,AK:0.3", "8%,JTs:0.01", "30%"], "Qs Qd Qc", "", "holdem"),
        (["AhKd", "QQ+,T8s", "30%"], "9h8h7h", "2h 3c", "holdem"),
        (["QQ+", "KQ", "random"], "Ac6c6d", "7c 8c 9c Tc Jc Qc Kc", "short_deck"),
        (["AhKd", "QQ+,AK:0.7", "JJ+,Th9h"], "", "Qh 2c", "holdem"),
        (["AhKh", "AA,87s", "JJ+,76s:0.2"], "", "", "short_deck_trips"),
    ],
)
def test_three_ranges_by_types_allow_for_cards_that_single_out_a_suit(players, board, dead, game):
    spot = read_spot(players, board, dead, GAMES[game])
    otherwise = partial(plan_count, by_types=False)
    assert_same(counted_by(plan_three, spot), counted_by(otherwise, spot))


def test_a_range_that_is_drawing_dead_has_no_equity_at_all_by_types():
    spot = read_spot(["AsKs", "99:0.3,8s7s:0.7", "22-77:0.1,As2h"], "QsJsTs", "")
    assert counted_by(plan_three, spot).equity.equities == (1, 0, 0)


@pytest.mark.parametrize(
    ("players", "board", "dead", "algorithm", "is_quick"),
    [
        (["15%"] * 3, "", "", "preflop types", True),
        (["AhKd", "15%", "30%"], "", "2c", "preflop types", True),
        (["QQ+,AKs", "22-JJ,AQs", "random"], "Js8h3s", "", "flop types", True),
        (["random"] * 3, "Js8h3s", "", "sweep", True),
        (["random"] * 3, "", "", "sweep", False),
    ],
)
def test_types_are_used_where_they_win(players, board, dead, algorithm, is_quick):
    plan = plan_count(read_spot(players, board, dead))
    assert (plan.algorithm, plan.seconds < 2.5) == (algorithm, is_quick)


def test_a_full_breakdown_has_what_a_quick_one_leaves_out():
    quick, full = (poker.breakdown(["TT+", "AK"], "Js8h3s", quick=q) for q in (True, False))
    assert (quick.next_cards, quick.players[0].categories) == ((), {})
    assert (len(full.next_cards), len(full.players[0].categories)) == (49, 9)


def test_hands_made_are_simulated_where_only_equity_is_quick_to_count():
    question = ["AhKd", "10%", "30%"]
    quick, full = (poker.breakdown(question, quick=q, trials=20_000) for q in (True, False))
    assert (quick.equity.method.exact, full.equity.method.exact) == (True, False)
    error = full.equity.method.standard_error
    assert error < full.method_of_hands_made.standard_error == pytest.approx(0.5 / 20_000**0.5)
    assert full.equity.equities == pytest.approx(quick.equity.equities, abs=4 * error)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("players", "flops"), [(["AKs,77:0.5", "QQ+,T9s"], 1755), (["QQ", "AhKh"], 4494)]
)
def test_all_flops_average_to_the_stored_preflop_equity(players, flops):
    result, preflop = poker.flop_equities(*players), poker.equity(players)
    assert flops * 0.9 < len(result.flops) <= flops
    assert result.equity == pytest.approx(preflop.equities[0], **TIGHT)
    assert result.method.outcomes == 10 * preflop.method.outcomes  # Any three of five are the flop.
    by_suits = sum(group.chance * group.equity for group in result.grouped("suits"))
    assert by_suits == pytest.approx(result.equity)
    for place in range(0, len(result.flops), 300):
        swept = poker.breakdown(players, written(result.flops[place]))
        assert result.equities[place] == pytest.approx(swept.equity.equities[0], **TIGHT)


def test_flops_that_share_their_ranks_are_not_confused_by_dead_cards():
    players, dead = ["AKs,QQ,Th9h", "JJ,AQs,KdQd"], "Qs 9h 2d"
    spot = read_spot(players, "", dead)
    counter = FlopCounter(spot.weights, mask_of(spot.dead), HOLDEM)
    for suits in product("cdhs", repeat=3):
        flop = "A{} J{} T{}".format(*suits)
        found, _ = counter.count(mask_of(parse_cards(flop)))
        swept = poker.breakdown(players, flop, dead).equity.equities[0]
        assert found[0, :, SHARE].sum() / found[0, :, DEALT].sum() == pytest.approx(swept, **TIGHT)


def test_textures_have_their_known_numbers_of_flops():
    every = list(combinations(parse_cards("".join(reversed(DECK))), 3))

    def flops(name):
        counts = Counter(map(TEXTURES[name].of, every))
        return [counts[group] for group in TEXTURES[name].groups]

    assert flops("paired") == [18_304, 3744, 52]
    assert flops("suits") == [8788, 12_168, 1144]
    assert flops("high")[0] == 22_100 - 17_296  # all but C(48, 3)
    assert flops("connected")[0] == 64 * 64  # sets of ranks inside a straight, times their suits


@pytest.mark.thorough
def test_vector_lanes_give_the_same_answers_on_a_generic_processor(tmp_path):
    questions = [
        {"players": ["TT+,AJs+:0.3", "random"], "board": "Js8h3s"},
        {"players": ["AA,JTs", "KK,QQ,AK", "random"], "game": "short_deck"},
    ]
    code = (
        "import json; from engine import poker; "
        f"print(json.dumps([poker.equity(**q).equities for q in {questions}]))"
    )
    generic = {
        "NUMBA_CPU_NAME": "generic",
        "NUMBA_CPU_FEATURES": "",
        "ODDSMITH_CACHE_DIR": str(tmp_path),
    }
    found = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=os.environ | generic
    )
    for question, equities in zip(questions, json.loads(found), strict=True):
        native = poker.equity(**question)
        assert native.method.algorithm.endswith("types")
        assert equities == pytest.approx(native.equities, **TIGHT)

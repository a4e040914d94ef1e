import json
import random
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from engine import InputError, data, poker
from scripts.datasets import poker_rankings
from tests.support.poker_brute_force import DECK
from tests.support.poker_variants import NAMES, SHORT_DECK, play_out

CASES = json.loads(Path(__file__).with_name("known_equities.json").read_text())["cases"]
TIGHT = {"abs": 1e-12, "rel": 0}
OMAHAS = ["omaha", "omaha_hi_lo"]


def case_param(case):
    heavy = "random" in case["players"] and not case["board"]
    return pytest.param(case, id=" ".join(case["players"]), marks=[pytest.mark.thorough] * heavy)


@pytest.mark.parametrize("case", list(map(case_param, CASES)))
def test_known_equities(case):
    rules = {case["game"]: "equities", "short_deck_trips": "equities_if_trips_beat_straights"}
    for game, expected in ((game, case[key]) for game, key in rules.items() if key in case):
        result = poker.equity(case["players"], case["board"], case["dead"], game=game)
        assert result.equities == pytest.approx([float(Fraction(f)) for f in expected], **TIGHT)
        assert result.method.exact
        assert result.method.outcomes == case.get("outcomes", 1_712_304 * 123_410)


def small_spot(seed, game, size, shape, street):
    """Hands on a deck of a few ranks, rich in flushes, ties and lows. A 0 in `shape` is random."""
    rng = random.Random(f"{seed} {game} {size} {shape} {street}")
    full = SHORT_DECK if game.startswith("short") else DECK
    live, ranks = size * len(shape) + 5 + 2, list(dict.fromkeys(card[0] for card in full))
    suits, start = rng.choice(["cdhs", "dhs", "hs" if live < 18 else "dhs"]), rng.randrange(-3, 3)
    ranks = [ranks[(start + step) % len(ranks)] for step in range(live // len(suits) + 1)]
    deck = rng.sample([rank + suit for rank in ranks for suit in suits], live)
    board, rest = deck[:street], deck[street:]
    known = [tuple(rest.pop() for _ in range(size)) for hands in shape if hands == 1]
    every = list(combinations(rest, size))
    ranges = [[known.pop()] if n == 1 else rng.sample(every, n) if n else every for n in shape]
    if len(ranges[-1]) < len(every) and shape[-1] > 1:  # So that some deal is possible.
        ranges[-1].append(next(h for h in every if not set(h) & set(ranges[-2][0])))
        ranges[-1] = list(dict.fromkeys(ranges[-1]))
    texts = [
        ",".join(map("".join, r)) if n else "random" for r, n in zip(ranges, shape, strict=True)
    ]
    question = texts, " ".join(board), " ".join(card for card in full if card not in deck)
    return question, play_out(ranges, board, deck, game)


def assert_matches(result, truth, **tolerance):
    equity = result.equity
    for figure in ("equities", "wins", "ties"):
        assert getattr(equity, figure) == pytest.approx(truth.mean(figure), **tolerance)
    for name in NAMES:
        made = [player.categories[name] for player in result.players]
        assert made == pytest.approx(truth.mean(name), **tolerance)
    if result.game == "omaha_hi_lo":
        assert equity.hi_lo.scoops == equity.wins
        for figure in ("highs", "lows", "quartered"):
            assert getattr(equity.hi_lo, figure) == pytest.approx(truth.mean(figure), **tolerance)
        lows = [player.makes_low for player in result.players]
        assert lows == pytest.approx(truth.mean("low"), **tolerance)
    cards = {str(card.card): card.equities for card in result.next_cards}
    assert cards.keys() == (truth.by_card.keys() if len(result.board) in (3, 4) else set())
    for card, equities in cards.items():
        assert equities == pytest.approx(truth.by_card[card], abs=8 * tolerance["abs"])


@pytest.mark.parametrize("street", [0, 3, 4, 5])
@pytest.mark.parametrize(
    ("game", "size", "shape"),
    [
        *((game, 4, shape) for game in OMAHAS for shape in [(1, 1, 1), (0, 1), (1, 3, 4)]),
        *((game, size, (1, 5)) for game in OMAHAS for size in (5, 6)),
        *((game, 2, (1, 3, 4)) for game in ("short_deck", "short_deck_trips")),
        ("short_deck", 2, (1, 0)),
    ],
    ids=str,
)
def test_counting_and_simulating_agree_with_brute_force(game, size, shape, street):
    for seed in range(2 if street and size < 5 else 1):
        question, truth = small_spot(seed, game, size, shape, street)
        counted = poker.breakdown(*question, game=game, method="exact")
        assert counted.equity.method.outcomes == truth.showdowns
        assert_matches(counted, truth, **TIGHT)
        plain = poker.equity(*question, game=game, method="exact")
        assert plain.equities == pytest.approx(truth.mean("equities"), **TIGHT)
    sampled = poker.breakdown(*question, game=game, method="simulate", trials=20_000)
    assert_matches(sampled, truth, abs=0.016)


def test_as_many_players_as_the_deck_allows():
    cards = random.Random(1).sample(DECK, 52)
    for size, players in ((4, 11), (5, 9), (6, 7)):
        hands = [tuple(cards[size * seat : size * seat + size]) for seat in range(players)]
        truth = play_out([[hand] for hand in hands], [], cards, "omaha_hi_lo") if size < 6 else None
        result = poker.breakdown(list(map("".join, hands)), game="omaha_hi_lo")
        assert result.equity.method.exact
        if truth:
            assert_matches(result, truth, **TIGHT)
        with pytest.raises(InputError, match=f"{players} players"):
            poker.equity([*map("".join, hands), "random"], game="omaha")


def test_safe_pairs_equal_the_listed_hands_on_a_full_deck():
    hero, board = "AsKs7h7d", "Qs7s2s"
    every_other = "*!AcAdAhAs"  # It is listed, and lacks only a hand that the hero blocks.
    counted, listed = (
        poker.breakdown([hero, p], board + "Td", game="omaha") for p in ("*", every_other)
    )
    assert (counted.equity.method.algorithm, listed.equity.method.algorithm) == (
        "safe pairs",
        "boards",
    )
    assert counted.equity.equities == listed.equity.equities
    assert counted.players[1].categories == listed.players[1].categories
    assert counted.next_cards == listed.next_cards


def test_a_simulation_has_the_error_that_it_states_whatever_the_threads():
    question = {"players": ["As2s3dKd", "KhKcQhJc"], "game": "omaha_hi_lo"}
    exact = poker.equity(**question).equities[0]
    runs = [poker.equity(**question, method="simulate", trials=2000, seed=n) for n in range(150)]
    misses = [(run.equities[0] - exact) / run.standard_errors[0] for run in runs]
    assert abs(np.mean(misses)) < 0.3
    assert 0.8 < np.std(misses) < 1.2
    one, two = (
        poker.equity(**question, method="simulate", trials=300_000, threads=n) for n in (1, 2)
    )
    assert one == two


@pytest.mark.parametrize("game", OMAHAS)
def test_the_stored_ranking_is_what_its_seeds_give(game):
    stored = data.load("poker_omaha_equities")
    again = poker_rankings.simulated(stored["classes"][5000:5002], game, 5000)
    assert stored[game][5000:5002] == pytest.approx(again, abs=1e-7)


def test_the_best_five_use_exactly_two_hole_cards():
    one, two = poker.breakdown(["Ah2c3dKd", "QhJh8c8d"], "4h5h6h8h9s", game="omaha_hi_lo").players
    assert (one.best_hand.name, one.best_low.name) == ("Six-high straight", "6-5-4-2-A low")
    assert (two.best_hand.name, two.best_low) == ("Queen-high flush", None)
    assert poker.best_hand("As 6d 7c 8h 9s", game="short_deck").name == "Nine-high straight"


@pytest.mark.parametrize(
    ("game", "players", "board", "quoted", "field"),
    [
        ("holdem", ["AhAsKhQs", "random"], "", "choose Omaha", "player 1"),
        ("stud", ["AA", "KK"], "", "omaha_hi_lo", "game"),
        ("omaha", ["AsAhKsKh", "JdTd9c8c7c"], "", "has 4 cards", "player 1"),
        ("omaha", ["AsAhKsKh", "AsTd9c8c"], "", "As", "player 2"),
        ("omaha", ["AsAhKsKh", "AAA"], "", "no hand left", "player 2"),
        ("omaha", ["AA", "AA", "AA"], "", "Players 1, 2 and 3", "player 3"),
        ("omaha", ["JdTd9c8c7c", "15%"], "", "four-card", "player 2"),
        ("omaha", ["AsAhKsKh", None], "", "text", "player 2"),
        ("short_deck", ["AhKh", "5h5d"], "", "short deck", "player 2"),
        ("short_deck", ["AhKh", "QQ"], "2c7d8h", "2c", "board"),
    ],
)
def test_refusals_name_the_cause_and_the_field(game, players, board, quoted, field):
    with pytest.raises(InputError, match=quoted) as refusal:
        poker.equity(players, board, game=game)
    assert refusal.value.field == field


def test_short_deck_ranges_have_only_its_cards():
    read = {text: poker.parse_range(text, game="short_deck") for text in ("random", "22+", "20%")}
    assert (read["random"].combos, str(read["random"]), str(read["22+"])) == (630, "random", "66+")
    assert "under six" in read["22+"].notes[0]
    assert read["20%"].combos == pytest.approx(126, abs=6)
    assert read["20%"].weights["AA"] == 1
    assert read["20%"].weights["76o"] == 0


def test_ranges_that_seldom_fit_get_fewer_trials_rather_than_a_long_wait():
    result = poker.equity(["AA", "AA", "KK", "KK", "QQ"], game="omaha")
    assert 100 <= result.method.trials < 100_000
    error = result.standard_errors[0] + result.standard_errors[1]
    assert result.equities[0] == pytest.approx(result.equities[1], abs=4 * error)

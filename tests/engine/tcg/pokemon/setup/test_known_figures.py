"""Figures that were worked out apart from the engine, and the simulated player against the count.

Those in known_attacks.json come from an exhaustive search in exact fractions, and each was checked
by counting the cards that have to be among the first seven, eight and nine.
"""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from engine import tcg
from engine.pool import Runner
from engine.tcg.pokemon.setup.question import question_for
from engine.tcg.pokemon.setup.simulation import Simulation
from scripts.benchmarks.generated_decks import generated

from .decks import deck_of, exact, simulated

KNOWN, ATTACKS = (
    json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("known.json", "known_attacks.json")
)
BELDUM = "4 Beldum TEF 113; 4 Metang TEF 114; 24 Metal Energy"
OGERPON = "4 Teal Mask Ogerpon ex; 4 Ultra Ball; 14 Grass Energy"
KORAIDON, SADA = "Koraidon TEF 119", "Professor Sada's Vitality"
HOOTHOOT = "4 Hoothoot; 2 Fan Rotom SCR 118; 4 Nest Ball; 8 Latias ex; 42 Water Energy"


def looking_ahead(deck, goal, turn, going_first, games):
    """The chance for the player of real lists, although a deck this simple could get best play."""
    question = question_for(deck, goal, turn, going_first, "all", ())
    return Simulation(question, may_count=False).play(games, 0, Runner(1)).chance


@pytest.mark.parametrize("case", KNOWN, ids=range(len(KNOWN)))
def test_known_best_play(case):
    deck, options = tcg.read_deck(case["deck"]), {k: case[k] for k in ("going_first", "effects")}
    played = simulated(deck, case["goal"], trials=20_000, **options)
    assert played.probability == pytest.approx(case["best"], abs=3.5 * played.method.standard_error)
    if case["effects"] == "search":
        counted = tcg.setup_odds(deck, case["goal"], threads=1, **options)
        assert counted.method.exact
        assert counted.probability == pytest.approx(case["best"], abs=1e-12)


@pytest.mark.parametrize("case", ATTACKS, ids=lambda case: case["kind"])
def test_known_attacks_are_counted_by_default(case):
    deck, options = tcg.read_deck(case["deck"]), {k: case[k] for k in ("turn", "going_first")}
    result = tcg.setup_odds(deck, case["goal"], threads=1, **options)
    assert result.method.exact
    assert result.probability == pytest.approx(float(Fraction(case["fraction"])), abs=1e-12)
    assert (result.left_out, result.obstacle, result.missing) == ((), "", None)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("cards", "goal", "least", "most"),
    [
        (BELDUM, "3 Energy in play", 0.3915, 0.3925),
        (OGERPON, "4 Energy in play", 0.2205, 0.2215),
        (HOOTHOOT, "2 Hoothoot in play", 0.644, 1),  # Turn 1 alone gives 64.4%.
    ],
    ids=["Metang", "Ogerpon", "Fan Rotom"],
)
def test_the_player_makes_good_use_of_abilities(cards, goal, least, most):
    deck = deck_of(cards)
    best = exact(deck, goal, 2)
    assert least < best < most
    assert simulated(deck, goal, 2, trials=20_000).probability == pytest.approx(best, abs=0.015)
    assert looking_ahead(deck, goal, 2, False, 20_000) == pytest.approx(best, abs=0.015)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [0, 2, 4, 5, 6, 7])  # The counts for 1 and 3 take too long.
def test_the_player_is_close_to_best_play_on_generated_decks(seed):
    asked = generated(Random(seed))
    question = asked.deck, asked.goal, asked.turn, asked.going_first
    best = exact(*question)
    assert simulated(*question, trials=20_000).probability == pytest.approx(best, abs=0.015), asked


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("cards", "size", "goal"),
    [
        ("2 Dreepy; 2 Dragapult ex; 2 Carmine; 1 Pokégear 3.0", 24, "Dragapult ex"),
        ("3 Dreepy; 1 Dragapult ex; 1 Hilda", 30, "Dragapult ex"),
        ("3 Dreepy; 1 Nest Ball; 2 Judge", 24, "2 Drakloak"),
    ],
)
def test_a_player_who_values_drakloaks_ability_is_within_a_point_of_best_play(cards, size, goal):
    question = deck_of(f"{cards}; 2 Drakloak", size), f"{goal} in play", 3
    played = simulated(*question, trials=40_000)
    assert played.probability == pytest.approx(exact(*question), abs=0.01)


@pytest.mark.parametrize(
    ("cards", "goal", "turn"),
    [
        pytest.param(
            "3 Slowpoke PBL 29; 3 Slowbro PBL 30; 3 Ignition Energy; 3 Dusk Ball",
            "Slowbro can use Zen Headbutt",
            2,
            id="Ignition Energy is kept for the turn of the attack",
        ),
        pytest.param(
            "3 Dreepy; 3 Luminous Energy; 2 Prism Energy; 3 Trekking Shoes",
            "Dreepy can use Bite",
            2,
            id="Luminous Energy is kept from other Special Energy",
        ),
        pytest.param(
            "2 Hoothoot; 4 Beldum TEF 113; 3 Jet Energy; 3 Professor's Research",
            "Hoothoot can attack",
            1,
            id="Jet Energy is kept for its switch",
        ),
        pytest.param(
            f"3 {KORAIDON}; 4 Antique Root Fossil; 5 Fighting Energy; 4 {SADA}; 2 Latias ex",
            "Latias ex active",
            1,
            id="a Fossil takes Energy to the discard pile",
        ),
    ],
)
def test_the_player_of_real_lists_knows_how_to_use_energy(cards, goal, turn):
    question = deck_of(cards, 24), goal, turn
    assert looking_ahead(*question, False, 10_000) == pytest.approx(exact(*question), abs=0.015)


def test_the_count_discards_energy_with_a_fossil_so_that_sada_can_draw():
    """Beside Koraidon, 7 of the 16 other cards are seen. Sada draws the 3 that are not prized."""
    deck = deck_of(f"1 {KORAIDON}; 1 Antique Root Fossil; 1 Fire Energy; 1 {SADA}; 1 Lileep", 17)
    holds_the_three = 7 / 15 * 6 / 14 * 5 / 13
    assert exact(deck, "Lileep") == pytest.approx(7 / 16 + 3 / 16 * holds_the_three, abs=1e-12)

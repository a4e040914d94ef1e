"""What comes with a chance: the prizes' share, what was missing, progress, and changed cards."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

import pytest

from engine import tcg

from .decks import EXAMPLE, deck_of, exact, simulated


def test_prize_figures_agree_with_listing_every_hand_and_set_of_prizes():
    deck = tcg.read_deck("2 Dreepy\n1 Drakloak\n2 Iono\n1 Budew\n9 Boss's Orders")
    names = list(Counter(deck.counts).elements())
    lost = kept = 0
    for prizes in combinations(range(len(names)), 6):
        left = [name for place, name in enumerate(names) if place not in prizes]
        hands = sum("Dreepy" in hand or "Budew" in hand for hand in combinations(left, 7))
        kept, lost = kept + hands, lost + hands * ("Dreepy" not in left or "Drakloak" not in left)
    assert tcg.any_prized(deck, ["Dreepy", "Drakloak"]) == Fraction(lost, kept)
    assert tcg.setup_odds(deck, "Drakloak in play", turn=2).prized == Fraction(lost, kept)


def test_prizes_are_blamed_only_for_routes_that_the_turn_allows():
    deck = tcg.read_deck("8 Dreepy\n1 Drakloak\n8 Dragapult ex\n1 Rare Candy\n42 Boss's Orders")
    one, two, three = (
        tcg.setup_odds(deck, "Dragapult ex in play", turn=turn, trials=10).prized
        for turn in (1, 2, 3)
    )
    candy, drakloak = (tcg.any_prized(deck, [name]) for name in ("Rare Candy", "Drakloak"))
    both = candy + drakloak - tcg.any_prized(deck, ["Rare Candy", "Drakloak"])
    assert (one, two, three) == (0, candy, both)


@pytest.mark.thorough
def test_searches_alone_are_counted_for_a_wide_goal_with_steady_progress():
    shares = []
    goal = "2 Dreepy in play and Energy in play"
    options = {"effects": "search", "going_first": False, "threads": 1}
    counted = tcg.setup_odds(EXAMPLE, goal, progress=shares.append, **options)
    assert counted.method.exact
    assert shares == sorted(shares)
    assert 0 < shares[len(shares) // 2] < shares[-1] == 1
    played = tcg.setup_odds(EXAMPLE, goal, method="simulate", trials=4_000, **options)
    assert abs(played.probability - counted.probability) < 3 * played.method.standard_error


def test_a_card_can_be_switched_off_or_given_an_effect():
    text = "4 Dreepy TWM 128\n7 Latias ex\n4 {}\n45 Water Energy"
    poffin = tcg.read_deck(text.format("Buddy-Buddy Poffin"))
    new = tcg.read_deck(text.format("Qwerty Bun")).edited("Qwerty Bun", kind="item")
    typed = "Search your deck for up to 2 Dreepy, reveal them, and put them into your hand."
    for effect in ("buddy-buddy poffin", typed):
        result = tcg.setup_odds(new, "2 Dreepy", plays={"Qwerty Bun": effect})
        assert result.probability == pytest.approx(exact(poffin, "2 Dreepy", 1, True))
    off = tcg.setup_odds(poffin, "2 Dreepy", plays={"Buddy-Buddy Poffin": "off"})
    assert off.probability == pytest.approx(
        float(tcg.chance(poffin, "2 Dreepy", draws=1).probability)
    )


def test_what_was_missing_adds_up_to_the_misses():
    result = simulated(EXAMPLE, "Dragapult ex can use Phantom Dive", 2, trials=500)
    assert sum(result.missing) == pytest.approx(1 - result.probability, abs=1e-12)
    assert result.not_found + result.prized == pytest.approx(1 - result.probability, abs=1e-12)


@pytest.mark.parametrize(
    ("cards", "goal", "turn", "lacking"),
    [
        ("2 Dreepy; 8 Budew", "Dreepy in play", 1, {"basic"}),
        ("4 Dreepy; 2 Drakloak", "Drakloak in play", 2, {"evolution"}),
        ("4 Dreepy; 4 Dragapult ex; 2 Rare Candy", "Dragapult ex in play", 2, {"evolution"}),
        ("4 Dreepy; 4 Psychic Energy", "Dreepy can attack", 2, {"energy"}),
        ("4 Dreepy; 8 Snorunt; 2 Switch", "Dreepy active", 2, {"basic", "active"}),
        ("4 Dreepy; 2 Air Balloon", "Air Balloon in play", 1, {"other"}),
    ],
)
def test_a_miss_is_blamed_only_on_what_the_deck_can_lack(cards, goal, turn, lacking):
    missing = simulated(deck_of(cards), goal, turn, trials=2_000).missing
    assert {name for name, share in missing._asdict().items() if share} == lacking


def test_a_result_does_not_depend_on_threads_and_its_progress_is_steady():
    shares, question = [], (EXAMPLE, "Dragapult ex can attack", 2)
    alone = simulated(*question, trials=2_500, seed=5, progress=shares.append)
    assert alone == simulated(*question, trials=2_500, seed=5, threads=2)
    assert all(0 <= later - earlier < 0.25 for earlier, later in pairwise([0, *shares]))
    assert shares[-1] == 1


def test_the_usual_number_of_games_gives_half_a_point():
    result = simulated(deck_of("4 Dreepy; 4 Drakloak"), "Drakloak in play", 2)
    assert 0 < result.method.standard_error <= 0.005

"""Orderings that hold for any real list, on a small seeded sample of the corpus."""

from math import hypot
from random import Random

import pytest

from engine.tcg.pokemon import OFF, card_uses

from .decks import simulated
from .watching import attackers, corpus_decks

pytestmark = pytest.mark.thorough

GAMES = 400


def sample(seed):
    """A list, one of its main Pokémon, and whether to go first."""
    random = Random(seed)
    deck = corpus_decks()[random.choice(sorted(corpus_decks()))]
    return deck, random.choice(attackers(deck)[:2]), random.random() < 0.5


def assert_never_falls(results):
    for place, lower in enumerate(results):
        for higher in results[place + 1 :]:
            error = hypot(lower.method.standard_error, higher.method.standard_error)
            assert lower.probability <= higher.probability + 3 * error, (lower, higher)


@pytest.mark.parametrize("seed", range(4))
def test_a_stricter_goal_is_never_likelier(seed):
    deck, card, first = sample(seed)
    endings = (f"can use {card.attacks[-1].name}", "can attack", "active", "in play", "")
    goals = [f"{card.name} {ending}" for ending in endings]
    assert_never_falls([simulated(deck, goal, 2, first, trials=GAMES) for goal in goals])


@pytest.mark.parametrize("seed", range(4, 8))
def test_a_later_turn_is_never_worse_for_a_goal_that_lasts(seed):
    deck, card, first = sample(seed)
    goal = f"{card.name} {'active' if seed % 2 else 'in play'}"
    assert_never_falls([simulated(deck, goal, turn, first, trials=GAMES) for turn in (1, 2, 3)])


@pytest.mark.parametrize("seed", range(8, 12))
def test_switching_an_effect_on_never_hurts(seed):
    deck, card, first = sample(seed)
    switched = Random(seed).choice([use.name for use in card_uses(deck) if use.switchable])
    none, search, without, everything = (
        simulated(deck, f"{card.name} can attack", 2, first, trials=GAMES, **options)
        for options in ({"effects": "none"}, {"effects": "search"}, {"plays": {switched: OFF}}, {})
    )
    assert_never_falls([none, search, everything])
    assert_never_falls([without, everything])


@pytest.mark.parametrize(
    ("name", "goal", "turn", "card"),
    [
        # It moves Energy only onto itself, so it is no help to another attacker.
        ("edited_typos_lowercase", "Iron Crown ex can use Twin Shotels", 2, "Iron Leaves ex"),
        # It may be discarded at any time, which must not crowd better moves out of the search.
        ("live_2026_mealt", "Tyrantrum can use Wreak Havoc", 2, "Antique Jaw Fossil"),
        # It cannot help this list's Ditto, whose Retreat Cost is not known.
        ("live_2026_set_newer_than_data", "Farfetch'd can use Mach Cut", 1, "Air Balloon"),
    ],
)
def test_the_player_is_not_misled_by_a_card_that_seldom_helps(name, goal, turn, card):
    """Both versions play the same shuffles, so a difference of a point is a real one."""
    deck = corpus_decks()[f"{name}.txt"]
    with_it, without = (
        simulated(deck, goal, turn, trials=4_000, plays=plays).probability
        for plays in ({}, {card: OFF})
    )
    assert with_it > without - 0.01

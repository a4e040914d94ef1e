"""The count of best play, against plain recursion and against plain draws."""

from collections import Counter

import pytest

from engine import tcg

from .brute_force import FIRE, PSYCHIC, best_chance
from .decks import EXAMPLE, deck_of, exact, simulated

GOALS = {
    "Dragapult ex in play": lambda state: "Dragapult ex" in state.names,
    "2 Dreepy in play": lambda state: state.names.count("Dreepy") > 1,
    "2 Dreepy": lambda state: [*state.hand, *state.names].count("Dreepy") > 1,
    "2 Dreepy in play and no Iono": lambda state: (
        state.names.count("Dreepy") > 1 and "Iono" not in state.hand
    ),
    "Dreepy active": lambda state: state.is_ready("Dreepy"),
    "Drakloak active": lambda state: state.is_ready("Drakloak"),
    "Dreepy can attack": lambda state: state.is_ready("Dreepy", PSYCHIC),
    "Dreepy can use Bite": lambda state: state.is_ready("Dreepy", FIRE, PSYCHIC),
    "Dragapult ex can use Phantom Dive": lambda state: state.is_ready(
        "Dragapult ex", FIRE, PSYCHIC
    ),
}
BOTH = "1 Fire Energy; 1 Psychic Energy"


def case(cards, size, goal, turn, going_first=False, *, slow=False):
    marks = [pytest.mark.thorough] if slow else []
    return pytest.param(cards, size, goal, turn, going_first, marks=marks, id=f"{cards}: {goal}")


@pytest.mark.parametrize(
    ("cards", "size", "goal", "turn", "going_first"),
    [
        # A first turn with no luck after its draw is counted by a route of its own.
        case("3 Dreepy; 2 Ultra Ball; 2 Iono", 18, "2 Dreepy in play and no Iono", 1),
        case("1 Dreepy; 2 Snorunt; 2 Psychic Energy; 1 Switch", 18, "Dreepy can attack", 1),
        case(
            "1 Dreepy; 2 Snorunt; 1 Buddy-Buddy Poffin; 2 Fire Energy", 18, "Dreepy active", 1, True
        ),
        case(
            "1 Dreepy; 2 Terapagos ex; 1 Air Balloon; 1 Ultra Ball; 1 Fire Energy",
            17,
            "Dreepy active",
            1,
        ),
        case("1 Dreepy; 1 Snorunt; 1 Latias ex; 2 Ultra Ball", 17, "Dreepy active", 1, True),
        case("2 Dreepy; 1 Budew; 1 Hisuian Heavy Ball; 1 Ultra Ball", 17, "2 Dreepy in play", 1),
        case("3 Dreepy; 2 Hisuian Heavy Ball; 1 Buddy-Buddy Poffin", 20, "2 Dreepy in play", 1),
        case("2 Dreepy; 2 Fire Energy; 2 Psychic Energy; 1 Crispin", 17, "Dreepy can use Bite", 1),
        case(
            f"1 Dreepy; 1 Snorunt; 1 Buddy-Buddy Poffin; {BOTH}; 1 Crispin",
            16,
            "Dreepy can attack",
            1,
        ),
        case(
            "1 Dreepy; 1 Snorunt; 2 Crispin; 2 Fire Energy; 1 Psychic Energy",
            16,
            "Dreepy active",
            1,
            True,
        ),
        # Coins, draws and later turns.
        case("2 Dreepy; 1 Budew; 2 Poké Ball", 18, "2 Dreepy in play", 1),
        case(
            "1 Dreepy; 2 Snorunt; 1 Poké Ball; 1 Switch; 1 Psychic Energy",
            17,
            "Dreepy can attack",
            1,
        ),
        case(
            "2 Dreepy; 2 Latias ex; 1 Buddy-Buddy Poffin; 1 Lillie's Determination",
            18,
            "2 Dreepy",
            1,
        ),
        case("2 Dreepy; 1 Dragapult ex; 1 Rare Candy; 1 Ultra Ball", 18, "Dragapult ex in play", 2),
        case(
            "2 Dreepy; 2 Drakloak; 1 Dragapult ex; 1 Professor's Research",
            22,
            "Dragapult ex in play",
            3,
        ),
        case(
            f"1 Dreepy; 2 Budew; {BOTH}; 1 Crispin", 17, "Dreepy can use Bite", 2, True, slow=True
        ),
        case(
            "1 Dreepy; 2 Snorunt; 1 Psychic Energy; 1 Night Stretcher",
            17,
            "Dreepy can attack",
            2,
            slow=True,
        ),
        case("1 Dreepy; 1 Drakloak; 2 Terapagos ex; 2 Fire Energy", 17, "Drakloak active", 2),
        case(
            "1 Dreepy; 1 Drakloak; 1 Snorunt; 1 Hisuian Heavy Ball; 1 Air Balloon",
            17,
            "Drakloak active",
            2,
        ),
        case(
            "2 Dreepy; 1 Dragapult ex; 1 Rare Candy; 1 Night Stretcher; 1 Professor's Research",
            20,
            "Dragapult ex in play",
            2,
        ),
        case(
            f"2 Dreepy; 1 Dragapult ex; 1 Rare Candy; {BOTH}",
            17,
            "Dragapult ex can use Phantom Dive",
            2,
        ),
    ],
)
def test_counting_agrees_with_plain_recursion(cards, size, goal, turn, going_first):
    deck = deck_of(cards, size)
    plays = {name: "off" for name in ("Drakloak", "Iono") if name in deck.counts}
    names, leads = tuple(Counter(deck.counts).elements()), "active" in goal or " can " in goal
    best = best_chance(names, GOALS[goal], turn, going_first, moves_around=leads)
    assert 0 < best < 1
    assert exact(deck, goal, turn, going_first, plays=plays) == pytest.approx(best, abs=1e-12)
    played = simulated(deck, goal, turn, going_first, plays=plays, trials=3_000)
    assert played.probability == pytest.approx(best, abs=4 * played.method.standard_error)


@pytest.mark.parametrize("goal", ["2 Dreepy", "Iono and (Budew or 2 Energy)", "Item, no Supporter"])
@pytest.mark.parametrize("turn", [1, 2])
def test_with_no_effects_it_is_the_chance_of_the_cards_drawn(goal, turn):
    result = tcg.setup_odds(EXAMPLE, goal, turn=turn, effects="none", threads=1)
    drawn = tcg.chance(EXAMPLE, goal, draws=turn)
    assert result.probability == pytest.approx(float(drawn.probability), abs=1e-12)

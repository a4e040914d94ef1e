import random
from fractions import Fraction
from itertools import combinations

import pytest

from engine import InputError, tcg

NAMES = ["Alpha", "Beta", "Gamma", "Delta", "Omega"]


def snake_eye():
    starters = {"Snake-Eye Ash": 3, "Bonfire": 3, "Snake-Eyes Poplar": 2, "Diabellstar": 3}
    counts = starters | {"Snake-Eye Birch": 1, "Monster Reborn": 1, "Effect Veiler": 27}
    deck = tcg.read_deck("\n".join(f"{n} {name}" for name, n in counts.items()), game="yugioh")
    extenders = ["Bonfire", "Diabellstar", "Snake-Eye Birch", "Monster Reborn"]
    return deck.with_group("Starters", starters).with_group("Extenders", extenders)


def test_a_starter_and_an_extender_are_two_cards():
    deck, right = snake_eye(), (Fraction(313307, 658008), Fraction(54019, 91390))
    query = "Starters and another Extenders"
    assert tcg.chance(deck, query, draws=1).by_draws == right
    assert tcg.chance_with_pots(deck, query).probability == right[0]
    assert tcg.opening_figures(deck)[1][1::2] == right
    assert tcg.chance(deck, "Starters and Extenders").probability == Fraction(418607, 658008)


def can_meet(parts, hand, used=frozenset()):
    """Try every choice of cards for each part in turn. A part lists its alternatives."""
    if not parts:
        return True
    return any(
        can_meet(parts[1:], hand, used | set(chosen))
        for another, count, members in parts[0]
        for chosen in combinations([card for card in hand if card[0] in members], count)
        if not (another and used & set(chosen))
    )


@pytest.mark.parametrize("seed", range(30))
def test_another_equals_brute_force(seed):
    rng = random.Random(seed)
    deck = tcg.read_deck("\n".join(f"2 {name}" for name in NAMES), game="yugioh")
    groups = {label: rng.sample(NAMES, rng.randint(1, 3)) for label in ("Red", "Green", "Blue")}
    for label, members in groups.items():
        deck = deck.with_group(label, members)
    parts, texts = [], []
    for place in range(rng.randint(2, 4)):
        either = [
            (place > 0 and rng.random() < 0.6, rng.choice([1, 1, 2]), rng.choice(list(groups)))
            for _ in range(rng.randint(1, 2))
        ]
        parts.append([(another, count, groups[label]) for another, count, label in either])
        words = (f"{'another' if another else ''} {n} {label}" for another, n, label in either)
        texts.append(f"({' or '.join(words)})")
    hands = list(combinations([(name, copy) for name in NAMES for copy in (1, 2)], 5))
    right = Fraction(sum(can_meet(parts, hand) for hand in hands), len(hands))
    found = tcg.chance(deck, " and ".join(texts))
    assert found.probability == right
    assert tcg.chance(deck, f"not ({found.query})").probability == 1 - right


@pytest.mark.parametrize(
    ("query", "second"),
    [
        ("Starters and Extenders", "Starters and another Extenders"),
        ("Starters + Bonfire or Veiler", "(Starters and another Bonfire) or Effect Veiler"),
        ("Starters and Effect Veiler", None),
        ("Starters and no Bonfire", None),
        ("Starters or Extenders", None),
        ("Starters and another Extenders", None),
    ],
)
def test_there_is_a_second_reading_only_where_one_card_could_meet_two_parts(query, second):
    assert tcg.with_another(snake_eye(), query) == second


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("another Starters", "no card before it"),
        ("Starters or another Extenders", "no card before it"),
        ("Starters and not another Extenders", "no card before it"),
        ("Starters and another exactly 1 Extenders", "cannot go before"),
        ("Starters and another", "not a card"),
        ("999 Starters and 999 Extenders and another Bonfire", "too tangled"),
    ],
)
def test_a_misplaced_another_is_refused(query, message):
    with pytest.raises(InputError, match=message):
        tcg.chance(snake_eye(), query)


def test_a_card_whose_name_starts_with_another_is_still_a_card():
    deck = tcg.read_deck("4 Another Round\n24 Plains\n32 Opt")
    assert tcg.chance(deck, "Plains and Another Round").query == "Plains and Another Round"

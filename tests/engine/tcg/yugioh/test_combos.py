from fractions import Fraction
from itertools import combinations

import pytest

from engine import InputError, tcg
from engine.tcg.yugioh import combo_odds, combo_with_pots

COMBOS = "Red and Blue\n\n Delta + Delta \r\nOmega"
COUNTS = {"Alpha": 2, "Beta": 2, "Gamma": 1, "Delta": 3, "Omega": 1, "Blank": 5}


def deck_of(**changed):
    text = "\n".join(f"{n} {name}" for name, n in (COUNTS | changed).items())
    deck = tcg.read_deck(text, game="yugioh")
    return deck.with_group("Red", ["Alpha", "Beta"]).with_group("Blue", ["Beta", "Gamma"])


def has_combo(hand):
    pairs = [("Alpha", "Beta"), ("Alpha", "Gamma"), ("Beta", "Beta"), ("Beta", "Gamma")]
    return "Omega" in hand or bool({*pairs, ("Delta", "Delta")} & set(combinations(hand, 2)))


@pytest.mark.parametrize("dealt", [5, 6])
def test_combos_equal_brute_force(dealt):
    hands = list(combinations([name for name, n in COUNTS.items() for _ in range(n)], dealt))
    met = sum(map(has_combo, hands))
    kept = sum(all(map(has_combo, combinations(hand, dealt - 1))) for hand in hands)
    found = combo_odds(deck_of(), COMBOS, going_first=dealt == 5)
    assert found.opens == (Fraction(met, len(hands)), Fraction(kept, len(hands)))
    assert (found.method.outcomes, found.unused) == (len(hands), COUNTS["Blank"])
    joined = " or ".join(found.each)
    assert tcg.chance(deck_of(), joined, draws=dealt - 5).probability == found.opens.any_combo
    assert found.each["Omega"] == Fraction(dealt, 14)


def test_each_change_equals_the_deck_that_it_describes():
    found = combo_odds(deck_of(), COMBOS)
    cards = {"Red": "Alpha", "Blue": "Gamma", "Delta": "Delta", "Omega": "Omega"}
    assert len(found.changes) == 2 * len(cards) - 1  # A fourth Delta would be illegal.
    for name, copies, opens in found.changes:
        count = COUNTS[cards[name]] + copies
        assert (
            combo_odds(deck_of(Blank=5 - copies).edited(cards[name], count=count), COMBOS).opens
            == opens
        )
    assert list(found.by_size) == list(range(40, 61))
    assert found.by_size[47] == combo_odds(deck_of(Blank=38), COMBOS).opens


def test_pots_are_played_for_a_list_of_combos_that_is_longer_than_a_combination():
    name = "Card with a long name".ljust(150, "e")
    deck = deck_of(**{name: 2, "Pot of Duality": 2, "Blank": 25})
    combos = "\n".join(f"{name} and {other}" for other in ("Red", "Blue", "Delta") * 3)
    assert len(combos) > tcg.MAX_QUERY
    right = tcg.chance_with_pots(deck, f"{name} and (Red or Blue or Delta)").probability
    assert combo_odds(deck, combos).opens.any_combo < combo_with_pots(deck, combos) == right


def test_progress_runs_through_the_weighing_of_every_other_deck():
    shares = []
    found = combo_odds(deck_of(), COMBOS, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert len(shares) > len(found.changes) + len(found.by_size)


def test_a_combo_may_rule_out_a_card():
    query = "Red and no Omega"
    assert combo_odds(deck_of(), query).opens.any_combo == tcg.chance(deck_of(), query).probability


@pytest.mark.parametrize(
    ("combos", "message"),
    [(" \n", "from 1 to 30"), ("Red\n" * 31, "from 1 to 30"), ("Red\nRed + Zzz", '"Red \\+ Zzz"')],
)
def test_bad_combos_are_refused(combos, message):
    with pytest.raises(InputError, match=message):
        combo_odds(deck_of(), combos)

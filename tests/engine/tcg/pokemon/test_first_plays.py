from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from engine import tcg

FILLER = "2 Dreepy TWM 128\n2 Grass Energy\n7 Boss's Orders"


def basics(n):
    return n["Dreepy"] + n["Meowth ex"] + n["Teal Mask Ogerpon ex"] + n["Lunatone"] + n["Solrock"]


# Each rule is written from the card's text.
RULES = {
    "2 Ultra Ball": lambda n: n["Ultra Ball"],
    "1 Artazon\n1 Copycat": lambda n: n["Artazon"] or n["Copycat"],
    "2 Drakloak TWM 129\n1 Unfair Stamp\n1 Grand Tree": lambda n: False,
    "2 Professor Sada's Vitality\n1 Night Stretcher": lambda n: False,
    "2 Meowth ex": lambda n: n["Meowth ex"] and basics(n) >= 2,
    "2 Teal Mask Ogerpon ex": lambda n: n["Teal Mask Ogerpon ex"] and n["Basic Grass Energy"],
    "2 Gwynn": lambda n: n["Gwynn"] and n["Dreepy"] == 2,
    "1 Lunatone MEG 74\n1 Solrock MEG 75\n1 Fighting Energy": lambda n: (
        n["Lunatone"] and n["Solrock"] and n["Basic Fighting Energy"]
    ),
    # With the turn's card, five are left after two Basics and Surfer, so one more has to go.
    "2 Surfer": lambda n: n["Surfer"] and n["Dreepy"] == 2 and n["Basic Grass Energy"],
}


@pytest.mark.parametrize("cards", RULES)
def test_hands_with_nothing_to_play_match_brute_force(cards):
    deck = tcg.read_deck(f"{cards}\n{FILLER}")
    names = [card.name for card in deck.cards for _ in range(card.count)]
    kept = {
        hand: ways
        for hand, ways in Counter(combinations(names, 7)).items()
        if basics(Counter(hand))
    }
    stuck = sum(ways for hand, ways in kept.items() if not RULES[cards](Counter(hand)))
    assert tcg.opening(deck).nothing_to_play == Fraction(stuck, sum(kept.values()))
    assert tcg.opening(deck, given_kept=False).nothing_to_play == Fraction(
        stuck, comb(len(names), 7)
    )


def test_each_printing_counts_by_its_own_text():
    both = tcg.read_deck(f"1 Mew CEL 11\n1 Mew UNB 76\n{FILLER}")
    one = tcg.read_deck(f"1 Mew CEL 11\n1 Budew PRE 4\n{FILLER}")
    assert 0 < tcg.opening(both).nothing_to_play == tcg.opening(one).nothing_to_play < 1


def test_the_figure_says_when_a_card_is_not_read():
    deck = tcg.read_deck(f"2 Jirachi TEU 99\n{FILLER}")
    assert tcg.opening(deck).unread == ("Jirachi",)
    _, dead, idle, *_ = tcg.opening_figures(deck)
    assert dead.name == "Dead hand (no draw Supporter or search Item)"
    assert idle.note.startswith("or less")

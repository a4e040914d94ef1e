from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

import pytest

from engine import InputError, tcg
from engine.tcg import chance_with_pots
from engine.tcg.yugioh.pots import (
    DESIRES,
    DUALITY,
    EXTRAVAGANCE,
    PROSPERITY,
    UPSTART,
)


def deck_of(counts):
    return tcg.read_deck("\n".join(f"{n} {name}" for name, n in counts.items()), game="yugioh")


def without(cards, gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def mean(deck, count, value):
    ways = Counter(combinations(deck, count))
    return sum(n * value(cards) for cards, n in ways.items()) / Fraction(ways.total())


def allowed(pot, played, left):
    """The cards' own conditions, from the order of play."""
    drew = {DESIRES, EXTRAVAGANCE, UPSTART} & set(played)
    no_drawing = EXTRAVAGANCE in played or PROSPERITY in played
    return {
        DESIRES: DESIRES not in played and not no_drawing and left >= 12,
        EXTRAVAGANCE: not played and left >= 2,
        PROSPERITY: PROSPERITY not in played and not drew and left >= 6,
        DUALITY: DUALITY not in played and left >= 3,
        UPSTART: not no_drawing and left >= 1,
    }.get(pot, False)


@cache
def best(hand, deck, played, pairs=(("Alpha", "Beta"),)):
    if any(Counter(pair) <= Counter(hand) for pair in pairs):
        return 1
    chances = [0]
    for pot in set(hand):
        if allowed(pot, played, len(deck) - (10 if DESIRES in played else 0)):
            rest, after = without(hand, [pot]), (*played, pot)

            def outcome(cards, pot=pot, rest=rest, after=after):
                if pot in (DUALITY, PROSPERITY):
                    return max(
                        best(
                            without((*rest, c), ()),
                            without(deck, [c] if pot == DUALITY else cards),
                            after,
                            pairs,
                        )
                        for c in set(cards)
                    )
                return best(without(rest + cards, ()), without(deck, cards), after, pairs)

            chances.append(mean(deck, {UPSTART: 1, DUALITY: 3, PROSPERITY: 6}.get(pot, 2), outcome))
    return max(chances)


@pytest.mark.parametrize("going_first", [True, False])
@pytest.mark.parametrize(
    "others",
    [
        {DESIRES: 2, UPSTART: 2, "Blank": 12},
        {PROSPERITY: 2, DUALITY: 1, UPSTART: 1, "Blank": 9},
        {EXTRAVAGANCE: 2, DUALITY: 2, PROSPERITY: 1, "Blank": 7},
    ],
)
def test_pots_equal_brute_force(others, going_first):
    counts = Counter({"Alpha": 2, "Beta": 1, **others})
    deck = deck_of(counts)
    cards = tuple(sorted(counts.elements()))
    right = mean(cards, 6 - going_first, lambda hand: best(hand, without(cards, hand), ()))
    assert chance_with_pots(deck, "Alpha and Beta", going_first=going_first).probability == right
    plain = tcg.chance(deck, "Alpha and Beta", draws=1 - going_first).probability
    assert (
        chance_with_pots(deck, "Alpha and Beta", going_first=going_first, pots=()).probability
        == plain
        < right
    )


def test_prosperity_picks_between_combos_as_brute_force_does():
    counts = {"Alpha": 1, "Beta": 1, "Gamma": 2, "Delta": 2, PROSPERITY: 1, DUALITY: 1, "Blank": 8}
    pairs = ("Alpha", "Beta"), ("Alpha", "Gamma"), ("Delta", "Delta")
    cards = tuple(sorted(Counter(counts).elements()))
    right = mean(cards, 5, lambda hand: best(hand, without(cards, hand), (), pairs))
    query = "Alpha and (Beta or Gamma) or 2 Delta"
    assert chance_with_pots(deck_of(counts), query).probability == right


def test_a_long_chain_of_draws_is_exact_past_64_bits():
    # Upstart Goblins are played until none is left, so they only make the deck smaller.
    deck = deck_of({"Alpha": 3, UPSTART: 20, "Blank": 37})
    assert chance_with_pots(deck, "Alpha").probability == 1 - Fraction(comb(37, 5), comb(40, 5))


def paired(count):
    names = [f"Card {a}{b}" for a, b in product("ABCDEF", repeat=2)][: 2 * count]
    query = " or ".join(f"{a} and {b}" for a, b in zip(names[::2], names[1::2], strict=True))
    return deck_of(dict.fromkeys([*names, PROSPERITY, DUALITY], 3) | {"Blank": 10}), query


@pytest.mark.parametrize("count", [3, 4])
def test_several_pairs_with_two_kinds_of_pot_are_counted(count):
    plain, one, both = (
        chance_with_pots(*paired(count), going_first=False, pots=pots).probability
        for pots in ((), (PROSPERITY,), (PROSPERITY, DUALITY))
    )
    assert plain < one < both < 1


def test_a_question_with_too_many_hands_is_refused_before_any_work():
    reports = []
    with pytest.raises(InputError, match="fewer kinds of Pot"):
        chance_with_pots(*paired(16), going_first=False, progress=reports.append)
    assert not reports


def test_a_pot_that_is_played_no_longer_counts_as_held():
    deck = tcg.read_deck(f"1 {UPSTART}\n3 Alpha\n36 Blank", game="yugioh")
    query = f"{UPSTART} and Alpha"
    assert chance_with_pots(deck, query).probability == tcg.chance(deck, query).probability


def test_passcodes_have_names_and_kinds_and_still_work_in_a_query():
    deck = tcg.read_deck("#main\n14558127\n14558128\n10045474\n" + "35261759\n" * 37)
    assert deck.counts["Ash Blossom & Joyous Spring"] == deck.count("monster") == 2
    assert tcg.chance(deck, "14558127").probability == tcg.chance(deck, "monsters").probability
    assert tcg.chance(deck, "trap").probability == Fraction(5, 40)

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from engine import InputError, tcg

MEWTWO = tcg.read_deck(
    "2 Mewtwo ex A1 129\n2 Ralts A1 130\n2 Kirlia A1 131\n2 Gardevoir A1 132\n"
    "2 Professor's Research P-A 7\n2 Poké Ball P-A 5\n2 X Speed P-A 2\n2 Potion P-A 1\n"
    "2 Sabrina A1 225\n2 Giovanni A1 223"
)
SMALL = tcg.read_deck(
    "2 Ralts A1 130\n1 Mewtwo ex A1 129\n2 Kirlia A1 131\n2 Professor's Research P-A 7\n"
    "1 Poké Ball P-A 5\n2 Potion P-A 1\n1 Sabrina A1 225"
)
CARDS = [card.name for card in SMALL.cards for _ in range(card.count)]
BASICS = {place for place, name in enumerate(CARDS) if name in ("Ralts", "Mewtwo ex")}


def every_hand():
    """The chance of each set of five cards, by making every deal and every swap."""
    hands, each = Counter(), Fraction(1, comb(len(CARDS), 5))
    for hand in map(frozenset, combinations(range(len(CARDS)), 5)):
        swaps = [hand] if hand & BASICS else [hand - {out} | {b} for out in hand for b in BASICS]
        for after in swaps:
            hands[after] += each / len(swaps)
    return hands


HANDS = every_hand()


def share(test, draws=0):
    total = 0
    for hand, chance in HANDS.items():
        later = list(combinations(set(range(len(CARDS))) - hand, draws))
        met = sum(bool(test(Counter(CARDS[at] for at in (*hand, *more)))) for more in later)
        total += chance * Fraction(met, len(later))
    return total


@pytest.mark.parametrize(
    ("query", "chance"),
    [
        ("Mewtwo ex", "10/17"),
        ("2 Basic", "241/969"),
        ("Professor's Research", "16339/38760"),
        ("Ralts and Kirlia", "3099/12920"),
    ],
)
def test_known_fractions(query, chance):
    for kept in (True, False):
        assert tcg.chance(MEWTWO, query, given_kept=kept).probability == Fraction(chance)


def test_later_draws_and_each_card_match_brute_force():
    found = tcg.chance(SMALL, "Ralts and 2 Kirlia", draws=2).by_draws
    assert found == tuple(share(lambda n: n["Ralts"] and n["Kirlia"] == 2, d) for d in range(3))
    cards = {card.name: card for card in tcg.card_odds(SMALL, draws=1)}
    for name in ("Ralts", "Mewtwo ex", "Kirlia"):
        assert cards[name].by_draws == tuple(share(lambda n, c=name: n[c], d) for d in range(2))
    assert cards["Ralts"].only_starter == share(lambda n: not n["Mewtwo ex"])


def test_headline_figures_match_brute_force():
    two_basics, dead, *_ = tcg.opening_figures(SMALL)
    assert two_basics.chance == share(lambda n: n["Ralts"] + n["Mewtwo ex"] >= 2)
    assert dead.chance == share(lambda n: not n["Poké Ball"] + n["Professor's Research"])
    one_of, two_of = tcg.copy_figures(SMALL)
    assert one_of.chance == share(lambda n: n["Sabrina"])
    assert two_of.chance == share(lambda n: n["Potion"])


def test_rarity_matches_brute_force():
    by_names = Counter()
    for hand, chance in HANDS.items():
        by_names[tuple(sorted(CARDS[at] for at in hand))] += chance
    for names, chance in by_names.items():
        found = tcg.rarity(SMALL, names)
        assert Fraction(found.ways, found.deals) == chance
        assert found.as_unlikely == sum(other for other in by_names.values() if other <= chance)
    with pytest.raises(InputError, match="never deals"):
        tcg.rarity(SMALL, ["Kirlia", "Kirlia", "Potion", "Potion", "Sabrina"])


def test_sample_hands_follow_the_swap():
    deals = [tcg.deal(MEWTWO, seed) for seed in range(3000)]
    basics = Counter(sum(card.kind == "basic" for card in deal.hand) for deal in deals)
    assert (basics[0], sum(deal.mulligans for deal in deals)) == (0, 0)
    # Three standard errors are 0.024, and dealing again would give 0.346.
    assert 1 - basics[1] / len(deals) == pytest.approx(241 / 969, abs=0.024)

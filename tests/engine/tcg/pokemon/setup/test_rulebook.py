"""Cards whose chance can be worked out by hand from their text and the rulebook.

In each deck one line of play is plainly best, so the chance follows from which cards arrive when.
"""

from collections import Counter
from itertools import product
from math import comb, prod
from typing import NamedTuple

import pytest

from .decks import deck_of, exact, simulated

SIZE = 26
BASICS = {
    *("Budew", "Chikorita", "Dreepy", "Goldeen", "Grookey", "Hoothoot", "Latias ex"),
    *("Marnie's Impidimp", "Team Rocket's Murkrow", "Terapagos ex", "Volbeat"),
}
BALLOON, FOSSIL, MURKROW = "Air Balloon", "Antique Root Fossil", "Team Rocket's Murkrow"
FIRE, DARKNESS = "Basic Fire Energy", "Basic Darkness Energy"


class Deal(NamedTuple):
    seen: list  # the opening hand, and then all the cards that have arrived by each turn
    unseen: Counter

    def has(self, turn, *names):
        return all(self.seen[turn][name] for name in names)

    def finds(self, name, *, least=1, among=None):
        """The chance of so many copies among some cards of the deck, or else in all of it."""
        total, copies = self.unseen.total(), self.unseen[name]
        among = total - 6 if among is None else among
        ways = (comb(copies, n) * comb(total - copies, among - n) for n in range(least, among + 1))
        return sum(ways) / comb(total, among)


def by_hand(deck, turn, rule):
    """The mean of `rule`, the chance of success in a deal, over every kept hand and its draws."""
    cards = Counter(deck.counts)

    def mean(seen):
        unseen = cards - seen[-1]
        if len(seen) > turn:
            return rule(Deal(seen, unseen))
        chances = (n * mean([*seen, seen[-1] + Counter([name])]) for name, n in unseen.items())
        return sum(chances) / unseen.total()

    total = kept = 0
    for counts in product(*(range(min(7, copies) + 1) for copies in cards.values())):
        hand = +Counter(dict(zip(cards, counts, strict=True))) if sum(counts) == 7 else {}
        if BASICS.intersection(hand):
            ways = prod(comb(cards[name], n) for name, n in hand.items())
            total, kept = total + ways * mean([hand]), kept + ways
    return total / kept


def balloon_or(turn, chance):
    """Air Balloon arrives by itself, or else with some chance."""
    return lambda deal: deal.has(turn, BALLOON) or chance(deal)


def noctowl(deal):
    able = deal.has(1, "Hoothoot") and deal.has(2, "Noctowl", "Terapagos ex")
    return able * deal.finds(BALLOON)


def thwackey(deal):
    # Nothing can pay to retreat, so Goldeen has to start.
    able = deal.has(0, "Goldeen") and deal.has(1, "Grookey") and deal.has(2, "Thwackey")
    return able * deal.finds(BALLOON)


def gwynn(deal):
    spare = deal.seen[1]["Budew"] - (not deal.has(0, "Latias ex"))
    return deal.has(1, "Gwynn") * deal.finds(BALLOON, among=3 * min(2, spare))


def ariana(deal):
    # Of the eight cards, Ariana and the Pokémon that are put into play leave the hand.
    rockets, others = deal.seen[1][MURKROW], deal.seen[1]["Budew"]
    to_eight = 8 - (7 - rockets) if deal.has(0, MURKROW) else 0
    to_five = 5 - (7 - rockets - others)
    return deal.has(1, "Team Rocket's Ariana") * deal.finds(
        BALLOON, among=max(to_eight, to_five, 0)
    )


def grimmsnarl(deal):
    from_hand = min(deal.seen[2][DARKNESS], 1 + deal.has(1, DARKNESS))
    able = deal.has(2, "Rare Candy", "Marnie's Grimmsnarl ex")
    return able * deal.finds(DARKNESS, least=2 - from_hand)


CASES = {
    "Ignition Energy does not last": (
        "4 Hoothoot; 3 Ignition Energy; 3 Fire Energy",
        ("2 Energy in play", 2),
        lambda deal: deal.has(1, FIRE) and deal.seen[2][FIRE] + deal.seen[2]["Ignition Energy"] > 1,
    ),
    "Ignition Energy is three on an Evolution": (
        "4 Hoothoot; 2 Noctowl; 2 Ignition Energy",
        ("Noctowl can attack", 2),
        lambda deal: deal.has(2, "Noctowl", "Ignition Energy"),
    ),
    "Team Rocket's Energy needs a Team Rocket's Pokémon": (
        f"2 {MURKROW}; 4 Budew; 3 Team Rocket's Energy",
        ("Energy in play", 1),
        lambda deal: deal.has(1, MURKROW, "Team Rocket's Energy"),
    ),
    "Team Rocket's Energy is two": (
        f"2 {MURKROW}; 4 Budew; 3 Team Rocket's Energy",
        (f"{MURKROW} can use Torment", 1),
        lambda deal: deal.has(1, MURKROW, "Team Rocket's Energy"),
    ),
    "a Fossil evolves a turn after it is benched": (
        f"3 Budew; 3 {FOSSIL}; 2 Lileep",
        ("Lileep in play", 2),
        lambda deal: deal.has(1, FOSSIL) and deal.has(2, "Lileep"),
    ),
    "a Fossil cannot start, and Nest Ball cannot find it": (
        f"3 Budew; 3 {FOSSIL}; 2 Nest Ball",
        (f"{FOSSIL} active", 1),
        lambda deal: deal.has(1, FOSSIL),
    ),
    "Fossil Quarry": (
        f"3 Budew; 2 {FOSSIL}; 2 Fossil Quarry",
        (f"2 {FOSSIL} in play", 1),
        lambda deal: (
            deal.seen[1][FOSSIL] == 2
            or deal.has(1, "Fossil Quarry") * deal.finds(FOSSIL, least=2 - deal.seen[1][FOSSIL])
        ),
    ),
    "Forest of Vitality": (
        "3 Budew; 2 Chikorita; 2 Bayleef; 2 Forest of Vitality",
        ("Bayleef in play", 2),
        lambda deal: (
            deal.has(2, "Bayleef", "Chikorita")
            and (deal.has(1, "Chikorita") or deal.has(2, "Forest of Vitality"))
        ),
    ),
    "Forest of Vitality does not hurry Rare Candy": (
        "3 Budew; 2 Chikorita; 2 Meganium; 2 Rare Candy; 2 Forest of Vitality",
        ("Meganium in play", 2),
        lambda deal: deal.has(1, "Chikorita") and deal.has(2, "Meganium", "Rare Candy"),
    ),
    "Dusk Ball": (
        "3 Budew; 2 Dreepy; 1 Dusk Ball",
        ("Dreepy in play", 1),
        lambda deal: (
            deal.has(1, "Dreepy") or deal.has(1, "Dusk Ball") * deal.finds("Dreepy", among=7)
        ),
    ),
    "Noctowl": (
        f"3 Hoothoot; 2 Noctowl; 2 Terapagos ex; 1 {BALLOON}",
        (f"{BALLOON} in play", 2),
        balloon_or(2, noctowl),
    ),
    "Gwynn": (
        f"4 Budew; 2 Latias ex; 2 Gwynn; 1 {BALLOON}",
        (f"{BALLOON} in play", 1),
        balloon_or(1, gwynn),
    ),
    "Thwackey": (
        f"3 Grookey; 2 Thwackey; 2 Goldeen; 1 {BALLOON}",
        (f"{BALLOON} in play", 2),
        balloon_or(2, thwackey),
    ),
    "Ariana": (
        f"2 {MURKROW}; 4 Budew; 2 Team Rocket's Ariana; 1 {BALLOON}",
        (f"{BALLOON} in play", 1),
        balloon_or(1, ariana),
    ),
    "Grimmsnarl": (
        "3 Marnie's Impidimp; 2 Marnie's Grimmsnarl ex; 2 Rare Candy; 3 Darkness Energy",
        ("Marnie's Grimmsnarl ex can attack", 2),
        grimmsnarl,
    ),
    "Area Zero": (
        "12 Budew; 2 Terapagos ex; 3 Area Zero Underdepths",
        ("7 Basic in play", 2),
        lambda deal: (
            deal.has(2, "Terapagos ex", "Area Zero Underdepths")
            and deal.seen[2]["Budew"] + deal.seen[2]["Terapagos ex"] >= 7
        ),
    ),
    "Sparkling Crystal": (
        "3 Dreepy; 3 Dragapult ex; 3 Rare Candy; 3 Sparkling Crystal; 3 Fire Energy",
        ("Dragapult ex can use Phantom Dive", 2),
        lambda deal: deal.has(2, "Dragapult ex", "Rare Candy", "Sparkling Crystal", FIRE),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_card_does_what_it_says(name):
    cards, (goal, turn), rule = CASES[name]
    deck = deck_of(cards, SIZE)
    known = by_hand(deck, turn, rule)
    assert 0 < known < 1
    assert exact(deck, goal, turn) == pytest.approx(known, abs=1e-12)
    played = simulated(deck, goal, turn, trials=2_000)
    assert played.probability == pytest.approx(known, abs=4 * played.method.standard_error)


@pytest.mark.parametrize(
    ("cards", "goal", "turn"),
    [
        ("4 Goldeen; 8 Ignition Energy", "Goldeen can attack", 3),
        ("4 Dreepy; 4 Sparkling Crystal; 8 Fire Energy", "Dreepy can use Bite", 2),
        ("4 Chikorita; 4 Bayleef; 4 Forest of Vitality", "Bayleef in play", 1),
        ("16 Budew; 4 Area Zero Underdepths", "7 Basic in play", 2),
        ("4 Terapagos ex; 8 Double Turbo Energy", "Terapagos ex can use Unified Beatdown", 1),
    ],
)
def test_what_the_rules_forbid_never_happens(cards, goal, turn):
    deck = deck_of(cards, SIZE)
    assert exact(deck, goal, turn) == simulated(deck, goal, turn, trials=500).probability == 0


def test_the_first_player_cannot_attack_on_turn_1():
    budew, goal = deck_of("4 Budew"), "Budew can attack"
    assert [exact(budew, goal, 1, True), exact(budew, goal, 1), exact(budew, goal, 2, True)] == [
        0,
        1,
        1,
    ]
    assert simulated(budew, goal, 1, True, trials=200).probability == 0


def test_an_attack_that_says_so_can_be_used_going_first():
    deck = deck_of("4 Volbeat TWM 9; 4 Fire Energy", SIZE)
    known = by_hand(deck, 1, lambda deal: deal.has(1, FIRE))
    assert exact(deck, "Volbeat can use Quick Sign", 1, True) == pytest.approx(known, abs=1e-12)

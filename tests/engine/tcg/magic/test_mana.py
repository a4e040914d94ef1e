"""`sources.csv` has Frank Karsten's 2022 counts of sources, with exact fractions for them."""

import csv
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import comb
from pathlib import Path

import pytest

from engine import InputError, tcg
from engine.tcg.magic.curve import on_curve


def mana_of(text, keep=None):
    return tcg.mana(tcg.read_deck(text, game="magic"), keep or tcg.KeepRule())


def test_every_published_count_of_sources():
    with Path(__file__).with_name("sources.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) > 90
    for row in rows:
        size, lands, cost = int(row["deck"]), int(row["lands"]), row["cost"].replace("C", "U")

        def with_sources(count, size=size, lands=lands, cost=cost):
            return mana_of(
                f"{count} Island\n{lands - count} Swamp\n{size - lands} Cancel"
            ).castable(cost)

        published, fewest = int(row["published_sources"]), int(row["exact_min_sources"])
        found = with_sources(published)
        assert found.given_lands == Fraction(row["given_lands_at_published"]), row
        bar = Fraction(89 + found.turn, 100)
        assert with_sources(fewest - 1).given_lands < bar <= with_sources(fewest).given_lands, row


SMALL = {"Island": "U", "Mountain": "R", "Steam Vents": "UR", "Watery Grave": "UB", "Wastes": "C"}
COPIES = {"Island": 3, "Mountain": 1, "Steam Vents": 2, "Watery Grave": 1, "Wastes": 1, "Cancel": 4}


@cache
def can_pay(lands, symbols, generic, turn):
    """Try every way of paying each symbol, and every order of lands."""
    for choice in product(*(symbol.split("/") for symbol in symbols)):
        wanted = [colour for colour in choice if colour not in ("2", "P")]
        needed = generic + len(wanted) + 2 * choice.count("2")
        orders = permutations(lands, len(wanted)) if needed <= min(turn, len(lands)) else ()
        if any(all(map(str.__contains__, order, wanted)) for order in orders):
            return True
    return False


@pytest.mark.parametrize("going_first", [True, False])
@pytest.mark.parametrize(
    ("symbols", "generic", "turn"),
    [
        (("U", "R"), 0, 2),
        (("U", "R", "R"), 0, 3),
        (("U", "B", "R"), 1, 4),
        (("B/R", "B/R", "U"), 0, 3),
        (("C", "R"), 1, 3),
        (("B/P", "R"), 0, 2),
        (("2/R", "2/R"), 0, 3),
    ],
)
def test_costs_equal_brute_force(symbols, generic, turn, going_first):
    deck = [SMALL.get(name, "") for name, copies in COPIES.items() for _ in range(copies)]
    kinds = sorted({frozenset(s.split("/")) - {"2"} for s in symbols if "P" not in s}, key=sorted)

    def pays(land):
        return sum(1 << at for at, kind in enumerate(kinds) if kind & set(land))

    sizes = Counter(pays(land) for land in deck if land)
    draws, total, reached = turn - going_first, Fraction(0), Fraction(1)
    hands = Counter(tuple(sorted(hand)) for hand in combinations(deck, 7))
    for bottom, (fewest, most) in enumerate([(2, 5), (2, 4), (2, 4), (0, 7)]):
        kept = Fraction(0)
        for hand, ways in hands.items():
            lands = sorted(
                filter(None, hand), key=lambda x: (pays(x).bit_count(), -sizes[pays(x)], pays(x))
            )
            lands = lands[min(bottom, max(0, len(lands) - 3)) :]
            if fewest <= len(lands) <= most:
                kept += (chance := Fraction(ways, comb(len(deck), 7)))
                later = list(combinations((Counter(deck) - Counter(hand)).elements(), draws))
                seen = (tuple(sorted([*lands, *filter(None, drawn)])) for drawn in later)
                paid = sum(can_pay(own, symbols, generic, turn) for own in seen)
                total += reached * chance * Fraction(paid, len(later))
        reached *= 1 - kept
    cost = f"{{{generic}}}" + "".join(f"{{{symbol}}}" for symbol in symbols)
    mana = mana_of("\n".join(f"{copies} {name}" for name, copies in COPIES.items()))
    assert mana.castable(cost, turn, going_first).probability == total


def test_counts_past_64_bits_are_exact():
    mana = mana_of("100 Island\n100 Swamp\n100 Cancel")
    assert mana.castable("{U/B}{19}").probability == mana.land_drops(20)


def test_fetch_lands_and_backs_are_sources_of_what_this_deck_has():
    mana = mana_of(
        "4 Scalding Tarn\n2 Evolving Wilds\n1 Watery Grave\n3 Forest\n"
        "2 Emeria, Shattered Skyclave\n1 Arid Mesa\n1 Maze of Ith\n46 Cancel"
    )
    assert (mana.lands, mana.mana_lands) == (12, 12)
    assert mana.sources == {"W": 2, "U": 5, "B": 5, "R": 0, "G": 5, "C": 0}


def test_a_card_is_cast_by_either_face():
    mana = mana_of("12 Island\n12 Mountain\n36 Fire/Ice")
    assert mana.castable("ice") == mana.castable("{1}{U}")
    assert mana.castable("Stomp") == mana.castable("1R")
    with pytest.raises(InputError, match="neither a known card nor a cost"):
        mana.castable("Lightning Blot")


def test_keeping_every_hand_is_the_plain_hypergeometric():
    mana = mana_of("24 Island\n36 Cancel", tcg.KeepRule(seven=(0, 7)))
    assert mana.kept[7] == 1
    assert mana.land_drops(3) == tcg.chance(mana.deck, "3 lands", draws=2).probability


def test_commander_draws_on_the_first_turn_and_can_be_picked():
    deck = tcg.read_deck("1 Krenko, Mob Boss\n1 Sol Ring\n38 Mountain\n60 Rat Colony")
    led = deck.with_commander("krenko mob boss")
    assert tcg.chance(led, "Sol Ring", draws=led.draws_by(3)).probability == Fraction(10, 99)
    spells = {spell.name: spell for spell in on_curve(tcg.mana(led))}
    assert spells["Krenko, Mob Boss"].castable.given_lands == pytest.approx(1)
    assert spells["Rat Colony"].castable.probability == 0


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("3 lands", "3 (Island or Twisted Landscape or Forest)"),
        ("creature and sorceries", "Tarmogoyf and Ponder"),
        ("2 green sources", "2 (Forest or Twisted Landscape)"),
        ("mv<=2", "Ponder or Tarmogoyf"),
        ("two-drop or cmc 3+", "Tarmogoyf or Cancel"),
        ("mana value 1 and no instant", "Ponder and no Cancel"),
    ],
)
def test_combinations_know_types_values_and_sources(query, names):
    deck = tcg.read_deck(
        "9 Island\n4 Twisted Landscape\n8 Forest\n9 Ponder\n9 Tarmogoyf\n21 Cancel"
    )
    assert tcg.chance(deck, query).probability == tcg.chance(deck, names).probability


def test_a_class_is_never_taken_for_the_start_of_a_name():
    with pytest.raises(InputError, match="kind of card"):
        tcg.chance(tcg.read_deck("4 Twisted Landscape\n36 Unit", game="other"), "lands")


def test_an_unknown_card_is_counted_and_can_be_marked_as_a_land():
    deck = tcg.read_deck("20 Island\n4 Tomorrow's Cove\n36 Cancel")
    assert (deck.size, deck.unknown) == (60, ("Tomorrow's Cove",))
    assert tcg.mana(deck.edited("Tomorrow's Cove", makes="UB")).sources["B"] == 4

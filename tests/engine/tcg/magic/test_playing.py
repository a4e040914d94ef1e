"""`best_play.csv` has exact chances under best play, from an exhaustive search by another program.

Its decks are filled up to 60 cards with spells that do nothing, and every seven is kept.
"""

import csv
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from engine import InputError, tcg
from engine.tcg import magic
from engine.tcg.magic import Step
from engine.tcg.magic.simulation import simulate
from scripts.benchmarks.magic_lists import LISTS

from .brute_force import BLANK, best_chance

EVERY_SEVEN = tcg.KeepRule(seven=(0, 7))
CASES = list(csv.DictReader(Path(__file__).with_name("best_play.csv").read_text().splitlines()))


def deck_of(cards, size=60):
    lines = cards.split("; ")
    blanks = size - sum(int(line.split()[0]) for line in lines)
    return tcg.read_deck("\n".join([*lines, f"{blanks} {BLANK}" * bool(blanks)]), game="magic")


def chance(cards, spell, turn=None, size=60, **options):
    found = tcg.mana(deck_of(cards, size), EVERY_SEVEN).castable(spell, turn, **options)
    return found.probability


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_the_count_equals_best_play(case):
    assert chance(case["cards"], case["spell"], int(case["turn"])) == Fraction(case["chance"])


@pytest.mark.parametrize(
    ("lands", "cost"),
    [
        ({"Glacial Fortress": 4, "Mystic Gate": 4}, "UU1"),
        ({"Mystic Gate": 4, "Sol Ring": 8}, "UU1"),
        ({"Floodfarm Verge": 6, "Ancient Tomb": 6}, "UU1"),
        ({"Seachrome Coast": 6, "Sol Ring": 4}, "WU11"),
        ({"Evolving Wilds": 4, "Azorius Signet": 4}, "WWU"),
        ({"Forest": 8, "Plains": 0, "Deserted Beach": 6, "Rampant Growth": 8}, "GU11"),
    ],
)
def test_the_player_never_beats_best_play_and_is_within_half_a_point_of_it(lands, cost):
    cards = {name: n for name, n in ({"Plains": 8, "Island": 7} | lands).items() if n}
    best = best_chance(cards | {BLANK: 60 - sum(cards.values())}, cost, 3)
    text = "; ".join(f"{n} {name}" for name, n in cards.items())
    assert 0 <= best - chance(text, "".join(f"{{{symbol}}}" for symbol in cost), 3) < 0.005


@pytest.mark.parametrize(
    ("cards", "size"),
    [("4 Evolving Wilds; 4 Island; 3 Mountain", 20), ("30 Forest; 9 Rampant Growth", 99)],
)
def test_a_simulation_agrees_with_the_count_after_mulligans(cards, size):
    mana = tcg.mana(deck_of(cards, size), tcg.KeepRule(seven=(3, 3), six=(2, 3)))
    spell = "1UR" if size == 20 else "{4}"
    counted, found = mana.castable(spell, 3), simulate(mana.question(spell, 3, True), mana.openings)
    assert counted.method.exact
    assert 0 < found.error <= 0.003
    assert abs(found.probability - counted.probability) < 3 * found.error
    assert abs(found.given_lands - counted.given_lands) < 3 * found.given_lands_error


# Each deck is a hand of seven, so the first turn on which the spell can be cast is certain.
@pytest.mark.parametrize(
    ("hand", "spell", "turn"),
    [
        ("1 Island; 1 Azorius Chancery", "1WU", 3),
        ("2 Azorius Chancery", "U", None),
        ("2 Scalding Tarn; 1 Island", "UU", None),  # There is no Island left to fetch.
        ("1 Thriving Isle; 1 Island", "UR", 2),
        ("2 Barkchannel Pathway", "GU", 2),
        ("1 Barkchannel Pathway; 1 Swamp", "GU", None),
        ("1 Multiversal Passage; 1 Gloomlake Verge", "BB", 2),
        ("1 Cloudpost; 1 Vesuva", "{4}", 3),
        ("1 Reflecting Pool; 1 Island", "UU", 2),
        ("2 Reflecting Pool", "{1}", None),
        ("2 Darkwater Catacombs", "{1}", None),
        ("1 Choked Estuary", "U", 2),
        ("1 Choked Estuary; 1 Swamp", "U", 1),
        ("1 Morphic Pool", "U", 2),
        ("1 Rupture Spire; 1 Island", "UR", 3),
        ("2 City of Traitors", "{4}", 2),
        ("2 City of Traitors", "{5}", None),
        ("2 Island; 1 Lotus Field", "GGG", 4),
        ("4 Swamp; 1 Cabal Coffers", "{7}", None),
        ("5 Swamp; 1 Cabal Coffers", "{8}", 6),
        ("1 Eldrazi Temple; 1 Wastes", "Matter Reshaper", 2),
        ("1 Eldrazi Temple; 1 Wastes", "{3}", None),
        ("1 Ancient Ziggurat; 1 Noble Hierarch", "Meddling Mage", 2),
        ("1 Swamp; 1 Dark Ritual", "Necropotence", 1),
        ("1 Lotus Petal; 1 Simian Spirit Guide", "UR", 1),
        ("1 Lotus Petal; 1 Llanowar Elves", "GG", None),
        ("3 Forest; 1 Exploration", "{3}", 2),
        ("2 Island; 1 Sapphire Medallion", "Sleep", None),
        ("3 Island; 1 Sapphire Medallion", "Sleep", 3),
        ("2 Island; 1 Sapphire Medallion", "UUU", None),
        ("3 Forest; 1 Llanowar Elves; 1 Badgermole Cub", "{6}", 3),
        ("1 Ancient Den; 2 Ornithopter; 1 Mox Opal", "WU", 1),
        ("1 Island; 4 Mox Opal", "{2}", None),
        ("1 Ancient Den; 1 Ornithopter; 2 Mox Opal", "{3}", 1),
        ("1 Ancient Den; 2 Walking Ballista; 1 Mox Opal", "{2}", None),
        ("1 Ancient Den; 2 Mox Diamond; 1 Mox Opal", "{2}", None),
        ("3 Boseiju, Who Endures", "GGG", None),
        ("2 Forest; 1 Wild Growth", "{3}", 2),
        ("1 Forest; 1 Utopia Sprawl", "GR", 2),
        ("2 Forest; 1 Coldsteel Heart", "GGB", 3),
        ("3 Island; 1 Savai Crystal", "{4}", 4),
        ("1 Island", "Three Steps Ahead", None),
        ("1 Snow-Covered Island; 1 Island", "{S}{S}", None),
        ("2 Forest; 1 Plains", "{2/W}{2/W}", 3),
    ],
)
def test_cards_are_played_as_they_are_printed(hand, spell, turn):
    first = [own for own in range(1, 8) if chance(hand, spell, own, size=7) > 0.99][:1]
    assert first == ([turn] if turn else [])


@pytest.mark.parametrize(
    ("card", "seen"),
    [("Opt", 2), ("Serum Visions", 3), ("Preordain", 3), ("Ponder", 4), ("Sleight of Hand", 2)],
)
def test_a_cantrip_digs_as_deep_as_its_text_says(card, seen):
    """The commander is always at hand, so the only land to find is a Mountain in the library."""
    deck = tcg.read_deck(f"Commander\n1 {card}\n\nDeck\n1 Island\n1 Mountain\n18 {BLANK}")
    found = tcg.mana(deck, EVERY_SEVEN).castable("UR", 2)
    dug = seen + 1  # The second turn has a draw too.
    both, island_alone = Fraction(comb(18, 5), comb(20, 7)), Fraction(comb(18, 6), comb(20, 7))
    expected = both + island_alone * Fraction(dug, 13) + island_alone * Fraction(1, 13)
    # A Ponder that shuffles may draw again a card that it has seen.
    assert -3 * found.method.standard_error < expected - found.probability < 0.012


def test_each_step_adds_to_the_one_before():
    cards = "20 Forest; 4 Llanowar Elves; 4 Cultivate; 4 Ancient Stirrings; 4 Generous Ent"
    lands, ramp, draw = (chance(cards, "{5}", 5, step=step) for step in Step)
    assert lands == chance("20 Forest", "{5}", 5)
    assert lands + 0.2 < ramp < draw - 0.01


def test_creature_mana_does_not_pay_for_other_spells():
    mana = tcg.mana(deck_of("4 Cavern of Souls; 8 Island; 12 Plains"))
    assert f"{float(mana.castable('Counterspell').probability):.1%}" == "32.3%"
    assert chance("4 Cavern of Souls; 20 Mountain", "Counterspell") == 0
    assert chance("1 Urborg, Tomb of Yawgmoth; 23 Plains", "Hymn to Tourach") > 0
    assert tcg.mana(deck_of("4 Vesuva; 4 Cloudpost; 16 Forest")).mana_lands == 24


def test_text_that_is_not_understood_is_named_and_can_be_marked():
    deck = deck_of("24 Forest; 4 Lotus Cobra; 4 Smothering Tithe")
    found = tcg.mana(deck, EVERY_SEVEN).castable("{4}", 3)
    assert (found.probability, found.left_out) == (0, ("Lotus Cobra",))
    marked = tcg.mana(deck.edited("Lotus Cobra", plays="source", makes="G"), EVERY_SEVEN)
    assert marked.castable("{4}", 3).left_out == ()
    assert marked.castable("{4}", 3).probability == chance("24 Forest; 4 Leaf Gilder", "{4}", 3)


@pytest.mark.parametrize(
    ("card", "turn"),
    [
        *(("Rite of Flame", 1), ("Search for Tomorrow", 3), ("Overlord of the Hauntwoods", 4)),
        *(("Leyline of the Guildpact", 2), ("Devoted Druid", 3), ("Castle Garenbrig", 5)),
        *(("Green Sun's Zenith", 2), ("Arbor Elf", 2), ("Badgermole Cub", 3)),
    ],
)
def test_a_card_that_could_help_in_time_is_named(card, turn):
    assert tcg.mana(deck_of(f"22 Forest; 4 {card}")).left_out("{6}", turn) == (card,)


def test_a_card_that_is_switched_off_meets_no_condition():
    deck = deck_of("1 Ancient Den; 2 Ornithopter; 1 Mox Opal", 7).edited("Ornithopter", plays="off")
    assert tcg.mana(deck, EVERY_SEVEN).castable("{2}").probability == 0


def test_a_card_can_be_switched_off_or_made_a_tapped_land():
    deck = deck_of("20 Forest; 4 Llanowar Elves; 4 Island")
    changed = deck.edited("Llanowar Elves", plays="off")
    changed = changed.edited("Island", plays="tapped land", makes="UR")
    found = tcg.mana(changed, EVERY_SEVEN).castable("1GR")
    assert found.probability == chance("20 Forest; 4 Izzet Guildgate", "1GR")


@pytest.mark.parametrize("marks", [{"plays": "mox"}, {"cost": "two"}, {"makes": "X"}])
def test_a_bad_mark_is_refused(marks):
    with pytest.raises(InputError, match=next(iter(marks.values()))):
        deck_of("24 Island").edited(BLANK, **marks)


def test_a_spell_that_usually_costs_less_is_set_apart_until_it_is_given_a_cost():
    deck = deck_of("24 Plains; 4 Scion of Draco")

    def scion(deck):
        return next(row for row in magic.on_curve(tcg.mana(deck)) if row.name == "Scion of Draco")

    assert (scion(deck).is_reduced, scion(deck).castable) == (True, None)
    cheap = deck.edited("Scion of Draco", cost="2")
    assert scion(cheap).castable == tcg.mana(deck).castable("{2}")
    assert tcg.chance(cheap, "mv 12").probability == tcg.chance(deck, "Scion of Draco").probability


def test_the_usual_turn_is_the_first_with_an_even_chance():
    mana = tcg.mana(tcg.read_deck(LISTS["Tron"]))
    karn = next(row for row in magic.on_curve(mana) if row.name == "Karn Liberated")
    before, usual = (mana.castable(karn.name, karn.usual_turn - n).probability for n in (1, 0))
    assert before < 0.5 <= usual
    assert karn.usual_turn < karn.castable.turn


def test_a_swap_buys_what_the_two_decks_differ_by():
    def on_curve(islands, gates):
        cards = f"{islands} Island; {gates} Izzet Guildgate; 4 Evolving Wilds; 8 Mountain"
        return tcg.mana(deck_of(f"{cards}; 36 Counterspell"))

    swaps = magic.land_swaps(on_curve(9, 3)).swaps
    by_names = {(swap.out, swap.into): swap.change for swap in swaps}
    before, after = (on_curve(*own).castable("UU").probability for own in ((9, 3), (8, 4)))
    change, error = by_names["Island", "Izzet Guildgate"]
    assert 0 < error < 0.001
    assert abs(change - (after - before)) < 3 * error
    assert (swaps[0].out, swaps[0].into) == ("Mountain", "Island")
    assert ("Island", "Evolving Wilds") not in by_names  # That would be a fifth copy.


@pytest.mark.parametrize("name", LISTS)
def test_sample_games_play_only_cards_that_were_drawn_and_one_land_a_turn(name):
    deck = tcg.read_deck(LISTS[name])
    mana = tcg.mana(deck)
    for number in range(1, 30):
        game = magic.sample_game(mana, "{5}", 5, number=number)
        held, library = list(game.hand), dict(deck.counts)
        for play in (play for turn in game.turns for play in turn):
            verb, _, rest = play.partition(" ")
            card = max((own for own in library if rest.startswith(own)), key=len, default="")
            if verb in ("Draw", "Find"):
                held.append(card)
            elif verb in ("Play", "Cast", "Discard"):
                held.remove(card)
            library[card] = library.get(card, 0) - (verb in ("Draw", "Find", "Fetch"))
        assert all(library[card] >= game.hand.count(card) for card in deck.counts)
        assert all(sum(play.startswith("Play") for play in turn) <= 1 for turn in game.turns)
        assert game.paid == any(play.startswith("You can pay") for play in game.turns[-1])

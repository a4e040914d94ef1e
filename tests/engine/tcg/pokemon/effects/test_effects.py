import csv
from collections import Counter
from pathlib import Path

import pytest

from engine import InputError, data, tcg
from engine.tcg.pokemon.effects.reader import provides, read_card, read_text
from engine.tcg.pokemon.effects.vocabulary import (
    ANY_NUMBER,
    Action,
    Attack,
    Filter,
    Help,
    Reading,
    Rule,
    Step,
    Trigger,
    Turns,
    When,
    Which,
    Zone,
)
from engine.tcg.pokemon.effects.words import in_words
from engine.tcg.pokemon.setup.listing import card_uses
from engine.tcg.pokemon.setup.pieces import pieces_of
from engine.tcg.storing import from_json, to_json
from tests.support import corpus


def piece(card, plays=()):
    [one] = pieces_of(tcg.read_deck(f"1 {card}", game="pokemon"), plays)
    return one


def steps(card):
    [effect] = piece(card).reading.effects
    return effect.steps


def test_cards_have_their_model_labelled_readings():
    with Path(__file__).with_name("known_effects.csv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    assert len(rows) > 140
    for card, *expected in rows:
        reading = piece(card).reading
        helps = " ".join(kind.name.lower() for kind in reading.could_help)
        assert [in_words(reading), reading.left_out, helps] == expected, card


def test_costs_and_choices_have_the_right_least():
    assert [(s.least, s.count) for s in steps("Ultra Ball")] == [(2, 2), (0, 1)]
    assert [(s.least, s.count, s.per_card) for s in steps("Gwynn")] == [(1, 2, False), (0, 3, True)]
    assert [s.least for s in steps("Night Stretcher")] == [1]
    assert steps("Drakloak TWM 129")[1].least == 1
    assert steps("Pokégear 3.0")[1].least == 0
    cost, _ = steps("Iono's Kilowattrel")
    assert (cost.least, cost.giver) == (1, Which.SELF)


def test_later_steps_refer_to_earlier_ones():
    _, second = steps("Grand Tree")
    assert (second.when, second.which, second.at_once) == (When.IF_SO, Which.LAST, True)
    energy = (Filter("energy"),)
    route = {"source": Zone.ATTACHED, "to": Zone.ATTACHED, "which": Which.ACTIVE}
    moved = Step(Action.TAKE, ANY_NUMBER, cards=energy, giver=Which.LAST, **route)
    assert steps("Scramble Switch") == (Step(Action.SWITCH, which=Which.BENCHED), moved)


def test_every_stored_reading_is_whole():
    lines = data.load("tcg_cards")["readings"].tobytes().decode().splitlines()
    assert len(lines) > 400
    for line in lines:
        reading = from_json(line, Reading)
        assert to_json(reading) == line
        assert bool(in_words(reading)) == bool(reading.effects or reading.traits)
        assert reading.left_out or not reading.could_help
        for effect in reading.effects:
            if effect.trigger == Trigger.OFTEN:  # Each use has to use a card up.
                [step] = effect.steps
                assert step.least
                assert step.source in (Zone.HAND, Zone.DISCARD)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("item", "If it is raining, draw 3 cards."),
        ("item", "Draw 3 cards. Dance."),
        ("item", "Draw 0 cards."),
        ("item", "If heads, draw 3 cards."),
        ("item", "Flip a coin. If heads, draw a card. Draw a card."),
        ("item", "Draw 3 cards. Then, discard a card from your hand."),
        ("item", "Look at the top 3 cards of your deck and put 1 of them into your hand."),
        ("item", "Search your deck for a shiny Pokémon and put it into your hand."),
        ("item", "Search your deck for a Stage 2 Pokémon and put it onto your Bench."),
        ("item", "Attach an Energy card from your hand to 1 of your opponent's Pokémon."),
        ("item", "Once during your turn, you may draw a card."),
        ("item", "Your Basic Pokémon in play have no Retreat Cost."),
        ("basic", "As often as you like during your turn, you may draw a card."),
        (
            "basic",
            "Once during your turn, you may draw a card. Shuffle this Pokémon and all attached "
            "cards into your deck.",
        ),
    ],
)
def test_text_that_is_partly_understood_is_not_modelled(kind, text):
    assert read_text(text, kind, {}) is None
    reading = read_card([text], kind, {})
    assert (reading.effects, reading.traits) == ((), ())
    assert reading.left_out
    assert reading.could_help


def test_a_pokemon_keeps_the_ability_that_is_understood():
    texts = ["Once during your turn, you may draw a card.", "If it rains, attach an Energy."]
    reading = read_card(texts, "basic", {})
    assert (in_words(reading), reading.could_help) == ("Once a turn: draw a card.", (Help.ENERGY,))


def test_each_copy_keeps_the_facts_of_its_printing():
    pieces = pieces_of(
        tcg.read_deck("2 Charmander OBF 26\n1 Charmander MEW 4\n1 Charizard ex OBF 125")
    )
    assert [one.passes((Filter(most_hp=60),)) for one in pieces] == [True, True, False, False]
    top = pieces[-1]
    assert (top.stage, top.parent, top.grandparent) == (2, "charmeleon", "charmander")
    assert (top.rule_box, top.types, top.retreat) == (True, ("Darkness",), 2)
    assert (top.tags, top.abilities) == (("Tera",), ("Infernal Reign",))
    assert top.attacks == (Attack("Burning Darkness", ("Fire", "Fire"), 180),)
    assert piece("Charizard ex MEW 6").tags == ()


def test_attacks_keep_their_first_turn_conditions():
    assert piece("Terapagos ex SCR 128").attacks[0].turns == Turns.LATER
    assert piece("Scream Tail ex TWM 94").attacks[0].turns == Turns.FIRST_GOING_SECOND
    assert piece("Volbeat TWM 9").attacks[0].going_first
    assert piece("Budew PRE 4").attacks == (Attack("Itchy Pollen", (), 10),)
    assert piece("Budew PRE 4").retreat == 0


def test_a_fossil_is_a_pokemon_only_in_play():
    basic = (Filter("basic", type="Colorless"),)
    for card, hp in (("Antique Jaw Fossil", 60), ("Snorlax Doll", 120)):
        fossil = piece(card)
        assert (fossil.passes(basic), fossil.in_play.passes(basic)) == (False, True)
        assert fossil.in_play.hp == hp


def test_a_stage_2_follows_the_stage_1_in_its_deck():
    for stage_1, fossil in (("MEW 138", "antiquehelixfossil"), ("TEU 75", "unidentifiedfossil")):
        _, top = pieces_of(tcg.read_deck(f"1 Omanyte {stage_1}\n1 Omastar MEW 139"))
        assert top.grandparent == fossil


def test_off_keeps_what_a_player_cannot_do_without():
    off = piece("Ignition Energy", {"Ignition Energy": "off"}).reading
    assert off.traits == piece("Ignition Energy").reading.traits
    deck = tcg.read_deck("1 Air Balloon\n1 Ignition Energy\n1 Copycat")
    uses = card_uses(deck, {"Air Balloon": "off"})
    assert [(bool(use.played_as), use.switchable) for use in uses] == [
        (False, True),
        (True, False),
        (False, False),
    ]
    assert piece("Copycat", {"Copycat": "off"}).reading.could_help == ()


def test_a_card_can_be_given_another_reading():
    assert piece("Switch", {"Switch": "Nest Ball"}).reading == piece("Nest Ball").reading
    text = "When you attach this card from your hand to a Pokémon, draw 2 cards."
    reading = piece("Mist Energy", {"Mist Energy": text}).reading
    assert [trait.rule for trait in provides(reading)] == [Rule.PROVIDES]
    assert reading.effects[0].steps == (Step(Action.DRAW, 2),)
    with pytest.raises(InputError, match="different kind"):
        piece("Switch", {"Switch": "Air Balloon"})
    with pytest.raises(InputError, match="not understood"):
        piece("Switch", {"Switch": "Dance."})


def test_nearly_all_helpful_copies_in_real_lists_are_modelled():
    """Energy that only provides Energy is not counted, though it is modelled too."""
    copies = Counter()
    for path in corpus("decks").glob("*.txt"):
        deck = tcg.read_deck(path.read_bytes())
        if deck.game == "pokemon":
            pieces = pieces_of(deck)
            assert all(provides(one.reading) for one in pieces if one.kind == "energy")
            everything_off = pieces_of(deck, dict.fromkeys(deck.counts, "off"))
            for one, off in zip(pieces, everything_off, strict=True):
                if one.reading.could_help:
                    copies["left out"] += 1
                elif in_words(one.reading) != in_words(off.reading):
                    copies["modelled"] += 1
    print(copies)
    assert copies["modelled"] >= 0.95 * copies.total() > 900

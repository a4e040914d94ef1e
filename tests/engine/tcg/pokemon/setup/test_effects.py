import csv
from pathlib import Path

import pytest

from engine import tcg
from engine.tcg.pokemon.setup.effects import Filter
from engine.tcg.pokemon.setup.pieces import pieces_of
from engine.tcg.pokemon.setup.rules_text import read_effect


def test_cards_have_their_model_labelled_effects():
    with Path(__file__).with_name("known_effects.csv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    assert len(rows) > 50
    for card, effect in rows:
        [piece] = pieces_of(tcg.read_deck(f"1 {card}"))
        assert str(piece.effect or piece.left_out) == effect, card


@pytest.mark.parametrize(
    "text",
    [
        "Draw 3 cards. Your turn ends.",
        "Flip a coin. If heads, draw 3 cards.",
        "If it is raining, draw 3 cards.",
        "Draw 0 cards.",
        "Search your deck for a shiny Pokémon and put it into your hand.",
        "Search your deck for a Stage 2 Pokémon and put it onto your Bench.",
        "Once during your turn, you may draw a card.",
    ],
)
def test_text_that_is_partly_understood_is_not_modelled(text):
    assert read_effect(text, "item", {}) is None


def test_each_copy_keeps_the_facts_of_its_printing():
    pieces = pieces_of(
        tcg.read_deck("2 Charmander OBF 26\n1 Charmander MEW 4\n1 Charizard ex OBF 125")
    )
    assert [piece.passes(Filter(most_hp=60)) for piece in pieces] == [True, True, False, False]
    top = pieces[-1]
    assert (top.stage, top.parent, top.grandparent) == (2, "charmeleon", "charmander")
    assert (top.rule_box, top.types) == (True, ("Darkness",))

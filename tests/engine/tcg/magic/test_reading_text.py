"""What is read from real cards. The expected readings are model-labelled from the cards' text."""

import pytest

from engine import tcg
from engine.tcg import magic
from tests.support import corpus


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Hobbit Hole", "When it is sacrificed, you find a basic land (tapped)."),
        ("Flagstones of Trokair", "It makes white."),
        (
            "Ash Barrens",
            "It makes colourless. From your hand, you pay {1} and find a basic land "
            "(for your hand).",
        ),
        (
            "Fabled Passage",
            "When it is sacrificed, you find a basic land (tapped unless you control at least 3 "
            "other lands).",
        ),
        (
            "Gatecreeper Vine",
            "When it is played, you find a basic land or gate (for your hand).",
        ),
        ("Mishra's Bauble", "When it is sacrificed, you draw 1 before your next turn."),
        ("Spreading Seas", "When it is played, you draw 1."),
        ("Unquestioned Authority", "It is not played, because its text is not understood."),
        ("Nykthos, Shrine to Nyx", "It makes colourless. Some of its text is not played."),
        ("Path to Exile", "It is not cast."),
    ],
)
def test_a_card_is_described_as_it_is_played(name, words):
    rows = magic.described(tcg.read_deck(f"1 {name}\n59 Forest", game="magic"))
    assert next(row.words for row in rows if row.card.name == name) == words


@pytest.mark.parametrize(
    "name", ["Myr Enforcer", "Gurmag Angler", "Leyline Binding", "Tolarian Terror", "Fireblast"]
)
def test_a_cost_that_usually_falls_is_noticed(name):
    assert magic.cards.find(name).costs_less
    assert not magic.cards.find("Mystical Dispute").costs_less


def test_nearly_every_land_of_real_lists_is_read_in_full():
    decks = [tcg.read_deck(path.read_bytes()) for path in corpus("decks").glob("mtg_*")]
    lands = [card for deck in decks for card in deck.cards if card.is_land]
    read = sum(card.count for card in lands if not card.facts.reading.left_out)
    assert len(decks) >= 5
    assert read >= 0.98 * sum(card.count for card in lands)

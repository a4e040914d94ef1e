"""A name may hold the signs that otherwise join the parts of a query."""

import pytest

from engine import tcg

RINGOWURM = "Ringowurm, the Dragon Guarding the Hundred Apples"


@pytest.mark.parametrize(
    ("game", "listed", "typed"),
    [
        ("yugioh", "D/D Savant Kepler", "D/D Savant Kepler"),
        ("yugioh", "D/D Savant Kepler", "d/d savant"),
        ("yugioh", "DD Savant Kepler", "D/D Savant Kepler"),
        ("yugioh", "Stardust Dragon Assault Mode", "Stardust Dragon / Assault Mode"),
        ("yugioh", RINGOWURM, RINGOWURM),
        ("magic", "+2 Mace", "+2 Mace"),
        ("magic", "Fire", "Fire // Ice"),
        ("magic", "Fire", "Fire/Ice"),
        ("magic", "Twists and Turns", "Twists and Turns // Mycoid Maze"),
    ],
)
def test_a_name_keeps_its_own_signs_and_no_others(game, listed, typed):
    deck = tcg.read_deck(f"3 {listed}\n37 Blank", game=game)
    assert tcg.parse_query(deck, typed).text == listed
    for sign, word in {" + ": "and", ", ": "and", " and ": "and", "/": "or"}.items():
        assert tcg.parse_query(deck, f"{typed}{sign}Blank").text == f"{listed} {word} Blank"
        assert tcg.parse_query(deck, f"Blank{sign}{typed}").text == f"Blank {word} {listed}"


def test_two_names_with_a_sign_between_them_are_not_a_third():
    deck = tcg.read_deck("3 Alpha\n3 Beta\n34 Alpha Beta", game="yugioh")
    assert tcg.parse_query(deck, "Alpha + Beta").text == "Alpha and Beta"
    assert tcg.parse_query(deck, "Alpha/Beta").text == "Alpha or Beta"

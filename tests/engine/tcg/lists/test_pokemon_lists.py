import pytest

from engine import InputError, tcg

POCKET = """2 Squirtle A1 53\n2 Wartortle A1 54\n2 Blastoise ex A1 56\n2 Lapras A1 79
2 Articuno ex A1 84\n2 Misty A1 220\n2 Sabrina A1 225\n2 Professor's Research P-A 7
2 Poké Ball P-A 5\n2 Potion P-A 1\n\nEnergy: Water"""
COUNTS = {"Dreepy": 4, "Iono": 4, "Judge": 2, "Basic Fire Energy": 50}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Dawn M 2 77", "Dawn"),
        ("Hilda SV 11W 85", "Hilda"),
        ("Team Rocket's Petrel SV 10 132", "Team Rocket's Petrel"),
        ("Professor Burnet SIT TG 26", "Professor Burnet"),
        ("Bidoof CRZ GG 29", "Bidoof"),
        ("Charmander PR SV 47", "Charmander"),
        ("Unit Energy {L}{P}{M} UPR 171", "Unit Energy LightningPsychicMetal"),
        ("Unit Energy GRW", "Unit Energy GrassFireWater"),
        ("Blend Energy {W} {L} {F} {M}", "Blend Energy Water Lightning Fighting Metal"),
        ("Mega Rayquaza ex DLR 84", "Mega Rayquaza ex"),
        ("Mew 30C R", "Mew"),
        ("Genesect ex", "Genesect ex"),
        ("Genesect-EX 30C 4", "Genesect-EX"),
    ],
)
def test_printings_as_lists_write_them(line, name):
    assert tcg.read_deck(f"2 {line}").counts == {name: 2}


def test_printings_of_one_name_are_remembered():
    deck = tcg.read_deck("2 Charmander OBF 26\n1 Charmander MEW 4")
    assert [printing for _, printing in deck.printings] == ["sv03-026", "sv03-026", "sv03.5-004"]


@pytest.mark.parametrize(
    "text",
    [
        "#,Card,Cnt\n1,Dreepy,4\n2,Iono,4\n3,Judge,2\n4,Fire Energy,50",
        ",Karte,Stück\n0,Dreepy,4\n1,Iono,4\n2,Judge,2\n3,Fire Energy,50",
        "1. 4 Dreepy\n2. 4 Iono\n3. 2 Judge\n4. 50 Fire Energy",
        "Name,Count\nDreepy,4\nIono,4\nJudge,2\nFire Energy,50\nSum,60",
        "Dreepy;4,0\nTotal Pokémon;4\nIono;4,0\nJudge;2,0\nFire Energy;50,0\nGrand total;60",
        "4.000 Dreepy\n4.000 Iono\n2.000 Judge\n50.000 Fire Energy",
    ],
)
def test_a_spreadsheet_reads_as_its_cards_alone(text):
    deck = tcg.read_deck(text)
    assert (deck.counts, deck.unmatched) == (COUNTS, ())


def test_counts_that_happen_to_rise_are_counts():
    assert tcg.read_deck("1 Dreepy TWM 128\n2 Iono PAL 185\n3 Judge\n4 Arven").size == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4 Opt\n1.000 Island", "thousands"),
        ("Opt;4\nIsland;1,000", "thousands"),
        ("\n".join(f"{n}. Dreepy" for n in range(1, 9)), "numbered 1 to 8"),
    ],
)
def test_an_unclear_count_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        tcg.read_deck(text)


@pytest.mark.parametrize(
    "text", ["ポケモン (8)\n4 ドラメシヤ\n4 ドロンチ", "ドラメシヤ 4枚\n基本超エネルギー 4枚"]
)
def test_a_japanese_list_is_said_to_be_in_an_unknown_language(text):
    deck = tcg.read_deck(text)
    assert (deck.game, sum(line.count for line in deck.unmatched)) == ("pokemon", 8)
    assert "language" in deck.notes[0]
    with pytest.raises(InputError, match="language"):
        tcg.opening(deck)


def test_pocket_is_told_with_or_without_set_codes():
    deck = tcg.read_deck(POCKET)
    assert (deck.game, deck.size, deck.starters) == ("pocket", 20, 6)
    assert deck.notes == deck.warnings == ()
    bare = tcg.read_deck("\n".join(f"{count} {name}" for name, count in deck.counts.items()))
    assert (bare.game, bare.cards) == ("pocket", deck.cards)
    assert len(tcg.deal(deck).hand) == 5

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, tcg
from engine.tcg.games import corrected

LIST = "Pokémon: 9\n4 Dreepy TWM 128\n\nTrainer: 1\n3 Boss's Orders PAL 172\n2 Poké Pad POR 81\n"
COUNTS = {"Dreepy": 4, "Boss's Orders": 3, "Poké Pad": 2}
LANDS = "4 Shock\n4 Kroxa, Titan of Death's Hunger\n52 Mountain\n"


@pytest.mark.parametrize(
    "data",
    [
        *(
            LIST.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        LIST.encode().decode("cp1252"),
        LIST.replace("\n", "\r\n"),
        LIST.replace("\n", "\r"),
        LIST.replace(" ", "\t"),
        LIST.replace(" ", "\u00a0"),
        LIST.replace("'", "\u2019"),
        LIST.replace("é", "e\u0301"),
        LIST.replace("é", "e").lower(),
        LIST.upper(),
        "Dragapult ex\n\n" + LIST,
        "2026 Worlds list\n" + LIST,
        *(f"{title}\n{LIST}" for title in ("Dragapult v2", "Charizard ex 2026", "Dragapult, 2025")),
        LIST.replace("Pokémon: 9", "4 Pokémon")
        .replace("PAL 172", "(gust)")
        .replace("POR 81", "# x"),
        'Count,Name,Set,Number\n4,Dreepy,TWM,128\n,,,\n3,"Boss\'s Orders",PAL,172\n2,Poké Pad',
        "Set;Name;Note;Qty\nTWM;Dreepy;a b;4.0\nPAL;Boss's Orders;;3\n;Poké Pad;;2",
        LIST.replace("128", "128 # maybe three").replace("172", "172.0"),
        "\x1b[1m" + LIST.replace("Dreepy", "\x1b[32mDreepy\x1b[0m"),
        "Dreepy;4\nBoss's Orders;3\nPoké Pad;2",
        "4 Fantyrm TWM 128\n3 Ordres du Boss\n2 Poké Pad",
        '["From a site", ' + '"sv6-128",' * 4 + '"sv2-172",' * 3 + '"me3-81", "me2pt5-198"]',
    ],
    ids=range(27),
)
def test_a_list_reads_the_same_however_it_was_saved(data):
    deck = tcg.read_deck(data)
    assert (deck.counts, deck.unmatched) == (COUNTS, ())


@pytest.mark.parametrize(
    "line",
    [
        *("4 Iono", "4x Iono", "4 x Iono", "x4 Iono", "4X IONO", "4xIono", "* 4 Iono PAL 185"),
        *("Iono x4", "Iono ×4", "Iono 4x", "Iono (4)", "Iono 4", "Iono - 4", "Iono: 4"),
        *("Iono PAL 185 x4", "Iono PAL 185 4", "4 Iono (PAL 185)", "4 Iono PAL", "4 Iono PAL185"),
        *("4 Iono PAL 185/193", "4 Iono PAL 185 PH", "4 PAL 185", "2 Iono PAL 185\n2 Iono PAF 80"),
    ],
)
def test_typed_lines(line):
    deck = tcg.read_deck(line)
    assert (deck.counts, deck.unmatched, deck.notes) == ({"Iono": 4}, (), ())


@pytest.mark.parametrize(
    ("line", "name", "kind", "note"),
    [
        ("1 Dunsparce TEF 129", "Dunsparce", "basic", "that number is Dudunsparce"),
        ("1 reboot pot TEF 158", "Reboot Pod", "item", "by its set and number"),
        ("1 Pokégear SVI 186", "Pokégear 3.0", "item", "by its set and number"),
        ("1 Ditto ZZZ 5", "Ditto", "basic", "not a known set"),
        ("1 Cinderace", "Cinderace", "evolution", "printings that differ"),
        ("1 Charizard-EX", "Charizard-EX", "basic", ""),
        ("1 Charizard ex OBF 125", "Charizard ex", "evolution", ""),
        ("1 Professor's Research SVI 189", "Professor's Research", "supporter", ""),
        ("1 Morpeko V-UNION", "Morpeko V-UNION", "evolution", ""),
        ("1 Xerosic's Machinations", "Xerosic's Machinations", "supporter", ""),
        ("1 Dark Energy", "Basic Darkness Energy", "energy", ""),
        ("1 Porygon2", "Porygon2", "evolution", ""),
    ],
)
def test_which_card_a_line_means(line, name, kind, note):
    deck = tcg.read_deck(line)
    assert [(card.name, card.kind) for card in deck.cards] == [(name, kind)]
    assert note in "".join(deck.notes) if note else not deck.notes


@pytest.mark.parametrize("line", ["Iono", "Iono PAL 185", "Iono,PAF,80"])
def test_a_line_with_no_count_is_one_copy_and_says_so(line):
    deck = tcg.read_deck(f"3 Iono\n{line}\nabout 4 Iono PAL 185")
    assert deck.counts == {"Iono": 4}
    assert ["one copy" in note for note in deck.notes] == [True, False]


def test_an_unmatched_line_is_outside_the_deck_until_it_has_a_kind():
    text = LIST + "4 Ionno\n2 Dreepy VMAX ZZZ 1\n1 Nonsense SVI 196"
    deck = tcg.read_deck(text)
    assert deck.size == 9
    assert [(line.count, line.near[0]) for line in deck.unmatched] == [
        (4, "Iono"),
        (2, "Dreepy"),
        (1, "Ultra Ball"),
    ]
    named = deck.edited("Dreepy VMAX", kind="evolution")
    assert (named.size, named.count("evolution"), len(named.unmatched)) == (11, 2, 2)
    assert tcg.read_deck(corrected(text, deck.unmatched[0], "Iono")).counts["Iono"] == 4


@pytest.mark.parametrize(
    ("line", "near"),
    [
        ("4 Poffin", "Buddy-Buddy Poffin"),
        ("4 Research", "Professor's Research"),
        ("2 Mega Dragapult ex TWM 130", "Dragapult ex"),
        ("4 Rare Candy SVI 191 2 Switch SVI 194", "Switch"),
    ],
)
def test_doubtful_lines_are_unmatched_with_a_suggestion(line, near):
    assert tcg.read_deck(line).unmatched[0].near[0] == near


def test_illegal_decks_are_warned_of():
    deck = tcg.read_deck(
        "3 Iono PAL 185\n2 Iono PAF 80\n1 Secret Box\n1 Computer Search BCR 137\n9 Fire Energy"
    )
    size, copies, ace_specs = deck.warnings
    assert ("16 cards" in size, "5 Iono" in copies, "2 ACE SPEC" in ace_specs) == (True,) * 3


def test_who_can_start():
    deck = tcg.read_deck("2 Cinderace MEG 28\n1 Cinderace SSH 34\n1 Shedinja VIV 66\n4 Budew")
    assert (deck.starters, deck.with_extra_starters(False).starters) == (6, 4)
    assert (deck.counts["Cinderace"], deck.count("basic")) == (3, 5)
    assert deck.edited("Cinderace", count=1).starters == 5


@pytest.mark.parametrize(
    ("text", "size", "aside"),
    [
        (LANDS + "\n3 Duress", 60, {"sideboard": 3}),
        (LANDS + "SB: 3 Duress", 60, {"sideboard": 3}),
        (LANDS + "Sideboard\nCreatures (2)\n2 Ox\nInstants\n3 Abrade", 60, {"sideboard": 5}),
        ("4 Shock\n24 Lands\n4 Opt\n9 Island", 41, {}),
        ("24 Lands\n4 Mountain\n20 Island", 24, {}),
        ("Lightning Bolt 4\nMountain 20", 24, {}),
        ("7 Colored Fish x3\nIsland x20", 23, {}),
        ("Commander\n1 Atraxa\n1 Sol Ring\n30 Forest", 31, {"commander": 1}),
        ("Commander\n1 Tymna\n1 Thrasios\n\n30 Forest", 30, {"commander": 2}),
        ("45 Shock\n\n15 Mountain", 60, {}),
        (
            "About\nName Burn\n\nDeck\n" + LANDS + "\nSideboard\n2 Duress (M21) 96",
            60,
            {"sideboard": 2},
        ),
        ("Commander\n1 Krenko, Mob Boss (M13) 138\n\nDeck\n99 Mountain", 99, {"commander": 1}),
        (
            '<Deck><Cards Quantity="60" Sideboard="false" Name="Forest"/>'
            '<Cards Quantity="2" Sideboard="true" Name="Fog"/></Deck>',
            60,
            {"sideboard": 2},
        ),
    ],
)
def test_magic_lists(text, size, aside):
    deck = tcg.read_deck(text)
    assert (deck.game, deck.size, deck.set_aside) == ("magic", size, aside)


def test_a_counted_type_word_says_how_it_was_read():
    assert "as a header" in tcg.read_deck("24 Lands\n4 Opt\n20 Island").notes[0]
    assert "not as a header" in tcg.read_deck("20 Island\n24 Lands").notes[0]


def test_magic_printings_merge():
    deck = tcg.read_deck("2 Fire // Ice (MH2) 290 *F*\n2 fire // ice (apc) 128\n9 Island")
    assert deck.counts == {"Fire // Ice": 4, "Island": 9}


@pytest.mark.parametrize(
    "text",
    [
        "#made by me\n#main\n1111111\n01111111\n2222222\n#extra\n3333333\n!side\n4444444\n",
        "Monsters\n2 Some Dragon\nTraps\nSome Trap x1\nExtra Deck\n1 Fusion\nSide Deck\n1 Spare",
    ],
)
def test_yugioh_lists(text):
    deck = tcg.read_deck(text)
    assert (deck.game, list(deck.counts.values())) == ("yugioh", [2, 1])
    assert deck.set_aside == {"extra": 1, "sideboard": 1}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "No cards"),
        ("just some words", "No cards"),
        ("1 Iono\n" * 3000, "1,000 lines"),
        ("x" * 50_001, "50,000"),
        (b"x" * 10**6, "50,000"),
        ("999999999999 Iono", "999999999999 Iono"),
        ("200 Iono\n200 Judge", "at most 300"),
        ("-4 Iono", "-4 Iono"),
        ("2.5 Iono", "2.5 Iono"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "plain text"),
        (None, "text"),
    ],
    ids=range(11),
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=message):
        tcg.read_deck(data)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\r", "\u200b\n", "\x1b[0m\n"])
def test_only_rows_count_towards_the_limit_on_lines(end):
    notes = end.join(["a note"] * 60)
    table = end.join(["Count,Name,Notes", *[f'1,Iono,"{notes}"'] * 20, ""])
    assert tcg.read_deck(table).counts == {"Iono": 20}
    assert tcg.read_deck(f"4 Iono{end * 2000}2 Judge").counts == {"Iono": 4, "Judge": 2}
    with pytest.raises(InputError, match="at most 1,000 lines; this has 1,001"):
        tcg.read_deck(f"1 Iono{end}" * 1001)


def test_a_long_text_is_tidied_before_its_rows_are_counted():
    assert tcg.read_deck("4 Iono\r2 Judge" + "\n" * 2000).counts == {"Iono": 4, "Judge": 2}
    card = '<Cards\nCatID="1"\nQuantity="1"\nSideboard="false"\nName="Island"\n/>\n'
    assert tcg.read_deck(f"\ufeff<Deck>\n{card * 200}</Deck>").counts == {"Island": 200}


PIECES = [
    *'4x \n\t,;()[]{}"#*-.',
    "Iono",
    "PAL",
    "185",
    "Side",
    "sv6-1",
    "Island",
    "12345",
    "SB:",
    "ex",
]


@settings(max_examples=1500)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_anything_gives_a_deck_or_a_refusal(data):
    try:
        deck = tcg.read_deck(data)
    except InputError:
        return
    assert deck.cards or deck.unmatched
    assert 0 <= deck.size <= 300

import base64
import struct

import pytest

from engine import InputError, tcg

MAIN = "4 Shock\n56 Mountain"
NINETY_NINE = "1 Sol Ring\n98 Mountain"
KRENKO = "1 Krenko, Mob Boss"


@pytest.mark.parametrize(
    ("text", "size", "aside"),
    [
        (f"2 Pyroblast\n\n{MAIN}", 60, {"sideboard": 2}),
        ("36 Shock\n\n24 Mountain\n\n4 Abrade\n3 Pyroblast", 60, {"sideboard": 7}),
        ("Creatures\n36 Goblin Guide\n\nLands\n24 Mountain\n\n4 Abrade", 60, {"sideboard": 4}),
        ("36 Shock\n\n24 Lava Spike\n\n20 Mountain", 80, {}),
        (f"{MAIN}\n\n2 Pyroblast\n\n3 Opt", 60, {"sideboard": 2, "maybeboard": 3}),
        ("4 Shock\n16 Lava Spike\n\n40 Mountain", 60, {}),
        (f"{KRENKO}\n\n{NINETY_NINE}", 99, {"commander": 1}),
        (f"{NINETY_NINE}\n\n5 Opt\n\n{KRENKO}", 99, {"sideboard": 5, "commander": 1}),
        (f"//Main\n{KRENKO} # !Commander\n{NINETY_NINE}", 99, {"commander": 1}),
        (
            "1x Krenko, Mob Boss (jmp) 339 [Commander{top}]\n"
            "2x Shock (m20) 160 [Maybeboard{noDeck},Burn]\n"
            "1x Opt (xln) 65 [Cut{noDeck}]\n99x Mountain (eld) 262 [Land]",
            99,
            {"commander": 1, "maybeboard": 3},
        ),
        (
            "Card Name,Quantity,Sideboarded\nShock,4,No\nMountain,56,No\nOpt,2,Yes",
            60,
            {"sideboard": 2},
        ),
        (
            "Name,Count,Board\nShock,4,main\nMountain,56,main\nOpt,2,maybeboard",
            60,
            {"maybeboard": 2},
        ),
        (
            '<cockatrice_deck><zone name="main"><card number="60" name="Mountain"/></zone>'
            '<zone name="side"><card number="2" name="Opt"/></zone></cockatrice_deck>',
            60,
            {"sideboard": 2},
        ),
    ],
)
def test_only_the_main_deck_is_drawn_from(text, size, aside):
    deck = tcg.read_deck(text)
    assert (deck.game, deck.size, deck.set_aside, deck.unknown) == ("magic", size, aside, ())


@pytest.mark.parametrize(
    "text",
    [
        "Name,Set code,Collector number,Quantity\nShock,M10,146,2\n"
        "Shock,M11,149,2\nMountain,M10,242,56",
        "[Main]\n2 Shock|M10|1\n2 Shock|M11\n56 Mountain|M10|[242]",
        "2 Shock (M10) 1 *F*\n2 SHOCK\n56 Mountain",
    ],
)
def test_printings_merge(text):
    assert tcg.read_deck(text).counts == {"Shock": 4, "Mountain": 56}


def test_a_ydke_link():
    parts = ([14558127] * 3 + [35261759] * 37, [86066372], [10045474] * 2)
    link = "ydke://" + "".join(
        base64.b64encode(struct.pack(f"<{len(p)}I", *p)).decode() + "!" for p in parts
    )
    deck = tcg.read_deck(link)
    assert (deck.game, deck.size, deck.set_aside) == ("yugioh", 40, {"extra": 1, "sideboard": 2})
    with pytest.raises(InputError, match="cut short"):
        tcg.read_deck(link[:50])


def test_a_game_is_told_by_its_names():
    spells = (
        "Opt",
        "Ponder",
        "Preordain",
        "Negate",
        "Brainstorm",
        "Counterspell",
        "Sol Ring",
        "Shock",
    )
    assert tcg.read_deck("\n".join(f"3 {name}" for name in spells)).game == "magic"
    assert tcg.read_deck("3 Pot of Desires\n3 Infinite Impermanence").game == "yugioh"
    other = tcg.read_deck("\n".join(f"4xOP01-{number:03}" for number in range(1, 13)))
    assert (other.game, other.size) == ("other", 48)
    assert other.with_opening(5, first_player_draws=True).draws_by(2) == 2


FIFTY = "".join(f"5xOP01-0{number}\n" for number in range(10, 20))


@pytest.mark.parametrize(
    ("text", "size", "aside"),
    [
        *(
            (f"{MAIN}\n{header}\n2 Duress", 60, {"sideboard": 2})
            for header in ("Reserva", "Réserve", "Banquillo", "Sideboard cards")
        ),
        (f"{MAIN}\nMaybe\n2 Duress", 60, {"maybeboard": 2}),
        ("Burn (8)\n4 Shock\n4 Lava Spike\n\nMana base: 52\n52 Mountain", 60, {}),
        ("Shock (4)\nLava Spike (4)\nMountain (52)", 60, {}),
        (f"1xOP01-001\n{FIFTY}", 50, {"leader": 1}),
        (f"2xOP01-001\n{FIFTY}", 52, {}),
        (f"Leader\n1xOP01-001\n{FIFTY}", 50, {"leader": 1}),
        (f"Leader: 1\n1 Zoro (OP01-001)\n\nCharacter (50)\n{FIFTY}", 50, {"leader": 1}),
        (
            f"Legend:\n1 Storm\nMainDeck:\n{FIFTY}Runes:\n6 Calm\n6 Fury\nSideboard:\n2 Gust",
            50,
            {"legend": 1, "runes": 12, "sideboard": 2},
        ),
        (f"Arena cards\n1x Old Sword\n1x Old Helm\n\nDeck cards\n{FIFTY}", 50, {"arena": 2}),
    ],
)
def test_headers_and_the_cards_outside_the_deck_are_not_drawn(text, size, aside):
    deck = tcg.read_deck(text)
    assert (deck.size, deck.set_aside) == (size, aside)


def test_a_magic_card_is_known_by_the_name_that_arena_exports():
    deck = tcg.read_deck("4 Kavaero, Mind-Bitten\n12 Island\n12 Swamp\n32 Opt")
    assert (deck.unknown, deck.count("creature")) == ((), 4)
    assert deck.find("Superior Spider-Man") == "Kavaero, Mind-Bitten"


@pytest.mark.parametrize(
    ("land", "blue"), [("Hobbit Hole", 24), ("Ash Barrens", 20), ("Flagstones of Trokair", 20)]
)
def test_only_a_land_that_is_sacrificed_for_another_is_a_fetch_land(land, blue):
    assert tcg.mana(tcg.read_deck(f"4 {land}\n19 Tundra\n1 Island\n36 Opt")).sources["U"] == blue


def test_a_yugioh_card_is_known_by_its_printed_name_and_its_newer_artwork():
    deck = tcg.read_deck("3 Purrely\n3 Purrelyly\n3 Effect Veiler\n31 Mystical Space Typhoon")
    assert (deck.unknown, deck.count("monster")) == ((), 9)
    deck = tcg.read_deck("#main\n97268402\n97268403\n97268403\n" + "35261759\n" * 37)
    assert deck.counts["Effect Veiler"] == 3


@pytest.mark.parametrize(
    ("passcode", "earlier"),
    [(25550531, "Purrely (card)"), (38129297, "Double Trigger")],
)
def test_a_stored_name_finds_a_yugioh_card_that_has_been_renamed(passcode, earlier):
    deck = tcg.read_deck("#main\n" + f"{passcode}\n" * 3 + "35261759\n" * 37)
    assert earlier not in deck.counts
    tagged = deck.with_group("Starters", [earlier])
    three_of = tcg.copy_figures(deck)[-1].chance
    assert tcg.chance(tagged, "Starters").probability == three_of
    assert tcg.chance(deck, f"({earlier} or 9 {earlier})").probability == three_of

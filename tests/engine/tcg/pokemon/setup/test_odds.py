import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from engine import InputError, tcg
from engine.tcg.pokemon.setup.goals import suggestions
from engine.tcg.pokemon.setup.pieces import pieces_of
from ui.assets import asset

from .brute_force import best_chance
from .referee import Referee

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text(encoding="utf-8"))
EXAMPLE = tcg.read_deck(asset("example_deck.txt"))
BUSY = [
    """4 Abra MEG 54\n4 Kadabra MEG 55\n3 Alakazam MEG 56\n4 Dunsparce JTG 120
    4 Dudunsparce TEF 129\n2 Fan Rotom SCR 118\n2 Meowth ex\n4 Dawn\n3 Hilda\n3 Iono
    4 Poké Pad\n4 Rare Candy\n2 Artazon
    4 Buddy-Buddy Poffin\n4 Telepathic Psychic Energy\n1 Enriching Energy\n1 Secret Box\n3 Arven
    2 Colress's Tenacity\n2 Air Balloon""",
    """3 Teal Mask Ogerpon ex\n3 Mega Kangaskhan ex\n2 Lunatone MEG 74\n2 Solrock MEG 75\n4 Carmine
    2 Tatsugiri TWM 131\n2 Squawkabilly ex\n2 Bibarel BRS 121\n2 Bidoof CRZ 111
    4 Crispin\n3 Fighting Gong
    3 Bug Catching Set\n3 Earthen Vessel\n3 Pokégear 3.0\n3 Nest Ball\n1 Precious Trolley\n2 Judge
    2 Team Rocket's Transceiver\n2 Team Rocket's Petrel\n2 Professor's Research\n5 Grass Energy
    5 Fighting Energy""",
]


@pytest.mark.parametrize("case", KNOWN, ids=range(len(KNOWN)))
def test_known_best_play(case):
    deck, options = tcg.read_deck(case["deck"]), {k: case[k] for k in ("going_first", "effects")}
    played = tcg.setup_odds(deck, case["goal"], method="simulate", trials=250_000, **options)
    assert played.probability == pytest.approx(case["best"], abs=0.005)
    if case["effects"] == "search":
        counted = tcg.setup_odds(deck, case["goal"], **options)
        assert counted.method.exact
        assert counted.probability == pytest.approx(case["best"], abs=1e-12)


@pytest.mark.parametrize(
    ("text", "goal", "turn", "met"),
    [
        (
            "2 Dreepy\n1 Dragapult ex\n1 Rare Candy\n1 Ultra Ball\n13 Switch",
            "Dragapult ex in play",
            2,
            lambda _, board: "Dragapult ex" in board,
        ),
        (
            "2 Dreepy\n2 Drakloak\n1 Dragapult ex\n1 Professor's Research\n16 Switch",
            "Dragapult ex in play",
            3,
            lambda _, board: "Dragapult ex" in board,
        ),
        (
            "2 Dreepy\n2 Latias ex\n1 Buddy-Buddy Poffin\n1 Lillie's Determination\n12 Switch",
            "2 Dreepy",
            1,
            lambda hand, board: (hand + board).count("Dreepy") > 1,
        ),
        (
            "3 Dreepy\n2 Ultra Ball\n2 Iono\n11 Switch",
            "2 Dreepy in play and no Iono",
            1,
            lambda hand, board: board.count("Dreepy") > 1 and "Iono" not in hand,
        ),
    ],
)
def test_counting_agrees_with_plain_recursion(text, goal, turn, met):
    deck = tcg.read_deck(text.replace("Dreepy", "Dreepy TWM 128"))
    plays = {name: "off" for name in ("Drakloak", "Iono") if name in deck.counts}
    options = {"turn": turn, "going_first": False, "plays": plays}
    best = best_chance(tuple(Counter(deck.counts).elements()), met, turn, going_first=False)
    counted = tcg.setup_odds(deck, goal, method="exact", **options)
    assert counted.probability == pytest.approx(best, abs=1e-12)
    played = tcg.setup_odds(deck, goal, method="simulate", **options)
    assert played.probability == pytest.approx(best, abs=0.01)


@pytest.mark.parametrize(
    ("cards", "goal"),
    [
        ("2 Dreepy; 2 Dragapult ex; 2 Carmine; 1 Pokégear 3.0; 15 Switch", "Dragapult ex"),
        ("3 Dreepy; 1 Dragapult ex; 1 Hilda; 23 Switch", "Dragapult ex"),
        ("3 Dreepy; 1 Nest Ball; 2 Judge; 16 Switch", "2 Drakloak"),
    ],
)
def test_a_player_who_values_drakloaks_ability_is_within_a_point_of_best_play(cards, goal):
    text = cards.replace("; ", "\n").replace("Dreepy", "Dreepy TWM 128")
    deck = tcg.read_deck(f"{text}\n2 Drakloak TWM 129")
    best, played = (
        tcg.setup_odds(deck, f"{goal} in play", turn=3, going_first=False, **options).probability
        for options in ({"method": "exact"}, {"method": "simulate", "trials": 200_000})
    )
    assert played == pytest.approx(best, abs=0.01)


@pytest.mark.parametrize("goal", ["2 Dreepy", "Iono and (Budew or 2 Energy)", "Item, no Supporter"])
@pytest.mark.parametrize("turn", [1, 2])
def test_with_no_effects_it_is_the_chance_of_the_cards_drawn(goal, turn):
    result = tcg.setup_odds(EXAMPLE, goal, turn=turn, effects="none")
    drawn = tcg.chance(EXAMPLE, goal, draws=turn)
    assert result.probability == pytest.approx(float(drawn.probability), abs=1e-12)


@pytest.mark.parametrize(
    ("goal", "turn", "possible"),
    [
        ("Drakloak in play", 1, False),
        ("Drakloak in play", 2, True),
        ("7 Basic in play", 3, False),
        ("6 Basic in play", 3, True),
        ("2 Energy in play", 1, False),
        ("2 Stadium in play", 3, False),
    ],
)
def test_the_rules_bound_what_can_be_in_play(goal, turn, possible):
    assert (tcg.setup_odds(EXAMPLE, goal, turn=turn, trials=2_000).probability > 0) == possible


@pytest.mark.parametrize("text", [asset("example_deck.txt"), *BUSY], ids=range(3))
def test_every_sampled_game_is_legal(text):
    deck, used = tcg.read_deck(text), set()
    pieces = pieces_of(deck)
    for seed in range(150):
        turn, first = 1 + seed % 3, seed % 2 == 0
        goals = suggestions(pieces, turn)
        goal = f"{goals[seed // 6 % len(goals)]} and {1 + seed % 5 // 2} Energy"
        game = tcg.sample_game(deck, goal, turn=turn, going_first=first, seed=seed)
        Referee(pieces, game, first)
        used |= {play.card for play in game.plays if play.drawn or play.taken}
        options = {"turn": turn, "going_first": first, "seed": seed, "trials": 1}
        if seed < 12:
            assert (
                tcg.setup_odds(deck, goal, method="simulate", **options).probability == game.reached
            )
    assert {piece.name for piece in pieces if piece.effect} - used <= {"Rare Candy"}


def test_one_copy_is_worth_the_difference_between_two_exact_counts():
    text = "4 Dreepy TWM 128\n7 Latias ex\n{} Buddy-Buddy Poffin\n{} Switch"
    two, three, four = (
        tcg.setup_odds(tcg.read_deck(text.format(n, 49 - n)), "2 Dreepy").probability
        for n in (2, 3, 4)
    )
    values = tcg.copy_values(tcg.read_deck(text.format(3, 46)), "2 Dreepy")
    cards = {card.name: card for card in values.cards}
    poffin = cards["Buddy-Buddy Poffin"]
    for found, exact in ((poffin.one_more, four - three), (poffin.one_fewer, two - three)):
        assert abs(found.change - exact) < 3 * found.standard_error < 0.006
    assert (values.blank, cards["Switch"].one_fewer, cards["Dreepy"].allowed) == (
        "Switch",
        (0, 0),
        False,
    )


def test_prize_figures_agree_with_listing_every_hand_and_set_of_prizes():
    deck = tcg.read_deck("2 Dreepy\n1 Drakloak\n2 Iono\n1 Budew\n9 Switch")
    names = list(Counter(deck.counts).elements())
    lost = kept = 0
    for prizes in combinations(range(len(names)), 6):
        left = [name for place, name in enumerate(names) if place not in prizes]
        hands = sum("Dreepy" in hand or "Budew" in hand for hand in combinations(left, 7))
        kept, lost = kept + hands, lost + hands * ("Dreepy" not in left or "Drakloak" not in left)
    assert tcg.any_prized(deck, ["Dreepy", "Drakloak"]) == Fraction(lost, kept)
    assert tcg.setup_odds(deck, "Drakloak in play", turn=2).prized == Fraction(lost, kept)


def test_prizes_are_blamed_only_for_routes_that_the_turn_allows():
    deck = tcg.read_deck("8 Dreepy\n1 Drakloak\n8 Dragapult ex\n1 Rare Candy\n42 Switch")
    one, two, three = (
        tcg.setup_odds(deck, "Dragapult ex in play", turn=turn, trials=10).prized
        for turn in (1, 2, 3)
    )
    candy, drakloak = (tcg.any_prized(deck, [name]) for name in ("Rare Candy", "Drakloak"))
    both = candy + drakloak - tcg.any_prized(deck, ["Rare Candy", "Drakloak"])
    assert (one, two, three) == (0, candy, both)


def test_searches_alone_are_counted_for_a_wide_goal_with_steady_progress():
    shares = []
    goal = "2 Dreepy in play and Energy in play"
    options = {"effects": "search", "going_first": False}
    counted = tcg.setup_odds(EXAMPLE, goal, progress=shares.append, **options)
    assert counted.method.exact
    assert shares == sorted(shares)
    assert 0 < shares[len(shares) // 2] < shares[-1] == 1
    played = tcg.setup_odds(EXAMPLE, goal, method="simulate", **options)
    assert abs(played.probability - counted.probability) < 3 * played.method.standard_error


def test_a_card_can_be_switched_off_or_given_an_effect():
    text = "4 Dreepy TWM 128\n7 Latias ex\n4 {}\n45 Water Energy"
    poffin = tcg.read_deck(text.format("Buddy-Buddy Poffin"))
    new = tcg.read_deck(text.format("Qwerty Bun")).edited("Qwerty Bun", kind="item")
    typed = "Search your deck for up to 2 Dreepy, reveal them, and put them into your hand."
    for effect in ("buddy-buddy poffin", typed):
        result = tcg.setup_odds(new, "2 Dreepy", plays={"Qwerty Bun": effect})
        assert result.probability == pytest.approx(KNOWN[0]["best"])
    off = tcg.setup_odds(poffin, "2 Dreepy", plays={"Buddy-Buddy Poffin": "off"})
    assert off.probability == pytest.approx(
        float(tcg.chance(poffin, "2 Dreepy", draws=1).probability)
    )


@pytest.mark.parametrize(
    ("goal", "options", "message"),
    [
        ("Mewtwo in play", {}, "not a card"),
        ("in play", {}, "missing"),
        ("Dreepy", {"turn": 4}, "from 1 to 3"),
        ("Dreepy", {"effects": "some"}, "none, search or all"),
        ("Dreepy", {"plays": {"Switch": "Dance."}}, "not understood"),
        ("Dreepy", {"plays": {"Switch": "Drakloak"}}, "different kind"),
        ("Dragapult ex in play", {"turn": 3, "method": "exact"}, "too many ways"),
        (" and ".join(f"({n} Item or {n} Basic)" for n in range(2, 7)), {}, "too many parts"),
    ],
)
def test_refusals_name_their_cause(goal, options, message):
    with pytest.raises(InputError, match=message):
        tcg.setup_odds(EXAMPLE, goal, **options)


def test_the_main_line_is_suggested():
    firsts = [suggestions(pieces_of(EXAMPLE), turn)[0] for turn in (1, 2)]
    assert firsts == ["2 Dreepy in play", "Dragapult ex in play"]

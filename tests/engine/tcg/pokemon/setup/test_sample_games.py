"""Games that the engine plays, as the referee sees them."""

from dataclasses import replace
from random import Random

import pytest

from engine import tcg
from engine.tcg.pokemon.setup.pieces import pieces_of
from scripts.benchmarks.generated_decks import generated

from .board import IllegalError
from .decks import EXAMPLE, deck_of, simulated
from .referee import Referee, replay
from .sure_ways import sure_way
from .watching import corpus_decks, some_question, watch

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


@pytest.mark.parametrize("deck", [EXAMPLE, *map(tcg.read_deck, BUSY)], ids=range(3))
def test_every_sampled_game_is_legal_and_the_cards_get_played(deck):
    random = Random(0)
    games = [
        game for _ in range(10) for game in watch(deck, *some_question(deck, random), range(16))
    ]
    assert {game.reached for game in games} == {True, False}
    used = {play.card for game in games for play in game.plays if play.events}
    # Dusclops and Dusknoir can only Knock themselves Out.
    unused = {piece.name for piece in pieces_of(deck) if piece.reading.effects} - used
    assert unused <= {"Dusclops", "Dusknoir"}


@pytest.mark.thorough
def test_games_with_real_lists_are_legal_and_leave_no_sure_way():
    random = Random(0)
    for deck in corpus_decks().values():
        for _ in range(2):
            assert len(watch(deck, *some_question(deck, random), range(4))) == 4


@pytest.mark.thorough
def test_games_with_generated_decks_are_legal_and_leave_no_sure_way():
    random = Random(0)
    for asked in (generated(random) for _ in range(20)):
        assert len(watch(asked.deck, asked.goal, asked.turn, asked.going_first, range(8))) == 8


@pytest.mark.thorough
def test_the_player_does_not_give_up_with_ultra_ball_and_rare_candy():
    deck = corpus_decks()["live_raw_ph_svalt.txt"]
    games = watch(deck, "Charizard ex in play", 2, True, range(250))
    assert sum(not game.reached for game in games) > 30


@pytest.mark.parametrize(
    ("goal", "seeds"),
    [("Lillie's Clefairy ex can attack", [4]), ("Meowth ex can use Tuck Tail", [1002])],
)
def test_a_long_sure_way_is_not_given_up_for_a_draw(goal, seeds):
    assert watch(corpus_decks()["live_2026_mega_basic.txt"], goal, 2, True, seeds, all_turn=True)


def test_cards_put_under_the_deck_keep_their_order():
    deck = deck_of("3 Beldum TEF 113; 3 Metang TEF 114; 8 Metal Energy; 4 Iono", 24)
    games = watch(deck, "Metang can attack", 2, False, range(40))
    assert any(sum(play.card == "Iono" for play in game.plays) > 1 for game in games)


def test_the_player_never_removes_its_last_pokemon():
    deck = deck_of("2 Dunsparce JTG 120; 4 Dudunsparce TEF 129; 3 Fire Energy; 2 Ultra Ball", 40)
    games = watch(deck, "Dudunsparce can use Land Crush", 3, False, range(30))
    assert all(game.plays[-1].pokemon for game in games)


def test_an_ability_is_not_used_to_do_nothing():
    deck = corpus_decks()["limitless_parens_mojibake.txt"]
    games = watch(deck, "2 Flaaffy in play", 2, False, range(3010, 3030))
    assert all(
        play.events
        for game in games
        for play in game.plays
        if (play.action, play.card) == ("use", "Flaaffy")
    )


def test_a_sample_is_the_first_game_of_its_seed():
    goal, options = "Drakloak active", {"turn": 2, "going_first": True}
    games = [tcg.sample_game(EXAMPLE, goal, seed=seed, **options) for seed in range(8)]
    assert games == watch(EXAMPLE, goal, 2, True, range(8))
    for game in games:
        result = simulated(EXAMPLE, goal, seed=game.seed, trials=1, **options)
        assert result.probability == game.reached
        assert game.reached or getattr(result.missing, game.missing) == 1


# The referee and its search are only worth having if they can object.

KIT = deck_of(
    "4 Dreepy; 2 Terapagos ex; 2 Drakloak; 2 Dragapult ex; 2 Rare Candy; 2 Ultra Ball; 2 Switch; "
    "2 Night Stretcher; 2 Air Balloon; 2 Crispin; 2 Artazon; 4 Fire Energy; 4 Psychic Energy"
)
FIRE, PSYCHIC, IDLE = "Basic Fire Energy", "Basic Psychic Energy", "Boss's Orders"


def position(active, hand, turn, going_first=True):
    """A position with only an Active Pokémon in play, and all the other cards in the deck."""
    board = Referee({piece.name: piece for piece in pieces_of(KIT)}, going_first)
    board.hand.update([active, *hand])
    board.layers = [type(board.hand)(KIT.counts) - board.hand]
    board = board.after(tcg.Play(0, "start", active))
    for number in range(1, turn + 1):
        board = board.after(tcg.Play(number, "draw", IDLE))
    return board


@pytest.mark.parametrize(
    ("active", "hand", "turn", "goal", "sure"),
    [
        ("Dreepy", ["Ultra Ball", "Rare Candy"], 2, "Dragapult ex in play", True),
        ("Dreepy", ["Ultra Ball", "Rare Candy", IDLE], 1, "Dragapult ex in play", False),
        ("Dreepy", ["Drakloak", "Dragapult ex"], 2, "Dragapult ex in play", False),
        ("Dreepy", ["Ultra Ball"], 1, "2 Dreepy in play", False),
        ("Dreepy", ["Artazon"], 1, "2 Dreepy in play", True),
        ("Dreepy", ["Artazon", "Artazon"], 1, "3 Dreepy in play", False),
        ("Dreepy", ["Ultra Ball", "Night Stretcher", "Dreepy"], 1, "3 Dreepy in play", True),
        ("Dreepy", ["Crispin"], 2, "Dreepy can use Bite", True),
        ("Dreepy", ["Crispin"], 1, "Energy in play and Dreepy active", False),
        ("Dreepy", [FIRE, PSYCHIC], 2, "Dreepy can use Bite", False),
        ("Dreepy", [PSYCHIC], 1, "Dreepy can attack", False),
        ("Terapagos ex", ["Dreepy", FIRE], 2, "Dreepy active", False),
        ("Terapagos ex", ["Dreepy", "Crispin"], 2, "Dreepy active", True),
        ("Terapagos ex", ["Dreepy", "Air Balloon", PSYCHIC], 2, "Dreepy can attack", True),
        ("Terapagos ex", ["Dreepy", "Switch"], 2, "Dreepy active", True),
        ("Terapagos ex", ["Dreepy", "Drakloak"], 2, "Drakloak in play", False),
        ("Terapagos ex", ["Dreepy"] * 4 + ["Terapagos ex", "Artazon"], 2, "7 Basic in play", False),
    ],
)
def test_the_search_finds_legal_ways_and_no_others(active, hand, turn, goal, sure):
    assert bool(sure_way(position(active, hand, turn), goal, 200)) == sure


def test_the_referee_objects_to_a_play_that_is_dropped_or_repeated():
    pieces = pieces_of(EXAMPLE)
    cards, names = {piece.name: piece for piece in pieces}, [piece.name for piece in pieces]
    game = tcg.sample_game(EXAMPLE, "Dragapult ex can attack", turn=3)
    replay(cards, names, game, True)
    for place in range(len(game.plays) - 1):
        for plays in (game.plays[:place], game.plays[: place + 1] + game.plays[place : place + 1]):
            with pytest.raises(IllegalError):
                replay(cards, names, replace(game, plays=plays + game.plays[place + 1 :]), True)

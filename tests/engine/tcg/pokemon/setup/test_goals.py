"""Reading goals, suggesting them, and saying why one cannot be reached."""

from random import Random

import pytest

from engine import InputError, tcg
from engine.tcg.pokemon import opening_goal, suggested_goals
from engine.tcg.pokemon.setup import counting
from engine.tcg.pokemon.setup.building import table_for
from engine.tcg.pokemon.setup.obstacles import left_out, obstacle
from engine.tcg.pokemon.setup.question import question_for
from scripts.benchmarks.generated_decks import generated

from .decks import EXAMPLE, deck_of, exact, simulated

DREEPY = "4 Dreepy; 2 Budew; 2 Fire Energy; 2 Psychic Energy"
LINE = "4 Dreepy; 2 Drakloak; 2 Dragapult ex"


def asked(deck, goal, turn=2, going_first=False, effects="all", plays=()):
    return question_for(deck, goal, turn, going_first, effects, plays)


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("dreepy IS ACTIVE", "Dreepy active"),
        ("Dreepy in the Active Spot", "Dreepy active"),
        ("Dreepy in active", "Dreepy active"),
        ("2 dreepy is in play", "2 Dreepy in play"),
        ("dreepy  can attack", "Dreepy can attack"),
        ("Dreepy can attack with petty grudge", "Dreepy can use Petty Grudge"),
        ("Dreepy can use petty", "Dreepy can use Petty Grudge"),
        ("Dreepy can use bite, Budew in play", "Dreepy can use Bite and Budew in play"),
        ("Dreepy can use bite or budew active", "Dreepy can use Bite or Budew active"),
    ],
)
def test_a_goal_is_read_as_people_type_it(typed, understood):
    deck = deck_of(DREEPY)
    goal, plain = asked(deck, typed).goal, asked(deck, understood).goal
    assert goal.ways == plain.ways
    assert goal.text == plain.text
    assert asked(deck, goal.text).goal == goal


def test_joined_goals_follow_the_laws_of_chance():
    deck = deck_of(DREEPY, 30)

    def chance(goal):
        return pytest.approx(exact(deck, goal), abs=1e-12)

    assert exact(deck, "(Dreepy or Budew) active") == chance("Dreepy active or Budew active") == 1
    assert exact(deck, "Dreepy can attack") == chance("Dreepy can use Petty Grudge")
    assert exact(deck, "Dreepy can attack and Dreepy active") == chance("Dreepy can attack")
    assert exact(deck, "Dreepy active and Budew active") == 0


@pytest.mark.parametrize(
    ("goal", "options", "message"),
    [
        ("Mewtwo in play", {}, "not a card"),
        ("in play", {}, "missing"),
        ("can attack", {}, "missing"),
        ("Rare Candy active", {}, "is not a Pokémon"),
        ("Energy can attack", {}, "is not a Pokémon"),
        ("Dreepy can use", {}, "Name an attack of Dreepy.*Petty Grudge or Bite"),
        ("Dreepy can use Phantom Dive", {}, '"Phantom Dive" is not an attack of Dreepy'),
        ("Dreepy", {"turn": 4}, "from 1 to 3"),
        ("Dreepy", {"effects": "some"}, "none, search or all"),
        ("Dreepy", {"trials": 0}, "Trials must be"),
        ("Dreepy", {"plays": {"Switch": "Dance."}}, "not understood"),
        ("Dreepy", {"plays": {"Switch": "Drakloak"}}, "different kind"),
        ("Dragapult ex in play", {"turn": 3, "method": "exact"}, "too many ways"),
        (" and ".join(f"({n} Item or {n} Basic)" for n in range(2, 7)), {}, "too many parts"),
    ],
)
def test_refusals_name_their_cause(goal, options, message):
    with pytest.raises(InputError, match=message):
        tcg.setup_odds(EXAMPLE, goal, threads=1, **options)


def test_a_pokemon_whose_attacks_are_not_known_can_only_be_asked_to_be_active():
    deck = tcg.read_deck("4 Dreepy\n4 Qwertymon\n52 Fire Energy").edited("Qwertymon", kind="basic")
    with pytest.raises(InputError, match="attacks of this printing of Qwertymon are not known"):
        asked(deck, "Qwertymon can attack")
    assert exact(deck, "Qwertymon active") > 0.5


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
    assert (simulated(EXAMPLE, goal, turn, True, trials=200).probability > 0) == possible


@pytest.mark.parametrize(
    ("cards", "goal", "options", "sentence"),
    [
        (DREEPY, "3 Budew", {}, "The goal asks for 3, and the deck has 2 of Budew."),
        (
            "4 Budew; 2 Drakloak",
            "Drakloak in play",
            {},
            "no Basic Pokémon that Drakloak can evolve",
        ),
        (LINE, "Drakloak active", {"turn": 1}, "Nothing evolves on your first turn, so Drakloak"),
        (LINE, "Dragapult ex in play", {}, "is a Stage 2 and the deck has no Rare Candy, so it"),
        (
            f"{LINE}; 2 Rare Candy",
            "Dragapult ex in play",
            {"plays": {"Rare Candy": "off"}},
            "is a Stage 2 and Rare Candy is not being played",
        ),
        (
            "4 Dreepy; 2 Dragapult ex",
            "Dragapult ex in play",
            {"turn": 3},
            "no Stage 1 for Dragapult",
        ),
        ("4 Budew; 2 Switch", "Switch in play", {}, "Switch is discarded when it is played"),
        (
            "4 Budew; 4 Team Rocket's Energy",
            "Team Rocket's Energy in play",
            {},
            "The deck has no Pokémon that Team Rocket's Energy can be attached to.",
        ),
        ("4 Budew; 2 Antique Root Fossil", "Antique Root Fossil can attack", {}, "has no attack."),
        (DREEPY, "Budew can attack", {"turn": 1, "going_first": True}, "goes first cannot attack"),
        (
            "4 Terapagos ex; 4 Double Turbo Energy",
            "Terapagos ex can use Unified Beatdown",
            {"turn": 1},
            "The text of Unified Beatdown does not allow it on this turn.",
        ),
        (DREEPY, "2 Dreepy active", {}, "Only one Pokémon can be Active."),
        ("12 Budew", "7 Budew in play", {}, "You can have 6 Pokémon in play at most."),
        ("4 Budew; 4 Artazon", "2 Stadium in play", {}, "Only one Stadium can be in play."),
        ("4 Budew; 4 Ignition Energy", "2 Energy in play", {}, "discarded at the end of each turn"),
        (DREEPY, "3 Energy in play", {}, "3 Energy in play, and this deck can attach 2 at most by"),
        ("4 Dreepy; 8 Fire Energy", "Dreepy can use Bite", {}, "Bite needs Psychic Energy, and"),
        (
            "4 Hoothoot",
            "Hoothoot can attack",
            {},
            "Triple Stab needs Energy, and the deck has none",
        ),
        (
            DREEPY,
            "Dreepy can use Bite",
            {"turn": 1},
            "Bite needs 2 Energy, and this deck can attach 1",
        ),
        (DREEPY, "not at least 0 Dreepy", {}, "No cards can meet this goal."),
        ("4 Budew; 2 Mewtwo V-UNION", "Mewtwo V-UNION in play", {}, "into play is not modelled."),
    ],
)
def test_a_zero_gives_its_cause(cards, goal, options, sentence):
    deck, options = deck_of(cards, 20), {"turn": 2, "going_first": False} | options
    result = tcg.setup_odds(deck, goal, threads=1, **options)
    assert sentence in result.obstacle
    assert (result.probability, result.prized) == (0, 0)
    # `setup_odds` trusts the obstacle, so the games are counted apart from it.
    assert counting.count(table_for(asked(deck, goal, **options)), 10_000_000, None) == 0


def test_one_way_that_is_open_is_enough():
    assert not obstacle(asked(deck_of(LINE), "Dragapult ex in play or Drakloak in play"))


@pytest.mark.thorough
def test_no_game_gets_past_an_obstacle():
    random, blocked = Random(0), 0
    for _ in range(40):
        one = generated(random)
        goal = random.choice([one.goal, f"{one.goal} and {random.randint(2, 5)} Basic in play"])
        options = {"turn": max(1, one.turn - 1), "going_first": random.random() < 0.5}
        if why := obstacle(asked(one.deck, goal, **options)):
            blocked += 1
            assert not simulated(one.deck, goal, trials=100, **options).probability, (why, one)
    assert blocked > 10


@pytest.mark.parametrize(
    ("cards", "goal", "options", "names"),
    [
        (f"{LINE}; 2 Copycat", "Drakloak in play", {}, ("Copycat",)),
        (f"{LINE}; 2 Copycat", "Drakloak in play", {"effects": "none"}, ()),
        (f"{LINE}; 2 Copycat", "Drakloak in play", {"plays": {"Copycat": "Judge"}}, ()),
        (f"{DREEPY}; 2 Copycat", "Budew can attack", {"turn": 1, "going_first": True}, ()),
        (f"{LINE}; 2 Crushing Hammer; 2 Potion; 2 Ultra Ball", "Drakloak in play", {}, ()),
        # The card data lacks this printing's Retreat Cost.
        (f"{DREEPY}; 2 Snorlax SVI 143", "Dreepy active", {}, ("Snorlax",)),
        (f"{DREEPY}; 2 Snorlax SVI 143", "Dreepy in play", {}, ()),
    ],
)
def test_a_card_that_is_left_out_is_named_if_it_could_help(cards, goal, options, names):
    deck, options = deck_of(cards), {"turn": 2} | options
    assert left_out(asked(deck, goal, **options)) == names
    assert simulated(deck, goal, trials=10, **options).left_out == names


@pytest.mark.parametrize(
    ("cards", "goal", "turn"),
    [
        (
            f"{LINE}; 4 Rare Candy; 6 Fire Energy; 6 Psychic Energy",
            "Dragapult ex can use Phantom Dive",
            2,
        ),
        (f"{LINE}; 6 Fire Energy; 6 Psychic Energy", "Dragapult ex can use Phantom Dive", 3),
        (f"{LINE}; 4 Rare Candy; 12 Fire Energy", "Dragapult ex can use Jet Headbutt", 2),
        ("4 Riolu; 12 Fighting Energy", "Riolu can use Quick Attack", 1),
        ("4 Dreepy; 4 Drakloak", "Drakloak in play", 2),
    ],
)
def test_the_opening_goal_is_the_main_attack_on_its_first_turn(cards, goal, turn):
    assert opening_goal(deck_of(cards, 40)) == (goal, turn)


def test_the_example_is_offered_its_main_line():
    assert opening_goal(EXAMPLE) == ("Dragapult ex can use Phantom Dive", 2)
    assert "2 Dreepy in play" in suggested_goals(EXAMPLE, 1)
    assert "Dragapult ex in play" in suggested_goals(EXAMPLE, 2)
    for turn in (1, 2, 3):
        goals = suggested_goals(EXAMPLE, turn)
        assert not any(obstacle(asked(EXAMPLE, goal, turn)) for goal in goals)

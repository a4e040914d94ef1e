"""What the model does not play is named, and is never played as if it were something else."""

import pytest

from engine import InputError, tcg

from .decks import deck_of


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("4 Finizen TWM 59; 4 Palafin ex TWM 61", "Palafin ex"),
        ("4 Nincada VIV 13; 4 Shedinja VIV 66; 4 Nest Ball", "Shedinja"),
    ],
)
def test_a_pokemon_that_only_an_ability_can_bring_is_not_played_from_the_hand(cards, name):
    result = tcg.setup_odds(deck_of(cards), f"{name} in play", turn=2)
    assert (result.probability, name in result.left_out) == (0, True)
    assert "is not modelled" in result.obstacle


@pytest.mark.parametrize(
    ("turn", "going_first", "named"), [(2, False, True), (2, True, False), (1, False, False)]
)
def test_an_attack_that_sets_up_is_named_if_there_is_a_turn_to_use_it(turn, going_first, named):
    deck = deck_of("4 Cinderace MEG 28; 4 Duraludon SCR 106; 12 Metal Energy")
    goal = "Duraludon can use Raging Hammer"
    result = tcg.setup_odds(deck, goal, turn=turn, going_first=going_first)
    assert ("Cinderace's Turbo Flare" in result.left_out) == named


def test_a_supporter_that_would_evolve_is_the_reason_for_going_second():
    deck = deck_of("4 Riolu PRE 50; 4 Mega Lucario ex MEG 77; 4 Salvatore")
    assert "Supporter" in tcg.setup_odds(deck, "Mega Lucario ex in play").obstacle


def test_a_card_that_draws_only_when_attacked_is_nothing_to_play():
    helmet, switch = (tcg.opening(deck_of(f"4 Dreepy; 4 {x}")) for x in ("Lucky Helmet", "Switch"))
    assert helmet.nothing_to_play == switch.nothing_to_play


def test_an_evolution_is_not_counted_on_to_find_itself():
    deck = deck_of(
        "2 Sobble SSH 55; 1 Drizzile SSH 56; 1 Inteleon SSH 58; 3 Ultra Ball; 3 Nest Ball; "
        "4 Professor's Research; 3 Arven; 2 Hilda; 6 Water Energy; 4 Budew PRE 4; 2 Switch"
    )
    options = {"turn": 3, "going_first": False, "trials": 1_500}
    on, off = (
        tcg.setup_odds(deck, "Inteleon can attack", plays=plays, **options)
        for plays in ({}, {"Inteleon": "off"})
    )
    assert on.probability > off.probability - 2 * off.method.standard_error


@pytest.mark.parametrize(
    ("goal", "advice"),
    [("attack with Riolu", '"can attack"'), ("Riolu can attack on turn 2", "names a turn")],
)
def test_a_goal_in_other_words_is_told_how_to_ask(goal, advice):
    with pytest.raises(InputError, match=advice):
        tcg.setup_odds(deck_of("4 Riolu PRE 50"), goal)

"""Two lists on the same shuffles, and the table of copies."""

import pytest

from engine import tcg
from ui.assets import asset

from .decks import EXAMPLE, deck_of, exact

POFFIN = "4 Dreepy; 7 Latias ex; {} Buddy-Buddy Poffin"


def test_a_list_differs_from_itself_by_nothing_in_any_order():
    lines = [line for line in asset("example_deck.txt").splitlines() if line[:1].isdigit()]
    for other in (EXAMPLE, tcg.read_deck("\n".join(reversed(lines)))):
        both = tcg.compare_setups(
            EXAMPLE, other, "Dragapult ex can attack", turn=2, trials=400, threads=1
        )
        assert not both.first.method.exact
        assert 0 < both.first.probability == both.second.probability
        assert (both.change, both.change.clear) == ((0, 0), False)


def test_two_lists_that_can_be_counted_differ_by_their_counts():
    two, four = (deck_of(POFFIN.format(copies)) for copies in (2, 4))
    both = tcg.compare_setups(two, four, "2 Dreepy", threads=1)
    before, after = (exact(deck, "2 Dreepy", 1, True) for deck in (two, four))
    assert (both.first.method.exact, both.second.method.exact, both.change.clear) == (True,) * 3
    assert both.change == (pytest.approx(after - before, abs=1e-12), 0)


def test_a_simulated_difference_agrees_with_two_counts(monkeypatch):
    one, other = deck_of(POFFIN.format(2)), deck_of("3 Buddy-Buddy Poffin; 7 Latias ex; 4 Dreepy")
    change = exact(other, "2 Dreepy", 2, True) - exact(one, "2 Dreepy", 2, True)
    monkeypatch.setattr("engine.tcg.pokemon.setup.comparing.counted", lambda *_: None)
    both = tcg.compare_setups(one, other, "2 Dreepy", turn=2, trials=20_000, threads=1)
    assert both.change.change == pytest.approx(change, abs=3 * both.change.standard_error)
    assert both.change.change == pytest.approx(both.second.probability - both.first.probability)
    # The same shuffles make the difference surer than either figure.
    assert 0 < both.change.standard_error < both.first.method.standard_error


@pytest.mark.parametrize("goal", ["Dreepy can use Petty Grudge", "Dreepy can attack", "Dreepy"])
def test_a_list_without_the_goals_pokemon_has_no_chance_and_says_why(goal):
    one = deck_of("4 Dreepy; 7 Latias ex; 9 Psychic Energy")
    for other in (deck_of("7 Latias ex").knowing(one), one.edited("Dreepy", count=0)):
        both = tcg.compare_setups(one, other, goal, going_first=False, threads=1)
        assert both.change.change == -both.first.probability < 0
        assert both.second.obstacle == "The goal asks for a card of which the deck has no copies."


def test_one_copy_is_worth_the_difference_between_two_exact_counts():
    two, three, four = (exact(deck_of(POFFIN.format(n)), "2 Dreepy", 1, True) for n in (2, 3, 4))
    shares = []
    values = tcg.copy_values(
        deck_of(POFFIN.format(3)), "2 Dreepy", trials=25_000, threads=1, progress=shares.append
    )
    cards = {card.name: card for card in values.cards}
    poffin = cards["Buddy-Buddy Poffin"]
    for found, counted in ((poffin.one_more, four - three), (poffin.one_fewer, two - three)):
        assert abs(found.change - counted) < 3 * found.standard_error < 0.006
        assert found.clear
    assert (values.blank, cards["Boss's Orders"].one_fewer) == ("Boss's Orders", (0, 0))
    assert (cards["Dreepy"].allowed, poffin.allowed) == (False, True)
    sizes = [card.one_more.change - card.one_fewer.change for card in values.cards]
    assert sizes == sorted(sizes, reverse=True)
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_the_only_starter_cannot_be_cut():
    values = tcg.copy_values(
        deck_of("1 Dreepy; 9 Psychic Energy"), "Dreepy can attack", turn=2, trials=2_000, threads=1
    )
    cards = {card.name: card for card in values.cards}
    energy = cards["Basic Psychic Energy"]
    assert cards["Dreepy"].one_fewer is None
    assert energy.allowed
    assert energy.one_fewer.change < 0 < energy.one_more.change


def test_a_change_within_its_error_is_not_clear():
    changes = [(0.01, 0.006), (-0.013, 0.006), (0.001, 0), (0, 0)]
    assert [tcg.pokemon.Change(*one).clear for one in changes] == [False, True, True, False]

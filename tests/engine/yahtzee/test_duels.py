"""Duels, beside a plain recursion over every roll, keep and box."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from engine import InputError, yahtzee
from engine.yahtzee import scores
from engine.yahtzee.rules import box_score

RULES = yahtzee.Rules(joker="none")
FULL = dict.fromkeys(yahtzee.BOXES, 0) | {"chance": 20}
THROWS = [Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=n)) for n in range(6)]


def without(card, *boxes):
    return {box: points for box, points in card.items() if box not in boxes}


def brute_force(theirs):
    @cache
    def keeping(boxes, score, kept, left):
        throws = THROWS[5 - len(kept)]
        ends = (n * rolled(boxes, score, tuple(sorted(kept + t)), left) for t, n in throws.items())
        return sum(ends) / throws.total()

    @cache
    def rolled(boxes, score, dice, left):
        if left:
            keeps = {keep for size in range(6) for keep in combinations(dice, size)}
            return max(keeping(boxes, score, keep, left - 1) for keep in keeps)
        return max(turn(boxes - {box}, score + box_score(box, dice)) for box in boxes)

    def turn(boxes, score):
        if boxes:
            return keeping(boxes, score, (), 2)
        return sum(chance for total, chance in theirs.items() if total < score)

    return turn, keeping


@pytest.mark.parametrize("boxes", [("chance",), ("fours", "large_straight")])
def test_playing_to_win_equals_brute_force(boxes):
    mine, theirs = without(FULL, *boxes), without(FULL | {"ones": 3}, "sixes", "chance")
    score = sum(mine.values())
    # With a zero for the Yahtzee, a Joker can only change the large straight.
    rules = RULES if "large_straight" in boxes else yahtzee.Rules()
    turn, keeping = brute_force(yahtzee.forecast(theirs, rules).chances)
    found = yahtzee.duel(mine, theirs, rules=rules)
    assert found.best_win == pytest.approx(turn(frozenset(boxes), score), abs=1e-12)
    assert found.best_win > found.win
    assert all(row.target_chance > row.points_chance for row in found.differences)
    assert found.differences or len(boxes) == 1
    pairs = list(product(found.mine.chances.items(), found.theirs.chances.items()))
    assert found.win == pytest.approx(sum(p * q for (a, p), (b, q) in pairs if a > b))
    assert found.tie == pytest.approx(sum(p * q for (a, p), (b, q) in pairs if a == b))
    for option, chance in yahtzee.duel(mine, theirs, dice="23446", rules=rules).options:
        if option.keep is not None:
            assert chance == pytest.approx(keeping(frozenset(boxes), score, option.keep, 1))


def test_finished_cards_and_early_ones():
    ahead = yahtzee.duel(FULL | {"ones": 1}, FULL)
    assert (ahead.win, ahead.tie, ahead.loss, ahead.best_win) == (1, 0, 0, 1)
    early = yahtzee.duel({"ones": 3}, {"ones": 3}, trials=1000)
    assert (early.best_win, early.method.exact) == (None, False)
    assert 0 < abs(early.win - early.loss) < 8 * early.method.standard_error
    with pytest.raises(InputError, match="opponent's card: Twos"):
        yahtzee.duel({}, {"twos": 3})


@pytest.mark.parametrize(("joker", "dice"), [("forced", "33345"), ("none", "33345"), ("free", "")])
def test_games_played_in_lanes_agree_with_the_exact_count(joker, dice, monkeypatch):
    rules, card = yahtzee.Rules(joker=joker), without(FULL | {"yahtzee": 50}, *yahtzee.BOXES[2:9])
    exact = yahtzee.forecast(card, rules, dice=dice)
    monkeypatch.setattr(scores, "MOST_OPEN_TO_COUNT", 0)
    played = yahtzee.forecast(card, rules, dice=dice, trials=40_000)
    assert played == yahtzee.forecast(card, rules, dice=dice, trials=40_000, threads=1)
    assert played.mean == pytest.approx(exact.mean, abs=4 * exact.standard_deviation / 200)
    assert played.box_means == pytest.approx(exact.box_means, rel=0.08)
    for score in range(100, 320, 20):
        assert played.at_least(score) == pytest.approx(exact.at_least(score), abs=0.01)

import json
import random
from collections import Counter
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError, yahtzee
from engine.yahtzee import BOXES, Moves, Rules, scores
from engine.yahtzee.rules import box_score
from engine.yahtzee.solver import table_for
from tests.support.samples import FULL, leaving

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text())
TOLERANCES = [("free", 1e-9), ("forced", 1e-4)]  # The shipped table is in single precision.


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(joker="free"), 254.5896094819622),
        (Rules(), 254.58772873449496),
        (Rules(joker="none"), 253.97024118977924),
        (Rules(joker="none", yahtzee_bonus=0), 245.87077451411065),
        (Rules(joker="free_if_50"), 254.48645573020218),
        (Rules(joker="free", yahtzee_bonus=0), 246.08728958905635),
    ],
)
def test_an_empty_card_is_worth_the_published_figure(rules, expected):
    shares = []
    solution = yahtzee.solve(rules, progress=shares.append)
    assert solution.expected_score == pytest.approx(expected, abs=1e-9)
    assert (solution.method.outcomes, shares[-1], shares) == (536_448, 1, sorted(shares))


@pytest.mark.parametrize(("joker", "tolerance"), TOLERANCES)
def test_known_scorecards_and_moves(joker, tolerance):
    for state in KNOWN["states"]:
        game = yahtzee.review("", state["scorecard"], Rules(joker))
        assert game.scorecard.score == state["score_so_far"]
        remaining = game.start - game.scorecard.score
        assert remaining == pytest.approx(state[f"remaining_{joker}"], abs=tolerance)
    for move in KNOWN["moves"]:
        advice = yahtzee.advise(move["scorecard"], move["dice"], move["rolls_left"], Rules(joker))
        found = {str(option): option.expected_final for option in advice.options}
        names, values = zip(*move[joker]["top"], strict=True)
        assert len(found) == move[joker]["options"]
        assert list(found.values())[:3] == pytest.approx(values, abs=tolerance)
        assert [found[name] for name in names] == pytest.approx(values, abs=tolerance)


def test_the_shipped_distribution():
    known, found = KNOWN["scores"]["forced"], yahtzee.forecast({})
    assert found.method.exact
    assert (found.mean, round(found.standard_deviation, 2)) == (pytest.approx(known["mean"]), 59.61)
    assert {share: found.quantile(float(share)) for share in known["quantiles"]} == known[
        "quantiles"
    ]
    chances = {score: found.at_least(int(score)) for score in known["p_at_least"]}
    assert chances == pytest.approx(known["p_at_least"], abs=1e-6)
    assert list(found.box_means.values()) == pytest.approx(known["category_means"], abs=1e-3)


@cache
def rolls(count):
    return Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=count))


def brute_force(card, rules, utility):
    """The best mean utility of the final score, by plain recursion, with no Joker."""

    @cache
    def start(boxes, upper, score):
        if not boxes:
            return utility(score + rules.upper_bonus * (upper >= rules.upper_threshold))

        @cache
        def kept(dice, left):
            missing = 5 - len(dice)
            total = sum(
                n * rolled(tuple(sorted(dice + new)), left) for new, n in rolls(missing).items()
            )
            return total / 6**missing

        @cache
        def rolled(dice, left):
            if left:
                return max(kept(keep, left - 1) for n in range(6) for keep in combinations(dice, n))
            extra = rules.yahtzee_bonus * (len(set(dice)) == 1)
            points = {box: box_score(box, dice) for box in boxes}
            return max(
                start(boxes - {box}, upper + n * (box in BOXES[:6]), score + n + extra)
                for box, n in points.items()
            )

        return kept((), 2)

    upper = sum(card.get(box, 0) for box in BOXES[:6])
    return start(frozenset(BOXES) - set(card), upper, sum(card.values()))


def test_house_rules_and_targets_equal_brute_force():
    rules, card = (
        Rules("none", 30, upper_bonus=50, upper_threshold=57),
        leaving("sixes", "full_house"),
    )
    mean, scored = brute_force(card, rules, float), yahtzee.forecast(card, rules)
    assert (yahtzee.review("", card, rules).start, scored.mean) == pytest.approx((mean, mean))
    assert sum(scored.box_means.values()) == pytest.approx(mean)
    play = yahtzee.play_for(310, card, "12366", rules=rules)
    assert play.chance == pytest.approx(brute_force(card, rules, lambda score: score >= 310))
    assert play.chance > scored.at_least(310)
    assert all(row.target_chance > row.points_chance for row in play.differences)
    assert play.differences
    assert [yahtzee.play_for(target, card).chance for target in (0, 5000)] == [1, 0]


def test_the_simulation_agrees_with_the_count(monkeypatch):
    card = leaving("twos", "sixes", "yahtzee", "large_straight", "chance")
    exact = yahtzee.forecast(card)
    monkeypatch.setattr(scores, "MOST_OPEN_TO_COUNT", 4)
    sample = yahtzee.forecast(card)
    assert (exact.method.exact, sample.method.exact) == (True, False)
    assert sample == yahtzee.forecast(card, threads=1)
    for target in (200, 230, 260, 290):
        error = sample.method.standard_error
        assert sample.at_least(target) == pytest.approx(exact.at_least(target), abs=4 * error)


def test_the_guide_to_one_box():
    assert yahtzee.box_guide("yahtzee").value == pytest.approx(2_783_176 / 6**10)
    assert yahtzee.box_guide("chance").value == pytest.approx(70 / 3)
    assert yahtzee.box_guide("sixes", chance=True).value == pytest.approx(1 - (5 / 6) ** 15)
    assert yahtzee.box_guide("Large straight", "23456").keeps[0] == ((2, 3, 4, 5, 6), 1)
    keep, chance = yahtzee.box_guide("large_straight", "23455", 1).keeps[0]
    assert (keep, chance) == ((2, 3, 4, 5), pytest.approx(1 / 3))


@pytest.mark.parametrize("careless", [False, True])
def test_a_whole_game_splits_into_luck_and_decisions(careless):
    rng, moves = random.Random(3), Moves(())
    while (game := yahtzee.review(str(moves))).scorecard.open:
        kept = game.kept or ()
        left = 2 if game.kept is None else game.steps[-1].rerolls - 1
        dice = [*kept, *rng.choices([1, 2, 6, 6, 6, 6], k=5 - len(kept))]
        advice = game.advise(dice, left)
        option = rng.choice(advice.options) if careless else advice.options[0]
        moves = moves.then(advice, option)
    assert game.start + game.luck + game.decisions == pytest.approx(game.scorecard.score)
    assert (game.decisions < 0) == careless
    assert careless or game.scorecard.yahtzee_bonuses


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: yahtzee.advise({"twos": 7}, "11111"), 'Twos cannot hold "7". It can hold 0, 2, 4'),
        (lambda: yahtzee.advise({"full_house": 26}, "11111"), "Full house cannot hold"),
        (lambda: yahtzee.advise({"pairs": 2}, "11111"), '"pairs" is not a box'),
        (lambda: yahtzee.advise({}, "11711"), 'Die 3, "7"'),
        (lambda: yahtzee.advise({}, "1111"), "has 4"),
        (lambda: yahtzee.advise({}, "11111", 3), "Rerolls must be"),
        (
            lambda: yahtzee.advise({"yahtzee": 50, "ones": 1}, "11111", yahtzee_bonuses=1),
            "needs 50",
        ),
        (lambda: yahtzee.advise(FULL, "11111"), "game is over"),
        (lambda: Rules(joker="wild"), "Joker must be"),
        (lambda: yahtzee.play_for(300, {}), "1 to 5 boxes"),
        (lambda: yahtzee.review("11666/2 keep 666; 12366/1 sixes"), "Move 2.*were kept: 6 6 6"),
        (lambda: yahtzee.review("44444/0 chance", {"yahtzee": 0}), "Joker rule"),
    ],
)
def test_bad_input_is_named(ask, words):
    with pytest.raises(InputError, match=words):
        ask()


@given(
    st.lists(st.sampled_from(["11666", "/2 ", "/0 ", "keep ", "6", "ones", ";", "7"]), max_size=9)
)
def test_any_moves_give_a_review_or_a_refusal(pieces):
    try:
        game = yahtzee.review("".join(pieces))
    except InputError:
        return
    assert game.decisions <= 0


def test_a_box_written_in_mid_game_leaves_earlier_moves_as_they_were():
    played = yahtzee.review("55555/2 fives")
    game = yahtzee.review("55555/2 fives; Yahtzee = 50; sixes=30; extras=1; 12345/2 chance")
    assert game.steps[0] == played.steps[0]
    assert game.scorecard.score == 25 + 50 + 30 + 100 + 15
    assert game.start + game.luck + game.decisions == pytest.approx(game.expected_final)


@pytest.mark.parametrize("rerolls", [0, 1, 2])
@pytest.mark.parametrize("dice", ["66666", "12346", "22556"])
def test_a_forecast_from_a_roll_has_the_mean_of_the_best_move(dice, rerolls):
    card = leaving("sixes", "full_house", "large_straight") | {"yahtzee": 50}
    best = yahtzee.advise(card, dice, rerolls).options[0]
    scores = yahtzee.forecast(card, dice=dice, rerolls=rerolls)
    assert scores.mean == pytest.approx(best.expected_final)
    assert sum(scores.box_means.values()) == pytest.approx(best.expected_final)


def test_a_forecast_from_a_roll_by_hand_and_by_simulation():
    card = leaving("yahtzee")
    scores = yahtzee.forecast(card, dice="66661", rerolls=2)
    assert scores.at_least(max(scores.chances)) == pytest.approx(11 / 36)
    opening = yahtzee.forecast({}, dice="66666", trials=4000)
    expected = yahtzee.advise({}, "66666").options[0].expected_final
    assert opening.mean == pytest.approx(expected, abs=4 * opening.standard_deviation / 4000**0.5)


def test_a_table_lasts_for_as_long_as_somebody_holds_it():
    rules = [yahtzee.Rules(upper_threshold=1, upper_bonus=bonus) for bonus in range(4)]
    tables = list(map(table_for, rules))
    assert all(table_for(own) is table for own, table in zip(rules, tables, strict=True))

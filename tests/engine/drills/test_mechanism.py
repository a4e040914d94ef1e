from dataclasses import dataclass
from typing import ClassVar

import pytest

from engine import InputError, Method
from engine.drills import (
    Choose,
    Estimate,
    Find,
    Option,
    Piece,
    Question,
    Round,
    Unit,
    deal_round,
    round_from,
)

UNIT = Unit("Points lost", "points", 2)
CHOICE = Choose(
    "Which?",
    (
        Option("a", "A", 0.1 + 0.2),
        Option("b", "B", 0.3),
        Option("c", "C", -0.2),
        Option("d", "D", None),
        Option("2-6", "Keep 2 6", 0.05, is_keep=True),
    ),
    UNIT,
)
PIECES = (*(Piece("card", card) for card in ("Ah", "Kh", "Qh")), Piece("card", "2c", state="out"))
OUTS = Find("Which?", PIECES, ("Ah", "Kh"))
PRIZES = Find("Which?", PIECES, ("Ah", "Ah", "Kh"), knows_how_many=True)


def question(*asks, kind="odd", number=0):
    method = Method(kind="exact", algorithm="counting")
    return Question(kind=kind, situation="", asks=asks, position={"n": str(number)}, method=method)


@dataclass(frozen=True)
class Numbers:
    below: int

    kinds: ClassVar = {"odd": "Odd", "even": "Even", "never": "Never dealt"}

    def deal(self, dealer, kind):
        number = dealer.below(self.below)
        if kind == ("even", "odd")[number % 2]:
            return question(CHOICE, kind=kind, number=number)
        return None


def numbers(dealt):
    return [int(each.position["n"]) for each in dealt.questions]


@pytest.mark.parametrize(
    ("ask", "answer", "cost"),
    [
        (CHOICE, "a", 0),
        (CHOICE, "b", 0),
        (CHOICE, "c", 0.5),
        (CHOICE, "6-2", 0.25),
        (Estimate("How likely?", 0.462), "40", 0.062),
        (Estimate("How likely?", 0.462), "100", 0.538),
        (OUTS, "Kh-Ah", 0),
        (OUTS, "Ah", 1),
        (OUTS, "Ah-Qh", 2),
        (PRIZES, "Ah-Kh-Ah", 0),
        (PRIZES, "Ah-Kh-Kh", 1),
        (PRIZES, "Qh-Qh-Qh", 3),
    ],
)
def test_what_an_answer_costs(ask, answer, cost):
    assert ask.cost(answer) == (pytest.approx(cost) if cost else 0)
    assert ask.accepts(answer) == (cost == 0)


@pytest.mark.parametrize(
    ("ask", "answer"),
    [
        *((CHOICE, answer) for answer in ("d", "e", "", "a.a", "2")),
        *((Estimate("How likely?", 0.5), answer) for answer in ("101", "-1", "", "4x", "٤")),
        *((OUTS, answer) for answer in ("2c", "Ah-Ah", "Js", "")),
        *((PRIZES, answer) for answer in ("Ah-Kh", "Ah-Ah-Kh-Kh", "none")),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(ask, answer):
    with pytest.raises(InputError, match="in question 2"):
        Round((question(CHOICE), question(ask))).score(["a", answer])


def test_a_round_is_ten_different_questions_of_each_kind_in_turn():
    dealt = numbers(deal_round(Numbers(14), 3))
    assert len(set(dealt)) == 10
    assert 4 <= sum(number % 2 for number in dealt) <= 6
    assert dealt == numbers(deal_round(Numbers(14), 3)) != numbers(deal_round(Numbers(14), 4))


def test_other_kinds_fill_a_round_only_when_its_own_kind_runs_out():
    assert [number % 2 for number in numbers(deal_round(Numbers(99), 1, "odd"))] == [1] * 10
    assert [number % 2 for number in numbers(deal_round(Numbers(12), 1, "odd"))] == [1] * 6 + [
        0
    ] * 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((Numbers(9), 1), "fewer than 10"),
        ((Numbers(99), -1), "Seed"),
        ((Numbers(99), 1, "x"), "odd"),
    ],
)
def test_a_round_that_cannot_be_dealt_is_refused(arguments, words):
    with pytest.raises(InputError, match=words):
        deal_round(*arguments)


def test_a_round_from_given_questions_takes_the_first_ten_of_a_kind():
    given = [question(CHOICE, kind=("even", "odd")[n % 2], number=n) for n in range(15)]
    assert sorted(numbers(round_from(given, 1))) == list(range(10))
    assert sorted(numbers(round_from(given, 1, "odd"))) == [1, 3, 5, 7, 9, 11, 13]


def test_totals_and_the_costliest_kinds():
    dealt = Round(tuple(question(OUTS, CHOICE, kind=kind) for kind in "wxxyz"))
    score = dealt.score(["Qh.a", "Ah-Kh.c", "Ah.c", "Ah-Kh.b", "Ah-Kh.2-6"])
    assert score.is_finished
    assert score.totals == pytest.approx((4, 1.25))
    assert score.accepted == [False, False, False, True, False]
    assert [(each.kind, each.questions) for each in score.costliest_kinds] == [
        ("x", 2),
        ("z", 1),
        ("w", 1),
    ]
    assert score.lean is None


@pytest.mark.parametrize(
    ("answers", "mean", "high", "is_clear"),
    [("55 58 49", 0.04, 2, True), ("40 44 42", -0.08, 0, True), ("70 32 51", 0.01, 2, False)],
)
def test_the_lean_of_some_estimates(answers, mean, high, is_clear):
    dealt = Round((question(Estimate("How likely?", 0.5)),) * 3)
    assert dealt.score(answers.split()).lean == (pytest.approx(mean), high, is_clear)

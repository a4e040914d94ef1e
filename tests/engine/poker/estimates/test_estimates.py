import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, poker
from engine.poker.basics.combos import CLASS_SIZES, CLASSES
from engine.poker.estimates.example_hands import habits
from engine.poker.estimates.priors import shipped_priors
from scripts import score_estimates
from scripts.datasets.poker_range_priors import tallies
from tests.support import corpus

SIZES = dict(zip(CLASSES, CLASS_SIZES.tolist(), strict=True))
COUNTS = {name: random.Random(name).randrange(4) for name in CLASSES[:60]}


def test_the_stages_of_the_bucket_method():
    held = poker.estimate_range({"K3s": 3, "AA": 2, "AKo": 5}, 0.1, method="five-bucket")
    assert [held.unbiased[name] for name in ("K3s", "AA", "AKo")] == [9, 4, 5]
    near = ["K3s", "A4s", "A3s", "A2s", "K4s", "K2s", "Q4s", "Q3s", "Q2s"]
    cells = [9, 6, 6, 4, 9, 6, 9, 9, 6]
    assert [held.adjusted[name] for name in near] == [9 / count for count in cells]
    assert held.adjusted["AA"] == (4 + 5) / 4
    assert held.adjusted["J3s"] == 0


def test_each_bucket_supplies_a_quarter_from_the_highest_count_down():
    held = poker.estimate_range(COUNTS, 0.144, method="five-bucket")
    for weight in (1, 0.75, 0.5, 0.25):
        supplied = sum(SIZES[name] * weight for name in CLASSES if held.weights[name] == weight)
        assert supplied == pytest.approx(0.144 * 1326 / 4, abs=6)
    weights = [
        held.weights[name]
        for name in sorted(CLASSES, key=lambda n: (held.adjusted[n], held.weights[n]))
    ]
    assert weights == sorted(weights)


def test_with_no_counts_ties_go_by_equity_and_midpoints():
    assert poker.estimate_range({}, 0.15, method="two-bucket") == poker.parse_range("15%")


@settings(max_examples=40)
@given(
    st.dictionaries(st.sampled_from(CLASSES), st.integers(0, 10**7) | st.integers(0, 9)),
    st.floats(0, 1, exclude_min=True),
    st.sampled_from(["vpip", "pfr", "three_bet", "call"]),
    st.sampled_from([None, "EP", "BB"]),
)
def test_every_method_is_as_wide_as_the_statistic(counts, share, stat, position):
    for method, slack in (("bayes", 1e-5), ("five-bucket", 6), ("two-bucket", 6)):
        held = poker.estimate_range(counts, share, stat=stat, method=method, position=position)
        assert held.combos == pytest.approx(share * 1326, abs=slack)
        assert all(0 <= weight <= 1 for weight in held.weights.values())


def test_with_nothing_shown_it_is_the_prior_and_is_a_range():
    held = poker.estimate_range({}, 0.18)
    assert "prior alone" in held.notes[0]
    assert (held.method.exact, str(held.method)) == (False, "estimate from a sample of 0")
    assert poker.parse_range(str(held)) == held
    assert poker.equity([held, "random"]).equities[0] > 0.6


@pytest.mark.parametrize("odd", [{"72o": 4}, dict.fromkeys(["72o", "83o", "J4o", "T5o", "94o"], 1)])
def test_a_few_odd_hands_do_not_take_the_best_ones_out(odd):
    weights = poker.estimate_range(odd, 0.2).weights
    assert min(weights["AA"], weights["KK"], weights["AKo"]) > 0.9


@pytest.mark.thorough
def test_intervals_narrow_with_evidence_and_mostly_hold_the_truth():
    truth, widths = habits("Loves_suited")[1], []
    rates = CLASS_SIZES * truth * shipped_priors().showing[0]
    for shown in (100, 3000):
        counts = np.random.default_rng(1).multinomial(shown, rates / rates.sum())
        held = poker.estimate_range(dict(zip(CLASSES, counts, strict=True)), 0.34, stat="vpip")
        low, high = np.array(list(held.intervals.values())).T
        assert np.mean((low - 0.01 <= truth) & (truth <= high + 0.01)) > 0.7
        widths.append(np.mean(high - low))
    assert widths[1] < widths[0] / 2


@pytest.mark.thorough
def test_the_default_meets_its_targets_on_players_left_out_and_players_unlike_the_prior():
    assert score_estimates.main([str(corpus("pluribus.csv")), "--draws", "4"]) == 0


def test_a_folder_of_phh_files_is_tallied():
    counts = sum(tallies(corpus("histories") / "phh").values())
    chances, taken, shown = counts[0].sum((0, 1))
    assert 12 * 5 <= chances <= 12 * 6
    assert 0 < shown < taken < chances


@pytest.mark.parametrize(
    ("counts", "options", "words"),
    [
        ({"AK": 1}, {}, '"AK" is not one hand'),
        ({"AA": -1}, {}, "AA: Count must be"),
        ([], {}, "Give counts by hand"),
        ({}, {"share": 14.4}, "from 0 to 1"),
        ({"AA": 1}, {"share": 0}, "cannot be 0"),
        ({}, {"stat": "wtsd"}, "vpip, pfr, three_bet or call"),
        ({}, {"method": "best"}, "five-bucket"),
    ],
)
def test_bad_input_is_named(counts, options, words):
    with pytest.raises(InputError, match=words):
        poker.estimate_range(counts, **{"share": 0.1} | options)


@pytest.mark.parametrize(
    "text",
    [
        "AA 231\nAKs 22\n99 1",
        "aa: 231, KAs=22, 99 x 1",
        'Shown hands\n\nHand,Count\n"AA","231"\nAKs,22.0\n,\n99,1\nTotal,254',
        "id,Count,Hand,Note\n1,231,AA,ok\n2,22,AKs,\n3,1,99,late",
        "sep=;\nAA;231,0\nAKs;22\n99;1",
        "Count\tHand\n231\tAA\n22\tAKs\n1\t99",
        "AA 200\nA♠ A♥ 31\nAhKh 22\n9c9d 1\n72o 0",
    ],
)
def test_counts_as_people_write_them(text):
    assert poker.read_counts(text.encode("utf-16")).by_class == {"AA": 231, "AKs": 22, "99": 1}


def test_a_grouped_count():
    assert poker.read_counts("AA 1,234\nKK 5").by_class == {"AA": 1234, "KK": 5}


def test_hands_alone_count_once_each():
    assert poker.read_counts("AA, 99, KQo, 99, AA").by_class == {"AA": 2, "99": 2, "KQo": 1}


@pytest.mark.parametrize("mark", [",", ";", "\t", " "])
@pytest.mark.parametrize("labelled", [False, True])
@pytest.mark.parametrize("zero", ["0", ""])
def test_a_grid_from_a_spreadsheet(mark, labelled, zero):
    ranks, zero = list("AKQJT98765432"), zero or "-" * (mark == " ")
    cells = [str(COUNTS.get(name) or zero) for name in CLASSES]
    rows = [[ranks[row]] * labelled + cells[13 * row : 13 * row + 13] for row in range(13)]
    text = "\r\n".join(map(mark.join, [["My grid"], *[["", *ranks]] * labelled, *rows]))
    assert poker.read_counts(text).by_class == {name: n for name, n in COUNTS.items() if n}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("AA 3\nAK 2", '"AK" is not one hand'),
        ("AKx 2\nAA 3", '"AKx" is not one hand'),
        ("AA 3\nKK", '"KK" has no count'),
        ("AA 1.5", "not a count for AA"),
        ("AA -1", "not a count for AA"),
        ("Hello", "names no hand"),
        ("\n".join(["1 " * 13] * 12), "has 12 rows"),
    ],
)
def test_bad_counts_are_named(text, words):
    with pytest.raises(InputError, match=words):
        poker.read_counts(text)


@given(st.text('AK92so,;\t\n .-"1', max_size=400) | st.binary(max_size=40))
def test_any_text_gives_counts_or_a_refusal(text):
    try:
        counts = poker.read_counts(text)
    except InputError:
        return
    assert set(counts.by_class) <= set(CLASSES)


@pytest.mark.parametrize("text", ["AA x3, KK x2", "AA x3\nKK X2", "```\nAA 3\nKK 2\n```"])
def test_counts_as_they_are_written_in_a_chat(text):
    assert poker.read_counts(text).by_class == {"AA": 3, "KK": 2}

import numpy as np
import pytest

from engine import poker

SPOTS = {
    "random": (["AhKh", "random"], ""),
    "two random": (["AhKh", "random", "random"], "Kc7h2h9d"),
    "known hands": (["AhKh", "QsQd", "7c6c"], ""),
    "weights": (["AA,72o", "KK,QQ:0.7,76s:0.1", "random"], "Kc7d2h"),
    "removal": (["AA,AKs", "AKo,AQs", "KK+,AQo"], "AsKd7c"),
    "overlap": (["JJ+,AKs:0.2"] * 3 + ["JJ+"] * 3 + ["QQ+,AQs"], "Ts9s2d3c"),
    "needle": (["AhAs,KK:0.0001", "AhAd,76s:0.0001", "AhAc,22:0.0001"], "Ts9s2d"),
}


@pytest.mark.parametrize("name", SPOTS)
def test_errors_match_the_stated_standard_error(name):
    truth = poker.equity(*SPOTS[name], method="exact")
    runs = [poker.equity(*SPOTS[name], method="simulate", trials=5000, seed=n) for n in range(200)]
    assert (runs[0].method.algorithm == "weighted deals") == (name in ("overlap", "needle"))
    scores = np.array([(np.subtract(r.equities, truth.equities)) / r.standard_errors for r in runs])
    # Four standard errors of the mean, and of the standard deviation, of 200 normal scores.
    assert np.abs(scores.mean(0)).max() < 4 / 200**0.5
    assert np.abs(scores.std(0) - 1).max() < 4 / 400**0.5


@pytest.mark.parametrize("name", ["weights", "overlap", "two random"])
def test_simulated_detail_is_within_its_stated_error(name):
    truth = poker.breakdown(*SPOTS[name], method="exact")
    sample = poker.breakdown(*SPOTS[name], method="simulate", trials=400_000)
    assert sample.equity == poker.equity(*SPOTS[name], method="simulate", trials=400_000)
    assert sample.equity.wins == pytest.approx(truth.equity.wins, abs=0.01)
    assert sample.equity.ties == pytest.approx(truth.equity.ties, abs=0.01)
    for ours, exact in zip(sample.players, truth.players, strict=True):
        assert ours.categories == pytest.approx(exact.categories, abs=0.01)
        equities = {hand.name: hand.equity for hand in exact.classes}
        assert all(abs(h.equity - equities[h.name]) < 5 * h.standard_error for h in ours.classes)
    for ours, exact in zip(sample.next_cards, truth.next_cards, strict=True):
        assert ours.equities == pytest.approx(exact.equities, abs=5 * ours.standard_error)


def test_only_the_seed_and_trials_matter():
    def run(**options):
        return poker.equity(
            ["TT+", "15%", "random"], method="simulate", trials=1_200_001, **options
        )

    first = run(seed=7, threads=1)
    assert first == run(seed=7, threads=2) == run(seed=7, progress=lambda _: None)
    assert first.equities != run(seed=8).equities
    assert (first.method.exact, first.method.trials, first.method.seed) == (False, 1_200_001, 7)
    assert first.method.standard_error == max(first.standard_errors)


def test_exactly_the_trials_asked_for_are_dealt():
    result = poker.equity(["AhKh", "QsQd"], "2h7h9c", method="simulate", trials=101)
    assert 101 * result.wins[0] == pytest.approx(round(101 * result.wins[0]))
    assert 0 < result.wins[0] < 1


@pytest.mark.parametrize("held", ["TT+", "15%", "random", "A2+,K2+,Q2s+"])
def test_nine_equal_ranges_share_evenly_without_stalling(held):
    result = poker.equity([held] * 9, method="simulate", trials=30_000)
    assert result.equities == pytest.approx([1 / 9] * 9, abs=4.5 * result.method.standard_error)
    assert result.method.standard_error < 0.02

import numpy as np
import pytest

from engine.distribution import Distribution


@pytest.mark.parametrize("seed", range(5))
def test_figures_from_chances_agree_with_numpy(seed):
    rng = np.random.default_rng(seed)
    values, chances = np.sort(rng.choice(range(-20, 60), 12, replace=False)), rng.random(12) ** 9
    found = Distribution.of_chances(dict(zip(values.tolist(), chances.tolist(), strict=True)))
    mean = np.average(values, weights=chances)
    assert found.mean == pytest.approx(mean)
    assert found.variance == pytest.approx(np.average((values - mean) ** 2, weights=chances))
    assert found.at_least(20) == pytest.approx(np.average(values >= 20, weights=chances))
    for share in (0, 0.01, 0.5, 0.93):
        expected = np.quantile(values, share, weights=chances, method="inverted_cdf")
        assert found.quantile(share) == expected
    assert found.quantile(1) == values[-1]

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.machine import setting
from engine.once import once


def test_a_host_can_set_a_number_and_is_told_of_a_wrong_one(monkeypatch):
    assert setting("ODDSMITH_TRIED", 2, high=8) == 2
    monkeypatch.setenv("ODDSMITH_TRIED", "5")
    assert setting("ODDSMITH_TRIED", 2, high=8) == 5
    monkeypatch.setenv("ODDSMITH_TRIED", "many")
    with pytest.raises(ValueError, match="ODDSMITH_TRIED must be a whole number from 1 to 8"):
        setting("ODDSMITH_TRIED", 2, high=8)


def test_threads_that_ask_together_share_one_result():
    @once
    def slow():
        time.sleep(0.05)
        return object()

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: slow(), range(8)))) == 1

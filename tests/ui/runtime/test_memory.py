import numpy as np
import pytest

from engine.errors import InputError
from ui.runtime import tidying
from ui.runtime.admission import BusyError
from ui.runtime.answer_cache import bytes_in
from ui.runtime.memory import Budget


def test_room_comes_back_when_it_is_released_or_dropped():
    budget = Budget(100)
    first, second = budget.reserve(60), budget.reserve(40)
    with pytest.raises(BusyError, match="busy"):
        budget.reserve(1)
    with pytest.raises(InputError, match="smaller file"):
        budget.reserve(70, beside=40)
    first.release()
    del second
    assert budget.reserve(100).size == 100


def test_what_a_closed_tab_held_is_released_once_it_can_no_longer_reconnect(monkeypatch):
    budget = Budget(100)
    monkeypatch.setattr(tidying, "budget", budget)
    monkeypatch.setattr(tidying, "is_connected", "here".__eq__)
    here, gone = budget.reserve(10), budget.reserve(20)
    here.visitor, gone.visitor = "here", "gone"
    absent = tidying.release_departed(tidying.release_departed({}, 0), 100)
    assert gone.size == 20
    tidying.release_departed(absent, 130)
    assert (here.size, gone.size) == (10, 0)


def test_an_answer_is_weighed_with_everything_that_it_holds():
    block = np.zeros(10**6, np.uint8)
    assert 10**6 < bytes_in({"twice": (block[:10], block[10:])}) < 1.01 * 10**6

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine import InputError
from ui.runtime import jobs
from ui.runtime.admission import BusyError, Gate
from ui.runtime.jobs import answer, quick_answer


@pytest.mark.parametrize("ask", [answer, quick_answer])
def test_a_question_that_eight_ask_together_is_worked_out_once(ask):
    calls = []

    def slow(name, progress=None):
        calls.append(name)
        time.sleep(0.2)
        return object()

    with ThreadPoolExecutor(8) as pool:
        answers = set(pool.map(lambda _: ask(slow, name=ask.__name__), range(8)))
    assert (len(calls), len(answers)) == (1, 1)


@pytest.mark.parametrize("ask", [answer, quick_answer])
def test_a_refusal_is_worked_out_once_and_one_page_cannot_change_it_for_another(ask):
    calls = []

    def refusing(name, progress=None):
        calls.append(name)
        raise InputError("That is too much.", "size")

    for _ in range(3):
        with pytest.raises(InputError, match="too much") as refusal:
            ask(refusing, name=ask.__name__)
        assert refusal.value.field == "size"
        refusal.value.field = "another"
    assert len(calls) == 1


def test_another_visitor_takes_over_when_the_first_one_leaves():
    outcomes = iter([InterruptedError, None])

    def slow(progress):
        time.sleep(0.2)
        if error := next(outcomes):
            raise error
        return "right"

    with ThreadPoolExecutor(3) as pool:
        asked = [pool.submit(answer, slow) for _ in range(3)]
    assert [job.result() for job in asked if not job.exception()] == ["right", "right"]


def test_long_readings_and_long_questions_wait_in_different_lines(monkeypatch):
    def long(progress):
        progress(0.5)
        return "done"

    monkeypatch.setattr(jobs, "_SHOW_AFTER_SECONDS", 0)
    monkeypatch.setattr(jobs, "_LONG_AFTER_SECONDS", -1)
    monkeypatch.setattr(jobs, "_gate_for_uploads", Gate(running=0, waiting=0))
    assert jobs.private_answer(long) == "done"
    with pytest.raises(BusyError):
        jobs.read_upload(long)

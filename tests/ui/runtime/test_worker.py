"""Work that is sent to the worker process gives what it would have given here."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import psutil
import pytest

from engine import InputError, poker, scrabble
from engine.batches import STEPS_AT_ONCE, in_batches, step
from engine.poker.reviewing import sessions
from engine.poker.reviewing.example_session import generated_session
from tests.support import ROOT
from ui.runtime import jobs
from ui.runtime import worker as worker_module
from ui.runtime.admission import BusyError
from ui.runtime.memory import Budget
from ui.runtime.worker import stop, worker_for

WORKER = worker_for(1)
EXAMPLES = ROOT / "tests" / "engine" / "poker"


def processes_of(worker):
    return {
        pid
        for _, pid in in_batches(
            lambda _: (time.sleep(0.01), os.getpid()), [0] * 12, 1, None, worker
        )
    }


def test_all_visitors_share_one_worker_and_short_jobs_need_none():
    stop()
    assert worker_for(0.1) is None
    with ThreadPoolExecutor(4) as pages:
        used = set(pages.map(lambda _: worker_for(1).submit(os.getpid).result(), range(4)))
    assert len(used) == 1
    assert used != {os.getpid()}
    assert worker_for(0.01) is None
    assert processes_of(worker_for(0.1)) == used  # A middling job uses one that is running.


def test_a_very_long_job_has_a_second_process_only_with_a_core_and_memory_to_spare(monkeypatch):
    monkeypatch.setattr(worker_module, "workers", lambda: 1)
    [first] = processes_of(worker_for(60))
    monkeypatch.setattr(worker_module, "workers", lambda: 8)
    monkeypatch.setattr(worker_module, "budget", budget := Budget(320 * 10**6))
    both = worker_for(60)
    [second] = processes_of(both) - {first}
    process = psutil.Process(second)
    room = budget.reserve(250 * 10**6)
    assert processes_of(both) == {first}
    deadline = time.monotonic() + 10  # It would end by itself after 15 seconds.
    while process.is_running() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not process.is_running()
    room.release()


def test_hands_from_the_worker_are_the_same_and_are_known_again_here():
    files = {str(path): path.read_bytes() for path in EXAMPLES.glob("**/examples/*.txt")}
    files |= {"more": "".join(generated_session(600)), "notes": "No hands here."}
    here, there = poker.review(files), poker.review(files, worker=WORKER)
    assert len({hand.variant for hand in here.histories.hands}) > 1
    assert there == here
    assert there.histories.players == here.histories.players
    again = poker.review(files, earlier=there)
    assert (again.histories.hands, again.skipped) == (here.histories.hands, here.skipped)
    one, other = (sessions.session(here, "USD", worker=worker) for worker in (None, WORKER))
    np.testing.assert_equal(vars(one), vars(other))


def test_a_word_list_from_the_worker_is_the_same():
    words = scrabble.wordlist.enable().of_length(7)
    text = "rank,word\n" + "".join(f"{n},{word},{'a note ' * 5}\n" for n, word in enumerate(words))
    shares = []
    read = scrabble.read_word_list(text, progress=shares.append, worker=WORKER)
    assert read.of_length(7) == words
    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert len(set(shares)) > 2
    with pytest.raises(InputError, match="No word was found"):
        scrabble.read_word_list("123\n456", worker=WORKER)


def test_a_cancelled_job_leaves_the_worker_free():
    def cancel(share):
        if share:
            raise KeyboardInterrupt

    # Only the few steps that were sent ahead are still done.
    seconds = [0.01] * (STEPS_AT_ONCE + 1) + [600] * 9
    with pytest.raises(KeyboardInterrupt):
        list(in_batches(time.sleep, seconds, 1, cancel, WORKER))
    assert WORKER.submit(abs, -1).result(60) == 1


def test_a_worker_that_dies_gives_a_message_and_is_replaced():
    def job(work, progress):
        return step(work, 0, progress, WORKER)

    process = WORKER.submit(os.getpid).result()
    with pytest.raises(BusyError, match="Whatever you had is still here"):
        jobs.read_upload(job, work=partial(os.kill, process, signal.SIGTERM))
    assert jobs.read_upload(job, work=partial(abs, -1)) == 1

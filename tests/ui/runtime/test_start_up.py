import gc
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

import pytest
import streamlit as st

from engine import kernel_cache
from tests.support import ROOT, run_apart
from ui.runtime import start_up

UNREACHED = """
from pathlib import Path
from importlib import import_module
from engine.kernel_cache import KernelCache
from ui.games.warming import small_questions

for question in small_questions():
    question()
for path in Path("engine").glob("*/**/*.py"):
    module = import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    for name, value in vars(module).items():
        if isinstance(getattr(value, "_cache", None), KernelCache):
            if not value.signatures and f"def {name}(" in path.read_text():
                print(path.parent.name, name)
"""


@pytest.mark.thorough
def test_warming_reaches_every_kernel_but_those_that_build_data():
    lines = subprocess.check_output([sys.executable, "-c", UNREACHED], cwd=ROOT, text=True)
    only_inside_others = {"rules list_moves", "player _explore", "player _chance_at"}
    unreached = set(lines.splitlines()) - only_inside_others
    assert {line.split()[0] for line in unreached} == {"table_stats"}, lines


def test_warming_goes_on_after_a_failure_and_a_wait_is_explained_until_it_ends(monkeypatch):
    monkeypatch.setattr(start_up, "_warming", threading.Event())
    start_up._warming.set()
    monkeypatch.setattr(st, "spinner", str)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    usual, seen = gc.get_threshold(), []
    start_up.warm_up(lambda: [lambda: 1 / 0, lambda: seen.append(start_up.explained_wait())])
    assert seen[0].startswith("Getting ready")
    assert not isinstance(start_up.explained_wait(), str)
    assert gc.get_threshold()[0] < start_up._RARELY
    gc.set_threshold(*usual)


@pytest.mark.parametrize("writable", [True, False])
def test_a_missing_kernel_is_compiled_elsewhere_if_it_can_be(monkeypatch, writable):
    steps = []

    def question():
        if not steps and not kernel_cache._may_compile.get():
            raise kernel_cache.NotOnDiskError
        steps.append("answered here")

    def add(_):
        steps[:] = ["compiled elsewhere"]
        done = Future()
        done.set_result(None)
        return done

    for name in ("_warming", "_compiling"):
        monkeypatch.setattr(start_up, name, threading.Event())
    monkeypatch.setattr(start_up._compilers, "add", add)
    monkeypatch.setattr(kernel_cache, "can_keep_kernels", lambda: writable)
    for name in ("freeze", "collect", "set_threshold"):
        monkeypatch.setattr(gc, name, lambda *_: None)
    start_up.warm_up(lambda: [question])
    elsewhere = ["compiled elsewhere"] if writable else []
    assert steps == [*elsewhere, "answered here"]
    assert start_up._compiling.is_set()


@pytest.fixture
def starts(monkeypatch):
    """A list of the times that start-up has applied its settings, none of which takes effect."""
    applied = []
    for name in ("_started", "_warming", "_compiling"):
        monkeypatch.setattr(start_up, name, threading.Event())
    monkeypatch.setattr(start_up.uploads, "keep_off_the_disk", lambda: applied.append(1))
    monkeypatch.setattr(start_up.pool, "run_in_the_background", lambda: None)
    monkeypatch.setattr(start_up.tidying, "tidy_for_ever", lambda: None)
    monkeypatch.setattr(start_up, "warm_up", lambda questions: None)
    return applied


def test_visitors_who_arrive_together_start_it_once(starts):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(start_up.start_up, [list] * 8))
    assert starts == [1]


@pytest.mark.parametrize("on_disk", [True, False])
def test_the_server_waits_for_loading_but_not_for_compiling(starts, monkeypatch, on_disk):
    def warm_up(questions):
        time.sleep(0.1)
        (start_up._warming.clear if on_disk else start_up._compiling.set)()

    async def state_on_opening():
        async with start_up.warmed_up(list, None):
            return start_up._warming.is_set(), start_up._compiling.is_set()

    monkeypatch.setattr(start_up, "warm_up", warm_up)
    assert run_apart(state_on_opening()) == (not on_disk, not on_disk)


UNCHANGED = """
import gc, sys, threading
from altair.utils import schemapi
from starlette.formparsers import MultiPartParser

def state():
    threads = {thread.name for thread in threading.enumerate()} & {"warm-up", "tidying"}
    collecting = gc.get_threshold(), gc.get_freeze_count()
    return threads, collecting, MultiPartParser.spool_max_size, schemapi.DEBUG_MODE

before = state()
import app
from tests.support.visiting import open_page
assert open_page("dice").get("vega_lite_chart")
assert state() == before, state()
assert "engine.poker" not in sys.modules
"""


def test_importing_the_server_and_testing_a_page_change_nothing_in_the_process():
    run = subprocess.run(
        [sys.executable, "-c", UNCHANGED], cwd=ROOT, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr

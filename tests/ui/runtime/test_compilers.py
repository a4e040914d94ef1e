import os
import subprocess
import sys

import pytest

from tests.support import ROOT
from ui.runtime import compilers

LOADING = """
import numpy as np
from engine import kernel_cache, poker
from engine.poker.basics.evaluator import strengths
from engine.pool import Runner
from ui.runtime.compilers import Compilers

def question():
    return Runner(progress=print).prepare(lambda: strengths(np.array([0b11111])))

with kernel_cache.only_loading():
    try:
        question()
    except kernel_cache.NotOnDiskError:
        print("missing")
    Compilers().add(question).result()
    print("strength", question()[0])
"""


def test_a_kernel_that_another_process_compiles_is_loaded_here(tmp_path):
    environment = os.environ | {"ODDSMITH_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", LOADING]
    lines = subprocess.check_output(command, cwd=ROOT, env=environment, text=True).splitlines()
    assert [line for line in lines if line[0].isalpha()] == ["missing", "strength 7454"]


def test_a_question_that_is_waited_for_goes_first_and_a_failure_stops_nothing(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(compilers, "workers", lambda: 1)
    log, gate, line = tmp_path / "log", tmp_path / "gate", compilers.Compilers()
    log.touch()

    def hold():
        import time

        while not gate.exists():
            time.sleep(0.01)

    def noting(name):
        return lambda: log.write_text(log.read_text() + name)

    usual, awaited = noting("usual "), noting("awaited ")
    futures = [line.add(each) for each in (hold, lambda: 1 / 0, usual, awaited)]
    assert line.add(awaited, first=True) is futures[3]
    gate.touch()
    with pytest.raises(ZeroDivisionError):
        futures[1].result(60)
    futures[2].result(60)
    assert log.read_text() == "awaited usual "

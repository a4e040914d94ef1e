import json
import os
import subprocess
import sys

import pytest

from tests.support import ROOT

from .limits import CALLS, documented

# Messages that give their limit in another form than the manual's.
WORDED = {"Poker: Seconds of work, unless `work_limit` is raised": "30 minutes"}


def test_every_limit_in_the_manual_is_tried():
    assert set(documented()) == {(game, name) for game in CALLS for name in CALLS[game]}


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="The caps need Linux.")
def test_each_limit_is_met_and_one_more_is_refused_under_caps():
    few_threads = os.environ | {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}
    command = [sys.executable, "-m", "tests.faults.limits"]
    outcomes = json.loads(subprocess.check_output(command, cwd=ROOT, env=few_threads))
    assert {name: at for name, (_, at, _) in outcomes.items() if at} == {}
    assert {
        name: past
        for name, (limit, _, past) in outcomes.items()
        if WORDED.get(name, f"{limit:,}") not in past
    } == {}

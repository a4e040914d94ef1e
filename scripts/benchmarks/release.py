"""Reading hand histories beside an earlier release, which is taken from the project's history."""

import io
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ..server import ROOT
from .timing import Row, Timing, faster

_RELEASE, _TIMES_FASTER, _TURNS = "7bb27bc", 2, 3
_READING = """
import gc, sys, timeit
from pathlib import Path
from engine import poker
data = Path(sys.argv[1]).read_bytes()
hands = len(poker.review(data).hands)
print(min(timeit.repeat(lambda: poker.review(data), gc.enable, number=1, repeat=2)), hands)
"""


def reading_beside_the_release(job: str, file: Path) -> Iterator[Row]:
    """The least time of each, in processes that take turns. Without git, there is no row."""
    command = ["git", "archive", "--format=zip", _RELEASE, "engine", "data"]
    try:
        release = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return
    with TemporaryDirectory() as folder, ZipFile(io.BytesIO(release)) as archive:
        archive.extractall(folder)
        turns = [(_timed_in(ROOT, file), _timed_in(Path(folder), file)) for _ in range(_TURNS)]
    ours, theirs = (
        min(each, key=lambda timing: timing.seconds) for each in zip(*turns, strict=True)
    )
    name = f"{job}, against release {_RELEASE}"
    yield faster(name, ours, theirs, _TIMES_FASTER, ours.result == theirs.result)


def _timed_in(checkout: Path, file: Path) -> Timing[int]:
    """The time that a checkout takes to review a file, and how many hands add up."""
    output = subprocess.check_output([sys.executable, "-c", _READING, file], cwd=checkout)
    seconds, hands = output.split()
    return Timing(float(seconds), int(hands))

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CORE = {"drills", "queries"}
GAMES = sorted({path.parent.name for path in (ROOT / "engine").glob("*/__init__.py")} - CORE)


def run_apart(coroutine):
    """Run it on a thread of its own: Playwright may have left an event loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def unavailable(reason):
    """Skip a test that lacks a program, except in CI, which installs all that the tests need."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def corpus(part):
    """A folder of other people's files, which is kept beside the checkout and never in it.

    A fork has none, so its tests skip even in CI. A corpus that lacks this part is a fault there.
    """
    whole = ROOT.parent / "shared" / "corpus"
    if not whole.exists():
        pytest.skip("../shared/corpus is not beside this checkout.")
    if not (whole / part).exists():
        unavailable(f"../shared/corpus has no {part}.")
    return whole / part

import ast
import os
import shutil
import subprocess
import sys
from functools import partial

import pytest

from tests.support import ROOT

KERNEL = """
from ..jit import kernel
from .callee import number

@kernel
def ask():
    return number()
"""
CALLEE = """
from ..jit import helper

@helper
def number():
    return {}
"""


@pytest.fixture
def game(tmp_path):
    """A copy of the engine's core, with a game whose kernel calls a helper in another file."""
    folder = tmp_path / "outer" / "engine" / "toy"
    folder.mkdir(parents=True)
    for path in (ROOT / "engine").glob("*.py"):
        shutil.copy(path, folder.parent)
    (folder / "__init__.py").write_text(KERNEL)
    (folder / "callee.py").write_text(CALLEE.format(1))
    return folder


def ask(folder, name, cache, **options):
    code = f"from {name}.toy import ask; print(ask(), sum(ask.stats.cache_hits.values()))"
    environment = os.environ | {"ODDSMITH_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(
        command, cwd=folder, env=environment, text=True, **options
    ).split()


@pytest.mark.thorough
def test_the_cache_is_used_but_never_stale_or_shared_between_names(game, tmp_path):
    cache = tmp_path / "cache"
    assert ask(tmp_path / "outer", "engine", cache) == ["1", "0"]
    assert ask(tmp_path / "outer", "engine", cache) == ["1", "1"]
    assert ask(tmp_path, "outer.engine", cache) == ["1", "0"]
    (game / "callee.py").write_text(CALLEE.format(2))
    assert ask(tmp_path / "outer", "engine", cache) == ["2", "0"]


@pytest.mark.thorough
def test_kernels_compile_where_nothing_can_be_written(game, tmp_path):
    assert ask(tmp_path / "outer", "engine", game / "callee.py" / "cache") == ["1", "0"]
    assert not list(tmp_path.rglob("*.nbc"))


REACHING = """
from .. import text
from ..jit import kernel
from . import callee
from .shapes import Pair
from .tables import TENS, TABLE

@kernel
def added(pair):
    return pair.first + TENS + TABLE[1] + callee.number()

def ask():
    return added(Pair(first=1000, second=2000))

ask.stats = added.stats
"""
SHAPES = "from typing import NamedTuple\nclass Pair(NamedTuple):\n    {}: int\n    {}: int\n"
TABLES = "import numpy as np\nfrom .base import BASE\nTENS, TABLE = BASE, np.array([0, {}])\n"


@pytest.mark.thorough
def test_a_kernel_is_compiled_again_only_when_something_that_it_reaches_changes(game, tmp_path):
    def after(file, source):
        (game / file).write_text(source)
        return ask(tmp_path / "outer", "engine", tmp_path / "cache")

    (game / "shapes.py").write_text(SHAPES.format("first", "second"))
    (game / "tables.py").write_text(TABLES.format(100))
    (game / "base.py").write_text("BASE = 10")
    assert after("__init__.py", REACHING) == ["1111", "0"]
    (game / "base.py").write_text("BASE = 5 + 5")
    assert after("../text.py", "# Nothing that a kernel uses.") == ["1111", "1"]
    assert after("base.py", "BASE = 20") == ["1121", "0"]
    assert after("tables.py", TABLES.format(200)) == ["1221", "0"]
    assert after("callee.py", CALLEE.format(2)) == ["1222", "0"]
    assert after("shapes.py", SHAPES.format("second", "first")) == ["1222", "0"]


def test_every_kernel_says_what_it_does():
    functions = [
        node
        for path in (ROOT / "engine").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef) and "kernel" in map(ast.unparse, node.decorator_list)
    ]
    assert functions
    assert [function.name for function in functions if not ast.get_docstring(function)] == []


@pytest.mark.thorough
def test_a_damaged_cache_is_compiled_afresh_and_mended(game, tmp_path):
    run = partial(ask, tmp_path / "outer", "engine", tmp_path / "cache")
    run()
    [file] = tmp_path.rglob("*.nbc")
    sound, middle = file.read_bytes(), file.stat().st_size // 2
    for damaged in (b"", sound[:middle], sound[:middle] + bytes(512) + sound[middle + 512 :]):
        file.write_bytes(damaged)
        assert run() == ["1", "0"]
    assert run() == ["1", "1"]


@pytest.mark.thorough
def test_kernels_compile_when_the_disk_is_full(game, tmp_path):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files.")

    def full():  # A write past this size fails, as it does on a full disk.
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    assert ask(tmp_path / "outer", "engine", tmp_path / "cache", preexec_fn=full) == ["1", "0"]
    assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]

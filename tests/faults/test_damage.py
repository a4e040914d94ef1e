"""A damaged or read-only install, each in a new process, which has nothing loaded yet."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from engine import data
from tests.support import ROOT
from ui.shell.catalogue import PAGES

pytestmark = pytest.mark.thorough

VISIT_ALL = """
import json, sys
from pathlib import Path
from engine import data
from tests.support.visiting import open_page
from ui.shell.catalogue import PAGES

data.FOLDER = Path(sys.argv[1])
print(json.dumps({name: [e.value for e in open_page(name).error] for name in PAGES}))
"""
POKER = {
    "hand_review",
    "push_fold",
    "equity",
    "ranges",
    "starting_hands",
    "table_stats",
    "showdowns",
    "practice",
}


def errors_by_page(folder):
    printed = subprocess.check_output([sys.executable, "-c", VISIT_ALL, folder], cwd=ROOT)
    return {name: errors for name, errors in json.loads(printed).items() if errors}


@pytest.mark.parametrize(
    ("pattern", "failing"),
    [
        ("poker_*", POKER | {"methodology"}),
        ("[!pm]*.npz", {"deck", "magic", "yugioh", "blackjack", "yahtzee", "scrabble"}),
        ("manifest.json", set(PAGES) - {"outs", "dice", "catan", "tennis", "about"}),
    ],
)
def test_damaged_data_stops_only_the_pages_that_need_it(tmp_path, pattern, failing):
    folder = shutil.copytree(data.FOLDER, tmp_path / "data")
    for path in folder.glob(pattern):
        path.write_bytes(path.read_bytes()[:-20])
    errors = errors_by_page(folder)
    assert set(errors) == failing
    assert all("Reinstall Oddsmith" in error for each in errors.values() for error in each)


def test_the_app_writes_nothing_and_needs_no_cache_folder(tmp_path):
    """Permissions do not stop root, so every write is refused by an audit hook instead."""
    code = """
import os, sys
from tests.support.visiting import open_page, shown

def refuse(event, arguments):
    writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if (writing and arguments[0] != os.devnull) or event == "os.mkdir":
        raise PermissionError(30, "Read-only file system")

open_page("about")
sys.addaudithook(refuse)
print(shown(open_page("blackjack", decks="6")), shown(open_page("scrabble", view="racks")))
"""
    (tmp_path / "file").touch()
    nowhere = os.environ | {"ODDSMITH_CACHE_DIR": str(tmp_path / "file" / "cache")}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=nowhere).decode()
    assert "−0.4029%" in printed
    assert "12.64%" in printed

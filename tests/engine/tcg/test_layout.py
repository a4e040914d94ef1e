"""A game can be deepened without touching the core, or any other game."""

import ast
import re
from importlib.util import resolve_name

import pytest

from engine import tcg
from tests.support import ROOT

PACKAGES = ("pokemon", "magic", "yugioh", "other")
ABOVE_THE_GAMES = ("__init__", "games")
GAME_WORDS = re.compile("pok[eé]mon|pocket|magic|yu-?gi-?oh", re.IGNORECASE)
TCG = ROOT / "engine" / "tcg"


def home(path):
    return path.relative_to(TCG).parts[0].removesuffix(".py")


def imported_parts(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{module}.{alias.name}".split(".") for alias in node.names)
            yield from (name[2] for name in names if name[:2] == ["engine", "tcg"])


CORE = [path for path in TCG.rglob("*.py") if home(path) not in PACKAGES + ABOVE_THE_GAMES]


def test_the_core_names_no_game():
    assert len(CORE) > 10
    assert [p.name for p in CORE if GAME_WORDS.search(p.read_text(encoding="utf-8"))] == []


def test_the_core_imports_no_game_and_no_game_imports_another():
    core = set(map(home, CORE))
    for path in TCG.rglob("*.py"):
        if home(path) not in ABOVE_THE_GAMES:
            assert set(imported_parts(path)) <= core | {home(path)}, path


@pytest.mark.parametrize("folder", [TCG, ROOT / "ui" / "games" / "cards"])
def test_shared_code_holds_no_games_code_to_test_for(folder):
    paths = CORE if folder == TCG else list(folder.glob("*.py"))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert texts & tcg.GAMES.keys() <= {"other"}  # which is also a header, and the second list


@pytest.mark.parametrize("face", [tcg, tcg.pokemon, tcg.magic, tcg.yugioh])
def test_no_module_shares_its_name_with_an_export(face):
    modules = {path.stem for path in (ROOT / face.__name__.replace(".", "/")).iterdir()}
    assert modules & set(face.__all__) == set()


@pytest.mark.parametrize("code", tcg.GAMES)
def test_each_game_reads_its_own_example_line(code):
    deck = tcg.read_deck(tcg.GAMES[code].cards.example, game=code)
    assert (deck.game, len(deck.cards), deck.unknown, deck.unmatched) == (code, 1, (), ())

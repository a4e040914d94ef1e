"""Imports run one way, and games keep apart."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name

import pytest

from tests.support import GAMES, ROOT
from ui.shell.catalogue import PAGES

MAY_IMPORT = {
    "engine": {"engine", "llvmlite", "numba", "numpy", "chardet", "ftfy", "loky", "platformdirs"},
    "ui": {
        "ui",
        "engine",
        "streamlit",
        "altair",
        "pandas",
        "numpy",
        "threadpoolctl",
        "starlette",
        "loky",
        "pyarrow",
    },
    "pages": {"ui", "engine", "streamlit"},
}


def imports(folder):
    """For each import: the importing package, the module imported, and whether it is relative."""
    for path in (ROOT / folder).rglob("*.py"):
        package = ".".join(path.relative_to(ROOT).parts[:-1])
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((package, alias.name, False) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ((package, f"{module}.{a.name}", node.level > 0) for a in node.names)


def part(module, place):
    return "".join(module.split(".")[place : place + 1])


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    used = {part(module, 0) for _, module, _ in imports(layer)}
    assert used - sys.stdlib_module_names <= MAY_IMPORT[layer]


def test_the_engine_imports_itself_relatively_and_no_game_imports_another():
    own = [entry for entry in imports("engine") if part(entry[1], 0) == "engine"]
    assert all(relative for *_, relative in own)
    others = {(p, m) for p, m, _ in own if part(m, 1) in GAMES and part(m, 1) != part(p, 1)}
    assert others == set()


@pytest.mark.parametrize("layer", ["ui", "pages"])
def test_pages_import_only_the_engines_core_and_what_its_faces_export(layer):
    """A package's face is its `__init__.py`, and it exports the names in its `__all__`."""

    def is_face(name):
        return (ROOT / name.replace(".", "/") / "__init__.py").exists()

    def is_exported(name):
        face, _, last = name.rpartition(".")
        return is_face(name) or (is_face(face) and last in import_module(face).__all__)

    names = {name for _, name, _ in imports(layer) if part(name, 0) == "engine"}
    of_games = {name for name in names if part(name, 1) in GAMES}
    assert sorted(name for name in of_games if not is_exported(name)) == []


def test_one_games_pages_do_not_import_anothers():
    """Related pages share `games/poker` or `games/cards`, and a few offer links to others.

    Practice takes blackjack's rules with the same inputs as their own page.
    """
    folders = "poker", "cards", "equity.linking", "outs.linking", "push_fold.linking"
    folders += "practice.linking", "blackjack.table_rules", "warming"
    shared = tuple(f"ui.games.{folder}." for folder in folders)
    own = [(p, m) for p, m, _ in imports("ui") if m.startswith("ui.games.") and p != "ui.games"]
    assert {
        (p, m) for p, m in own if part(m, 2) != part(p, 2) and not m.startswith(shared)
    } == set()


@pytest.mark.parametrize("parent", ["ui", "engine.poker"])
def test_no_folders_import_each_other(parent):
    depth, uses = parent.count(".") + 1, defaultdict(set)
    for package, module, _ in imports(parent.replace(".", "/")):
        if module.startswith(f"{parent}.") and part(module, depth) != part(package, depth):
            uses[part(package, depth)].add(part(module, depth))
    assert len(list(TopologicalSorter(uses).static_order())) > 5  # A loop raises CycleError.


@pytest.mark.parametrize("name", [name for name in PAGES if name not in ("about", "methodology")])
def test_every_game_page_has_the_same_parts(name):
    fields, form, views, method = (
        import_module(f"ui.games.{name}.{part}") for part in ("fields", "form", "views", "method")
    )
    view = fields.INPUTS.fields.get("view")
    assert set(views.VIEWS) == set(view.codes if view else [name])
    assert callable(form.draw)
    assert all(method.NOTES)


def test_importing_one_game_loads_no_other():
    code = "import sys; from engine import dice; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {part(name, 1) for name in loaded if name.startswith("engine.")} & set(GAMES) == {"dice"}


def test_a_large_library_is_imported_whole_before_any_part_of_it():
    """Pages and the warm-up import at once. Importing a part does not wait for the whole, so two
    threads could meet halfway through it and deadlock."""
    early = []
    for path in (*(ROOT / "engine").rglob("*.py"), *(ROOT / "ui").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        parts = re.finditer(r"(?m)^from (numba|numpy|pandas|altair)\.", source)
        early += [path for each in parts if f"\nimport {each[1]}" not in source[: each.start()]]
    assert early == []


@pytest.mark.parametrize("name", [name for name in PAGES if name not in ("about", "methodology")])
def test_a_page_imports_a_game_whole_before_any_part_of_it(name):
    """The same goes for the games that have parts, when a new server's first visitors arrive."""
    modules = [module for _, module, _ in imports(f"ui/games/{name}")]
    uses = {
        game
        for game, folder in (("poker", "poker"), ("tcg", "cards"))
        if any(module.startswith((f"engine.{game}", f"ui.games.{folder}.")) for module in modules)
    }
    script = PAGES[name].script.read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^import engine\.(\w+)", script.partition("from ui")[0])) == uses

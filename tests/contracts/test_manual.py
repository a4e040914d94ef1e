"""Every call, keyword and attribute that the manual shows exists, and so do the scripts' flags.

That goes for the last release's manual too, since programs were written from it.
"""

import ast
import inspect
import re
import subprocess
import sys
from functools import cache, cached_property
from importlib import import_module
from typing import get_args, get_type_hints

import pytest

from tests.support import GAMES, ROOT

RELEASE = "7bb27bc"
FOR_DEVELOPERS = {"architecture", "data", "hosting", "limits", "links", "performance"}
NOT_OURS = {"str", "max", "min", "floor", "ceil", "round", ".txt", ".ydk", ".dek"}
FLAGS = {
    "benchmark": ["--slow"],
    "build_data": ["--check", "--source"],
    "load": ["--visitors", "--seconds"],
    "score_estimates": ["--draws"],
}


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")


def pages(version):
    if version == "today":
        return {path.stem: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}
    try:
        names = re.findall(r"docs/(.*)\.md", git("ls-tree", "--name-only", version, "docs/"))
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this copy of the project has no history to read the release's manual from")
    return {name: git("show", f"{version}:docs/{name}.md") for name in names}


def members(kind):
    """What can follow a dot after a value of this class: a function, or the type of a value."""
    found = {name: inspect.getattr_static(kind, name) for name in dir(kind)} | get_type_hints(kind)
    return {name: member for name, member in found.items() if not name.startswith("_")}


def leads_to(thing):
    if isinstance(thing, property | cached_property | staticmethod | classmethod):
        return [getattr(thing, part, None) for part in ("fget", "func", "__func__")]
    if inspect.isfunction(inspect.unwrap(thing)):
        return [get_type_hints(inspect.unwrap(thing)).get("return")]
    return members(thing).values() if is_ours(thing) else get_args(thing)


def is_ours(thing):
    return type(thing) is not type(list[int]) and inspect.isclass(thing) and "engine" in repr(thing)


@cache
def attributes(*roots):
    """The members, by name, of every result that some calls can lead to."""
    found, reached = {}, list(roots)
    for thing in reached:
        for name, member in members(thing).items() if is_ours(thing) else ():
            found.setdefault(name, []).append(getattr(thing, name, member))
        reached += [onward for onward in leads_to(thing) if not any(onward is r for r in reached)]
    return found


def accepts(function, call, shows_defaults):
    """Whether a call fits. An argument that has a parameter's name has to be in its place."""
    parameters = {n: p for n, p in inspect.signature(function).parameters.items() if n != "self"}
    try:
        keywords = {keyword.arg: keyword.value for keyword in call.keywords}
        bound = inspect.Signature(list(parameters.values())).bind_partial(*call.args, **keywords)
    except TypeError:
        return False
    return all(
        parameters[name].default in (value.value, inspect.Parameter.empty)
        if shows_defaults and name in keywords and isinstance(value, ast.Constant)
        else ast.unparse(value) == name or ast.unparse(value) not in parameters
        for name, value in bound.arguments.items()
    )


def faults_in(page):
    """Each piece of code in a page's text and tables that the engine would not run."""
    games = [game for game in GAMES if re.search(rf"\b{game}\.|import {game}", page)] or GAMES
    faces = {game: import_module(f"engine.{game}") for game in games}
    exports = {name: getattr(face, name) for face in faces.values() for name in face.__all__}
    callables = tuple(filter(callable, exports.values()))
    methods = (method for named in attributes(*callables).values() for method in named)
    keywords = {
        name
        for function in (*callables, *filter(inspect.isfunction, methods))
        if inspect.isfunction(function) or is_ours(function)
        for name in inspect.signature(function).parameters
    }
    heading = ""
    for line in re.sub(r"(?s)```.*?```|## Adding a .*", "", page).splitlines():
        heading = (heading or line.split("|")[1].strip()) if line.startswith("|") else ""
        called = []  # In a table of calls, a row's attributes belong to the row's own calls.
        for found in re.finditer("`([^`]+)`", line):
            code, opens_row = found[1], line.count("|", 0, found.start()) == 1
            known = attributes(*(called if called and heading == "Call" else callables))
            if keyword := re.fullmatch(r"([a-z_]{4,})=(?:[A-Z\"(].*)?", code):
                works = keyword[1] in keywords
            elif heading in ("Keyword", "Field") and opens_row:
                works = code in keywords
            elif re.fullmatch(r"(\.[a-z_]+)+", code):
                works = set(code[1:].split(".")) <= set(known) or code in NOT_OURS
            elif named := re.fullmatch(r"(\w*\.)?(\w{3,})(\(.*\))?", code):
                owner, name, arguments = named.groups()
                if owner and owner[:-1] in faces:
                    options = [exports[name]] if name in exports else []
                elif arguments and (owner or name not in NOT_OURS):
                    options = known.get(name, []) if owner else [exports.get(name)]
                else:
                    continue
                options = list(filter(None, options))
                call = arguments and ast.parse("f" + arguments.replace(", ...", "")).body[0].value
                defaults = heading == "Call" and opens_row
                works = any(not call or accepts(option, call, defaults) for option in options)
                called += options if opens_row else []
            else:
                continue
            if not works:
                yield code


@pytest.mark.parametrize("version", ["today", RELEASE])
def test_what_the_manual_shows_is_there(version):
    manual = {name: text for name, text in pages(version).items() if name not in FOR_DEVELOPERS}
    assert len(manual) > 20
    assert [(name, code) for name, text in manual.items() for code in faults_in(text)] == []


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("`dice.attack(damage, bonus=7)` gives `.hit` and `.at_least(n)`, given `critical=`.", []),
        ("`dice.assault` and `attack(damage, luck=1)`", ["dice.assault", "attack(damage, luck=1)"]),
        ("`dice.contest(second, first)` gives `.draw`", ["dice.contest(second, first)", ".draw"]),
        ("| Call |\n| `dice.contest(a, b)` | `.win` and `.hit` |", [".hit"]),
        ("| Call |\n| `dice.distribution(text, depth=8)` |", ["dice.distribution(text, depth=8)"]),
        ("`dice.distribution`\n| Keyword |\n| `depth` |\n| `width` |", ["width"]),
    ],
)
def test_a_fault_in_a_page_is_found(text, faults):
    assert list(faults_in(text)) == faults


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    broken, listed = [], set()
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for name, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / name).resolve() if name else page
            listed |= {target} if page.name == "README.md" else set()
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append((page.name, name, anchor))
    assert broken == []
    assert set(ROOT.glob("docs/*.md")) <= listed


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("script", FLAGS)
def test_scripts_keep_their_flags(script):
    command = [sys.executable, "-m", f"scripts.{script}", "--help"]
    usage = subprocess.check_output(command, cwd=ROOT, text=True)
    assert [flag for flag in FLAGS[script] if flag not in usage] == []

import os
import re
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

import engine
from scripts.server import running_app
from tests.support import ROOT

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


@pytest.fixture
def installed(wheel, tmp_path, monkeypatch):
    """A folder outside the checkout, with the wheel installed where only new processes see it."""
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target"]
    subprocess.run([*install, tmp_path / "site", wheel], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return tmp_path


def test_the_wheel_holds_the_whole_app_under_one_name(wheel):
    names = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    parts = ("pages", "ui", "engine", "data", ".streamlit")
    files = (path for part in parts for path in (ROOT / part).rglob("*") if path.is_file())
    wanted = {
        path.relative_to(ROOT).as_posix() for path in files if "__pycache__" not in path.parts
    }
    assert names == {f"oddsmith/{name}" for name in wanted | {"app.py", "Home.py", "__init__.py"}}


def test_the_installed_engine_answers_without_loading_the_app(installed):
    code = (
        "import sys; from oddsmith.engine import poker; "
        "print(poker.equity(['AhKh', 'QsQd']).equities[0]); "
        "assert not {'streamlit', 'altair', 'engine'} & set(sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=installed)
    assert float(printed) == pytest.approx(197833 / 428076, abs=1e-12)


def test_the_readmes_example_works_once_installed(installed):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    [example] = re.findall("```python\n(.*?)```", readme, re.DOTALL)
    assert ">>> from oddsmith.engine import" in example
    (installed / "example.txt").write_text(example, encoding="utf-8")
    command = [sys.executable, "-m", "doctest", "example.txt"]
    assert subprocess.run(command, cwd=installed, capture_output=True).stdout == b""


def command_in(installed):
    return next((installed / "site").glob("*/oddsmith.exe" if os.name == "nt" else "bin/oddsmith"))


def test_the_package_and_the_command_give_the_version(installed):
    code = "import oddsmith; print('Oddsmith', oddsmith.__version__)"
    for command in ([sys.executable, "-c", code], [command_in(installed), "--version"]):
        printed = subprocess.check_output(command, cwd=installed, text=True)
        assert printed == f"Oddsmith {engine.__version__}\n"


@pytest.mark.browser
def test_the_installed_command_starts_the_themed_app(installed, page):
    with running_app([command_in(installed)], installed) as server:
        page.goto(f"{server.address}/equity?p1=AhKh&p2=QsQd")
        expect(page.locator(".answer")).to_contain_text("46.21%")
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(252, 251, 248)")

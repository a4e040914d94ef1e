import tomllib

from packaging.requirements import Requirement

from tests.support import ROOT
from ui.assets import ASSETS
from ui.shell.catalogue import PAGES


def test_the_pins_agree_with_the_declared_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {need.name: need for need in map(Requirement, project["dependencies"])}
    pinned = map(Requirement, (ROOT / "requirements.txt").read_text().splitlines())
    pins = {pin.name: (str(pin.specifier).removeprefix("=="), pin.marker) for pin in pinned}
    assert pins.keys() == declared.keys()
    for name, (version, marker) in pins.items():
        assert version in declared[name].specifier
        assert marker == declared[name].marker


def test_every_page_is_in_the_catalogue_with_a_picture():
    assert {path.stem for path in (ROOT / "pages").glob("*.py")} == set(PAGES)
    assert all((ASSETS / f"{name}.svg").exists() for name in PAGES)

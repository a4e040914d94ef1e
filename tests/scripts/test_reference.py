from importlib import import_module

import pytest

from scripts import reference
from tests.support import GAMES


@pytest.mark.filterwarnings("error::UserWarning")  # pdoc only warns of what it cannot read.
def test_the_reference_builds_and_has_every_export(tmp_path):
    reference.main([str(tmp_path)])
    for module in ("engine", "engine.tcg.magic", *(f"engine.{game}" for game in GAMES)):
        page = (tmp_path / f"{module.replace('.', '/')}.html").read_text(encoding="utf-8")
        exports = import_module(module).__all__
        assert [name for name in exports if f'<section id="{name}">' not in page] == []
    poker = (tmp_path / "engine/poker.html").read_text(encoding="utf-8")
    assert "equity if all reach showdown" in poker
    assert "<p>The ways to finish the board for each deal of hands.</p>" in poker

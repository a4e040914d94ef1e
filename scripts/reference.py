"""Write the API reference, which pdoc generates from the engine's docstrings."""

import argparse
import pkgutil
import re
from collections.abc import Sequence
from pathlib import Path

import pdoc
import pdoc.doc
import pdoc.render

import engine


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command. There is one page for the core, and one for each game."""
    parser = argparse.ArgumentParser(prog="python -m scripts.reference", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/reference"))
    folder = parser.parse_args(arguments).folder
    packages = (found.name for found in pkgutil.iter_modules(engine.__path__) if found.ispkg)
    games = [f"engine.{name}" for name in packages if name != "queries"]
    for name in ("engine", *games):
        _describe_fields(pdoc.doc.Module.from_name(name))
    pdoc.render.configure(footer_text=f"Oddsmith {engine.__version__}")
    pdoc.pdoc("engine", *games, output_directory=folder)
    print(f"Open {folder / 'index.html'} in a browser.")


def _describe_fields(module: pdoc.doc.Module) -> None:
    """A result's fields are described by the comments beside them, which pdoc does not read."""
    for result in module.classes:
        for name, comment in re.findall(r"(?m)^    (\w+): .*  # (.*)", result.source):
            if name in result.members:
                result.members[name].docstring = f"{comment[0].upper()}{comment[1:].rstrip('.')}."


if __name__ == "__main__":
    main()

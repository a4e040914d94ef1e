"""Write the API reference, which pdoc generates from the engine's docstrings."""

import argparse
import pkgutil
from collections.abc import Sequence
from pathlib import Path

import pdoc
import pdoc.render

import engine


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command. There is one page for the core, and one for each game."""
    parser = argparse.ArgumentParser(prog="python -m scripts.reference", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/reference"))
    folder = parser.parse_args(arguments).folder
    packages = (found.name for found in pkgutil.iter_modules(engine.__path__) if found.ispkg)
    games = [f"engine.{name}" for name in packages if name != "queries"]
    pdoc.render.configure(footer_text=f"Oddsmith {engine.__version__}")
    pdoc.pdoc("engine", *games, output_directory=folder)
    print(f"Open {folder / 'index.html'} in a browser.")


if __name__ == "__main__":
    main()

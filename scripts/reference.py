"""Write the API reference, which pdoc generates from the engine's docstrings."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import pdoc
import pdoc.doc
import pdoc.render

import engine


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command. There is a page for each package that exports anything."""
    parser = argparse.ArgumentParser(prog="python -m scripts.reference", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/reference"))
    folder = parser.parse_args(arguments).folder
    root = Path(engine.__file__).parent
    faces = [
        ".".join(face.parent.relative_to(root.parent).parts)
        for face in sorted(root.rglob("__init__.py"))
        if "__all__" in face.read_text(encoding="utf-8")
    ]
    for name in faces:
        _describe_fields(pdoc.doc.Module.from_name(name))
    pdoc.render.configure(footer_text=f"Oddsmith {engine.__version__}")
    pdoc.pdoc(*faces, output_directory=folder)
    print(f"Open {folder / 'index.html'} in a browser.")


def _describe_fields(module: pdoc.doc.Module) -> None:
    """A result's fields are described by the comments beside them, which pdoc does not read."""
    for result in module.classes:
        for name, comment in re.findall(r"(?m)^    (\w+): .*  # (.*)", result.source):
            if name in result.members:
                result.members[name].docstring = f"{comment[0].upper()}{comment[1:].rstrip('.')}."


if __name__ == "__main__":
    main()

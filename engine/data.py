"""Reading the precomputed files in `data/`, each checked against the manifest."""

import hashlib
import io
import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import DataError
from .once import once

FOLDER = Path(__file__).parent.parent / "data"
MANIFEST = "manifest.json"


def manifest() -> dict[str, dict[str, Any]]:
    """Each data set's file, script, method, source, licence and checksum, by its name."""
    try:
        entries = json.loads((FOLDER / MANIFEST).read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise _rebuild(MANIFEST, "is missing or damaged") from error
    if not isinstance(entries, dict) or not all(isinstance(e, dict) for e in entries.values()):
        raise _rebuild(MANIFEST, "is damaged")
    return entries


def load(name: str) -> dict[str, NDArray[Any]]:
    """The arrays of one data set. Callers keep what they make of them."""
    entry = manifest().get(name, {})
    file = f"{name}.npz"
    try:
        content = (FOLDER / file).read_bytes()
    except OSError as error:
        raise _rebuild(file, "is missing", name) from error
    # A rebuild lists the outgoing checksum too until the file is swapped, so it can stop anywhere.
    if checksum(content) not in (entry.get("sha256"), entry.get("outgoing_sha256")):
        raise _rebuild(file, "is damaged", name)
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        return dict(arrays)


shipped = once(load)
"""Like `load`, but the arrays are read once and then shared, so callers must not change them."""


def checksum(content: bytes) -> str:
    """The SHA-256 of a file's content, as the manifest records it."""
    return hashlib.sha256(content).hexdigest()


def _rebuild(file: str, fault: str, name: str = "") -> DataError:
    command = f"python -m scripts.build_data {name}".strip()
    return DataError(f"data/{file} {fault}. Reinstall Oddsmith, or in a checkout run: {command}")

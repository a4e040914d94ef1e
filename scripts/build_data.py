"""Rebuild the files in data/, or check the ones that are there."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from engine import DataError, data
from engine.pool import Progress

from .datasets import DATASETS
from .datasets.dataset import CheckError, Dataset

_SIMULATION = ("seed", "trials", "standard_error")


def rebuild(dataset: Dataset, progress: Progress, source: Path | None = None) -> None:
    """Build a data set and, if it passes its checks, put it in place of the old one.

    Each of the three writes is atomic, and the data loads after any of them.
    """
    with threadpool_limits(1):  # The last bits of a sum in BLAS depend on its threads.
        arrays = dataset.build(progress, source) if dataset.needs else dataset.build(progress)
    dataset.check(arrays)
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    path = data.FOLDER / f"{dataset.name}.npz"
    entry = {
        "file": path.name,
        "script": dataset.build.__module__,
        "method": dataset.method,
        **{name: arrays[name].item() for name in _SIMULATION if name in arrays},
        **({"error_unit": dataset.error_unit} if dataset.error_unit else {}),
        "source": dataset.source,
        "licence": dataset.licence,
        "sha256": data.checksum(buffer.getvalue()),
    }
    with suppress(DataError):  # The old file is listed too, if it loads.
        data.load(dataset.name)
        _record(dataset.name, entry | {"outgoing_sha256": data.checksum(path.read_bytes())})
    _replace(path, buffer.getvalue())
    _record(dataset.name, entry)


def _record(name: str, entry: dict[str, Any]) -> None:
    try:
        entries = data.manifest()
    except DataError:
        entries = {}
    text = json.dumps(dict(sorted((entries | {name: entry}).items())), indent=2) + "\n"
    _replace(data.FOLDER / data.MANIFEST, text.encode())


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _reporter(name: str) -> Progress:
    shown = -1

    def report(share: float) -> None:
        nonlocal shown
        if (tenths := int(10 * share)) > shown:
            shown = tenths
            print(f"{name}: {10 * tenths}%", file=sys.stderr)

    return report


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m scripts.build_data", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"default: {' '.join(DATASETS)}")
    parser.add_argument("--check", action="store_true", help="verify without rebuilding")
    parser.add_argument(
        "--source",
        action="append",
        default=[],
        metavar="NAME=PATH",
        help="the outside source that a data set is built from",
    )
    options = parser.parse_args(arguments)
    sources = {name: Path(path) for name, _, path in (s.partition("=") for s in options.source)}
    if unknown := [name for name in (*options.names, *sources) if name not in DATASETS]:
        parser.error(f"no data set is called {unknown[0]}; choose from {', '.join(DATASETS)}")

    status = 0
    for name, dataset in DATASETS.items():
        if options.names and name not in options.names:
            continue
        if dataset.needs and name not in sources and not options.check:
            print(f"{name}: skipped; give {dataset.needs} as --source {name}=PATH")
            status |= name in options.names
            continue
        try:
            if options.check:
                dataset.check(data.load(name))
            else:
                rebuild(dataset, _reporter(name), sources.get(name))
        except (CheckError, DataError, OSError) as error:
            print(f"{name}: failed: {error}", file=sys.stderr)
            status = 1
        else:
            print(f"{name}: {'ok' if options.check else 'rebuilt'}")
    return status


if __name__ == "__main__":
    sys.exit(main())

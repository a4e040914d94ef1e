"""What the indexes of Magic and Yu-Gi-Oh share: reading a bulk file, and packing rows by name."""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from engine.tcg.name_index import index_key

from .dataset import Arrays

Record: TypeAlias = dict[str, Any]


def records_in(path: Path) -> list[Record]:
    """The cards in a JSON array or in JSON lines, which may be gzipped."""
    content = path.read_bytes()
    content = gzip.decompress(content) if path.suffix == ".gz" else content
    if content.lstrip().startswith(b"["):
        return list(json.loads(content))
    return [json.loads(line) for line in content.splitlines() if line.strip()]


def packed(cards: Sequence[tuple[list[str], list[str]]]) -> Arrays:
    """Each card is a row that starts with its name, and the other names that lead to that row."""
    cards = sorted(cards)
    rows: dict[bytes, int] = {}
    for place, (row, _) in enumerate(cards):
        rows.setdefault(index_key(row[0]), place)
    for place, (_, others) in enumerate(cards):  # A card's own name comes before another's face.
        for name in others:
            rows.setdefault(index_key(name), place)
    keys = sorted(filter(None, rows))
    text = "".join("\t".join(row) + "\n" for row, _ in cards)
    return {
        "keys": np.array(keys),
        "rows_of_keys": np.array([rows[key] for key in keys], np.uint32),
        "text": np.frombuffer(text.encode(), np.uint8),
    }

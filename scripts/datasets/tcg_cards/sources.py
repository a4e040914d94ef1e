"""Reading TCGdex's cards, from an export or from a checkout of its repository."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.pool import Progress

from ..dataset import CheckError
from ..name_indexes import Record, records_in

_DECLARATION = re.compile(r"\bconst\s+\w+\s*(?::\s*\w+\s*)?=\s*(?=\{)")
_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|[][{}:,]|[^\s\]\[{}:,/]+)""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)


def read_source(folder: Path, progress: Progress) -> tuple[list[Record], list[Record]]:
    """Every set and every card. A card has its set's id as `set`, and its number as `localId`.

    An export beside the folder, with `_newer` added to its name, supplies sets that it lacks.
    """
    sets, cards = _read_folder(folder, progress)
    newer = folder.with_name(f"{folder.name}_newer")
    if newer.is_dir():
        known = {entry["id"] for entry in sets}
        more_sets, more_cards = _read_folder(newer, progress)
        sets += [entry for entry in more_sets if entry["id"] not in known]
        cards += [card for card in more_cards if card["set"] not in known]
    return sets, cards


def _read_folder(folder: Path, progress: Progress) -> tuple[list[Record], list[Record]]:
    if (folder / "sets.json").exists():
        sets = json.loads((folder / "sets.json").read_text(encoding="utf-8"))
        packed = folder / "cards.jsonl.gz"
        return sets, records_in(packed if packed.exists() else packed.with_suffix(""))
    set_files = sorted(folder.glob("data/*/*.ts"))
    if not set_files:
        raise CheckError(f"{folder} holds neither sets.json nor a checkout's data folder")
    sets, cards = [], []
    for done, path in enumerate(set_files):
        serie = _declared(path.parent.with_name(f"{path.parent.name}.ts"))
        sets.append(_declared(path) | {"serie": serie})
        files = sorted(path.with_name(path.stem).glob("*.ts"))
        cards += [_declared(card) | {"set": sets[-1]["id"], "localId": card.stem} for card in files]
        progress(0.9 * done / len(set_files))
    return sets, cards


def _declared(path: Path) -> Record:
    """The object that a TypeScript file declares. The file is parsed, never run."""
    text = path.read_text(encoding="utf-8")
    try:
        [_, body] = _DECLARATION.split(text, maxsplit=1)
        tokens = filter(None, (found[1] for found in _TOKEN.finditer(body)))
        record: Record = _value(next(tokens), tokens)
    except (ValueError, StopIteration) as error:
        raise CheckError(f"{path} does not declare a plain object") from error
    return record


def _value(token: str, tokens: Iterator[str]) -> Any:
    """A literal. Numbers and references to other files are left as their text."""
    if token == "[":
        items = []
        while (token := next(tokens)) != "]":
            items += [] if token == "," else [_value(token, tokens)]
        return items
    if token == "{":
        fields: Record = {}
        key = None
        while (token := next(tokens)) != "}":
            if token == ":" and key is not None:
                fields[key] = _value(next(tokens), tokens)
            elif token != ",":
                key = _value(token, tokens)
        return {name: value for name, value in fields.items() if value is not None}
    if token[0] in "\"'`":
        return _ESCAPE.sub(_unescaped, token[1:-1])
    return None if token in ("undefined", "null") else token


def _unescaped(found: re.Match[str]) -> str:
    escape = found[1]
    if len(escape) > 1:
        return chr(int(escape[1:], 16))
    return {"n": "\n", "t": "\t"}.get(escape, escape)

"""What is read from cards' text, as the data files keep it: JSON, without any default values."""

import json
from dataclasses import fields, is_dataclass
from enum import IntEnum
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from ..once import once

Stored = TypeVar("Stored")


def to_json(value: object) -> str:
    """One line of JSON. An enum is kept by its name, so that its members can be reordered."""
    return json.dumps(_simple(value), separators=(",", ":"))


def from_json(text: str | bytes, kind: type[Stored]) -> Stored:
    """The dataclass, or the tuple of them, that `to_json` wrote. None stays None."""
    value = json.loads(text)
    return cast(Stored, None if value is None else _typed(value, kind))


def _simple(value: object) -> object:
    if is_dataclass(value):
        given = (f.name for f in fields(value) if getattr(value, f.name) != f.default)
        return {name: _simple(getattr(value, name)) for name in given}
    if isinstance(value, tuple):
        return [_simple(item) for item in value]
    return value.name if isinstance(value, IntEnum) else value


_field_types = once(get_type_hints)


def _typed(value: Any, kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return tuple(_typed(item, get_args(kind)[0]) for item in value)
    if isinstance(value, dict):
        types = _field_types(kind)
        return kind(**{name: _typed(item, types[name]) for name, item in value.items()})
    return kind[value] if issubclass(kind, IntEnum) else value

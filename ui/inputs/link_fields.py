"""How each kind of input is written in a link, and checked when it is read back."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from math import isfinite
from typing import Any, Protocol

from engine import InputError
from engine.wording import cut_short, listed, quote

_PACKED = "~"
_PACK_OVER = 200
_MOST_LISTED = 15
_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)(e-?[0-9]+)?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


class Field(Protocol):
    """One input. A link that leaves it out means `default`; None is an input that is not there."""

    @property
    def default(self) -> Any:
        """The value when a link has none. Old links depend on it, so a change needs a migration."""

    def read(self, raw: str, note: Callable[[str], None]) -> Any:
        """The value of a link's text, or an `InputError`. `note` is told of any assumption."""

    def write(self, value: Any) -> str:
        """The text that reads back as this value."""


@dataclass(frozen=True)
class Text:
    """Text, packed if it is long. `repair` undoes what typing it into a URL does."""

    default: str | None
    limit: int
    repair: Callable[[str], str] = str
    lines: bool = False  # whether it may have line breaks and tabs

    def read(self, raw: str, note: Callable[[str], None]) -> str:
        """See `Field`."""
        text = self._unpack(raw) if raw.startswith(_PACKED) else self.repair(raw)
        if len(text) > self.limit:
            raise InputError(f"it is longer than {self.limit:,} characters")
        if text != raw and not raw.startswith(_PACKED):
            note(
                f"The link's {quote(raw)} is read as {quote(text)}: an address turns + to a space."
            )
        return text if self.lines else _CONTROL.sub(" ", text)

    def write(self, value: str) -> str:
        """See `Field`."""
        # Text over the limit is cut to just over it, so that it is still refused when read back.
        value = value[: self.limit + 1]
        if (
            len(value) <= _PACK_OVER
            and not value.startswith(_PACKED)
            and self.repair(value) == value
        ):
            return value
        packed = zlib.compress(value.encode(errors="replace"), 9)
        return _PACKED + base64.urlsafe_b64encode(packed).decode().rstrip("=")

    def _unpack(self, raw: str) -> str:
        unpacker, most = zlib.decompressobj(), 4 * (self.limit + 1)
        try:
            content = unpacker.decompress(base64.urlsafe_b64decode(raw[1:] + "=="), most)
            if unpacker.eof or len(content) == most:
                return content.decode(errors="replace")
        except (ValueError, zlib.error):
            pass
        raise InputError("it is damaged or was cut short")


@dataclass(frozen=True, kw_only=True)
class Json(Text):
    """Text that is empty, or else a JSON object of which `holds` approves."""

    holds: Callable[[dict[str, Any]], bool]
    what: str  # it has to hold

    def read(self, raw: str, note: Callable[[str], None]) -> str:
        """See `Field`."""
        text = super().read(raw, note)
        with suppress(ValueError, RecursionError):
            if isinstance(found := json.loads(text or "{}"), dict) and self.holds(found):
                return text
        raise InputError(f"it does not hold {self.what}")


@dataclass(frozen=True)
class Choice:
    """One of some stable codes; the first is the default."""

    codes: Sequence[str]

    @property
    def default(self) -> str:
        """See `Field`."""
        return self.codes[0]

    def read(self, raw: str, note: Callable[[str], None]) -> str:
        """See `Field`."""
        if raw not in self.codes:
            codes = cut_short(list(dict.fromkeys(self.codes)), _MOST_LISTED, "another such code")
            raise InputError(f"it must be {listed(codes, 'or')}")
        return raw

    def write(self, value: str) -> str:
        """See `Field`."""
        return value


@dataclass(frozen=True)
class Flag:
    """A switch, written 1 or 0. With no default, it may be left unset."""

    default: bool | None

    def read(self, raw: str, note: Callable[[str], None]) -> bool:
        """See `Field`."""
        return Choice(("1", "0")).read(raw, note) == "1"

    def write(self, value: bool) -> str:
        """See `Field`."""
        return str(int(value))


@dataclass(frozen=True)
class Whole:
    """A whole number within bounds."""

    default: int | None
    low: int
    high: int

    def read(self, raw: str, note: Callable[[str], None]) -> int:
        """See `Field`."""
        if not re.fullmatch(r"-?[0-9]{1,30}", raw) or not self.low <= int(raw) <= self.high:
            raise InputError(f"it must be a whole number from {self.low:,} to {self.high:,}")
        return int(raw)

    def write(self, value: int) -> str:
        """See `Field`."""
        return str(value)


@dataclass(frozen=True)
class Number:
    """Any finite number. The engine judges its size, so that a refusal can be linked to as well."""

    default: float | None

    def read(self, raw: str, note: Callable[[str], None]) -> float:
        """See `Field`."""
        if not _NUMBER.fullmatch(raw) or not isfinite(float(raw)):
            raise InputError("it must be a number, such as 12.5")
        return float(raw)

    def write(self, value: float) -> str:
        """See `Field`."""
        return repr(float(value)).removesuffix(".0").replace("e+", "e")


@dataclass(frozen=True)
class Day:
    """A date within bounds, written as 2026-01-31, or no date."""

    low: date
    high: date
    default: None = None

    def read(self, raw: str, note: Callable[[str], None]) -> date:
        """See `Field`."""
        with suppress(ValueError):
            if self.low <= (day := date.fromisoformat(raw)) <= self.high:
                return day
        raise InputError(f"it must be a date from {self.low} to {self.high}")

    def write(self, value: date) -> str:
        """See `Field`."""
        return value.isoformat()


@dataclass(frozen=True)
class Several:
    """Any of some stable codes, joined by commas."""

    codes: Sequence[str]
    default: list[str] | None

    def read(self, raw: str, note: Callable[[str], None]) -> list[str]:
        """See `Field`."""
        chosen = dict.fromkeys(filter(None, raw.split(",")))
        return [Choice(self.codes).read(code, note) for code in chosen]

    def write(self, value: list[str]) -> str:
        """See `Field`."""
        return ",".join(value)

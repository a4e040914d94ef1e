"""Users' files and pastes, as plain text, however they were saved."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO

import chardet
import ftfy

from .errors import InputError, bounded_text

_BYTES_A_CHARACTER = 4
_BLOCK = 1 << 17
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\ufe0e\ufe0f\x1a]")
# A run of carriage returns is searched only from its start, or a long one would take seconds.
_OTHER_LINE_END = re.compile("(?<!\r)\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")

# Damage is undone, but nothing is restyled: a curled quote, for one, is no quote in a spreadsheet.
_REPAIRS = ftfy.TextFixerConfig(
    unescape_html=False,
    fix_latin_ligatures=False,
    fix_character_width=False,
    uncurl_quotes=False,
    fix_line_breaks=False,
    remove_control_chars=False,
    normalization=None,
)
_GARBLED_SIGN = re.compile("[ÂÃ][^\x00-\x7f]|â[^\x00-\x7f]{2}")
"""What an accented letter or a currency sign becomes when UTF-8 is read as Windows-1252."""


def decoded(data: str | bytes, what: str, *, limit: int) -> str:
    r"""At most `limit` characters, with `\n` line ends, from UTF-8, -16, -32 or Windows-1252.

    >>> decoded("Poké Pad\r\n".encode("cp1252"), "A list", limit=100)
    'Poké Pad\n'
    >>> decoded("PokÃ© Pad", "A list", limit=100)
    'Poké Pad'
    """
    if isinstance(data, bytes | bytearray):
        if len(data) > _BYTES_A_CHARACTER * (limit + 1):
            raise InputError(
                f"{what} can be at most {limit:,} characters long; this has {len(data):,} bytes. "
                "It must be plain text, not a picture or a document."
            )
        data = data.decode(_encoding(data), errors="replace")
    if isinstance(data, str) and _BINARY.search(data, 0, limit):
        raise InputError(
            f"{what} must be plain text, not a picture or a document. Save it as a .txt file, or "
            "paste the text."
        )
    return _OTHER_LINE_END.sub("\n", visible(_repaired(bounded_text(data, what, limit=limit))))


def blocks(stream: IO[bytes]) -> Iterator[str]:
    """A file of any size in the same encodings, as runs of lines, each after its line break.

    Only garbled accents and signs are repaired, and each by itself. A screen name such as Ð¥L can
    look garbled in one line and not in the next, and its player must not become two.
    """
    encoding, carried = "", "\n"
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    data = _next_block(stream)
    while data:
        # Until its first accent, a file could be in UTF-8 or in Windows-1252.
        if not encoding or (encoding == "ascii" and not data.isascii()):
            encoding = _encoding(data)
            decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        more = _next_block(stream)
        text = carried + line_ends.decode(decoder.decode(data, not more), not more)
        end = text.rfind("\n") if more else len(text)
        end = end if end > 0 else len(text)
        lines, carried, data = text[:end], text[end:], more
        if not lines.isascii():
            lines = _GARBLED_SIGN.sub(lambda sign: _repaired(sign[0]), lines)
        yield lines.replace("\ufeff", "").replace("\xa0", " ")


def visible(text: str) -> str:
    """Text without the invisible marks that copying brings along."""
    return _INVISIBLE.sub("", text)


def _next_block(stream: IO[bytes]) -> bytes:
    """Whole characters: up to a line's end, or a multiple of four bytes in UTF-16 and UTF-32."""
    data = stream.read(_BLOCK)
    return data if b"\0" in data else data + stream.readline(_BLOCK)


def _encoding(data: bytes | bytearray) -> str:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def _repaired(text: str) -> str:
    """Text with garbling such as PokÃ© undone, and without terminal colours."""
    return ftfy.fix_text(text, _REPAIRS)

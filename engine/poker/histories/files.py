"""Uploads as streams: zips are opened, and limits checked, before anything is read."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import IO, NamedTuple, TypeAlias

from ...errors import InputError
from ...wording import quote

Uploads: TypeAlias = bytes | str | Mapping[str, bytes | str]
"""One file, a zip or pasted text, or several of those by name."""

MAX_BYTES = 400_000_000
"""Of all files together, unzipped."""

MAX_FILES = 20_000

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)
"""What a damaged or locked zip can raise."""

_ZIP_STARTS, _ZIP_ENTRY = (b"PK\x03\x04", b"PK\x05\x06"), b"PK\x01\x02"
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Others inflate without a limit.
_CLUTTER = ("__MACOSX/", ".DS_Store", "Thumbs.db", "desktop.ini")


class File(NamedTuple):
    """Something to read."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]


def unzipped_size(data: Uploads) -> int:
    """How many bytes some hand histories hold once unzipped, if they are within the limits."""
    return sum(file.size for file in files_in(data))


def files_in(given: Uploads) -> list[File]:
    """The files that were given, with each zip replaced by its files."""
    uploads = _by_name(given)
    zipped = {name for name, data in uploads.items() if data.startswith(_ZIP_STARTS)}
    _check_size(sum(map(len, uploads.values())))
    count = len(uploads) - len(zipped) + sum(uploads[z].count(_ZIP_ENTRY) for z in zipped)
    if count > MAX_FILES:
        raise InputError(f"There are {count:,} files, and the limit is {MAX_FILES:,}. Send fewer.")
    files: list[File] = []
    for name, data in uploads.items():
        if name in zipped:
            files += _members(name, data)
        else:
            files.append(File(name, len(data), partial(io.BytesIO, data)))
    _check_size(sum(file.size for file in files))
    return files


def _members(name: str, data: bytes) -> Iterator[File]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE:
        yield File(name, len(data), _unreadable)
        return
    for member in archive.infolist():
        if not member.filename.endswith("/") and not any(x in member.filename for x in _CLUTTER):
            bounded = member.compress_type in _BOUNDED_METHODS
            nested = member.filename.lower().endswith(".zip")
            opener = partial(archive.open, member) if bounded and not nested else _unreadable
            yield File(member.filename, member.file_size, opener)


def _unreadable() -> IO[bytes]:
    raise zipfile.BadZipFile


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"These files hold {size / 1e6:,.0f} MB once unzipped, and the limit is "
            f"{MAX_BYTES // 10**6} MB. Send fewer."
        )


def _by_name(data: object) -> dict[str, bytes]:
    named = data if isinstance(data, Mapping) else {"": data}
    uploads = {}
    for name, content in named.items():
        if isinstance(content, str):
            content = content.encode(errors="replace")
        if not isinstance(content, bytes | bytearray):
            raise InputError(f"Hand histories must be bytes or text, not {quote(content)}.")
        uploads[str(name)] = bytes(content)
    return uploads

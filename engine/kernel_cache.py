"""Compiled kernels on disk, in place of numba's own cache.

numba notices a change only in a kernel's own file, and would serve stale code after an edit to a
helper. So each file here is named for a hash of all that its kernel can reach.

numba also runs whatever it finds, and damaged machine code crashes the process. Here each file
starts with a checksum. One that is damaged or missing is compiled afresh, and one that cannot be
written is done without.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from secrets import token_hex
from typing import Any

import numba
import platformdirs
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from .kernel_sources import hash_of, note_sources

_CHECKSUM_BYTES = hashlib.sha256().digest_size

_may_compile = ContextVar("may_compile", default=True)


class NotOnDiskError(Exception):
    """A kernel was wanted inside `only_loading`, and would have to be compiled."""


@contextmanager
def only_loading() -> Iterator[None]:
    """Raise `NotOnDiskError` rather than compile, on this thread and in its jobs on the pool."""
    before = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(before)


def can_keep_kernels() -> bool:
    """Whether compiled kernels can be written to disk, for other processes to load."""
    with suppress(RuntimeError, OSError):  # There is no home folder, or it is not ours.
        _root().mkdir(parents=True, exist_ok=True)
        return os.access(_root(), os.W_OK)
    return False


class KernelCache:
    """One kernel's files, one for each signature. numba calls these methods."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.cache_path: Path | None = None
        with suppress(RuntimeError):  # The user has no home folder.
            self.cache_path = _folder(function.__module__)
        note_sources()

    def load_overload(self, signature: tuple[Any, ...], context: Any) -> object:
        """The compiled kernel, or None if there is no sound copy of it."""
        context.refresh()
        with suppress(OSError):
            if file := self._file(signature, context.codegen()):
                content = file.read_bytes()
                checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
                if checksum == _checksum(file, code):
                    return CompileResult._rebuild(context, *pickle.loads(code))
        if not _may_compile.get():
            raise NotOnDiskError(self._function.__qualname__)
        return None

    def save_overload(self, signature: tuple[Any, ...], compiled: Any) -> None:
        """Keep a compiled kernel, if that is possible."""
        file = self._file(signature, compiled.codegen)
        if file is None or compiled.library.has_dynamic_globals:
            return
        code, unfinished = dumps(compiled._reduce()), file.with_suffix(f".{token_hex(8)}.tmp")
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                unfinished.write_bytes(_checksum(file, code) + code)
                unfinished.replace(file)
            finally:
                unfinished.unlink(missing_ok=True)

    def _file(self, signature: tuple[Any, ...], codegen: Any) -> Path | None:
        function = self._function
        compiler = numba.__version__, codegen.magic_tuple(), sys.version_info[:2]
        key = f"{function.__module__} {hash_of(function, signature)} {compiler}"
        name = f"{function.__qualname__}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.nbc"
        return self.cache_path / name if self.cache_path else None


def _checksum(file: Path, code: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + code).digest()


def _folder(module: str) -> Path:
    package = __name__.rpartition(".")[0]
    game = module.removeprefix(f"{package}.").partition(".")[0]
    checked = "-checked" if numba.config.BOUNDSCHECK else ""
    return _root() / f"{package}.{game}{checked}"


def _root() -> Path:
    chosen = os.environ.get("ODDSMITH_CACHE_DIR")
    return Path(chosen or platformdirs.user_cache_dir("oddsmith", False))

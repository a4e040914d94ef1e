"""A hash of everything that a kernel is compiled from, and of nothing else.

That is the files of the functions and classes that it can reach, the values of the constants that
they use, and the types of its arguments. An edit to any other file leaves the hash as it was.
"""

import dis
import hashlib
import inspect
import pickle
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

_ENGINE = __name__.rpartition(".")[0]
_COMPILER_SETTINGS = f"{_ENGINE}.jit"


def note_sources() -> None:
    """Read the engine's modules that have been imported, before anybody can edit their files."""
    # A module leaves `sys.modules` for a moment, as another thread finishes importing it.
    for name, module in sys.modules.copy().items():
        if _is_own(name):
            _digest(module)


def hash_of(kernel: Callable[..., Any], arguments: tuple[Any, ...]) -> str:
    """The hash for a kernel, when it is called with arguments of these numba types."""
    digest = hashlib.sha256(_source(_COMPILER_SETTINGS) + repr(_described(arguments)).encode())
    waiting: list[Any] = [kernel]
    walked = set[FunctionType | type]()
    while waiting:
        value = inspect.unwrap(waiting.pop())  # A helper wraps the function that it compiles.
        if not isinstance(value, FunctionType | type):
            digest.update(pickle.dumps(value))
        elif not _is_own(value.__module__):
            digest.update(f"{value.__module__}.{value.__qualname__}".encode())
        elif value not in walked:
            walked.add(value)
            digest.update(_source(value.__module__))
            waiting += _used_by(value) if isinstance(value, FunctionType) else ()
    return digest.hexdigest()


def _used_by(function: FunctionType) -> Iterator[object]:
    """The values from outside a function that its code names."""
    global_names, attributes = _names_in(function.__code__)
    found = [function.__globals__[name] for name in global_names if name in function.__globals__]
    found += [cell.cell_contents for cell in function.__closure__ or ()]
    for value in (*found, *(function.__defaults__ or ())):
        if not isinstance(value, ModuleType):
            yield value
        elif _is_own(value.__name__):  # Any of the attributes may be one of its members.
            members = (getattr(value, name) for name in attributes if hasattr(value, name))
            yield from (member for member in members if not isinstance(member, ModuleType))


@cache
def _names_in(code: CodeType) -> tuple[list[str], list[str]]:
    """The global names that some code loads, and all of its names, which include attributes."""
    loaded = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    every = set(code.co_names)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            inner_loaded, inner_every = _names_in(inner)
            loaded.update(inner_loaded)
            every.update(inner_every)
    return sorted(loaded), sorted(every)


def _described(types: tuple[Any, ...]) -> list[object]:
    """numba's name for a `NamedTuple` leaves out its fields, whose order the code depends on."""
    return [
        (str(each), getattr(each, "fields", ()), _described(getattr(each, "types", ())))
        for each in types
    ]


def _is_own(module: str) -> bool:
    return module.startswith(f"{_ENGINE}.")


def _source(name: str) -> bytes:
    return _digest(sys.modules[name])


@cache
def _digest(module: ModuleType) -> bytes:
    return hashlib.sha256(Path(inspect.getfile(module)).read_bytes()).digest()

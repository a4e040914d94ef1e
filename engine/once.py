"""Work that is done once in a process, however many threads ask for it together."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def once(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Like `functools.cache`, but other callers wait for the first rather than repeat its work."""
    cached: Callable[..., Result] = cache(function)
    lock = threading.RLock()

    @wraps(function)
    def shared(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        with lock:
            return cached(*arguments, **keywords)

    return shared

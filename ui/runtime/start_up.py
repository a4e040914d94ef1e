"""Everything that is done once in a server process: its settings, and warming up."""

import asyncio
import gc
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

import streamlit as st
from threadpoolctl import threadpool_limits

from engine import DataError, pool

from . import tidying, uploads, worker

Questions = Callable[[], Iterable[Callable[[], object]]]

_GETTING_READY = "Getting ready. The first answers after a restart take longer."
_LONGEST_WAIT_SECONDS, _GLANCE_SECONDS = 30, 0.05
_RARELY, _SELDOM = 100_000, 10_000  # new objects between collections

_lock, _started, _warming = threading.Lock(), threading.Event(), threading.Event()


@asynccontextmanager
async def warmed_up(questions: Questions, _: st.App) -> AsyncIterator[None]:
    """A server's lifespan, which begins once all is warm, unless kernels have to be compiled.

    Loading takes a few seconds, and several times as long with a crowd already waiting. Compiling
    takes a minute or more, and goes on in the background.
    """
    from engine.kernel_cache import compiling  # Here, so that Home does not wait for numba.

    start_up(questions)
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while _warming.is_set() and not compiling.is_set() and time.monotonic() < deadline:
        await asyncio.sleep(_GLANCE_SECONDS)
    yield
    worker.stop()


def start_up(questions: Questions) -> None:
    """The first time, apply the settings and start to ask the `questions` in the background."""
    with _lock:
        if _started.is_set():
            return
        _started.set()
        _warming.set()
        uploads.keep_off_the_disk()
        pool.run_in_the_background()
        threading.Thread(target=warm_up, args=[questions], name="warm-up", daemon=True).start()
        threading.Thread(target=tidying.tidy_for_ever, name="tidying", daemon=True).start()


def explained_wait() -> AbstractContextManager[object]:
    """While the server warms up, tell a visitor whose page is slow why it is."""
    return st.spinner(_GETTING_READY) if _warming.is_set() else nullcontext()


def warm_up(questions: Questions) -> None:
    """Compile kernels and load tables, so that visitors seldom wait for one."""
    gc.set_threshold(_RARELY)  # Importing and compiling make many objects, and little garbage.
    try:
        import numpy  # noqa: F401 - Its BLAS has to be loaded before it can be limited.

        threadpool_limits(1)  # On busy cores, BLAS's threads make small matrices 20 times slower.
        from ..display.specs import skip_schema_checks  # Here, so that Home need not wait for it.

        skip_schema_checks()
        for question in questions():
            try:
                question()
            except DataError:
                continue  # The page that needs the file reports it.
            except Exception:
                logging.getLogger(__name__).exception("A question for warming up failed.")
        gc.collect()
        gc.freeze()  # Modules and compiled code last for good, and need not be searched again.
    finally:
        gc.set_threshold(_SELDOM)
        _warming.clear()

"""Everything that is done once in a server process: its settings, and warming up."""

import asyncio
import gc
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import wait
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

import streamlit as st
from threadpoolctl import threadpool_limits

from engine import DataError, pool

from . import tidying, uploads, worker
from .compilers import MOST_PROCESSES, Compilers, Question

Questions = Callable[[], Iterable[Question]]

_GETTING_READY = "Getting ready. The first answers after a restart take longer."
_COMPILING = (
    "The app has just been set up, and is preparing this calculation, which can take a "
    "minute. The answer will appear by itself. Meanwhile you can change the inputs, or use "
    "another page."
)
_LONGEST_WAIT_SECONDS, _GLANCE_SECONDS, _REDRAW_SECONDS = 30, 0.05, 0.2
_RARELY, _SELDOM = 100_000, 10_000  # new objects between collections

_log = logging.getLogger(__name__)
_lock, _compilers = threading.Lock(), Compilers()
_started, _warming, _compiling = threading.Event(), threading.Event(), threading.Event()


@asynccontextmanager
async def warmed_up(questions: Questions, _: st.App) -> AsyncIterator[None]:
    """A server's lifespan, which begins once all is warm, unless kernels have to be compiled.

    Loading takes a few seconds, and several times as long with a crowd already waiting. Compiling
    takes about a minute, and goes on in the background.
    """
    start_up(questions, compilers=MOST_PROCESSES)
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while _warming.is_set() and not _compiling.is_set() and time.monotonic() < deadline:
        await asyncio.sleep(_GLANCE_SECONDS)
    yield
    _compilers.stop()
    worker.stop()


def start_up(questions: Questions, compilers: int = 1) -> None:
    """The first time, apply the settings and start to ask the `questions` in the background.

    Each of the `compilers` is a process of up to 600 MB. A host that starts `Home.py` itself may
    have little memory, and gets only one.
    """
    with _lock:
        if _started.is_set():
            return
        _started.set()
        _warming.set()
        _compilers.most = compilers
        uploads.keep_off_the_disk()
        pool.run_in_the_background()
        threading.Thread(target=warm_up, args=[questions], name="warm-up", daemon=True).start()
        threading.Thread(target=tidying.tidy_for_ever, name="tidying", daemon=True).start()


def explained_wait() -> AbstractContextManager[object]:
    """While the server warms up, tell a visitor whose page is slow why it is."""
    return st.spinner(_GETTING_READY) if _warming.is_set() else nullcontext()


def wait_for(questions: Iterable[Question]) -> None:
    """While the server warms up, have some questions' kernels compiled next, and wait for them.

    Any change on the page ends the wait, as it does a long job.
    """
    if _warming.is_set() and _compiles_elsewhere():
        place = st.empty()
        futures = [_compilers.add(each, first=True) for each in questions if not _is_loaded(each)]
        while wait(futures, _REDRAW_SECONDS).not_done:
            place.info(_COMPILING)
        place.empty()


def warm_up(questions: Questions) -> None:
    """Compile kernels and load tables, so that visitors seldom wait for one."""
    gc.set_threshold(_RARELY)  # Importing and compiling make many objects, and little garbage.
    try:
        import numpy  # noqa: F401 - Its BLAS has to be loaded before it can be limited.

        threadpool_limits(1)  # On busy cores, BLAS's threads make small matrices 20 times slower.
        from ..display.specs import skip_schema_checks  # Here, so that Home need not wait for it.

        skip_schema_checks()
        missing = []
        for question in questions():
            if not _is_loaded(question):
                _compiling.set()
                missing.append(question)
                if _compiles_elsewhere():
                    _compilers.add(question)
        for question in missing:
            if _compiles_elsewhere() and (error := _compilers.add(question).exception()):
                if not _compilers.most:
                    return  # The server is stopping.
                _log.warning("A process failed to compile, so the server will: %r", error)
            _ask(question)  # This loads what a process has compiled, or else compiles it here.
        gc.collect()
        gc.freeze()  # Modules and compiled code last for good, and need not be searched again.
    finally:
        gc.set_threshold(_SELDOM)
        _warming.clear()


def _compiles_elsewhere() -> bool:
    """Whether other processes can compile for this one, which needs a disk to share."""
    from engine.kernel_cache import can_keep_kernels  # Here, so that Home does not wait for numba.

    return can_keep_kernels()


def _is_loaded(question: Question) -> bool:
    """Ask a question if its kernels are on disk, and return whether they were."""
    from engine.kernel_cache import only_loading

    with only_loading():
        return _ask(question)


def _ask(question: Question) -> bool:
    """Returns False if the question needed a kernel that it was not allowed to compile."""
    from engine.kernel_cache import NotOnDiskError

    try:
        question()
    except NotOnDiskError:
        return False
    except DataError:
        pass  # The page that needs the file reports it.
    except Exception:
        _log.exception("A question for warming up failed.")
    return True

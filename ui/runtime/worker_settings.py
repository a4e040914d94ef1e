"""What a process that works or compiles for the server does as it starts. It needs no Streamlit."""

import gc
import os
from importlib import import_module

_NICENESS = 15  # It gives way to pages, and to the threads that count their answers.
_SELDOM = 10_000  # new objects between collections


def apply() -> None:
    """Lower this process's priority, and have it look for garbage less often."""
    gc.set_threshold(_SELDOM)  # Reading and compiling make many objects, and little garbage.
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(_NICENESS)


def load(module: str) -> None:
    """Import a module now, so that the first step of a job need not."""
    import_module(module)

"""The one way to compile a function, with the settings that a shared server needs.

Kernels release the GIL and never use numba's own threading, which aborts the process when two
visitors call at once. They allocate nothing: callers pass every array in. That lets reference
counting be switched off, so handing a `NamedTuple` of arrays to a helper costs nothing.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy  # noqa: F401 - See `bits`.
from numpy.typing import NDArray

from .kernel_cache import KernelCache

Array: TypeAlias = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, on first use, and keep the machine code on disk.

    A large part of other kernels can be one too, so that one process can compile it for another.
    """
    compiled: Any = _compile(function)
    compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """Compile a function that only kernels call, and inline it into them."""
    return _compile(function, forceinline=True, no_cpython_wrapper=True)


def routine(function: Function) -> Function:
    """Compile a function that only kernels call, and that is too large to inline, or recursive."""
    return _compile(function, no_cpython_wrapper=True)


def outer_helper(function: Function) -> Function:
    """A `helper` that calls large routines, which would be compiled again if it stood alone."""
    return _compile(function, inline="always", no_cpython_wrapper=True)


def vector_helper(function: Function) -> Function:
    """A `helper` whose floating-point sums may be regrouped, so that they run in SIMD lanes."""
    return _compile(
        function, forceinline=True, no_cpython_wrapper=True, fastmath={"reassoc", "contract", "nsz"}
    )


def _compile(function: Function, **options: Any) -> Function:
    njit: Any = numba.njit
    decorate = njit(nogil=True, error_model="numpy", _nrt=False, no_cfunc_wrapper=True, **options)
    return cast(Function, decorate(function))

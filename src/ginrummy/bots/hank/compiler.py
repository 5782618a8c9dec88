"""Compiling Hank's kernels with Numba. It makes him faster, and changes none of his moves."""

import atexit
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from inspect import unwrap
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np

from ginrummy.bots.hank import kernel_cache
from ginrummy.bots.hank.model.kernels import JITABLES, KERNELS, Kernel

_PATIENCE_SECONDS = 15  # for another process to start compiling
_COMPILE_SCRIPT = """
from ginrummy.bots.threads import use_one_thread
use_one_thread()
from ginrummy.bots import hank
hank.compile_now()
"""
_compiling = threading.Lock()


def compile_now() -> None:
    """Compile every kernel imported so far, or load it from the cache."""
    with _compiling:
        if _waiting() and (stored := kernel_cache.find()):
            with suppress(OSError):  # a cache that can't be written is done without
                with stored.checked():
                    _compile(_waiting(), stored.folder)
                stored.remove_outdated()
        if _waiting():
            _compile(_waiting(), None)


def _waiting() -> list[Kernel[..., Any]]:
    return [kernel for kernel in KERNELS if kernel.run is kernel.plain]


def share_compiled() -> float:
    """From 0 to 1. It counts the work of other processes too, since they fill the same cache."""
    loaded, stored = len(KERNELS) - len(_waiting()), kernel_cache.find()
    return min(max(loaded, stored.count() if stored else 0) / len(KERNELS), 1.0)


def needs_compiling() -> bool:
    """Whether there is a cache that no process has filled yet, or that is damaged."""
    stored = kernel_cache.find()
    return stored is not None and not stored.is_filled()


def load_when_cached() -> None:
    """In the background, for a process that leaves the compiling to another, if any does it."""

    def wait_and_load() -> None:
        stored, give_up = kernel_cache.find(), time.monotonic() + _PATIENCE_SECONDS
        while stored and not stored.is_filled():
            if time.monotonic() > give_up and not stored.is_locked():
                break
            time.sleep(0.5)
        compile_now()

    threading.Thread(target=wait_and_load, daemon=True).start()


@cache
def compile_soon() -> None:
    """Compile in the background."""
    # Python must not shut down while a thread is inside LLVM.
    atexit.register(_compiling.acquire)
    threading.Thread(target=_fill_cache_and_load, daemon=True).start()


def _fill_cache_and_load() -> None:
    if needs_compiling():
        # In a child, because a compiling thread would hold the GIL while Hank plays.
        nowhere = subprocess.DEVNULL
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(
                [sys.executable, "-P", "-c", _COMPILE_SCRIPT],
                stdin=nowhere,
                stdout=nowhere,
                stderr=nowhere,
                timeout=kernel_cache.LONGEST_COMPILE,
            )
    compile_now()


def _compile(kernels: list[Kernel[..., Any]], folder: Path | None) -> None:
    import numba
    from numba.extending import overload

    # No kernel allocates, so counting references to arrays would be pure cost.
    options: Any = {"_nrt": False, "error_model": "numpy"}
    typeof: Any = numba.typeof
    _register_bit_count()
    while JITABLES:
        function = JITABLES.pop()
        overload(function, jit_options=options, strict=False)(_body_of(unwrap(function)))
    # The setting is put back, since the program that imports us may use Numba too.
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        for kernel in kernels:
            shapes = [array if isinstance(array, tuple) else (array, 1) for array in kernel.arrays]
            types = tuple(typeof(np.empty((1,) * axes, dtype)) for dtype, axes in shapes)
            compiled = _dispatcher(kernel.plain, folder, options)
            compiled.compile(types)
            compiled.disable_compile()
            kernel.run = compiled
    finally:
        config.CACHE_DIR = usual


def _dispatcher(function: Callable[..., Any], folder: Path | None, options: Any) -> Any:
    """If Numba can't write to the folder, it turns to one of its own, which nothing checks."""
    import numba

    if folder is None:
        return numba.njit(**options)(function)
    with suppress(RuntimeError):  # it could write to none
        cached: Any = numba.njit(cache=True, **options)(function)
        if Path(cached.stats.cache_path).is_relative_to(folder):
            return cached
    raise OSError(f"Numba can't write to {folder}")


@cache
def _register_bit_count() -> None:
    """Numba has no int.bit_count(), though the processor does it in one step."""
    from numba import extending, int64, types

    def emit_popcount(context: Any, cards: Any) -> Any:
        return int64(int64), lambda context, builder, signature, args: builder.ctpop(*args)

    numba: Any = extending
    popcount = numba.intrinsic(emit_popcount)
    numba.overload_method(types.Integer, "bit_count")(lambda cards: lambda cards: popcount(cards))


def _body_of(function: Callable[..., Any]) -> Callable[..., Any]:
    """With signed lookup tables: Numba's sums of bytes are unsigned, and turn into floats."""
    names = {
        name: np.frombuffer(value, np.int8) if isinstance(value, bytes) else value
        for name, value in function.__globals__.items()
    }
    body = FunctionType(function.__code__, names)
    return lambda *types: body

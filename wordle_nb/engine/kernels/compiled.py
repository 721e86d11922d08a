"""The one way that kernels are compiled."""

import pickle
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event, serialize
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])

# A literal argument compiles a second version of a function, which for a recursive one breaks
# numba's cache and crashes the next process. Wrapping it in this makes it an ordinary integer.
variable = cast(Callable[[Any], int], np.int64)
YES, NO = cast(bool, np.True_), cast(bool, np.False_)

_SOURCES = zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
# Counting references to arrays would take longer than most of the search's steps.
_NO_ALLOCATION = {**_OPTIONS, "_nrt": False}


class _Listener(event.Listener):  # type: ignore[misc]
    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify = notify

    def on_start(self, started: Any) -> None:
        self._notify()

    def on_end(self, ended: Any) -> None:
        pass


def on_compiling(notify: Callable[[], None]) -> AbstractContextManager[object]:
    """Within this context, `notify` is called for each function that is not found on the disk."""
    listening = event.install_listener("numba:compile", _Listener(notify))
    return cast(AbstractContextManager[object], listening)


class _CheckedFiles:
    """numba's cache files, with a checksum. numba itself would run damaged machine code."""

    def __init__(self, files: Any) -> None:
        self._files, self.flush = files, files.flush

    def save(self, key: Any, code: Any) -> None:
        stored = serialize.dumps((key, code))
        self._files.save(key, (zlib.crc32(stored), stored))

    def load(self, key: Any) -> Any:
        if (entry := self._files.load(key)) is None:
            return None
        checksum, stored = entry
        if zlib.crc32(stored) != checksum:
            return None
        # A damaged index, or two processes that save at once, can point to another key's file.
        stored_key, code = pickle.loads(stored)
        return code if stored_key == key else None


class _Cache(FunctionCache):  # type: ignore[misc]
    """The disk only saves time, so no fault of it ends a search."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file: Any = _CheckedFiles(self._cache_file)

    def load_overload(self, *key: Any) -> Any:
        try:
            return super().load_overload(*key)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *entry: Any) -> None:
        with suppress(Exception):
            super().save_overload(*entry)


def _cached(function: Function, options: dict[str, Any]) -> Function:
    # numba notices changes only in a function's own file, so the cached name covers all kernels.
    # For the same reason they import no constant from outside this folder.
    function.__qualname__ += f"_{_SOURCES:x}"
    kernel = numba.njit(**options)(function)
    with suppress(RuntimeError):  # no folder is writable, so each process compiles anew
        kernel._cache = _Cache(function)
    return cast(Function, kernel)


def njit_cached(function: Function) -> Function:
    """Compile on first call, release the GIL, and keep the result on disk if that is possible."""
    return _cached(function, _OPTIONS)


def njit_noalloc(function: Function) -> Function:
    """The same for a function that allocates nothing."""
    return _cached(function, _NO_ALLOCATION)


def njit_inner(function: Function) -> Function:
    """The same for one that only other kernels call. LLVM makes it a part of them."""
    options = {**_NO_ALLOCATION, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))


def njit_inline(function: Function) -> Function:
    """The same for one whose text numba pastes into its callers, before it compiles them.

    That lets it return a slice, or call its caller: numba caches no other recursion than a
    function's own.
    """
    return _cached(function, {**_NO_ALLOCATION, "inline": "always"})

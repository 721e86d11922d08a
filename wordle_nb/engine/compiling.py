"""Getting the kernels ready: importing numba, and compiling them or loading them from the disk.

That happens once, on a thread of its own. An interrupt never reaches that thread, so it cannot
leave numba half imported, and a search that is stopped meanwhile has built nothing yet.
"""

import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from importlib import import_module
from itertools import product
from typing import Literal, NamedTuple

from ..core.encoded import check_size
from ..core.lexicon import Lexicon
from ..core.state import State, new_game
from ..rules.errors import WordleError
from .progress import Progress
from .running import check_in, check_stopped

_STILL_WORKS = "Everything but proofs works without."

Purpose = Literal["search", "word sets"]


class Kernels(NamedTuple):
    """A set of kernels that are compiled together."""

    purpose: Purpose
    is_wide: bool  # whether their patterns take two bytes


_compilations: dict[Kernels, Future[None]] = {}
_missed_the_cache: set[Kernels] = set()
_lock = threading.Lock()


class CannotSearch(WordleError):
    """This Python lacks what the compiled search needs."""


def _run_tiny_search(kernels: Kernels) -> None:
    """Call each kernel once, which is what makes numba compile it."""
    # More than 256 answers, which with six letters need labels of two bytes.
    length = 6 if kernels.is_wide else 5
    words = ["".join(letters).ljust(length, "z") for letters in product("abcdefg", repeat=3)]
    start = new_game(Lexicon(words), "hard", 6)
    if kernels.purpose == "word sets":
        from .word_sets import best_sets

        best_sets(start, 1, 1, ())
    else:
        from .solver import call_every_kernel

        call_every_kernel(start)


def _compile(kernels: Kernels, done: Future[None]) -> None:
    try:
        import_module("numba")
    except ImportError as error:
        cause = f"This search needs numba, which did not load ({error})."
        done.set_exception(CannotSearch(f"{cause} Install it: pip install numba. {_STILL_WORKS}"))
        return
    try:
        from .kernels.compiled import on_compiling

        with on_compiling(lambda: _missed_the_cache.add(kernels)):
            _run_tiny_search(kernels)
    except BaseException as error:
        done.set_exception(error)
    else:
        done.set_result(None)
    finally:
        _missed_the_cache.discard(kernels)


def _compilation(kernels: Kernels) -> Future[None]:
    """It starts on the first call. One that failed starts again, since the cause may be mended."""
    with _lock:
        done = _compilations.get(kernels)
        if done is None or (done.done() and done.exception() is not None):
            done = Future()
            try:
                threading.Thread(target=_compile, args=(kernels, done), daemon=True).start()
            except RuntimeError:
                raise CannotSearch(
                    "This search needs threads, which cannot start here, as in a browser's Python. "
                    f"Run it in an ordinary Python, with numba. {_STILL_WORKS}"
                ) from None
            _compilations[kernels] = done
        return done


def start_compiling() -> None:
    """Get the search's kernels ready in the background. It neither waits nor raises."""
    with suppress(CannotSearch):
        _compilation(Kernels("search", is_wide=False))


def is_compiling() -> bool:
    """Whether kernels are being compiled now. Loading them from the disk does not count."""
    return bool(_missed_the_cache)


def wait_for_kernels(state: State, purpose: Purpose = "search") -> None:
    """Wait for the kernels that this position needs, or raise `CannotSearch`."""
    check_size(len(state.candidates), len(state.legal))
    # The search labels only the groups that occur, so few candidates always fit in a byte.
    is_wide = state.bins > 256 and (purpose != "search" or len(state.candidates) > 256)
    done = _compilation(Kernels(purpose, is_wide))
    with Progress("Compiling the search") as progress:
        while wait([done], timeout=0.05).not_done:
            check_stopped()
            if is_compiling():
                check_in(progress, 0, "once after installing; up to a minute")
    done.result()

"""Getting the kernels ready: importing numba, and compiling them or loading them from the disk.

That happens once, on a thread of its own. An interrupt never reaches that thread, so it cannot
leave numba half imported, and a search that is stopped meanwhile has built nothing yet.
"""

import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from importlib import import_module

from ..rules.errors import WordleError
from .progress import Progress
from .running import check_in, check_stopped

_STILL_WORKS = "Everything but proofs works without."

_compilations: dict[str, Future[None]] = {}  # by the name of one of `trials.TRIALS`
_missed_the_cache: set[str] = set()
_lock = threading.Lock()


class CannotSearch(WordleError):
    """This Python lacks what the compiled search needs."""


def _compile(name: str, done: Future[None]) -> None:
    try:
        import_module("numba")
    except ImportError as error:
        cause = f"This search needs numba, which did not load ({error})."
        done.set_exception(CannotSearch(f"{cause} Install it: pip install numba. {_STILL_WORKS}"))
        return
    try:
        from .kernels.compiled import on_compiling
        from .trials import TRIALS

        with on_compiling(lambda: _missed_the_cache.add(name)):
            TRIALS[name]()
    except BaseException as error:
        done.set_exception(error)
    else:
        done.set_result(None)
    finally:
        _missed_the_cache.discard(name)


def _compilation(name: str) -> Future[None]:
    """It starts on the first call. One that failed starts again, since the cause may be mended."""
    with _lock:
        done = _compilations.get(name)
        if done is None or (done.done() and done.exception() is not None):
            done = Future()
            try:
                threading.Thread(target=_compile, args=(name, done), daemon=True).start()
            except RuntimeError:
                raise CannotSearch(
                    "This search needs threads, which cannot start here, as in a browser's Python. "
                    f"Run it in an ordinary Python, with numba. {_STILL_WORKS}"
                ) from None
            _compilations[name] = done
        return done


def start_compiling() -> None:
    """Get the search's kernels ready in the background. It neither waits nor raises."""
    with suppress(CannotSearch):
        _compilation("search")


def is_compiling() -> bool:
    """Whether kernels are being compiled now. Loading them from the disk does not count."""
    return bool(_missed_the_cache)


def wait_for_kernels(name: str) -> None:
    """Wait for the kernels of one of `trials.TRIALS`, or raise `CannotSearch`."""
    done = _compilation(name)
    with Progress("Compiling the search") as progress:
        while wait([done], timeout=0.05).not_done:
            check_stopped()
            if is_compiling():
                check_in(progress, 0, "once after installing; up to a minute")
    done.result()

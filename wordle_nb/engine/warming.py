"""Getting the kernels ready: loading numba, and compiling them or reading them from the disk.

That happens once, on a thread of its own. An interrupt never reaches it, so it cannot leave numba
half imported, and a search that is stopped meanwhile has built nothing yet.
"""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module

from ..rules.errors import WordleError
from .progress import Progress
from .running import check_in, check_stopped

_STILL_WORKS = "Everything but proofs works without."
_LONGEST_PAUSE = 5.0  # seconds

_compiling = threading.Event()
_warm_ups: dict[str, Future[None]] = {}
_lock = threading.Lock()
_hurry: ContextVar["Hurry | None"] = ContextVar("hurry", default=None)
_hurries: list["Hurry"] = []


class CannotSearch(WordleError):
    """This Python lacks what the compiled search needs."""


class Hurry:
    """Work that would rather have the plain search than wait for the compiler."""

    def __init__(self) -> None:
        self.passed_over: Future[None] | None = None  # the warm-up that it did not wait for
        self.pause_until = 0.0


@contextmanager
def in_a_hurry() -> Iterator[Hurry]:
    _hurries.append(hurry := Hurry())
    token = _hurry.set(hurry)
    try:
        yield hurry
    finally:
        _hurry.reset(token)
        _hurries.remove(hurry)


def note_compiling() -> None:
    """Called between the compiler's steps. It gives way, or it would hold Python's lock."""
    _compiling.set()
    while any(time.monotonic() < hurry.pause_until for hurry in list(_hurries)):
        time.sleep(0.02)


def _run(name: str, done: Future[None]) -> None:
    try:
        import_module("numba")
    except ImportError as error:
        cause = f"This search needs numba, which did not load ({error})."
        done.set_exception(CannotSearch(f"{cause} Install it: pip install numba. {_STILL_WORKS}"))
        return
    try:
        import_module(".trials", __package__).TRIALS[name]()
    except BaseException as error:
        done.set_exception(error)
    else:
        done.set_result(None)


def _warm_up(name: str) -> Future[None]:
    """One that failed is tried again, since the user may have mended the cause."""
    with _lock:
        done = _warm_ups.get(name)
        if done is None or (done.done() and done.exception() is not None):
            try:
                threading.Thread(target=_run, args=(name, done := Future()), daemon=True).start()
            except RuntimeError:
                raise CannotSearch(
                    "This search needs threads, which cannot start here, as in a browser's Python. "
                    f"Run it in an ordinary Python, with numba. {_STILL_WORKS}"
                ) from None
            _warm_ups[name] = done
        return done


def warm_up(name: str, *, may_hurry: bool = False) -> bool:
    """Wait for the kernels of one of `trials.TRIALS`, or raise `CannotSearch`.

    False means that they have to be compiled, and that this work is `in_a_hurry`.
    """
    done, hurry = _warm_up(name), _hurry.get() if may_hurry else None
    with Progress("Compiling the search") as progress:
        while wait([done], timeout=0.05).not_done:
            check_stopped()
            if not _compiling.is_set():
                continue
            if hurry:
                hurry.passed_over = done
                hurry.pause_until = hurry.pause_until or time.monotonic() + _LONGEST_PAUSE
                return False
            check_in(progress, 0, "once after installing; up to a minute")
    done.result()
    return True


def is_overtaken() -> bool:
    """Whether the kernels that this work did not wait for are now ready."""
    hurry = _hurry.get()
    return bool(hurry and hurry.passed_over and hurry.passed_over.done())


def stood_in() -> bool:
    """Whether the plain search has stood in for the kernels, in this work."""
    hurry = _hurry.get()
    return bool(hurry and hurry.passed_over)

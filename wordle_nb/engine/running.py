"""Running long work: on every core, with a stop button that works."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..rules.errors import WordleError
from ..rules.phrases import plural
from .kernels.layout import STOP, VISITS
from .progress import Progress

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")
Signals = NDArray[np.int64]  # cells that compiled code shares with the thread that waits for it

MOST_THREADS = 4  # each has a transposition table of its own, so this bounds the total

_cancel: ContextVar[threading.Event | None] = ContextVar("cancel", default=None)
_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)
_signals: ContextVar[Signals | None] = ContextVar("signals", default=None)


class Stopped(Exception):
    """Ends work whose result is no longer wanted."""


def _new_signals() -> Signals:
    return np.zeros(VISITS + 1, dtype=np.int64)


def thread_signals() -> Signals:
    """Those of the `run_jobs` that started this thread. Any other thread gets some of its own."""
    signals = _signals.get()
    return _new_signals() if signals is None else signals


@contextmanager
def in_background(stop: threading.Event) -> Iterator[None]:
    """Searches in here show no progress, and raise `Stopped` once `stop` is set."""
    token = _cancel.set(stop)
    try:
        yield
    finally:
        _cancel.reset(token)


@contextmanager
def reporting_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Work in here that counts its steps tells `listener` how far it is, in a sentence."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def check_stopped() -> None:
    """For long loops in Python: raise `Stopped` if the result is not wanted."""
    cancel, signals = _cancel.get(), _signals.get()
    if (cancel is not None and cancel.is_set()) or (signals is not None and signals[STOP]):
        raise Stopped


def check_in(progress: Progress, done: int, remark: str = "") -> None:
    """Show the progress, or in the background, see whether the work is still wanted."""
    check_stopped()
    if _cancel.get() is None:
        progress.show(done, remark)
    elif (listener := _listener.get()) and (sentence := progress.sentence(done)):
        listener(sentence)


def watched(
    results: Iterable[Job], progress: Progress, size: Callable[[Job], int] = lambda _: 1
) -> Iterator[Job]:
    """The results of work on the caller's own thread, with a bar unless it is in the background."""
    done = 0
    with progress:
        for result in results:
            check_stopped()
            yield result
            done += size(result)
            check_in(progress, done)


def thread_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(MOST_THREADS, cores or 1)


def _start_threads(work: Callable[[int], None], wanted: int) -> int:
    """How many started. A shared server may allow a user fewer than it has cores."""
    for slot in range(wanted):
        try:
            threading.Thread(target=work, args=(slot,), daemon=True).start()
        except RuntimeError:
            if not slot:
                raise WordleError(
                    "This search needs a thread, and the system allows no more. "
                    "Shut down the kernels that you do not need, and try again."
                ) from None
            return slot
    return wanted


def run_jobs(
    work: Callable[[Job], Outcome],
    jobs: Iterable[Job],
    progress: Progress,
    *,
    threads: int | None = None,
    size: Callable[[Job], int] = lambda _: 1,
) -> list[Outcome]:
    """Like `map`, but on other threads. A finished job moves the bar by its `size`.

    An interrupt cannot reach compiled code, so this thread only waits, and raises the stop signal
    on its way out. One job can take long, so the bar also counts the positions that were searched.
    """
    signals = _new_signals()
    waiting, lock, finished = enumerate(jobs), threading.Lock(), threading.Semaphore(0)
    done = [0] * (threads or thread_count())
    outcomes: dict[int, Outcome] = {}
    errors: list[BaseException] = []

    def work_through(slot: int) -> None:
        _signals.set(signals)
        try:
            while not signals[STOP]:
                with lock:
                    numbered = next(waiting, None)
                if numbered is None:
                    break
                number, job = numbered
                outcomes[number] = work(job)
                done[slot] += size(job)
        except Stopped:
            pass
        except BaseException as error:
            errors.append(error)
            signals[STOP] = 1
        finally:
            finished.release()

    try:
        with progress:
            for _ in range(_start_threads(work_through, len(done))):
                while not finished.acquire(timeout=0.05):
                    visits = int(signals[VISITS])
                    check_in(progress, sum(done), plural(visits, "position") if visits else "")
    finally:
        signals[STOP] = 1
    if errors:
        raise errors[0]
    return [outcomes[number] for number in range(len(outcomes))]

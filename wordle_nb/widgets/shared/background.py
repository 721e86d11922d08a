"""Slow parts of a view, worked out in the background."""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, TypeVar

from cachetools import LRUCache

from ...core.state import State
from ...engine.adviser import Advice, advice, advice_at_once
from ...engine.book import book_page
from ...engine.compiling import is_compiling, start_compiling
from ...engine.running import Stopped, in_background, reporting_to
from ...rules.errors import WordleError

Value = TypeVar("Value")

_RESULTS_KEPT = 200
_SECONDS_BETWEEN_REPORTS = 0.5
_MOST_WITHOUT_THREADS = 1_000  # candidates; a search of more would block the widget for minutes


def first_look(state: State, *, familiar: bool) -> Advice:
    """The advice that may be shown before the search: the book's, or else from one step ahead.

    One step does not see the traps of hard and strict mode, so there it gives no words.
    """
    found = advice_at_once(state, familiar=familiar)
    return found if found.costs or state.mode == "normal" else Advice((), {})


class BackgroundTasks:
    """A widget asks for results by key while it describes itself, and gets those that are ready.

    One thread works on the others, in the order asked, and has the widget describe itself again
    after each. So a result only ever reaches a view that asks for it. A search that the latest
    view did not ask for is stopped. If a search cannot run, because there are no threads or the
    list is too large, its result is always None.

    To "describe itself" is to run the widget's `_describe`, which builds the view for the browser.
    """

    def __init__(self, lock: AbstractContextManager[Any], publish: Callable[[], None]) -> None:
        self._lock, self._publish = lock, publish  # the widget holds the lock when it calls here
        self._results: LRUCache[Hashable, Any] = LRUCache(_RESULTS_KEPT)
        self._wanted: dict[Hashable, Callable[[], Any]] = {}
        self._running: dict[Hashable, threading.Event] = {}  # at most one, with its stop signal
        self._thread: threading.Thread | None = None
        self._awake, self._has_threads = False, True
        self.progress = ""  # how far a search is that runs `with_progress`

    @property
    def busy(self) -> bool:
        return any(map(self.is_wanted, self._wanted))

    @property
    def is_compiling(self) -> bool:
        """Whether the wait is long because the kernels are being compiled."""
        return self.busy and is_compiling()

    def is_wanted(self, key: Hashable) -> bool:
        return key in self._wanted and key not in self._results

    def result(self, key: Hashable, search: Callable[[], Value]) -> Value | None:
        """`search` runs later and on another thread, so it must not read the widget."""
        if self._has_threads and key not in self._results:
            self._wanted[key] = search
        found: Value | None = self._results.get(key)
        return found

    def with_progress(self, search: Callable[[], Value]) -> Value:
        """For a long search: the widget describes itself now and then, and can show `progress`."""
        due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

        def report(sentence: str) -> None:
            nonlocal due
            if time.monotonic() > due and sentence != self.progress:
                with self._lock:
                    self.progress = sentence
                    self._publish()
                due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

        try:
            with reporting_to(report):
                return search()
        finally:
            self.progress = ""

    def must_search_at_once(self, state: State) -> bool:
        """Whether there are no threads, and a search is short enough for the widget to wait."""
        is_short = len(state.candidates) <= _MOST_WITHOUT_THREADS or bool(book_page(state))
        return is_short and not self._has_threads

    def advice(self, state: State, *, familiar: bool) -> tuple[Advice, bool]:
        """The adviser's words as far as they are in, and whether it is still searching."""
        key = ("advice", state.key, familiar)
        if found := self.result(key, lambda: advice(state, familiar=familiar)):
            return found, False
        found = first_look(state, familiar=familiar)
        if not found.words and self.must_search_at_once(state):
            return advice(state, familiar=familiar), False
        return found, self.is_wanted(key)

    @contextmanager
    def asking(self) -> Iterator[None]:
        """What is asked for inside replaces all that was asked for before."""
        self._wanted = {}
        yield
        for key, stop in self._running.items():
            if key not in self._wanted:
                stop.set()
        self._start()

    def wake(self) -> None:
        """Allow searches from now on. A widget calls this on each message from the browser.

        A notebook that is run by a program, such as nbconvert, gets none, and so starts no search.
        """
        if not self._awake:
            start_compiling()  # now, so that it is done by the time a hint or a review needs it
        self._awake = True
        self._start()

    def wait(self) -> None:
        """Return once nothing is left to work out."""
        while thread := self._thread:
            thread.join()

    def _start(self) -> None:
        if self._awake and self._wanted and self._thread is None:
            thread = threading.Thread(target=self._work, daemon=True)
            try:
                thread.start()
            except RuntimeError:
                self._has_threads = False
                self._publish()
            else:
                self._thread = thread

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._wanted:
                    self._thread = None
                    return
                key, stop = next(iter(self._wanted)), threading.Event()
                self._running, search = {key: stop}, self._wanted[key]
            with suppress(Stopped):
                self._keep(key, _attempt(search, stop))

    def _keep(self, key: Hashable, found: object) -> None:
        with self._lock:
            self._results[key] = found
            if self._wanted.pop(key, None):
                with _logging_faults():
                    self._publish()


@contextmanager
def _logging_faults() -> Iterator[None]:
    """A bug must not end the thread, or the widget would wait for it for ever."""
    try:
        yield
    except Stopped:
        raise
    except Exception:
        logging.getLogger(__name__).exception("A widget's background work failed.")


def _attempt(search: Callable[[], Value], stop: threading.Event) -> Value | None:
    with _logging_faults(), suppress(WordleError), in_background(stop):
        return search()
    return None

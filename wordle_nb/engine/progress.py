"""Telling the user that long work is going on."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

_QUIET_SECONDS, _SECONDS_BETWEEN_FRAMES = 1.0, 0.2


class _StatusLine:
    """One line that is rewritten in place and then wiped.

    In a notebook it is plain text, since a widget would leave an error behind in the saved file.
    """

    def __init__(self) -> None:
        self._handle: Any = None
        self._width = 0
        shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
        if hasattr(shell, "kernel"):
            self._handle = sys.modules["IPython.display"].display(display_id=True)

    def write(self, text: str) -> None:
        if self._handle is None:
            print(f"\r{text:{self._width}}", end="" if text else "\r", file=sys.stderr, flush=True)
        else:
            self._handle.update({"text/plain": text}, raw=True)
        self._width = max(self._width, len(text))


class Progress:
    """A progress bar that appears only once the work has gone on for a moment.

    Without a `total` there is no bar, only the time and the remark.
    """

    def __init__(self, title: str, total: int = 0, unit: str = "") -> None:
        self._title, self._total, self._unit = title, total, unit
        self._started = time.monotonic()
        self._due = self._started + _QUIET_SECONDS
        self._line: _StatusLine | None = None
        self.wanted = not os.environ.get("TQDM_DISABLE")

    def sentence(self, done: int) -> str:
        """The same in words, for a widget. It is empty where there would be no bar."""
        return f"{self._title}: {done:,} of {self._total:,} {self._unit}…" if self._total else ""

    def show(self, done: int, remark: str = "") -> None:
        if not self.wanted or (now := time.monotonic()) < self._due:
            return
        from tqdm import tqdm

        self._due, self._line = now + _SECONDS_BETWEEN_FRAMES, self._line or _StatusLine()
        bar = " {percentage:3.0f}%|{bar:20}| {n:,}/{total:,} {unit}" if self._total else ""
        self._line.write(
            tqdm.format_meter(
                done,
                max(1, self._total),
                now - self._started,
                prefix=self._title,
                unit=self._unit,
                postfix=remark,
                bar_format=f"{{desc}}:{bar} [{{elapsed}}{{postfix}}]",
            )
        )

    @contextmanager
    def following(self, status: Callable[[], tuple[int, str]]) -> Iterator[None]:
        """Show `status` from another thread, while this one runs code that cannot report."""
        ended = threading.Event()

        def follow() -> None:
            while not ended.wait(_SECONDS_BETWEEN_FRAMES):
                self.show(*status())

        thread = threading.Thread(target=follow, daemon=True)
        with suppress(RuntimeError):  # no threads, no bar
            thread.start()
        with self:
            try:
                yield
            finally:
                ended.set()
                if thread.is_alive():
                    thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._line is not None:
            self._line.write("")

"""`FileLog`: the log in a file that only ever grows.

A game that the file cannot take waits beside it, as a small log of its own. With a file for each
game, two kernels never write to the same one, and need no lock.
"""

import errno
import glob
import os
import re
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..files.text import as_path, read_all, read_bytes
from ..games.match import Match
from ..rules.errors import WordleError
from ..rules.phrases import plural
from .locking import locked
from .log import GameLog
from .log_format import LogBytes, describe
from .record import Record

_MARK = ".waiting-"
_TEXT_SUFFIXES = (".csv", ".txt", ".log", ".dat")


def _set_aside(log: Path, game: Record) -> bool:
    """Leave `game` beside the log. False if the folder does not take it either."""
    path = log.with_name(f"{log.name}{_MARK}{secrets.token_hex(4)}")
    try:
        path.write_bytes(LogBytes(b"").addition([game]))
    except OSError:
        _discard(path)
        return False
    return True


def _waiting_games(log: Path) -> dict[Path, Record]:
    found = {}
    for path in log.parent.glob(f"{glob.escape(log.name)}{_MARK}*"):
        with suppress(OSError, ValueError):  # it is still being written, or is someone else's
            (found[path],) = LogBytes(read_bytes(path)).games.values()
    return found


def _discard(path: Path) -> None:
    with suppress(OSError):  # if it stays, its game still counts only once
        path.unlink()


def _clause(error: OSError | ValueError) -> str:
    if not isinstance(error, OSError):
        return str(error) if isinstance(error, WordleError) else f"{error}. Check the path."
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space."
    if isinstance(error, TimeoutError):
        return "another program holds it. If a spreadsheet has it open, close it."
    if isinstance(error, PermissionError):
        return "permission is denied. If a spreadsheet has it open, close it."
    return f"it cannot be opened ({error.strerror or error})."


def _stamp(file: BinaryIO) -> tuple[int, ...]:
    """It changes whenever the file does."""
    status = os.fstat(file.fileno())
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class FileLog(GameLog):
    """A log that other boards and kernels may share. It is looked at whenever it is used."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._using = threading.RLock()
        self._file = LogBytes(b"")
        self._seen: tuple[int, ...] = ()  # the stamp that the file had when it was `_file`
        self._read_failure = self._save_failure = ""
        self._refresh()
        if self._read_failure:
            raise WordleError(self._read_failure)

    def _take_in(self, content: bytes) -> None:
        known = self._file.content
        if content == known:
            return
        added = self._file.extend(content[len(known) :]) if content.startswith(known) else None
        if added is None:
            self._file = LogBytes(content)
            self._recount(self._file.games.values())
        else:
            self._count(added)

    def _read(self, file: BinaryIO) -> None:
        if (stamp := _stamp(file)) != self._seen:
            file.seek(0)
            self._take_in(read_all(file))
            self._seen = stamp

    def _refresh(self) -> None:
        """If the file cannot be read, the games last seen stay."""
        with self._using:
            try:
                if self._path.is_file():
                    with self._path.open("rb") as file:
                        self._read(file)
                elif self._path.exists():
                    raise WordleError("it is not a file. Give a file's name, such as 'games.csv'.")
                elif self._path.parent.is_dir():
                    self._take_in(b"")
                    self._seen = ()
                else:
                    folder = str(self._path.parent)
                    raise WordleError(f"there is no folder {folder!r}. Check the path.")
                self._read_failure = ""
            except (OSError, ValueError) as error:
                self._read_failure = f"Cannot read the log {self._path.name!r}: {_clause(error)}"

    def _append(self, *, wait: bool) -> None:
        with self._path.open("a+b") as file, locked(file.fileno(), wait=wait):
            self._read(file)
            file.write(added := self._file.addition(self.unsaved))
            file.flush()
            os.fsync(file.fileno())
            # Where locks do not work, another kernel may have written too.
            stamp, size = _stamp(file), len(self._file.content) + len(added)
            if os.fstat(file.fileno()).st_size == size and self._file.extend(added) is not None:
                self._seen = stamp

    def _save(self, *, wait: bool) -> None:
        """Write the unsaved games and those that wait beside the log, or note why not."""
        waiting = _waiting_games(self._path)
        self._keep(waiting.values())
        try:
            if self.unsaved:
                self._append(wait=wait)
        except (OSError, ValueError) as error:
            self._save_failure = f"Cannot save to the log {self._path.name!r}: {_clause(error)} "
            self._save_failure += self._shelter({game.identity for game in waiting.values()})
        else:
            self.unsaved, self._save_failure = (), ""
            for path in waiting:
                _discard(path)
        self._refresh()

    def _shelter(self, waiting: set[object]) -> str:
        """Leave the unsaved games beside the log, and say where they are."""
        safe = [game.identity in waiting or _set_aside(self._path, game) for game in self.unsaved]
        return (
            f"{'The result is' if len(safe) == 1 else f'{len(safe)} results are'} kept "
            f"{'beside it' if all(safe) else 'only while this browser tab stays open'}, and will "
            "be saved when you run this cell again or end a game."
        )

    @property
    def notes(self) -> list[str]:
        problems = self._file.problems
        skipped = f"{plural(len(problems), 'row')} of {self._path.name!r} cannot be counted"
        return [
            *filter(None, [self._save_failure or self._read_failure]),
            *([f"{skipped}: {describe(problems)}."] if problems else []),
        ]

    def add(self, match: Match) -> None:
        """If the file cannot take the game, this raises; the game counts, and is saved later."""
        with self._using:
            super().add(match)
            self._save(wait=True)
            if self._save_failure:
                raise WordleError(self._save_failure)

    def catch_up(self, games: Iterable[Record] = ()) -> None:
        with self._using:
            self._keep(games)
            self._save(wait=False)


def _check_name(path: Path) -> None:
    """A new log is CSV, which no program could open under a name such as games.xlsx.

    A log that already has such a name keeps opening, and any other file is refused when it is read.
    """
    suffix = path.suffix.lower()
    is_format = re.fullmatch(r"\.[a-z][a-z0-9]{0,7}|\.7z", suffix)
    if is_format and suffix not in _TEXT_SUFFIXES and not (path.exists() and path.stat().st_size):
        raise WordleError(
            f"The log is a CSV file, so it cannot be named {path.name!r}. "
            f"Use log={path.name.split('.')[0] + '.csv'!r}; Excel and other spreadsheets open it."
        )


def open_log(path: str | os.PathLike[str] | None) -> GameLog:
    """The log in a file, which its first game creates; or, for None, one in memory."""
    if path is None:
        return GameLog()
    file = as_path(path, "games.csv").absolute()
    _check_name(file)
    return FileLog(file)

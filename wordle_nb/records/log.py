"""The log of finished games, and their statistics: in memory, or in a file that only ever grows.

A game that the file cannot take waits beside it, as a small log of its own. With a file for each
game, two kernels never write to the same one, and need no lock.
"""

import datetime
import errno
import hashlib
import json
import os
import re
import sys
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import groupby
from pathlib import Path
from typing import IO, NamedTuple

from ..core.lexicon import Lexicon, built_in_name
from ..files.log import (
    GAVE_UP,
    WON,
    LogContents,
    Record,
    each_game_once,
    waiting_games,
    waiting_path,
)
from ..files.text import as_path, read_all, read_bytes
from ..games.match import Match
from ..games.variants import Rules
from ..rules.errors import WordleError
from ..rules.phrases import plural, some_of

PATIENCE = 5.0  # seconds to wait for another kernel's save
_TEXT_SUFFIXES = (".csv", ".txt", ".log", ".dat")


@lru_cache(maxsize=4)
def list_name(lexicon: Lexicon) -> str:
    """A built-in list's name. Any other is known by a fingerprint of its answers."""
    if (name := built_in_name(lexicon)) is None:
        return f"own {hashlib.sha256(json.dumps(lexicon.answers).encode()).hexdigest()[:8]}"
    return f"{name} {lexicon.length}" if name == "english" else name


def record_of(match: Match) -> Record:
    rules = match.rules
    return Record(
        rules.variant,
        list_name(rules.lexicon),
        rules.mode,
        rules.turns,
        GAVE_UP if match.gave_up else match.status,
        match.answers,
        match.guesses,
        match.day,
        datetime.datetime.now().astimezone().replace(microsecond=0),
        match.id,
    )


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int  # wins since the last loss
    best_streak: int
    spread: Counter[int]  # how many games were won in each number of turns


class GameLog:
    """The games of one board, kept in memory."""

    def __init__(self) -> None:
        self.unsaved: tuple[Record, ...] = ()  # the games that are not in the log's file

    @property
    def notes(self) -> list[str]:
        """What the player should know about the log, as of the last time that it was used."""
        return []

    def records(self) -> tuple[Record, ...]:
        """Each game once, oldest first."""
        return self.unsaved

    def add(self, match: Match) -> None:
        """Keep a game that is over. A game, or a day's game, that is added twice counts once."""
        if not match.over:
            raise WordleError("This game is not over. Finish it, or give it up.")
        self._keep([record_of(match)])

    def catch_up(self, games: Iterable[Record] = ()) -> None:
        """Take over the `unsaved` games of an earlier kernel, and save what can be saved."""
        self._keep(games)

    def _keep(self, games: Iterable[Record]) -> None:
        self.unsaved = tuple(each_game_once([*self.unsaved, *games]).values())

    def statistics(self, rules: Rules) -> Statistics:
        """Of the games with this variant, word list and turn limit, in any mode."""
        kind = rules.variant, list_name(rules.lexicon), rules.turns
        games = [g for g in self.records() if (g.variant, g.word_list, g.limit) == kind]
        wins = [game.result == WON for game in games]
        streaks = [sum(run) for _, run in groupby(wins)] or [0]  # a run of losses gives 0
        spread = Counter(len(game.guesses) for game in games if game.result == WON)
        return Statistics(len(games), sum(wins), streaks[-1], max(streaks), spread)

    def daily_as_logged(self, match: Match) -> Match:
        """A day's game as it ended, if the log has it; otherwise `match`, which has not begun."""
        identity = record_of(match).identity
        if game := next((game for game in self.records() if game.identity == identity), None):
            with suppress(WordleError):  # its words were damaged; it still counts only once
                start = replace(match, rules=replace(match.rules, turns=game.limit))
                ended = reduce(Match.after, game.guesses, start.in_mode(game.mode))
                return ended.given_up() if game.result == GAVE_UP else ended
        return match


@contextmanager
def _locked(path: Path, patience: float) -> Iterator[IO[bytes]]:
    """The open file, held against other writers. The system lifts the lock if this process dies."""
    with ExitStack() as stack:
        file = None
        if sys.platform != "emscripten":  # a kernel in the browser has no locks
            import portalocker

            lock = portalocker.Lock(path, "a+b", timeout=patience, check_interval=0.01)
            try:
                file = stack.enter_context(lock)
            except portalocker.AlreadyLocked:
                raise TimeoutError from None
            except portalocker.LockException:
                pass  # some network drives have no locks either, so the file is opened without
        yield file or stack.enter_context(path.open("a+b"))


def _cause(error: OSError | ValueError) -> str:
    if not isinstance(error, OSError):
        return str(error) if isinstance(error, WordleError) else f"{error}. Check the path."
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space."
    if isinstance(error, TimeoutError):
        return "another program holds it. If a spreadsheet has it open, close it."
    if isinstance(error, PermissionError):
        return "permission is denied. If a spreadsheet has it open, close it."
    return f"it cannot be opened ({error.strerror or error})."


def _discard(path: Path) -> None:
    with suppress(OSError):  # if it stays, its game still counts only once
        path.unlink()


class FileLog(GameLog):
    """A log that other boards and kernels may share. It is looked at whenever it is used."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._using = threading.RLock()
        self._file = LogContents(b"")
        self._read_failure = self._save_failure = ""
        self._refresh()
        if self._read_failure:
            raise WordleError(self._read_failure)

    def _take_in(self, content: bytes) -> None:
        if content != self._file.content:
            self._file = LogContents(content)

    def _refresh(self) -> None:
        """If the file cannot be read, the games last seen stay."""
        path = self._path
        with self._using:
            try:
                if not path.parent.is_dir():
                    raise WordleError(f"there is no folder {str(path.parent)!r}. Check the path.")
                if path.exists() and not path.is_file():
                    raise WordleError("it is not a file. Give a file's name, such as 'games.csv'.")
                self._take_in(read_bytes(path) if path.exists() else b"")
                self._read_failure = ""
            except (OSError, ValueError) as error:
                self._read_failure = f"Cannot read the log {path.name!r}: {_cause(error)}"

    def _append(self, patience: float) -> None:
        with _locked(self._path, patience) as file:
            file.seek(0)
            self._take_in(read_all(file))
            longer = self._file.plus(self.unsaved)
            file.write(longer.content[len(self._file.content) :])
            file.flush()
            os.fsync(file.fileno())
            self._file = longer

    def _set_aside(self, game: Record) -> bool:
        """Leave `game` beside the log. False if the folder does not take it either."""
        path = waiting_path(self._path)
        try:
            path.write_bytes(LogContents(b"").plus([game]).content)
        except OSError:
            _discard(path)
            return False
        return True

    def _save(self, patience: float) -> None:
        """Write the unsaved games and those that wait beside the log, or note why not."""
        waiting = waiting_games(self._path)
        self._keep(waiting.values())
        try:
            if self.unsaved:
                self._append(patience)
        except (OSError, ValueError) as error:
            beside = {game.identity for game in waiting.values()}
            safe = [game.identity in beside or self._set_aside(game) for game in self.unsaved]
            self._save_failure = (
                f"Cannot save to the log {self._path.name!r}: {_cause(error)} "
                f"{'The result is' if len(safe) == 1 else f'{len(safe)} results are'} kept "
                f"{'beside it' if all(safe) else 'by this board'}, and will be saved when you "
                "run this cell again or end a game."
            )
        else:
            self.unsaved, self._save_failure = (), ""
            for path in waiting:
                _discard(path)
        self._refresh()

    @property
    def notes(self) -> list[str]:
        notes = list(filter(None, [self._save_failure or self._read_failure]))
        if faults := [f"{place} ({cause})" for place, cause in self._file.problems]:
            rows = plural(len(faults), "row")
            notes.append(f"{rows} of {self._path.name!r} cannot be counted: {some_of(faults, 5)}.")
        return notes

    def records(self) -> tuple[Record, ...]:
        self._refresh()
        return tuple(each_game_once([*self._file.games.values(), *self.unsaved]).values())

    def add(self, match: Match) -> None:
        """If the file cannot take the game, this raises; the game counts, and is saved later."""
        with self._using:
            super().add(match)
            self._save(PATIENCE)
            if self._save_failure:
                raise WordleError(self._save_failure)

    def catch_up(self, games: Iterable[Record] = ()) -> None:
        with self._using:
            self._keep(games)
            self._save(patience=0)


def open_log(path: str | os.PathLike[str] | None) -> GameLog:
    """The log in a file, which its first game creates; or, for None, one in memory."""
    if path is None:
        return GameLog()
    file = as_path(path, "games.csv").absolute()
    suffix = file.suffix.lower()
    is_other_format = re.fullmatch(r"\.\d?[a-z]\w*", suffix) and suffix not in _TEXT_SUFFIXES
    # A log that already has such a name keeps opening. Any other file is refused when it is read.
    if is_other_format and not (os.path.exists(file) and os.path.getsize(file)):
        raise WordleError(
            f"The log is a CSV file, so it cannot be named {file.name!r}. "
            f"Use log={file.name.split('.')[0] + '.csv'!r}; Excel and other spreadsheets open it."
        )
    return FileLog(file)

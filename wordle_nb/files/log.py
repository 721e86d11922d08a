"""The game log as CSV: reading it however a spreadsheet saved it, and the bytes that add a game.

No cell that is read back looks like a formula, a date, a truth value or a padded number, so a
spreadsheet leaves them all alone. Patterns are not stored: the guesses and the answers give them.
"""

import csv
import datetime
import glob
import io
import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..rules.errors import WordleError, brief
from ..rules.modes import MODES
from ..rules.variants import VARIANT_FORM
from .tables import delimited_rows, find_delimiter, split_line
from .text import Unreadable, check_is_text, guess_text, read_bytes

FORMAT = "wordle_nb 1"
WON, LOST, GAVE_UP = "won", "lost", "gave up"

_WORDS = r"\[(.*)\]"
_FORMS = {  # of each cell that is read; its group is the value
    "variant": f"({VARIANT_FORM})",
    "list": r"(.+)",
    "mode": f"({'|'.join(MODES)})",
    "limit": r"([0-9]{1,3})(?:[.,]0*)?",
    "result": f"({WON}|{LOST}|{GAVE_UP})",
    "answers": _WORDS,
    "guesses": _WORDS,
    "daily": r"(?:day (.+))?",
    "ended": r"at (.+)",
    "id": r"(.+)",
    "format": f"({FORMAT})",
}
NEEDED_COLUMNS = tuple(_FORMS)
COLUMNS = ("date", "turns", *NEEDED_COLUMNS)  # the first two are only there for people
_HEADER = f"\ufeff{','.join(COLUMNS)}\r\n".encode()  # the mark tells Excel that it is UTF-8
_HEADING = re.compile(rf"\b(?:{'|'.join(NEEDED_COLUMNS)})\b")
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})")


class Record(NamedTuple):
    """A finished game, as the log keeps it."""

    variant: str
    word_list: str
    mode: str
    limit: int
    result: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    day: datetime.date | None
    ended: datetime.datetime
    id: str

    @property
    def identity(self) -> object:
        """What two records of one game share. A day's game is one game in any mode."""
        return self.id if self.day is None else (self.day, self.word_list, self.variant)

    @property
    def legible(self) -> bool:
        """False if a spreadsheet has replaced letters that its encoding lacks."""
        return "".join(self.answers + self.guesses).isalpha()


def cells_of(record: Record) -> dict[str, str]:
    return {
        "date": str(record.day or record.ended.date()),
        "turns": str(len(record.guesses)),
        "variant": record.variant,
        "list": record.word_list,
        "mode": record.mode,
        "limit": str(record.limit),
        "result": record.result,
        "answers": f"[{' '.join(record.answers)}]",
        "guesses": f"[{' '.join(record.guesses)}]",
        "daily": f"day {record.day}" if record.day else "",
        "ended": f"at {record.ended.isoformat()}",
        "id": record.id,
        "format": FORMAT,
    }


def _value(cells: Mapping[str, str], column: str) -> str:
    if column not in cells:
        raise WordleError("it is cut short")
    if not (found := re.fullmatch(_FORMS[column], cells[column], re.IGNORECASE)):
        raise WordleError(f"its {column} is {brief(cells[column])}")
    return found[1] or ""


def _words(text: str) -> tuple[str, ...]:
    text = _ESCAPE.sub(lambda code: chr(int(code[1][1:], 16)), text)
    return tuple(unicodedata.normalize("NFC", text).split())


def read_record(cells: Mapping[str, str]) -> Record:
    """The game in a row, or a `WordleError` with a clause that says what is wrong with it."""
    if re.fullmatch(r"wordle_nb ([2-9]|\d\d+)", cells.get("format", "")):
        raise WordleError("it was written by a newer wordle_nb")
    found = {column: _value(cells, column) for column in NEEDED_COLUMNS}
    with suppress(ValueError):
        if (ended := datetime.datetime.fromisoformat(found["ended"])).tzinfo:
            return Record(
                found["variant"].lower(),
                found["list"].lower(),
                found["mode"].lower(),
                int(found["limit"]),
                found["result"].lower(),
                _words(found["answers"]),
                _words(found["guesses"]),
                datetime.date.fromisoformat(found["daily"]) if found["daily"] else None,
                ended,
                found["id"],
            )
    raise WordleError("its ended or its daily holds no proper date")


def each_game_once(records: Iterable[Record]) -> dict[object, Record]:
    """The games by their identity, oldest first. Of two records of one game, the older counts."""
    games: dict[object, Record] = {}
    for record in sorted(records, key=lambda record: record.ended):
        games.setdefault(record.identity, record)
    return games


class Layout(NamedTuple):
    """Where a file has its columns."""

    delimiter: str
    # A spreadsheet that expects semicolons puts each whole row into one cell: this one.
    packed: int | None
    headings: Sequence[str] = ()

    def unpack(self, row: Sequence[str]) -> Sequence[str]:
        if self.packed is None:
            return row
        return [cell.strip() for cell in "".join(row[self.packed : self.packed + 1]).split(",")]

    def cells(self, row: Sequence[str]) -> dict[str, str]:
        """Of two columns with one heading, the first counts."""
        return dict(reversed(list(zip(self.headings, self.unpack(row), strict=False))))

    def line_for(self, record: Record) -> str:
        cells = cells_of(record)
        row = [cells.pop(heading, "") for heading in self.headings]
        if self.packed is not None:
            row = [*[""] * self.packed, ",".join(row)]
        csv.writer(line := io.StringIO(), delimiter=self.delimiter).writerow(row)
        return line.getvalue()


def find_layout(text: str) -> Layout | None:
    """The layout of a log, or None if the text is something else. Sorting may move the header."""
    for line in io.StringIO(text.lower(), newline=None):
        if "limit" not in line and "format" not in line:
            continue
        delimiter = find_delimiter(line, _HEADING.search) or ","
        row = [cell.strip() for cell in split_line(line, delimiter)]
        packed = (place for place, cell in enumerate(row) if len(_HEADING.findall(cell)) > 5)
        layout = Layout(delimiter, next(packed, None))
        headings = layout.unpack(row)
        if not (lacking := [column for column in NEEDED_COLUMNS if column not in headings]):
            return layout._replace(headings=headings)
        if 2 * len(lacking) <= len(NEEDED_COLUMNS):
            raise Unreadable(
                f"it is a game log without the column {lacking[0]!r}. "
                "Put that column back, or use another file."
            )
    return None


def read_log(text: str, layout: Layout) -> tuple[dict[object, Record], list[tuple[str, str]]]:
    """Each game once, and the place and the fault of each row that is damaged."""
    records, problems, under_header = [], [], False
    for place, row in delimited_rows(text, layout.delimiter, strict=True)[0]:
        cells = layout.cells(row)
        # Above the header stand titles, and games if it was sorted along with them.
        is_game = under_header or cells.get("ended", "").lower().startswith("at ")
        if cells.get("id", "").lower() == "id":  # it comes again where two logs were joined
            under_header = True
        elif is_game and any(map(cells.get, NEEDED_COLUMNS)):
            try:
                records.append(read_record(cells))
            except WordleError as cause:
                problems.append((place, str(cause)))
    return each_game_once(records), problems


def decode_log(content: bytes) -> tuple[str, str]:
    """The text, and the encoding for new rows. A torn character costs only its own row.

    Decoded at once, the whole file would be taken for Windows-1252 because of that character. So
    a file is decoded line by line, unless a byte-order mark names its encoding.
    """
    from bs4.dammit import EncodingDetector

    if encoding := EncodingDetector.strip_byte_order_mark(content)[1]:
        text = content.decode(encoding, "replace")
    else:
        lines = {line: guess_text(line) for line in content.splitlines(keepends=True)}
        text = "".join(lines[line][0] for line in content.splitlines(keepends=True))
        accented = [encoding for line, (_, encoding) in lines.items() if not line.isascii()]
        encoding = "windows-1252" if accented and "utf-8" not in accented else "utf-8"
    return text.replace("\ufeff", ""), encoding


class LogContents:
    """A file's bytes and their games. It raises `Unreadable` if the file is no log."""

    def __init__(self, content: bytes) -> None:
        check_is_text(content)
        self.content = content
        # A new log lacks its header, or the part of it that a kill cut off.
        header = _HEADER[len(content) :] if _HEADER.startswith(content) else b""
        text, self._encoding = decode_log(content + header)
        if not text.strip():  # an empty sheet was saved
            text = _HEADER.decode("utf-8-sig")
            header = text.encode(self._encoding)
        if (layout := find_layout(text)) is None:
            raise Unreadable("it is not a game log, so it is left as it is. Use another file.")
        self._layout = layout
        self.games, self.problems = read_log(text, layout)
        # A kill may also have cut a line short, or a character of UTF-16.
        padding = b"\0" * (-len(content + header) % len("\n".encode(self._encoding)))
        line_end = "" if text.endswith(("\n", "\r")) else "\r\n"
        self._before_new_rows = header + padding + line_end.encode(self._encoding)

    def plus(self, records: Iterable[Record]) -> "LogContents":
        """The same bytes, followed by a row for each new game in their own layout and encoding."""
        if not (new := [record for record in records if record.identity not in self.games]):
            return self
        rows = "".join(map(self._layout.line_for, new)).encode(self._encoding, "backslashreplace")
        longer = LogContents(self.content + self._before_new_rows + rows)
        if any(longer.games.get(record.identity) != record for record in new):
            raise Unreadable(
                "it is so damaged that a new row could not be read back. "
                "Mend it, or use another file."
            )
        return longer


def waiting_path(log: Path) -> Path:
    """A new name for a file beside the log, in which one game can wait to be saved."""
    return log.with_name(f"{log.name}.waiting-{secrets.token_hex(4)}")


def waiting_games(log: Path) -> dict[Path, Record]:
    found = {}
    for path in log.parent.glob(f"{glob.escape(log.name)}.waiting-*"):
        with suppress(OSError, ValueError):  # it is still being written, or is someone else's
            (found[path],) = LogContents(read_bytes(path)).games.values()
    return found

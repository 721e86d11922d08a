"""The log as CSV: reading it however a spreadsheet saved it, and the bytes that add a game."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ..files.text import decode, encoding_of, is_wide
from ..rules.errors import WordleError
from .record import COLUMNS, FORMAT, NEEDED_COLUMNS, Record, cells_of, read_record

_LINE_END = "\r\n"
_HEADER = f"\ufeff{','.join(COLUMNS)}{_LINE_END}".encode()  # the mark tells Excel it is UTF-8
_TRIED_LINES = 20
_LONGEST_HEADER = 10_000
# Half a character at the end, left by a kill, must have no say in the encoding.
_WIDE_SAMPLE, _NOT_ASCII = 160, bytes(range(128, 256))


class BadRow(NamedTuple):
    line: int
    cause: str


class Layout(NamedTuple):
    """Where a file has its columns."""

    line: int
    delimiter: str
    headings: tuple[str, ...]
    # A spreadsheet that expects semicolons puts each whole row into one cell: this one.
    packed: int | None

    def cells(self, row: Sequence[str]) -> dict[str, str]:
        values = _unpack(row, self.packed)
        # Of two columns with one heading, the first counts.
        return dict(reversed(list(zip(self.headings, map(str.strip, values), strict=False))))

    def line_for(self, record: Record) -> str:
        cells = cells_of(record)
        row = [cells.pop(heading, "") for heading in self.headings]
        if self.packed is not None:
            row = [*[""] * self.packed, ",".join(row)]
        csv.writer(line := io.StringIO(), delimiter=self.delimiter).writerow(row)
        return line.getvalue()


class Contents(NamedTuple):
    records: tuple[Record, ...]  # each game once, oldest first
    problems: tuple[BadRow, ...]


def _unpack(row: Sequence[str], packed: int | None) -> Sequence[str]:
    return row if packed is None else "".join(row[packed : packed + 1]).split(",")


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter), [])
    except csv.Error:
        return [line]


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline=None)


def _possible_headers(text: str) -> Iterator[tuple[int, str]]:
    """The first lines, and those further down where sorting may have put the header."""
    lines = enumerate(_lines(text), start=1)
    sorted_in = (pair for pair in lines if "variant" in pair[1].lower()) if FORMAT in text else ()
    return chain(islice(lines, _TRIED_LINES), islice(sorted_in, _TRIED_LINES))


def _layouts(text: str) -> Iterator[Layout]:
    """Every way to read a line as the header."""
    for number, line in _possible_headers(text):
        for delimiter in ",;\t|":
            row = _split(line[:_LONGEST_HEADER], delimiter)
            for packed in (None, *(place for place, cell in enumerate(row) if "," in cell)):
                headings = tuple(cell.strip().lower() for cell in _unpack(row, packed))
                yield Layout(number, delimiter, headings, packed)


def find_layout(text: str) -> Layout | None:
    """The layout of a log, or None if the text is something else."""

    def missing(layout: Layout) -> list[str]:
        return [column for column in NEEDED_COLUMNS if column not in layout.headings]

    best = min(_layouts(text), key=lambda layout: len(missing(layout)), default=None)
    if best is None or 2 * len(lacking := missing(best)) > len(NEEDED_COLUMNS):
        return None
    if lacking:
        raise WordleError(
            f"it is a game log without the column {lacking[0]!r}. "
            "Put that column back, or use another file."
        )
    return best


def _rows(text: str, delimiter: str) -> tuple[list[tuple[int, list[str]]], bool]:
    """Each row with the number of its line, and whether the quotes were all in order."""
    reader = csv.reader(_lines(text), delimiter=delimiter, strict=True)
    try:
        return [(reader.line_num, row) for row in reader], True
    except csv.Error:  # a quote that is never closed must not swallow the rows below it
        lines = enumerate(_lines(text), start=1)
        return [(number, _split(line, delimiter)) for number, line in lines], False


def each_game_once(records: Iterable[Record]) -> tuple[Record, ...]:
    """Oldest first. Of two records of one game, the older counts."""
    games: dict[object, Record] = {}
    for record in sorted(records, key=lambda record: record.ended):
        games.setdefault(record.identity, record)
    return tuple(games.values())


def _contents(rows: Iterable[tuple[int, list[str]]], layout: Layout) -> Contents:
    records, problems = [], []
    for line, row in rows:
        cells = layout.cells(row)
        is_header = cells.get("id", "").lower() == "id"  # again, where two logs were joined
        # Above the header stand titles, and games if it was sorted along with them.
        is_title = line <= layout.line and not cells.get("ended", "").lower().startswith("at ")
        if not is_header and not is_title and any(map(cells.get, NEEDED_COLUMNS)):
            try:
                records.append(read_record(cells))
            except WordleError as cause:
                problems.append(BadRow(line, str(cause)))
    return Contents(each_game_once(records), tuple(problems))


def read_rows(text: str, layout: Layout) -> Contents:
    return _contents(_rows(text, layout.delimiter)[0], layout)


def _missing_header(content: bytes) -> bytes:
    """What a new log lacks of its header. A kill may have left the first part."""
    if _HEADER.startswith(content):
        return _HEADER[len(content) :]
    if len(content) < len(_HEADER) and not decode(content, errors="replace").strip():
        return _HEADER.decode("utf-8-sig").encode(encoding_of(content))
    return b""


class LogBytes:
    """A file's bytes and their games, or a `WordleError` with a clause on why it is no log.

    Rows that are appended are read by themselves, so that a save costs the same in a long log.
    """

    def __init__(self, content: bytes) -> None:
        header = _missing_header(content)
        whole = content + header
        untorn = whole[:_WIDE_SAMPLE] if is_wide(whole) else whole.rstrip(_NOT_ASCII)
        self._encoding = encoding_of(untorn)
        text = decode(whole, self._encoding, "replace")
        if (layout := find_layout(text)) is None:
            raise WordleError("it is not a game log, so it is left as it is. Use another file.")
        self.content, self._layout = bytearray(content), layout
        rows, self._quotes_in_order = _rows(text, layout.delimiter)
        records, self.problems = _contents(rows, layout)
        self.games = {record.identity: record for record in records}
        # What must be written before a new row: the rest of a header, a character or a line.
        padding = b"\0" * (-len(whole) % len("\n".encode(self._encoding)))
        line_end = "" if text.endswith(("\n", "\r")) else _LINE_END
        self._mending = header + padding + line_end.encode(self._encoding)

    def _read_apart(self, added: bytes) -> tuple[Record, ...] | None:
        """The games in `added`, if it is sound rows that what stands before cannot affect."""
        try:
            text = added.decode(self._encoding)
        except UnicodeDecodeError:
            return None
        if self._mending or not text.endswith("\n") or ('"' in text and not self._quotes_in_order):
            return None
        rows, quotes_in_order = _rows(text, self._layout.delimiter)
        records, problems = _contents(rows, self._layout._replace(line=0))
        return records if quotes_in_order and not problems else None

    def extend(self, added: bytes) -> tuple[Record, ...] | None:
        """Take in appended bytes and return their games, or None if the whole must be read."""
        if (records := self._read_apart(added)) is not None:
            self.content += added
            for record in records:
                self.games.setdefault(record.identity, record)
        return records

    def addition(self, records: Iterable[Record]) -> bytes:
        """What to append, in the file's own layout and encoding, so that it holds `records`."""
        if not (new := [r for r in each_game_once(records) if r.identity not in self.games]):
            return b""
        lines = "".join(map(self._layout.line_for, new))
        added = self._mending + lines.encode(self._encoding, "backslashreplace")
        read_back = self._read_apart(added) or LogBytes(bytes(self.content + added)).games.values()
        if not set(new) <= set(read_back):
            raise WordleError(
                "it is so damaged that a new row could not be read back. "
                "Mend it, or use another file."
            )
        return added


def describe(problems: Sequence[BadRow], most: int = 5) -> str:
    """Such as "line 4 (it is cut short), and 2 more"."""
    more = f", and {len(problems) - most:,} more" if len(problems) > most else ""
    return ", ".join(f"line {line:,} ({cause})" for line, cause in problems[:most]) + more

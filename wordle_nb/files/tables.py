"""Rows of cells: from delimited text, from Markdown, from a workbook and from a DataFrame."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

import pandas as pd

from .text import Unreadable

SAMPLE = 200  # rows that tell a file's shape
MOST_COLUMNS = 1_000
DELIMITERS = "\t;|,；，、"  # if two do equally well, the first wins: 0,4 is a number in "crane;0,4"
_is_rule = re.compile(r"[\s|:+-]*+").fullmatch  # the line under a Markdown table's header
_MARKUP = re.compile(r"\*\*(.+?)\*\*|`(.+?)`|\[([^][]+)\]\(\S+\)")


class Row(NamedTuple):
    place: str  # such as "line 12"
    cells: list[str]


def mostly(flags: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than that share of the flags are true."""
    return sum(bool(flag) - share for flag in flags) > 0


def check_width(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise Unreadable(f"it is past the limit of {MOST_COLUMNS:,} columns. Delete some.")


def cell_of(value: Any) -> str:
    """Any value as text. A list has a line for each item, and a guess is given by its word."""
    if isinstance(value, dict):
        return cell_of(value.get("word") or value.get("guess"))
    if isinstance(value, list | tuple):
        return "\n".join(map(cell_of, value)).strip()
    return "" if value is None else str(value).strip()


def split_line(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # a cell is too long
        return [line]


def delimited_rows(
    text: str, delimiter: str, *, strict: bool = False
) -> tuple[list[Row], str | None]:
    """The rows that are not empty, and the place of a quote that is never closed, if any.

    Such a quote would swallow every row below it, so each line is then taken as one row. With
    `strict`, a quote also counts as open if more text follows the one that would close it.
    """
    mark = re.escape(delimiter)
    # Where every quote has a cell to itself, they are ditto marks or entries, and enclose nothing.
    encloses = re.search(rf'[^{mark}\s] *"|" *[^{mark}\s]', text)
    quoting: Any = csv.QUOTE_MINIMAL if encloses else csv.QUOTE_NONE
    lines = [*io.StringIO(text, newline=None), "\n", "the end"]
    reader = csv.reader(
        lines, delimiter=delimiter, skipinitialspace=True, quoting=quoting, strict=strict
    )
    rows, start, unclosed = [], 1, None
    with suppress(csv.Error):
        for cells in reader:
            rows.append((start, cells))
            start = reader.line_num + 1
    if not rows or rows[-1][1] != ["the end"]:
        unclosed = f"line {rows[-1][0] if start > len(lines) else start:,}"
        rows = [(number, split_line(line, delimiter)) for number, line in enumerate(lines, 1)]
    stripped = (Row(f"line {number:,}", list(map(str.strip, cells))) for number, cells in rows[:-1])
    return [row for row in stripped if any(row.cells)], unclosed


def find_delimiter(text: str, is_known: Callable[[str], object]) -> str | None:
    """The mark that sets a known cell apart, such as a heading, and splits the most rows alike."""
    start = "".join(text[:200_000].splitlines(keepends=True)[:SAMPLE])

    def merit(mark: str) -> tuple[bool, int]:
        split = [row.cells for row in delimited_rows(start, mark)[0] if len(row.cells) > 1]
        widths = Counter(map(len, split))
        knows = any(is_known(cell) for cells in split for cell in cells)
        return knows, len(split) + max(widths.values(), default=0)

    return max((mark for mark in DELIMITERS if mark in start), key=merit, default=None)


def markdown_tables(lines: Sequence[str]) -> Iterator[tuple[range, list[Row]]]:
    """The lines that each table takes, and its rows."""

    def cells_in(line: str) -> list[str]:
        line = _MARKUP.sub(lambda markup: markup[markup.lastindex or 0], line)
        cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
        return [re.sub(r"<br ?/?>", "\n", cell).replace("\\", "").strip() for cell in cells]

    for has_bars, run in groupby(range(len(lines)), key=lambda index: "|" in lines[index]):
        if has_bars and len(block := list(run)) > 2 and _is_rule(lines[block[1]]):
            filled = (index for index in block if not _is_rule(lines[index]))
            rows = [Row(f"line {index + 1:,}", cells_in(lines[index])) for index in filled]
            yield range(block[0], block[-1] + 1), rows


def _sheet_cells(sheet: Any) -> dict[int, dict[int, str]]:
    """The cells that hold something, by row and column. A merged cell counts in all of its rows.

    The sheet's own `iter_rows` makes every cell up to the last one that is formatted, which can
    be millions, and does not tell which are merged. So this asks the parser that it uses.
    """
    from openpyxl.utils.escape import unescape
    from openpyxl.worksheet._reader import WorkSheetParser

    book, rows = sheet.parent, {}
    dates = {"epoch": book.epoch, "date_formats": book._date_formats}
    with sheet._get_source() as source:
        parser = WorkSheetParser(source, sheet._shared_strings, data_only=True, **dates)
        for number, row in parser.parse():
            if cells := {c["column"]: unescape(text) for c in row if (text := cell_of(c["value"]))}:
                rows[number] = cells
    last = max(rows, default=0)
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        if value := rows.get(merged.min_row, {}).get(merged.min_col):
            for number in rows.keys() & range(merged.min_row, min(merged.max_row, last) + 1):
                rows[number][merged.min_col] = value
    return rows


def workbook_sheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    """The title and the rows of each sheet of an .xlsx file, without its empty columns."""
    import openpyxl

    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = {sheet.title: _sheet_cells(sheet) for sheet in book.worksheets}
    except Exception as error:  # whatever its parsers raise
        raise Unreadable(f"the workbook is damaged ({error}). Save it again, or as CSV.") from None
    for title, sheet in sheets.items():
        columns = sorted({column for cells in sheet.values() for column in cells})
        check_width(len(columns))
        rows = [
            Row(f"row {number:,} of {title!r}", [cells.get(column, "") for column in columns])
            for number, cells in sheet.items()
        ]
        yield title, rows


def frame_rows(table: pd.DataFrame) -> list[Row]:
    """A DataFrame's header, and then its rows. An index that is no mere count is a column."""
    places = [f"row {label}" for label in table.index]
    if any(table.index.names) or not pd.api.types.is_integer_dtype(table.index):
        with suppress(ValueError):  # a column already has its name
            table = table.reset_index()
    # pandas makes up such a name where a file's heading was empty.
    header = [re.sub(r"Unnamed: \d+\w*", "", cell_of(heading)).strip() for heading in table.columns]
    values = table.astype(object).where(table.notna(), None).itertuples(index=False, name=None)
    rows = (Row(place, list(map(cell_of, row))) for place, row in zip(places, values, strict=True))
    return [Row("the header", header), *(row for row in rows if any(row.cells))]

"""Rows of cells: from delimited text, from Markdown, from a workbook and from a DataFrame."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import normalize

import pandas as pd

from .text import Unreadable

Cells = dict[str, str]  # by heading

SAMPLE = 200  # rows that tell a file's shape
MOST_COLUMNS = 1_000
DELIMITERS = "\t;|,；，、"  # if two do equally well, the first wins: 0,4 is a number in "crane;0,4"
is_blank = re.compile(r"(?i)[-–—?/.\s]*|n/?a|nan|<na>|null|none|dnp|skip(?:ped)?").fullmatch
is_number = re.compile(r"[-+−]?(?:\d[\d.,'’ \u202f]*+|[.,]\d+)(?:[eE][-+]?\d+)? ?%?").fullmatch
_is_rule = re.compile(r"[\s|:+-]*+").fullmatch  # the line under a Markdown table's header
_MARKUP = re.compile(r"\*\*(.+?)\*\*|`(.+?)`|\[([^][]+)\]\(\S+\)")


class Row(NamedTuple):
    place: str  # such as "line 12"
    cells: list[str]


@dataclass
class Table:
    """Rows under a header."""

    headings: list[str]
    places: list[str]
    rows: list[Cells]

    @cached_property
    def cells(self) -> dict[str, list[str]]:
        """Each column without its blanks. NFKC makes full-width letters and digits plain."""
        columns = defaultdict(list)
        for row in self.rows:
            for heading, cell in row.items():
                if not is_blank(cell):
                    columns[heading].append(normalize("NFKC", cell))
        return columns

    def pairs(self, one: str, other: str) -> list[tuple[str, str]]:
        """The cells of two columns, in the rows that have both."""
        both = ((row.get(one, ""), row.get(other, "")) for row in self.rows)
        return [(a, b) for a, b in both if not is_blank(a) and not is_blank(b)]


def mostly(flags: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than that share of the flags are true."""
    return sum(bool(flag) - share for flag in flags) > 0


def nearly_all(cells: Sequence[str], fits: Callable[[str], object]) -> bool:
    """Nine in ten must fit. A short column may have one slip, if at least two cells fit."""
    misfits = sum(count for cell, count in Counter(cells).items() if not fits(cell))
    return bool(cells) and misfits <= max(len(cells) / 10, 1 if len(cells) > 2 else 0)


def check_width(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise Unreadable(f"it is past the limit of {MOST_COLUMNS:,} columns. Delete some.")


def cell_of(value: Any) -> str:
    """Any value as text. A list has a line for each item, and a guess is given by its word."""
    if isinstance(value, dict):
        return cell_of(value.get("word") or value.get("guess"))
    if isinstance(value, list | tuple):
        # A list in the list is one guess, letter by letter, or one row of a grid.
        lines = ("".join(map(cell_of, v)) if isinstance(v, list) else cell_of(v) for v in value)
        return "\n".join(lines).strip()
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


def _extent(xml: bytes) -> dict[str, int]:
    """The last row and column that hold something, if every such cell of a sheet tells its place.

    A cell that is only formatted is an empty element, and may lie a million rows further down.
    """
    from openpyxl.utils import column_index_from_string

    cells = re.findall(rb'<c\b(?:[^>]*\br="([A-Z]+)(\d+)")?[^>]*(?<!/)>', xml)
    if not cells or not all(row for _, row in cells):
        return {}
    columns = (column_index_from_string(column.decode()) for column in {name for name, _ in cells})
    return {"max_row": max(int(row) for _, row in cells), "max_col": max(columns)}


def _sheet_cells(sheet: Any, xml: bytes) -> dict[int, dict[int, str]]:
    """The cells that hold something, by row and column. A merged cell counts in all of its rows."""
    from openpyxl.utils import range_boundaries
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # or every row is filled up to the last cell that is formatted
    rows = {}
    for number, values in enumerate(sheet.iter_rows(**_extent(xml), values_only=True), start=1):
        if values.count(None) < len(values):
            filled = ((n, cell_of(value)) for n, value in enumerate(values, 1) if value is not None)
            rows[number] = {column: unescape(cell) for column, cell in filled if cell}
    # A sheet that is read as a stream does not tell which of its cells are merged.
    for merged in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml):
        column, top, _, bottom = (edge or 0 for edge in range_boundaries(merged.decode()))
        if value := rows.get(top, {}).get(column):
            for number in filter(rows.__contains__, range(top, bottom + 1)):
                rows[number][column] = value
    return {number: cells for number, cells in rows.items() if cells}


def workbook_sheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    """The title and the rows of each sheet of an .xlsx file, without its empty columns."""
    from openpyxl.reader.excel import ExcelReader

    try:
        book = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
        book.read()
        files = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
        sheets = {
            s.title: _sheet_cells(s, book.archive.read(files[s.title])) for s in book.wb.worksheets
        }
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
    # pandas makes up "Unnamed: 2" where a file's heading was empty, and "Guess.1" for a repeat.
    header = [re.sub(r"Unnamed: \d+\w*|\.\d$", "", cell_of(name)).strip() for name in table.columns]
    values = table.astype(object).where(table.notna(), None).itertuples(index=False, name=None)
    rows = (Row(place, list(map(cell_of, row))) for place, row in zip(places, values, strict=True))
    return [Row("the header", header), *(row for row in rows if any(row.cells))]

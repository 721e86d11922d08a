"""Rows from what is laid out in cells: CSV, Markdown tables, workbooks and DataFrames."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

import pandas as pd

from ...files.text import Unreadable
from ...files.words.entries import SAMPLE, mostly
from .chat import header_of
from .headings import Row, holds_games, may_be, roles_of
from .nested import cell_of
from .shares import has_share

Grid = list[tuple[str, list[str]]]  # each row's place and cells

_LOWEST_HEADER = 30  # titles may stand above it
_MOST_COLUMNS = 1_000
_is_rule = re.compile(r"[\s|:+-]*+").fullmatch


def _keyed(header: Sequence[str], grid: Grid) -> list[Row]:
    if any(header[_MOST_COLUMNS:]):
        raise Unreadable(f"it is past the limit of {_MOST_COLUMNS:,} columns. Delete some.")
    first = {heading: place for place, heading in reversed(list(enumerate(header)))}
    # Spaces keep repeated headings apart.
    keys = [h + " " * (place - first[h]) for place, h in enumerate(header[:_MOST_COLUMNS])]
    keys[0] = keys[0] or "index"  # as pandas writes it
    return [
        Row(place, dict(zip(keys, cells, strict=False)))
        for place, cells in grid
        if any(cells) and cells != header
    ]


def headed_rows(grid: Grid) -> list[Row]:
    """The rows under the header, which is the first row that explains the most columns."""
    starts = [
        start
        for start, (_, row) in enumerate(grid[:_LOWEST_HEADER])
        if any(map(may_be, row)) and not any(map(has_share, row))
    ]

    def explained(start: int) -> int:
        roles = roles_of(_keyed(grid[start][1], grid[start + 1 : start + SAMPLE]))
        return sum(len(each) for role, each in roles.items() if role != "other")

    start = max(starts, key=explained, default=None)
    return [] if start is None else _keyed(grid[start][1], grid[start + 1 :])


def _delimited(text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    reader, line = (
        csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True),
        1,
    )
    for cells in reader:
        if any(cells := [cell.strip() for cell in cells]):
            yield f"line {line:,}", cells
        line = reader.line_num + 1


def _delimiter(text: str) -> str | None:
    """The mark that sets the most known headings apart in one of the first lines."""
    most, best = (0, 0), None
    for line in text[:20_000].splitlines()[:_LOWEST_HEADER]:
        for mark in ",;\t|":
            cells = [cell.strip(' "') for cell in line.split(mark)]
            if (known := sum(map(bool, map(may_be, cells)))) and (known, len(cells)) > most:
                most, best = (known, len(cells)), mark
        if not best and (header := header_of(line)) and header["name"]:
            break  # a chat
    return best


def csv_rows(text: str) -> list[Row]:
    """No rows unless the text is a table with some known heading."""
    try:
        grid = list(_delimited(text, mark)) if (mark := _delimiter(text)) else []
    except csv.Error:
        return []
    # A share runs over several lines. In a table, quotes hold them together.
    if not grid or (has_share(text) and not mostly(row[1:] or "\n" in row[0] for _, row in grid)):
        return []
    rows, unclosed = headed_rows(grid), "\n" in grid[-1][1][-1] and text.count('"') % 2
    if unclosed and holds_games(roles_of(rows)):
        raise Unreadable(f"a quote in {grid[-1][0]} is never closed. Close it, or remove it.")
    return rows


def markdown_tables(lines: list[str]) -> Iterator[tuple[range, Grid]]:
    """Each table, and the lines that it takes."""
    for has_bars, run in groupby(enumerate(lines), key=lambda line: "|" in line[1]):
        if has_bars and len(block := list(run)) > 2 and _is_rule(block[1][1]):
            grid = [
                (f"line {index + 1:,}", list(map(_plain, re.split(r"(?<!\\)\|", line.strip("|")))))
                for index, line in block
                if not _is_rule(line)
            ]
            yield range(block[0][0], block[-1][0] + 1), grid


def _plain(cell: str) -> str:
    cell = re.sub(r"\*\*(.+?)\*\*|`(.+?)`|\[([^][]+)\]\(\S+\)", lambda m: m[m.lastindex or 0], cell)
    return re.sub(r"<br ?/?>", "\n", cell).replace("\\", "").strip()


def sheets_in(content: bytes) -> Iterator[tuple[str, Grid]]:
    import openpyxl

    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state them wrongly
            rows = enumerate(sheet.iter_rows(values_only=True), start=1)
            grid = [(f"row {n:,} of {sheet.title!r}", list(map(cell_of, row))) for n, row in rows]
            yield sheet.title, [(place, cells) for place, cells in grid if any(cells)]
    except Exception as error:  # whatever its parsers raise
        raise Unreadable(f"the workbook is damaged ({error}). Save it again, or as CSV.") from None


def frame_grid(table: pd.DataFrame) -> Grid:
    places = [f"row {label}" for label in table.index]
    if any(table.index.names) or not pd.api.types.is_integer_dtype(table.index):
        with suppress(ValueError):  # a column already has its name
            table = table.reset_index()
    cells = table.astype(object).where(table.notna(), None).itertuples(index=False, name=None)
    rows = [list(map(cell_of, row)) for row in cells]
    return [("the header", list(map(cell_of, table.columns))), *zip(places, rows, strict=True)]

"""Where a table of games has its header, and whether a text is such a table at all."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from .chats import header_of
from .dates import stamp_in
from .game_columns import Choice, find_roles, suggests
from .game_fields import puzzle_in
from .game_lists import is_result
from .nested import Cells
from .shares import has_share, tells_of_games
from .tables import SAMPLE, Row, check_width, delimited_rows, find_delimiter, mostly
from .text import Unreadable

_LOWEST_HEADER = 30  # titles may stand above it
_is_ditto = re.compile(r"""-? ?(?:["”“„〃″]{1,2}|''|’’|,,) ?-?""").fullmatch


class Table(NamedTuple):
    headings: list[str]
    places: list[str]
    rows: list[Cells]


def _headings(header: Sequence[str]) -> list[str]:
    """A name for every column. "Guesses" over three columns gives "Guesses 2" and "Guesses 3"."""
    headings, seen, spanning = [], Counter[str](), ""
    for place, heading in enumerate(" ".join(cell.split()) for cell in header):
        if heading:
            spans = "guesses" in suggests(heading) and not re.search(r"\d", heading)
            spanning = heading if spans else ""
        name = heading or spanning or (f"column {place + 1}" if place else "index")
        seen[name] += 1
        headings.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return headings


def _or_ditto(cell: str, above: str) -> str:
    """A ditto mark stands for the cell above it. The word itself may be an answer, or a name."""
    return above if _is_ditto(cell) or (cell.lower() == "ditto" and stamp_in(above)) else cell


def table_under(header: Sequence[str], rows: Sequence[Row]) -> Table:
    rows = [row for row in rows if row.cells != header]
    lines = [header, *(row.cells for row in rows)]
    width = 1 + max((place for line in lines for place, cell in enumerate(line) if cell), default=0)
    check_width(width)
    table = Table(_headings([*header, *[""] * width][:width]), [row.place for row in rows], [])
    above: Cells = {}
    for row in rows:
        cells = zip(table.headings, row.cells, strict=False)
        above = {h: _or_ditto(cell, above.get(h, "")) for h, cell in cells if cell}
        table.rows.append(above)
    return table


def _holds_data(cells: Sequence[str]) -> bool:
    return any(stamp_in(cell) or has_share(cell) or (puzzle_in(cell) or 0) > 10 for cell in cells)


def _possible_headers(rows: Sequence[Row]) -> list[tuple[int, list[str]]]:
    """Each with the place of the row below it. "Guesses" may stand over 1 to 6, beside "Date"."""
    headers: list[tuple[int, list[str]]] = []
    for below, (_, cells) in enumerate(rows, start=1):
        if _holds_data(cells):
            continue
        above = rows[below - 2].cells if headers and headers[-1][0] == below - 1 else []
        pairs = list(zip_longest(cells, above, fillvalue=""))
        if above and [own for own, upper in pairs if own not in ("", upper)][:3] == ["1", "2", "3"]:
            headers.pop()  # the row above is only half of a header
        headers.append((below, cells))
        if any(upper and not own for own, upper in pairs):
            headers.append((below, [own or upper for own, upper in pairs]))
    return headers


def find_table(rows: Sequence[Row], chosen: Choice, lowest: int = _LOWEST_HEADER) -> Table | None:
    """The rows under the header that explains the most columns; None if there is no header."""
    asked = {name.casefold() for names in chosen.values() for name in names}

    def merit(candidate: tuple[int, list[str]]) -> tuple[int, bool, int]:
        start, header = candidate
        sample = table_under(header, rows[start : start + SAMPLE])
        roles = find_roles(sample.headings, sample.rows, {})
        named = asked.intersection(map(str.casefold, sample.headings))
        return len(named), roles.hold_games, len(roles.used)

    def is_known(header: list[str]) -> bool:
        return any(suggests(heading) or heading.casefold() in asked for heading in header)

    headers = _possible_headers(rows[:lowest])
    if known := [(start, header) for start, header in headers if is_known(header)]:
        best = max(known, key=merit)
        if merit(best)[:2] != (0, False) or sum(map(bool, best[1])) > 1:  # or it is a mere title
            return table_under(best[1], rows[best[0] :])
    for start, (_, cells) in enumerate(rows[:lowest], start=1):  # in another language, perhaps
        if sum(map(bool, cells)) > 1:
            over_data = any(_holds_data(row.cells) for row in rows[start : start + 1])
            is_header = not _holds_data(cells) and (over_data or not is_result(", ".join(cells)))
            return table_under(cells, rows[start:]) if is_header and rows[start:] else None
    return None


def delimited_table(text: str, chosen: Choice) -> Table | None:
    """None if the text is no table under a header, but perhaps a chat or a list."""
    opening = [line for line in text[:20_000].split("\n") if line.strip()][:_LOWEST_HEADER]
    above_messages = list(takewhile(lambda x: not (header_of(x) or tells_of_games(x)), opening))
    if not above_messages:
        return None
    asked = {name.casefold() for names in chosen.values() for name in names}
    delimiter = find_delimiter(text, lambda cell: suggests(cell) or cell.casefold() in asked)
    rows, unclosed = delimited_rows(text, delimiter or ",")
    if (table := find_table(rows, chosen, len(above_messages))) is None:
        return None
    roles = find_roles(table.headings, table.rows[:SAMPLE], {})
    if unclosed and (roles.hold_games or len(roles.used) > 1):
        raise Unreadable(f"a quote in {unclosed} is never closed. Close it, or remove it.")
    if tells_of_games(text):  # a share has several lines, which in a table quotes hold together
        is_held = mostly(len(cells) > 1 or "\n" in cells[0] for _, cells in rows)
        in_a_cell = any(tells_of_games(cell) for row in table.rows for cell in row.values())
        return table if is_held and in_a_cell else None
    widths = [len(row.cells) for row in rows[len(rows) - len(table.rows) :]]
    is_even = mostly(width >= len(table.headings) > 1 for width in widths)
    is_listed = mostly(re.match(r"[-*+•] |\d\d?[.)] ", row.cells[0]) for row in rows)
    return table if roles.hold_games or asked or (is_even and not is_listed) else None

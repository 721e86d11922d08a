"""Where a table of games has its header, and whether a text is such a table at all."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile, zip_longest

from .chats import header_of
from .dates import stamp_in
from .game_columns import Choice, find_roles, hold_games
from .game_fields import puzzle_in
from .game_headings import suggests
from .game_lists import is_result
from .shares import has_share, tells_of_games
from .tables import Cells, Row, Table, check_width, delimited_rows, find_delimiter, mostly
from .text import Unreadable

_LOWEST_HEADER = 30  # titles may stand above it
_is_ditto = re.compile(r"""-? ?(?:["”“„〃″]{1,2}|''|’’|,,) ?-?""").fullmatch


def is_chosen(heading: str, chosen: Choice) -> bool:
    return any(heading.casefold() == name.casefold() for names in chosen.values() for name in names)


def _headings(header: Sequence[str], chosen: Choice) -> list[str]:
    """A name for every column. "Guesses" over three columns gives "Guesses 2" and "Guesses 3"."""
    headings, seen, spanning = [], Counter[str](), ""
    for place, heading in enumerate(" ".join(cell.split()) for cell in header):
        if heading:
            is_ours = "guesses" in suggests(heading) and not re.search(r"\d", heading)
            spanning = heading if is_ours or chosen.get("guesses") == [heading] else ""
        name = heading or spanning or (f"column {place + 1}" if place else "index")
        seen[name] += 1
        # A second "Score" keeps its role as "Score (2)", so that the two must agree.
        numbered = f"{name} {seen[name]}" if spanning else f"{name} ({seen[name]})"
        headings.append(name if seen[name] == 1 else numbered)
    return headings


def _or_ditto(cell: str, above: str) -> str:
    """A ditto mark stands for the cell above it. The word itself may be an answer, or a name."""
    return above if _is_ditto(cell) or (cell.lower() == "ditto" and stamp_in(above)) else cell


def _goes_on(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """Whether a header goes on in the next row, as where "Guesses" stands over 1 to 6."""
    pairs = list(enumerate(zip_longest(upper, lower, fillvalue="")))
    spanned = {place for place, (above, below) in pairs if below and not above}
    changed = {place for place, (above, below) in pairs if below not in ("", above)}
    under_spans = all(place > 0 and {place, place + 1} & spanned for place in changed)
    return bool(spanned) and under_spans and sum(map(bool, upper)) > 1


def table_under(header: Sequence[str], rows: Sequence[Row], chosen: Choice) -> Table:
    if rows and _goes_on(header, rows[0].cells):
        pairs = zip_longest(header, rows[0].cells, fillvalue="")
        header, rows = [below or above for above, below in pairs], rows[1:]
    rows = [row for row in rows if row.cells != header]
    lines = [header, *(row.cells for row in rows)]
    width = 1 + max((place for line in lines for place, cell in enumerate(line) if cell), default=0)
    check_width(width)
    headings = _headings([*header, *[""] * width][:width], chosen)
    table = Table(headings, [row.place for row in rows], [])
    above: Cells = {}
    for row in rows:
        cells = zip(headings, row.cells, strict=False)
        above = {h: _or_ditto(cell, above.get(h, "")) for h, cell in cells if cell}
        table.rows.append(above)
    return table


def _holds_data(cells: Sequence[str]) -> bool:
    return any(stamp_in(cell) or has_share(cell) or (puzzle_in(cell) or 0) > 10 for cell in cells)


def find_table(rows: Sequence[Row], chosen: Choice, lowest: int = _LOWEST_HEADER) -> Table | None:
    """The rows under the one with the most known headings; None if there is no header."""

    def merit(place: int) -> tuple[int, int, int]:
        cells = list(filter(None, rows[place].cells))
        known = sum(bool(suggests(cell)) for cell in cells)
        return sum(is_chosen(cell, chosen) for cell in cells), known, len(cells)

    top = range(min(lowest, len(rows)))
    if headers := [place for place in top if not _holds_data(rows[place].cells)]:
        named, known, width = merit(best := max(headers, key=merit))
        if best - 1 in headers and _goes_on(rows[best - 1].cells, rows[best].cells):
            best -= 1
        table = table_under(rows[best].cells, rows[best + 1 :], chosen)
        # One known word alone may be a mere title.
        if named or (known and (width > 1 or hold_games(find_roles(table, {})))):
            return table
    for place in top:  # in another language, perhaps
        if sum(map(bool, cells := rows[place].cells)) > 1 and (below := rows[place + 1 :]):
            is_header = _holds_data(below[0].cells) or not is_result(", ".join(cells))
            return table_under(cells, below, chosen) if is_header and place in headers else None
    return None


def delimited_table(text: str, chosen: Choice) -> Table | None:
    """None if the text is no table under a header, but perhaps a chat or a list."""
    opening = [line for line in text[:20_000].split("\n") if line.strip()][:_LOWEST_HEADER]
    above_messages = list(takewhile(lambda x: not (header_of(x) or tells_of_games(x)), opening))
    if not above_messages:
        return None
    delimiter = find_delimiter(text, lambda cell: suggests(cell) or is_chosen(cell, chosen))
    rows, unclosed = delimited_rows(text, delimiter or ",")
    if (table := find_table(rows, chosen, len(above_messages))) is None:
        return None
    if unclosed and sum(bool(suggests(heading)) for heading in table.headings) > 1:
        raise Unreadable(f"a quote in {unclosed} is never closed. Close it, or remove it.")
    if tells_of_games(text):  # a share has several lines, which in a table quotes hold together
        is_held = mostly(len(cells) > 1 or "\n" in cells[0] for _, cells in rows)
        in_a_cell = any(tells_of_games(cell) for row in table.rows for cell in row.values())
        return table if is_held and in_a_cell else None
    is_even = mostly(len(cells) >= len(table.headings) > 1 for _, cells in rows[-len(table.rows) :])
    is_listed = mostly(re.match(r"[-*+•] |\d\d?[.)] ", cells[0]) for _, cells in rows)
    return (
        table
        if chosen or (is_even and not is_listed) or hold_games(find_roles(table, {}))
        else None
    )

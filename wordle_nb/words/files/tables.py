"""Finding the words and their frequencies among the columns of a table."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...rules.errors import brief
from ...rules.letters import normalise
from .entries import Entries, Unreadable
from .frequencies import is_number, read_frequencies

SAMPLE = 200  # rows that tell a table's shape

_WORD_HEADING = re.compile(
    r"(?:\w+[ _-])*(?:words?|answers?|solutions?|guess|guesses|lemmas?|terms?|tokens?|entry"
    r"|palabras?|palavras?|mots?|wort|wörter|parola|parole|woord|woorden|kelime|słowo|слово)"
    r"(?:[ _-]?(?:list|form|text))?(?: ?[(\[].*)?:?"
)
_FREQUENCY_HEADING = re.compile(
    r"fr[eé][qck]|count|cnt|weight|prob|likel|occur|häufig|anzahl|gewicht|peso|poids|sıklık|^n$|^f$"
)
_OTHER_HEADING = re.compile(
    r"ran[gk]|index|length|letters|syllab|level|difficult|grade|year|date|week|day|page|lesson"
    r"|chapter|zipf|number|^(?:id|no|nr|len|unit|#|№)\b|_id$|^lg|log|^unnamed|^$"
)
_TOTALS = ("total", "totals", "sum", "summe", "gesamt")


def is_word_heading(cell: str) -> bool:
    heading = normalise(cell[:80])
    return bool(_WORD_HEADING.fullmatch(heading)) and not _FREQUENCY_HEADING.search(heading)


def _mostly(flags: Sequence[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def number_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """The columns that hold numbers in most of the rows that have any."""
    sample = [row for row in rows[:SAMPLE] if any(map(is_number, row))]
    if 3 * len(sample) < len(rows[:SAMPLE]) - 8:  # room for titles above a short table
        return []
    return [
        column
        for column in range(max(map(len, sample), default=0))
        if _mostly([column < len(row) and is_number(row[column]) for row in sample])
    ]


def find_header(rows: Sequence[Sequence[str]], numeric: Sequence[int]) -> int | None:
    """The row that names the columns. Titles may stand above it, and units below."""
    filled = [sum(map(bool, row)) for row in rows[:SAMPLE]]
    usual = sorted(filled)[len(filled) // 2]
    wide = [
        place
        for place, row in enumerate(rows[:30])
        if filled[place] >= min(usual, 2) and not any(map(is_number, row))
    ]
    named = [place for place in wide if any(map(is_word_heading, rows[place]))]
    if not numeric:
        # Further down, "words" or "guess" is one of the words.
        alone = [p for p in named if p == wide[0] or filled[p] > 1 or not rows[p - 1][0].isalpha()]
        return next(iter(alone), None)
    over_numbers = [p for p in wide if any(c < len(rows[p]) and rows[p][c] for c in numeric)]
    first_data = next(p for p, row in enumerate(rows) if any(map(is_number, row)))
    return next(
        iter(
            [p for p in named if p in over_numbers or p < first_data]
            or [p for p in over_numbers if any(_FREQUENCY_HEADING.search(c.lower()) for c in rows[p])]
            or [p for p in over_numbers if p < first_data][-1:]
        ),
        None,
    )


def _word_column(headings: list[str], body: list[list[str]]) -> int:
    for column, heading in enumerate(headings):
        if is_word_heading(heading) and not _mostly([is_number(r[column]) for r in body[:SAMPLE]]):
            return column
    distinct = [
        len({row[column] for row in body[:SAMPLE] if row[column].isalpha()})
        for column in range(len(headings))
    ]
    likely = [column for column, count in enumerate(distinct) if 2 * count > max(distinct)]
    if len(likely) > 1 and any(headings):
        names = " or ".join(brief(headings[column]) for column in likely[:3])
        raise Unreadable(f"the words could be in the column {names}. Name the right one 'word'.")
    return likely[0] if likely else 0


def _counts_rows(cells: list[str]) -> bool:
    """Whether a column merely numbers the rows."""
    numbers = [int(digits) for cell in cells if (digits := cell.rstrip(".")).isdecimal() and len(digits) < 10]
    steps = [later - earlier == 1 for earlier, later in pairwise(numbers)]
    return bool(steps) and numbers[0] <= 1 and _mostly(steps)


def _frequency_column(headings: list[str], body: list[list[str]], numeric: list[int]) -> int | None:
    names = [normalise(heading) for heading in headings]
    usable = [column for column in numeric if not _OTHER_HEADING.search(names[column] or "?")]
    for column in numeric:
        if _FREQUENCY_HEADING.search(names[column]) and not re.search("rank|log|zipf|letter|syll", names[column]):
            return column
    usable = [c for c in usable if not _counts_rows([row[c] for row in body[:SAMPLE]])]
    if len(usable) > 1:
        raise Unreadable(
            "it has several columns of numbers. Add a header that names the right one "
            "'frequency' and the words 'word', or delete the others."
        )
    return usable[0] if usable else None


def _is_total(texts: list[str], cells: list[str], separator: str) -> bool:
    """Whether the last row sums up the others. "Total" is a five-letter word too."""
    if len(texts) < 3 or normalise(texts[-1]).rstrip(":") not in _TOTALS:
        return False
    try:
        *parts, total = read_frequencies(texts, cells, separator)
    except Unreadable:
        return False
    return abs(sum(parts) - total) <= 0.01 * total


def read_table(rows: list[list[str]], separator: str, *, headed: bool = False) -> Entries:
    numeric = number_columns(rows)
    header = 0 if headed else find_header(rows, numeric)
    width = max(map(len, rows[:SAMPLE]))
    rows = [row if len(row) >= width else row + [""] * (width - len(row)) for row in rows]
    headings = [""] * width if header is None else rows[header]
    body = rows if header is None else rows[header + 1 :]
    words = _word_column(headings, body)
    frequency = _frequency_column(headings, body, numeric)
    if frequency is None:
        return Entries([row[words] for row in body if row[words]])
    # Without a header, a line with no number above the first one is a title.
    while body and not is_number(body[0][frequency]) and (header is None or _is_units(body[0], words)):
        body = body[1:]
    body = [row for row in body if row[words] and row != headings]
    for row in body:
        if any(map(is_number, row[max(c + 1 for c, h in enumerate(headings) if h) :] if any(headings) else ())):
            raise Unreadable(
                f"the row of {brief(row[words])} has more numbers than the header has columns. "
                "Put numbers that contain commas in quotes."
            )
    texts, cells = [row[words] for row in body], [row[frequency] for row in body]
    if _is_total(texts, cells, separator):
        texts, cells = texts[:-1], cells[:-1]
    name = brief(headings[frequency]) if headings[frequency] else frequency + 1
    return Entries(texts, cells, separator, [f"weights from column {name}"])


def _is_units(row: list[str], words: int) -> bool:
    return not row[words].isalpha() or is_word_heading(row[words])

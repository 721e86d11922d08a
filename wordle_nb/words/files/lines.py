"""Files of lines: plain lists, hunspell dictionaries and tables."""

import csv
import re

from .entries import Entries, Unreadable
from .tables import (
    SAMPLE,
    find_header,
    is_frequency_heading,
    is_word_heading,
    number_columns,
    read_table,
)

# A lone # may head a column, and #N/A or #REF! is a spreadsheet's error.
_COMMENT = re.compile(
    r"(?:^|(?<=[ \t]))(?:#(?![,;\t]|N/A|[A-Z/0]+[!?])|//).*|^[;%]+ [^;\n]*$", re.MULTILINE
)
_DEFINITION = re.compile(r"^([^\W\d]+)(?::| [-–—=:]) +(?=[^\W\d])", re.MULTILINE)
_BULLET = re.compile(r"^[ \t]*(?:[-*•] +(?=\S+ *$)|\d+[.)][ \t]+(?=[^\W\d]))", re.MULTILINE)
_QUOTES = "\"'“”‘’"
_SEPARATORS = "\t;|,"


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return (
        cell[1:-1].strip() if len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES else cell
    )


def _is_hunspell(lines: list[str], suffix: str) -> bool:
    flagged = any("/" in line for line in lines[:SAMPLE])
    return suffix == ".dic" or (lines[0].strip().isdecimal() and flagged)


def _hunspell(lines: list[str]) -> Entries:
    """The stems, without the count in the first line, affix flags and indented comments."""
    counted = lines[0].split()[0].isdecimal()
    entries = (line for line in lines[counted:] if not (counted and line[0].isspace()))
    return Entries([re.split(r"[/\t]| \w\w:", line, maxsplit=1)[0].strip() for line in entries])


def _separator(lines: list[str]) -> str:
    """The separator that most lines have, or a space."""
    sample = [re.sub(r'"[^"]*"', "q", line).strip(" ") for line in lines[:SAMPLE]]
    counts = {mark: sum(mark in line for line in sample) for mark in _SEPARATORS}
    # Commas that only ever stand between digits belong to the numbers.
    if not any(re.search(r"(?<!\d),|,(?!\d)", line) for line in sample):
        counts[","] = 0
    most = max(counts.values())
    if 2 * most < len(sample):
        return " "
    return next(mark for mark, count in counts.items() if 2 * count > most)


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    if separator == " ":
        return [[_unquoted(cell) for cell in line.split()] for line in lines]
    # Word counts from a corpus list the quotation mark as a word, and quote nothing.
    literal = separator == "\t" and any(line.count('"') % 2 for line in lines)
    reader = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    )
    try:
        rows = [[_unquoted(cell) for cell in row] for row in reader]
    except csv.Error as error:
        raise Unreadable(f"it is not a valid table ({error}). Check its quotes.") from None
    return [row for row in rows if any(row)]


def _is_table(rows: list[list[str]], separator: str, spreadsheet: bool) -> bool:
    """Whether the columns mean different things, so that only one of them holds the words."""
    if not rows:
        return False
    if number_columns(rows):
        return True
    if len(rows) == 1:  # perhaps a header with nothing under it
        named = any(map(is_word_heading, rows[0])) and any(map(is_frequency_heading, rows[0]))
        return spreadsheet and named
    if separator == " ":
        return False
    header = find_header(rows, ())
    cells = [cell for row in rows[:SAMPLE] for cell in row if cell]
    if len({len(cell) for cell in cells}) == 1 and not (spreadsheet and header == 0):
        return False  # a grid of words
    one_shape = len({len(row) for row in rows[len(rows) // 2 :]}) == 1 and len(rows[-1]) > 1
    prose = 4 * sum(" " in cell for cell in cells) > len(cells)
    return header is not None or (one_shape and (spreadsheet or prose))


def _starts_with_heading(words: list[str], spreadsheet: bool) -> bool:
    """Whether a first entry such as "words" names the list and is not one of it."""
    first, *rest = words[:SAMPLE]
    if not rest or not is_word_heading(first):
        return False
    out_of_order = len(rest) > 2 and rest == sorted(rest) and first > rest[0]
    return spreadsheet or out_of_order or (first.istitle() and not any(map(str.istitle, rest)))


def _looks_like_title(line: str, one_a_line: bool) -> bool:
    mixed_case = line not in (line.lower(), line.upper())
    return line.endswith(":") or (mixed_case and (one_a_line or line == line.capitalize()))


def _plain_list(lines: list[str], length: int, spreadsheet: bool) -> Entries:
    rows = [
        [_unquoted(cell) for cell in re.split(r"[\s,;|]+", line) if cell.strip(_QUOTES)]
        for line in lines
    ]
    sample = [row for row in rows[:SAMPLE] if row]
    one_a_line = 2 * sum(len(row) == 1 for row in sample) > len(sample)
    one_length = all(len(row[0]) == length for row in sample if len(row) == 1)
    texts: list[str] = []
    for place, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if len(row) < 2:
            texts += row
            continue
        line = line.strip(" \t,;")
        spaced = not re.search("[,;|\t]", line)
        all_fit = all(len(cell) == length for cell in row)
        title = place < min(3, len(lines) - 1) and spaced and _looks_like_title(line, one_a_line)
        if title or (one_a_line and spaced and not (all_fit and one_length)):
            texts.append(line)  # a title or a phrase: it will be left out, whole
        else:
            texts += [*row[:-1], row[-1].rstrip(".")]
    start = next((place for place, text in enumerate(texts[:SAMPLE]) if text.isalpha()), 0)
    if texts and one_a_line and _starts_with_heading(texts[start:], spreadsheet):
        return Entries(texts[start + 1 :], notes=[f"{texts[start]!r} taken as a heading"])
    return Entries(texts)


def read_lines(text: str, suffix: str, length: int) -> Entries:
    text = _BULLET.sub("", _COMMENT.sub("", text))
    if text.lstrip().startswith("[") and text.rstrip().endswith("]"):  # an array without quotes
        text = text.strip()[1:-1]
    lines = [line for line in text.split("\n") if line.strip()]
    if not lines:
        return Entries([])
    if _is_hunspell(lines, suffix):
        return _hunspell(lines)
    if 2 * sum(bool(_DEFINITION.match(line)) for line in lines[:SAMPLE]) > len(lines[:SAMPLE]) > 2:
        return Entries([match[1] if (match := _DEFINITION.match(line)) else line for line in lines])
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0]):  # a hint for Excel
        separator, lines = declared[1], lines[1:]
    else:
        separator = _separator(lines)
    spreadsheet = suffix in (".csv", ".tsv")
    if _is_table(_rows(lines[:SAMPLE], separator), separator, spreadsheet):
        rows = _rows(lines, separator)
        if "\n" in rows[-1][-1] and text.count('"') % 2:
            raise Unreadable("a quotation mark is never closed. Remove it, or close it.")
        return read_table(rows, separator)
    return _plain_list(lines, length, spreadsheet)

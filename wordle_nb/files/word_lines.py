"""Files of lines: tables, which `csv` parses, and plain text, the only form that is guessed at."""

import re
from itertools import takewhile

from ..rules.errors import brief
from .dates import WEEKDAY
from .tables import DELIMITERS, SAMPLE, delimited_rows, find_delimiter, mostly
from .text import Unreadable
from .word_columns import columns_of, find_header, names_frequencies, names_words, read_table
from .word_entries import Entries

# A lone # may head a column, #926 is a puzzle, and #N/A or #REF! is a spreadsheet's error.
_COMMENT = re.compile(r"(?<!\S)(?:#(?![,;\t\d]|$|N/A|[A-Z/0]+[!?])|//).*|^[;%]+ [^;\n]*$")
_DEFINITION = re.compile(r"^([^\W\d]+)(?::| [-–—=:]) +[^\W\d].*")
_BULLET = re.compile(r"^\s*+(?:[-*•] ++(?=\S++ *$)|\d+[.)]\s++(?=[^\W\d]))")
_is_word = re.compile(rf"(?!{WEEKDAY}$)[^\W\d]+").fullmatch  # not "Monday, 3 May"
_LABELLED = re.compile(r"(.{0,40}\d\)?)(:| [-–—]|)[\s,;]++([^\W\d][^\d:(]*)").fullmatch


def _bare(cell: str) -> str:
    return re.sub(r"^[\"'“‘](.*)[\"'”’]$|^[\"“”]$", r"\1", _COMMENT.sub("", cell).strip()).strip()


def _rows(lines: list[str], delimiter: str, *, whole: bool = False) -> list[list[str]]:
    """`whole` says that these are all of the lines, so that every quote should be closed."""
    if delimiter == " ":
        rows = [re.split(r",?[\s:=()]+(?:[-–—] )?", _COMMENT.sub("", x).strip()) for x in lines]
    else:
        placed, unclosed = delimited_rows("\n".join(lines), delimiter)
        if whole and unclosed and delimiter != "\t":  # programs write a tab's cells unquoted
            unpaired = next(line for line in lines if line.count('"') % 2)
            raise Unreadable(f"a quote is never closed. Mend {brief(unpaired)}.")
        rows = [row.cells for row in placed]
    return [cells for row in rows if any(cells := list(map(_bare, row)))]


def _delimiter(lines: list[str]) -> str:
    """The mark that sets a word apart in half of the rows, or else a space."""
    if mark := find_delimiter("\n".join(lines), lambda cell: _is_word(_bare(cell))):
        split = [row for row in _rows(lines, mark) if len(row) > 1]
        if 2 * len(split) >= len(_rows(lines, mark)) and any(any(map(_is_word, r)) for r in split):
            return mark
    return " "


def _is_table(rows: list[list[str]], spreadsheet: bool, entries: Entries) -> bool:
    """Whether the columns mean different things, so that only one of them holds the words."""
    rest = rows[len(rows) // 2 :]
    cells = [cell for row in rows if sum(map(bool, row)) > 1 for cell in row if cell]
    figures = any(mostly(re.search(r"\d", cell) for cell in column) for column in columns_of(rest))
    if len(rows) == 1 and len(cells) < 8 and spreadsheet and find_header(rows, entries)[0]:
        return figures or any(map(names_frequencies, cells))  # a header with nothing under it
    if figures or len(rows) == 1:
        return figures and (len(rows) > 1 or len(cells) < 4)
    if entries.delimiter == " " or len({(len(c), c.istitle(), c.isalpha()) for c in cells}) < 2:
        return False  # a grid of words
    prose = 4 * sum(" " in cell for cell in cells) > len(cells)
    one_shape = len(set(map(len, rest))) == 1 and len(rest[0]) > 1
    is_grid = len(rest[0]) > 2 and all(map(entries.fits, cells))  # with a capital on each line
    return bool(find_header(rows, entries)[0]) or (
        one_shape and (spreadsheet or prose) and not is_grid
    )


def _without_labels(lines: list[str], entries: Entries) -> list[str] | None:
    """The lines of a list such as "Week 1: apple, bread". None if they may be a table's rows."""
    labelled = {line: match for line in lines if (match := _LABELLED(line))}
    rows = {line: re.findall(r"[^\s,;.]+", match[3]) for line, match in labelled.items()}
    widths, others = set(map(len, rows.values())), set(lines) - set(labelled)
    if len(labelled) <= len(others) - 2 or max(widths, default=0) < 2:
        return None
    words = [word for row in rows.values() for word in row]
    alike = len({(len(word), word.istitle()) for word in words}) == 1
    if all(match[2] for match in labelled.values()):
        cells = (cell for match in labelled.values() for cell in re.split("[,;]", match[3]))
        phrases = mostly((" " in cell.strip() for cell in cells), 0.2)
        is_list = alike or (max(widths) > 2 and not phrases and len(set(words)) > 0.8 * len(words))
    else:  # without a colon, only rows of uneven length under no header tell it from a table
        is_list = alike and len(widths) > 1 and not set("".join(others)) & set(DELIMITERS)
    if not is_list:
        return None
    entries.left_out["taken as a heading"] += (match[1] for match in labelled.values())
    return [", ".join(rows[line]) if line in rows else line for line in lines]


def _count_titles(lines: list[str], one_a_line: bool) -> int:
    """How many lines at the top are titles. A capital marks one only if the later lines lack it."""

    def is_like_title(line: str) -> bool:
        mixed_case = line not in (line.lower(), line.upper())
        return line.endswith(":") or (mixed_case and (one_a_line or line == line.capitalize()))

    top = len(list(takewhile(is_like_title, lines[: min(3, len(lines) - 1)])))
    later = [line for line in lines[top:SAMPLE] if " " in line and not line.endswith(":")]
    if one_a_line or not top or (top < 3 and not any(map(is_like_title, later))):
        return top
    first, *others = (len(line.split()) for line in lines[:SAMPLE])
    is_odd = len(others) > 1 and first != max(others) and set(others[:-1]) == {max(others)}
    return 1 if lines[0].endswith(":") or is_odd else 0


def _read_list(lines: list[str], spreadsheet: bool, entries: Entries) -> None:
    lines = [_COMMENT.sub("", line.replace(" #", " # ")).strip(" \t,;") for line in lines]
    rows = [list(filter(None, map(_bare, re.split(rf"[\s{DELIMITERS}]", line)))) for line in lines]
    one_a_line = mostly(len(row) == 1 for row in rows[:SAMPLE] if row)
    one_length = all(len(row[0]) == entries.length for row in rows[:SAMPLE] if len(row) == 1)
    titles = _count_titles(lines, one_a_line)
    texts: list[str] = []
    for place, (line, row) in enumerate(zip(lines, rows, strict=True)):
        phrase = one_a_line and not (one_length and all(map(entries.fits, row)))
        if len(row) > 1 and (place < titles or phrase) and not set(line) & set(DELIMITERS):
            texts.append(line)  # it will be left out, whole
        else:
            texts += [*row[:-1], row[-1].rstrip(".")] if len(row) > 1 else row
    first, *rest = list(filter(str.isalpha, texts[:SAMPLE])) or [""]
    unsorted = len(rest) > 2 and rest == sorted(rest) and first > rest[0]
    in_its_place = len(rest) > 2 and rest == sorted(rest) and not unsorted
    unlike = (spreadsheet or not first.islower()) and find_header([[first], *zip(rest)], entries)[1]
    headed = unsorted or unlike or (spreadsheet and not in_its_place)
    if one_a_line and rest and names_words(first) and headed:
        entries.left_out["taken as a heading"].append(texts.pop(texts.index(first)))
    entries.add(texts)


def read_lines(text: str, spreadsheet: bool, entries: Entries) -> None:
    lines = list(filter(str.strip, re.sub(r"(?s)\A\s*+\[(.*)\]\s*+\Z", r"\1", text).split("\n")))
    comments = {line for line in lines if _COMMENT.match(line.strip()) and line.count('"') % 2 == 0}
    entries.left_out["commented out"] += (line for line in lines if line in comments)
    lines = [_BULLET.sub("", line) for line in lines if line not in comments]
    if len(lines) > 2 and mostly(map(_DEFINITION.match, lines[:SAMPLE])):
        return entries.add(_DEFINITION.sub(r"\1", line) for line in lines)
    if not (entries.column or entries.weights) and (listed := _without_labels(lines, entries)):
        return _read_list(listed, spreadsheet, entries)
    entries.delimiter = _delimiter(lines[:SAMPLE])
    rows = _rows(lines[:SAMPLE], entries.delimiter)
    if rows and (entries.column or entries.weights or _is_table(rows, spreadsheet, entries)):
        read_table(None, _rows(lines, entries.delimiter, whole=True), entries)
    else:
        _read_list(lines, spreadsheet, entries)


def is_headed_table(text: str) -> bool:
    """Whether the text is a table, and little else, with a heading over its words."""
    lines = list(filter(str.strip, text.split("\n")))[:SAMPLE]
    rows = _rows(lines, delimiter := _delimiter(lines))
    headed = any(len(row) > 1 and any(map(names_words, row)) for row in rows[:4])
    return delimiter != " " and headed and mostly((len(row) > 1 for row in rows), 0.7)

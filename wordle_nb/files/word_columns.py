"""The one choice of columns, for every form that is like a table: header, words and weights."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, pairwise

from ..rules.errors import brief
from ..rules.phrases import plural, some_of
from .dates import tells_time
from .tables import SAMPLE, is_number, mostly
from .text import Unreadable
from .word_entries import Entries

Texts = Sequence[str]  # a row or a column

names_words = re.compile(
    r"(?i)(?P<prefix>(?:[^\W_]++[ _-]){0,2})(?:words?|answers?|solutions?|guess|guesses|lemmas?"
    r"|terms?|tokens?|entry|palabras?|palavras?|mots?|wort|wörter|parol[ae]|woord|woorden|kelime"
    r"|słowo|слово)(?:[ _-]?(?:list|form|text))?(?: ?[(\[].*)?:?"
).fullmatch
names_frequencies = re.compile(
    r"(?i)(?!.*(?:rank|log|zipf|letter|syll|countr|county|counter|problem|guess|date|^day))"
    r".*(?:fr[eé][qck]|count|cnt|weight|prob|likel|occur|häufig|anzahl|gewicht|peso|poids|sıklık)"
).match
_names_no_weight = re.compile(
    r"(?i)ran[gk]|index|length|letters|syllab|level|difficult|grade|year|month|date|week|day|page"
    r"|chapter|zipf|number|counter|puzzle|wordle|epoch|stamp|tries|guess|attempt|_id$|_at$|^lg|log"
    r"|lesson|^(?:id|no|nr|len|unit|game|time|unnamed)\b|\btry\b|^[#№]"
).search
_names_remarks = re.compile("(?i)(?:definition|meaning|translation|note|clue|hint)s?").fullmatch
_is_missing = re.compile(r"(?i)|nan|inf|infinity|n/?a|null|none|#\D.*|-+").fullmatch
_names_use = re.compile(
    r"(?i)(?:times|last|date|was|is|already|previously)?[ _]?(?:used|played|seen|appear\w*)"
    r"[ _]?(?:count|times|date|on|at|before)?\??"
).fullmatch
_means_never = re.compile(r"(?i)|0|0\.0|false|no?|never|null|none|-").fullmatch
_is_grouped = re.compile(r"[1-9]\d{0,2}[.,]\d{3}").fullmatch  # 1,234: a thousand, or about one?
_is_weight = re.compile(r"\+?(?:\d++\.?\d*+|\.\d+)(?:[eE](?:-\d+|\+?0?\d\d?))?").fullmatch


def columns_of(rows: Sequence[Texts]) -> list[Texts]:
    """The columns that a tenth of the rows reach, so that one long row costs nothing."""
    width = sorted(map(len, rows))[9 * len(rows) // 10] if rows else 0
    return [[row[place] if place < len(row) else "" for row in rows] for place in range(width)]


def _looks(cell: str) -> set[tuple[str, int]]:
    case, letters = cell[0].isupper() + cell.isupper(), cell.isalpha()
    words = {("case", case), ("letters", letters), ("size", len(cell) if letters else 0)}
    return {("digits", True)} if re.search(r"\d", cell) else words


def _usual_looks(cells: Texts) -> set[tuple[str, int]]:
    looks = [_looks(cell) for cell in cells if not _is_missing(cell)]
    return {look for look, n in Counter(chain(*looks)).items() if n > 0.8 * len(looks)}


def find_header(rows: Sequence[Texts], entries: Entries) -> tuple[Texts, int]:
    """The header, if any, and where the data start. What stands above them looks different."""
    rest = rows[max(1, min(len(rows), SAMPLE) // 2) : SAMPLE] or rows
    usual, header, start = list(map(_usual_looks, columns_of(rest))), rows[0][:0], 0
    for place, row in enumerate(rows[:30]):
        cells = zip(row, usual, strict=False)
        odd = {cell: dict(looks - _looks(cell)) for cell, looks in cells if not _is_missing(cell)}
        labelled = any("digits" in odd[cell] or _names_remarks(cell) for cell in odd)
        recased = all("case" in looks for looks in odd.values())
        named = [c for c in odd if (match := names_words(c)) and (odd[c] or not match["prefix"])]
        # "guess" may be a word of the list, and so may "words" if it has a number.
        sure = {*map(str.lower, named)} - {"guess", "entry"} and not any(map(is_number, row))
        title = len(odd) < 2 and mostly(sum(map(bool, each)) > 1 for each in rest)
        unlike = sure or labelled or any(odd.values())
        if entries.asks_for(row) or (named and unlike and not title):
            return row, place + 1
        if title:
            start += start == place and bool(recased or sure)
        elif (labelled or (recased and len(odd) > 1)) and place < len(rows) - 1:
            header, start = header if any(map(names_frequencies, header)) else row, place + 1
        elif not unlike:
            break
    return header, start


def _chosen(choice: str | int, headings: Texts, names: Texts) -> int:
    for place, heading in enumerate(headings):
        if choice == place + 1 or str(choice).lower() == heading.lower():
            return place
    raise Unreadable(f"it has no column {brief(choice)}. Choose from {some_of(names)}.")


def _word_column(headings: Texts, columns: list[Texts], names: Texts, entries: Entries) -> int:
    if entries.column:
        return _chosen(entries.column, headings, names)
    most = max(variety := [len(set(filter(str.isalpha, cells[:SAMPLE]))) for cells in columns])
    named = [c for c, n in enumerate(variety) if names_words(headings[c]) and n >= min(2, most)]
    likely = named[:1] or [c for c, n in enumerate(variety) if 2 * n > most] or [0]
    exact = [c for c in likely if most > 2 and all(map(entries.fits, columns[c]))] or likely
    if len(choices := [names[c] for c in exact]) > 1:
        raise Unreadable(f"the words could be in column {some_of(choices, 4)}. Choose by column=.")
    return exact[0]


def _is_counter(cells: Texts) -> bool:
    """Whether a column numbers its rows, in any order. Counts such as 3, 2, 1 do not."""
    numbers = [int(match[1]) for cell in cells if (match := re.fullmatch(r"(\d{1,9})\.?0?", cell))]
    if len(set(numbers)) > max(2, 0.9 * len(cells)) and max(numbers) > 10:
        numbers.sort()
    steps = mostly((later - earlier == 1 for earlier, later in pairwise(numbers)), 0.7)
    return steps and (len(numbers) > 2 or numbers[0] <= 1)


def _holds_dates(cells: Texts) -> bool:
    """Years repeat, which counts of that size seldom do."""
    years = all(re.fullmatch(r"(?:19|20)\d\d", cell) for cell in cells)
    return (years and 2 * len(set(cells)) <= len(cells)) or mostly(map(tells_time, cells), 0.7)


def _weight_column(
    headings: Texts, columns: list[Texts], names: Texts, entries: Entries
) -> int | None:
    """A column headed as frequencies, or else the only numbers that can be nothing else."""
    if entries.weights is not None:
        return _chosen(entries.weights, headings, names) if entries.weights else None
    numeric = [c for c, cells in enumerate(columns) if mostly(map(is_number, filter(None, cells)))]
    for place, heading in enumerate(headings):
        if names_frequencies(heading) and any(map(is_number, columns[place])):
            return place
    usable = [c for c in numeric if not (_names_no_weight(headings[c]) or _is_counter(columns[c]))]
    usable = [c for c in usable if headings[c].lower() in ("n", "f")] or usable
    # Beside a date, numbers tell of that day's game.
    if len(usable) == 1 and not any(map(_holds_dates, columns)):
        return usable[0]
    if unused := some_of([names[c] for c in usable or numeric], 3):
        entries.notes.append(f"no weights (weights= can take them from column {unused})")
    return None


def _sums_up(texts: Texts, cells: Texts) -> bool:
    """Whether the last row is the sum of the others. "Total" is a five-letter word too."""
    if len(texts) > 2 and re.fullmatch("(?i)(?:totals?|sum|summe|gesamt):?", texts[-1]):
        with suppress(Unreadable):
            *parts, total = read_frequencies(texts, cells, "")
            return abs(sum(parts) - total) < 0.01 * total
    return False


def _used_words(headings: Texts, columns: list[Texts], words: int, entries: Entries) -> Texts:
    """A table of past answers may list all words, with a column that says which were used."""
    all_dated = any(all(map(tells_time, cells)) for cells in columns)
    for heading, cells in zip(headings, columns, strict=True):
        unused = [w for w, c in zip(columns[words], cells, strict=True) if w and _means_never(c)]
        if not 0 < len(unused) < len(cells) or cells is columns[words]:
            continue
        if _names_use(heading):
            entries.left_out[f"not used, by column {brief(heading)}"] += unused
            return [w for w, c in zip(columns[words], cells, strict=True) if not _means_never(c)]
        may_tell = re.search("(?i)date|day|used|^(?:count|times|uses|value)$", heading)
        if may_tell and not all_dated and len(unused) > max(1, len(cells) / 10):
            raise Unreadable(
                f"its column {brief(heading)} is empty or zero for some words, such as "
                f"{brief(unused[0])}. Give a list of only the words that were answers."
            )
    return columns[words]


def read_table(header: Texts | None, rows: Sequence[Texts], entries: Entries) -> None:
    if header is None:
        if len(rows) > 1 and not rows[0][0] and is_number(rows[1][0]):  # pandas' unnamed index
            rows = [["index", *rows[0][1:]], *rows[1:]]
        header, start = find_header(rows, entries)
        above = [*rows[:start], *[header] * rows[start:].count(header)]
        entries.left_out["taken as a heading"] += (" ".join(row).strip() for row in above)
        rows = [row for row in rows[start:] if row != header]
    columns = columns_of(rows) or [[]]
    headings = [*header, *[""] * len(columns)][: len(columns)]
    names = [brief(heading or place + 1) for place, heading in enumerate(headings)]
    words = _word_column(headings, columns, names, entries)
    if any(_sums_up(columns[words], cells) for cells in columns):
        entries.left_out["summing up"].append(columns[words][-1])
        columns = [cells[:-1] for cells in columns]
    if len(columns) > 1:
        entries.notes.append(f"taken from column {names[words]}")
    if entries.past:
        return entries.add(_used_words(headings, columns, words, entries))
    if (place := _weight_column(headings, columns, names, entries)) is None:
        return entries.add(columns[words])
    entries.weights_from = names[place]
    spills = any(header) and not any(header[place + 1 :])  # an unquoted 1,200 is not 1
    for text, cell, row in zip(columns[words], columns[place], rows, strict=False):
        spilt = filter(is_number, row[place + 1 :] if spills else ())
        entries.found.append((text, " and ".join([cell, *spilt])))


def read_frequencies(words: Sequence[str], cells: Sequence[str], delimiter: str) -> list[float]:
    """The number in each cell. A blank one counts as zero."""
    plain = [re.sub("['’ \u202f%]", "", cell) or "0" for cell in cells]
    grouped = list(filter(_is_grouped, plain))  # if all are, both readings are in proportion
    telling = (re.sub("[^.,]", "", n) for n in plain if is_number(n) and not _is_grouped(n))
    marks = next(filter(None, telling), "")
    if not marks and delimiter == ";" and 0 < len(grouped) < len(plain) - plain.count("0"):
        raise Unreadable(f"{grouped[0]!r} could have a decimal mark or a thousands mark")
    # The last mark is the decimal one, unless it is repeated.
    thousands = "." if marks.endswith(("..", ",")) and not marks.endswith(",,") else ","
    plain = [re.sub(rf"[{thousands}](?=\d\d\d(?!\d)|\d\d,)", "", digits) for digits in plain]
    for word, cell, digits in zip(words, cells, plain, strict=False):
        if thousands in digits or not _is_weight(digits.replace(",", ".")):
            raise Unreadable(f"the frequency of {brief(word)} is {brief(cell)}")
    return [float(digits.replace(",", ".")) for digits in plain]


def weights_of(kept: Sequence[tuple[str, str | None]], entries: Entries) -> dict[str, float] | None:
    """Each word's summed frequencies. If those are unclear, none, unless they were asked for."""
    words, cells = [word for word, _ in kept], [cell for _, cell in kept if cell is not None]
    try:
        if 0 < len(cells) < len(kept):
            raise Unreadable("only some of the lists have frequencies")
        numbers = read_frequencies(words, cells, entries.delimiter)
    except Unreadable as cause:
        if entries.weights:
            raise Unreadable(f"{cause}. Write all weights alike, and none below zero.") from None
        entries.notes.append(f"no weights, since {cause}")
        return None
    if len(set(numbers)) < 2:  # a column of ones marks words; it does not weigh them
        return None
    entries.notes.append(f"weights from column {entries.weights_from}")
    if blanks := cells.count(""):
        entries.notes[-1] += f", {plural(blanks, 'blank frequency', 'blank frequencies')} as zero"
    weights = dict.fromkeys(words, 0.0)
    for word, number in zip(words, numbers, strict=True):
        weights[word] += number
    return weights

"""A column of frequencies, in whichever way its numbers are written."""

import re
from collections.abc import Sequence

from ...rules.errors import brief
from ...rules.phrases import plural
from ..text import Unreadable
from .entries import Entries

is_number = re.compile(r"[-+−]?(?:\d[\d.,'’ \u202f]*+|[.,]\d+)(?:[eE][-+]?\d+)? ?%?").fullmatch
_is_grouped = re.compile(r"[1-9]\d{0,2}[.,]\d{3}").fullmatch  # 1,234: a thousand, or about one?
_is_weight = re.compile(r"\+?(?:\d++\.?\d*+|\.\d+)(?:[eE](?:-\d+|\+?0?\d\d?))?").fullmatch


def read_frequencies(words: Sequence[str], cells: Sequence[str], separator: str) -> list[float]:
    """The number in each cell. A blank one counts as zero."""
    plain = [re.sub("['’ \u202f%]", "", cell) or "0" for cell in cells]
    grouped = list(filter(_is_grouped, plain))  # if all are, both readings are in proportion
    telling = (re.sub("[^.,]", "", n) for n in plain if is_number(n) and not _is_grouped(n))
    marks = next(filter(None, telling), "")
    if not marks and separator == ";" and 0 < len(grouped) < len(plain) - plain.count("0"):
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
        numbers = read_frequencies(words, cells, entries.separator)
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

"""A column of frequencies, in whichever way its numbers are written."""

import math
import re
from collections.abc import Sequence

from ...rules.errors import brief
from .entries import Unreadable

_NUMBER = re.compile(r"[-+−]?(?:\d[\d.,'’ \u00a0\u202f]*|[.,]\d+)(?:[eE][-+]?\d+)?\s?%?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")  # 1,234 may be a thousand or about one
_DECORATION = re.compile(r"['’ \u00a0\u202f%]")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def _decimal_mark(cells: Sequence[str], separator: str) -> str:
    for cell in cells:
        marks = re.sub("[^.,]", "", cell)
        if marks and not _GROUPED.fullmatch(cell):
            if marks.count(marks[-1]) == 1:
                return marks[-1]
            return "," if marks[-1] == "." else "."
    grouped = [match for cell in cells if (match := _GROUPED.fullmatch(cell))]
    # If every number is of that form, the two readings give the same proportions.
    if separator == ";" and 0 < len(grouped) < len([cell for cell in cells if cell != "0"]):
        raise Unreadable(
            f"the frequency {grouped[0][0]!r} could have a decimal mark or a thousands mark. "
            "Save the numbers without thousands marks, or all with the same decimals."
        )
    return "."


def read_frequencies(words: Sequence[str], cells: Sequence[str], separator: str) -> list[float]:
    """The number in each cell. A blank one counts as zero."""
    plain = [_DECORATION.sub("", cell) for cell in cells]
    decimal = _decimal_mark([cell for cell in plain if is_number(cell)], separator)
    thousands = "," if decimal == "." else "."
    numbers = []
    for word, cell, digits in zip(words, cells, plain, strict=True):
        try:
            misplaced = re.search(rf"[{thousands}](?!\d\d\d(?!\d)|\d\d,)", digits)
            number = (
                math.nan
                if misplaced
                else float(digits.replace(thousands, "").replace(",", ".") or 0)
            )
        except ValueError:
            number = math.nan
        if not 0 <= number < math.inf:
            raise Unreadable(
                f"the frequency of {brief(word)} is {brief(cell)}. "
                "Make it a number that is not negative, written like the others."
            )
        numbers.append(number)
    return numbers

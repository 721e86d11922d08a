"""A student's answer: reading it however it is spelt, and saying how it falls short."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from inspect import isroutine
from numbers import Number
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.state import State
from ..rules.errors import brief

NATURAL_LOG_HINT = "That is with natural logarithms. Bits need base 2, which is `log2`."
BASE_10_HINT = "That is with logarithms to base 10. Bits need base 2, which is `log2`."
_UNIT = re.compile(r"\s+[a-z ]+$|bits?$")
_SEPARATOR = r"[,.\s']"
_WITH_THOUSANDS = re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:{_SEPARATOR}\d{{3}})+")  # 1,234 but not 0.234
TWO_DECIMALS = 0.005 + 1e-9  # the most that rounding to two decimals can change a number


class Exercise(NamedTuple):
    task: str  # a reminder, for an answer left blank
    mark: Callable[[object], str]  # returns a remark on a right answer, and raises otherwise


class NotTried(Exception):
    """The exercise is as it was handed out."""


class NotYet(Exception):
    """A wrong answer. The message is the hint."""


def is_blank(answer: object) -> bool:
    if isinstance(answer, str):
        return not answer.strip("? ")
    if isinstance(answer, Mapping):
        return all(map(is_blank, answer.values()))
    if isinstance(answer, list | tuple):
        return all(map(is_blank, answer))
    return answer is None or answer is ...


def is_collection(answer: object) -> bool:
    if isinstance(answer, np.ndarray):
        return answer.ndim > 0
    return isinstance(answer, Iterable) and not isinstance(answer, str | bytes | pd.DataFrame)


def items_of(answer: object) -> list[object]:
    """The members of a collection, or else the one thing."""
    return list(answer) if isinstance(answer, Iterable) and is_collection(answer) else [answer]


def describe(answer: object) -> str:
    """An answer as a hint quotes it."""
    if isinstance(answer, pd.DataFrame | pd.Series):
        return "a whole table" if answer.ndim > 1 else "a row or column of a table"
    return " ".join(brief(answer).split())


def as_number(answer: object, *, whole: bool = False) -> float | None:
    """The number that `answer` stands for, if any, such as 0.5 for "1/2", "0,5" or "0.5 bits".

    Where a `whole` number is expected, "1,234" and "1.234" both stand for 1234.
    """
    parts = items_of(answer)
    # A student who types 1,234 or 0,5 without quotes has made a tuple, which is put together again.
    if len(parts) != 1 and not isinstance(answer, tuple):
        return None
    if not all(isinstance(part, str | Number | np.ndarray) for part in parts):
        return None
    text = _UNIT.sub("", ",".join(map(str, parts)).strip().lower().replace("−", "-"))
    if whole and isinstance(answer, str | tuple) and _WITH_THOUSANDS.fullmatch(text):
        text = re.sub(_SEPARATOR, "", text)
    try:
        return float(Fraction(text.replace(",", ".")))
    except (ValueError, ArithmeticError):
        return None


def _refuse_uncalled(answer: object) -> None:
    if isroutine(answer) and answer.__name__.isidentifier():
        raise NotYet(f"Give what {answer.__name__} returns: call it, with brackets after its name.")


def read_number(answer: object, *, whole: bool = False) -> float:
    _refuse_uncalled(answer)
    if (number := as_number(answer, whole=whole)) is None:
        raise NotYet(f"Give one number in digits, or a sum without quotes, not {describe(answer)}.")
    return number


def expect_count(answer: object, right: int, slips: Mapping[int, str], otherwise: str) -> None:
    """Accept `right`, or raise the hint for the slip that gives `answer`."""
    number = read_number(answer, whole=True)
    if not math.isclose(number, count := round(number), abs_tol=1e-6):
        raise NotYet(f"The answer is a count, so it is a whole number. {otherwise}")
    if count != right:
        raise NotYet(slips.get(count, otherwise))


def expect_bits(
    answer: object,
    right: float,
    slips: Mapping[float, str],
    otherwise: str,
    *,
    from_rounded: float | None = None,
) -> None:
    """Accept `right` to two decimals, or raise the hint for the slip that gives `answer`.

    `from_rounded` is accepted too. It is the result of keeping two decimals in every step.
    """
    number = read_number(answer)
    if abs(number - right) <= TWO_DECIMALS:
        return
    if from_rounded is not None and abs(number - from_rounded) <= TWO_DECIMALS:
        return
    if abs(number - right) <= 0.06:
        raise NotYet("That is close. Keep every digit until the end, and then give two decimals.")
    if not slips:
        raise NotYet(otherwise)
    nearest = min(slips, key=lambda slip: abs(slip - number))
    is_rounded = abs(nearest - number) <= 0.05 * min(1, abs(nearest))
    raise NotYet(slips[nearest] if is_rounded else otherwise)


def read_words(answer: object) -> list[str]:
    """Words, from a collection of them or from one text."""
    _refuse_uncalled(answer)
    parts = items_of(answer)
    if not all(isinstance(part, str) for part in parts):
        raise NotYet(f"Write each word in quotes. You gave {describe(answer)}.")
    return re.findall(r"[^\s,;+.]+", " ".join(map(str, parts)))


def read_guess(answer: object, state: State, *, beside: str = "") -> str:
    """One word that may be played in `state`.

    If the exercise asks for a partner to the word `beside`, the answer may name that word too.
    """
    words = read_words(answer)
    if len(words) > 1:
        words = [word for word in words if word.lower() != beside] or [beside]
    if len(words) != 1:
        raise NotYet(f"Give just one word, not {len(words):,}.")
    return state.legal_guess(words[0])

"""The errors that refuse a user's input, and the checks that arguments share."""

import numbers
import reprlib
from collections.abc import Collection, Iterable

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60


class WordleError(ValueError):
    """Input that the package refuses. The message names the cause and the way out.

    >>> try:
    ...     Position(mode="easy")
    ... except WordleError as error:
    ...     print(error)
    Unknown mode 'easy'. Choose one of 'normal', 'hard', 'strict'.
    """


class InvalidGuess(WordleError):
    """A guess that cannot be played: not a word of the list, or against the mode.

    >>> try:
    ...     Position().after("aeiou", "-----")
    ... except InvalidGuess as error:
    ...     print(error)
    'aeiou' is not in the word list. Try another word.
    """


class ImpossibleClue(WordleError):
    """Colours that no allowed word could have given. The message names the row at fault.

    >>> try:
    ...     Position().after("title", "-YYYG")
    ... except ImpossibleClue as error:
    ...     print(error)
    Row 1 (title -YYYG) is impossible for any word: a grey T stands before a yellow T. ...
    """


class Unsolvable(WordleError):
    """It was proved that no strategy wins every game in the turns left.

    >>> try:
    ...     optimal_strategy(Position(Lexicon(["bat", "cat", "rat"]), turns=2))
    ... except Unsolvable as error:
    ...     print(error)
    No strategy always wins: ...
    """


def brief(value: object) -> str:
    """A repr that is short enough to quote in a message."""
    return _BRIEF.repr(value)


def one_of(value: object, names: Collection[str], what: str) -> str:
    """`value` as one of `names`, in whatever case it was typed."""
    if isinstance(value, str) and (name := value.strip().lower()) in names:
        return name
    choices = ", ".join(map(repr, names))
    raise WordleError(f"Unknown {what} {brief(value)}. Choose one of {choices}.")


def one_or_many(value: object, what: str, example: str) -> Iterable[object]:
    """The entries of an argument that may be one word or a collection, but not a whole table."""
    entries = [value] if isinstance(value, str) else value
    if not isinstance(entries, Iterable) or getattr(entries, "ndim", 1) != 1:
        raise WordleError(
            f"{what} must be a word or a list of words, such as {example}, not {brief(value)}."
        )
    return entries


def whole_number(value: object, what: str, lowest: int, highest: int) -> int:
    is_whole = isinstance(value, numbers.Integral) and not isinstance(value, bool)
    if is_whole and lowest <= (number := int(value)) <= highest:  # type: ignore[call-overload]
        return int(number)
    raise WordleError(
        f"{what} must be a whole number from {lowest} to {highest:,}, not {brief(value)}."
    )

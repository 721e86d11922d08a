"""The word files that ship with the package, each read on first use."""

import codecs
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import overload

from ..files.text import DATA
from ..rules.alphabet import ANY_LETTERS
from ..rules.errors import WordleError, brief

# Each name's answers and guesses.
LISTS = {
    "original": ("answers-original.txt", "guesses-original.txt"),
    "nyt-2022": ("answers-nyt-2022.txt", "guesses-nyt.txt"),
    "nyt-2023": ("answers-nyt-2023.txt", "guesses-nyt.txt"),
    "weighted": ("guesses-nyt.txt", "guesses-nyt.txt"),
    "english": ("answers-english.txt", "english.txt"),
}
_FEWEST_ANSWERS = 400  # every built-in list has more, so a smaller list is compared with none

Words = tuple[str, ...]


def _text(name: str) -> str:
    return (DATA / name).read_text(encoding="ascii")


@cache
def words_in(name: str) -> Words:
    return tuple(_text(name).split())


@cache
def _of_length(name: str, length: int) -> Words:
    return tuple(word for word in words_in(name) if len(word) == length)


def answers_of(name: str, length: int) -> Words:
    return _of_length(LISTS[name][0], length)


def guesses_of(name: str, length: int) -> Words:
    return _of_length(LISTS[name][1], length)


@cache
def weights_of(name: str) -> Mapping[str, float] | None:
    if name != "weighted":
        return None
    rows = map(str.split, _text("weights.txt").splitlines())
    return {word: float(weight) for word, weight in rows}


@cache
def slurs() -> frozenset[str]:
    return frozenset(codecs.decode(_text("slurs.rot13.txt"), "rot13").split())


def familiar_among(guesses: Words) -> Words:
    known = set(_of_length("familiar.txt", len(guesses[0])))
    return tuple(word for word in guesses if word in known)


def is_english(guesses: Words) -> bool:
    """Whether a list allows all the answers of a built-in list, which tells its language."""
    if len(guesses) < _FEWEST_ANSWERS:
        return False
    allowed = set(guesses)
    # The other five-letter lists hold the answers of nyt-2022.
    commonest = (answers_of(name, len(guesses[0])) for name in ("nyt-2022", "english"))
    return any(words and allowed.issuperset(words) for words in commonest)


def name_of(answers: Words, guesses: Words, weights: Mapping[str, float] | None) -> str | None:
    """The name of the list that has just these words and weights."""
    if len(answers) < _FEWEST_ANSWERS:
        return None
    length = len(answers[0])
    for name in LISTS:
        same = answers == answers_of(name, length) and guesses == guesses_of(name, length)
        if same and weights == weights_of(name):
            return name
    return None


class _EnglishWords(Sequence[str]):
    """Lower-case English words of every length, in alphabetical order, loaded on first use.

    >>> [word for word in ENGLISH_WORDS if word.startswith("entrop")][-1]
    'entropy'
    """

    @property
    def _words(self) -> tuple[str, ...]:
        return words_in("english.txt")

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        return self._words[index]

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        place = bisect_left(self._words, word)
        return self._words[place : place + 1] == (word,)

    def __repr__(self) -> str:
        return f"<{len(self):,} English words>"


ENGLISH_WORDS: Sequence[str] = _EnglishWords()


def is_english_word(s: str) -> bool:
    """Whether `s`, in any case, is in `ENGLISH_WORDS`.

    The game's own list of guesses differs: it allows many obscure words.

    >>> is_english_word("Entropy"), is_english_word("soare")
    (True, False)
    """
    if not isinstance(s, str):
        raise WordleError(f"Expected a word in quotes, such as 'crane', not {brief(s)}.")
    return ANY_LETTERS.normalise(s) in ENGLISH_WORDS

"""General English words, of every length."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import overload

from ..rules.alphabet import ANY_LETTERS
from ..rules.errors import WordleError, brief
from .shipped import words_in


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

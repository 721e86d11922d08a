"""Scoring many words at once.

A pattern's code is a number in base 3, with a digit for each tile. The tiles of one letter depend
only on where that letter stands in the guess and where it stands in the answer: two bit masks.
A small table over pairs of masks gives the letter's share of the code, and the shares add up.

Grey is 0, yellow 1 and green 2, and the first tile is the lowest digit: G--Y- is 2 + 1 * 27 = 29.
`Position.table` shows users the digits in the opposite order.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..rules.alphabet import LONGEST, fold
from ..rules.palette import CORRECT, MISSING, PRESENT
from .arrays import Codes, Indices, Letters

DIGITS = MISSING + PRESENT + CORRECT
_SHARE_CELLS = 2**22  # bounds the scratch memory, however large the alphabet
_FEW_ANSWERS = 300  # for so few, the number of numpy's calls matters more than their work
_PLACES = 1 << np.arange(LONGEST)
_ROWS_AT_ONCE = 64  # few enough to stay in the processor's cache


def letters_of(words: Sequence[str]) -> Letters:
    points = np.frombuffer(fold("".join(words)).encode("utf-32-le"), dtype="<u4")
    return points.reshape(len(words), -1)


@cache
def pattern_of(code: int, length: int) -> str:
    return "".join(DIGITS[code // 3**place % 3] for place in range(length))


def code_of(pattern: str) -> int:
    return sum(DIGITS.index(colour) * 3**place for place, colour in enumerate(pattern))


@cache
def shares(length: int) -> Codes:
    """One letter's share of the code, indexed by its mask in the answer and in the guess."""
    masks = np.arange(2**length, dtype=np.uint16)
    in_answer, in_guess = masks[:, None], masks[None, :]
    spare = np.bitwise_count(in_answer & ~in_guess)
    share = np.zeros(spare.shape, dtype=np.min_scalar_type(3**length - 1))
    for place in range(length):
        green = (in_guess & in_answer & 1 << place) > 0
        yellow = ((in_guess & ~in_answer & 1 << place) > 0) & (spare > 0)
        spare -= yellow
        share[green] += 2 * 3**place
        share[yellow] += 3**place
    return share


def mask_of(letter: int, words: Letters) -> NDArray[np.uint16]:
    """For each word, a bit for every place where it has `letter`.

    It is far quicker for words that are stored place by place, in Fortran order.
    """
    bits = (words == letter) * _PLACES[: words.shape[1]].astype(np.uint16)
    mask: NDArray[np.uint16] = bits.sum(axis=1, dtype=np.uint16)
    return mask


def letter_keys(words: Letters) -> tuple[list[tuple[int, int]], Indices]:
    """The distinct (letter, mask) pairs in `words`, and for each word the numbers of its own.

    A letter that a word repeats counts once; its later places get the number one past the last.
    """
    length = words.shape[1]
    same = words[:, :, None] == words[:, None, :]
    masks = same @ (1 << np.arange(length, dtype=np.uint32))
    first = same.argmax(axis=2) == np.arange(length)
    keys, found = np.unique((words << length | masks)[first], return_inverse=True)
    numbers = np.full(words.shape, len(keys))
    numbers[first] = found
    return [divmod(key, 2**length) for key in keys.tolist()], numbers


@lru_cache(maxsize=4096)
def _keys_of(guess: str) -> tuple[Letters, Indices]:
    """A word's distinct letters, and the mask of each."""
    masks: Counter[str] = Counter()
    for place, letter in enumerate(fold(guess)):
        masks[letter] += 1 << place
    return np.array([*map(ord, masks)], dtype=np.uint32), np.array([*masks.values()])


def pattern_codes(guess: str, answers: Letters) -> Codes:
    """The code of one guess against each answer."""
    share, (letters, in_guess) = shares(len(guess)), _keys_of(guess)
    codes: Codes = np.zeros(len(answers), dtype=share.dtype)
    if len(answers) <= _FEW_ANSWERS:
        in_answers = (answers[:, None] == letters[:, None]) @ _PLACES[: len(guess)]
        share[in_answers, in_guess].sum(axis=1, out=codes)
    else:
        answers = np.asfortranarray(answers)
        for letter, mask in zip(letters.tolist(), in_guess.tolist(), strict=True):
            codes += share[:, mask].take(mask_of(letter, answers))
    return codes


def pattern_table(answers: Letters, guesses: Letters, *, by_guess: bool = False) -> Codes:
    """The code of every guess against every answer, with a row for each answer, or `by_guess`."""
    share = shares(answers.shape[1])
    share, rows, columns = (share.T, guesses, answers) if by_guess else (share, answers, guesses)
    keys, numbers = letter_keys(rows)
    table = np.empty((len(rows), len(columns)), dtype=share.dtype)
    width = max(256, _SHARE_CELLS // len(keys))
    for left in range(0, len(columns), width):
        some_columns = np.asfortranarray(columns[left : left + width])
        key_rows = np.zeros((len(keys) + 1, len(some_columns)), dtype=share.dtype)
        for number, (letter, in_row) in enumerate(keys):
            if number == 0 or letter != keys[number - 1][0]:
                in_column = mask_of(letter, some_columns).astype(np.intp)
            key_rows[number] = share[in_row].take(in_column)
        for top in range(0, len(rows), _ROWS_AT_ONCE):
            first, *others = numbers[top : top + _ROWS_AT_ONCE].T
            block = key_rows[first]
            for column in others:
                block += key_rows[column]
            table[top : top + _ROWS_AT_ONCE, left : left + width] = block
    return table

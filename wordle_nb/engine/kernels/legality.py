"""Hard and strict mode on sets of guesses. The readable rule is in `rules.modes`.

A clue is given as its guess and any word that fits it, so no pattern has to be read.
"""

from .compiled import njit_inner, njit_noalloc
from .layout import STRICT, Bits, Legality, Numbers
from .simd import LANES


@njit_inner
def has(guesses: Bits, guess: int) -> bool:
    return bool(guesses[guess // LANES] >> guess % LANES & 1)


@njit_inner
def _copies(legality: Legality, word: int, letter: int, before: int) -> int:
    count = 0
    for place in range(before):
        count += legality.letters[word, place] == letter
    return count


@njit_inner
def keep_those(legal: Bits, having: Bits, wanted: bool) -> None:
    flip = 0 if wanted else -1
    for block in range(len(legal)):
        legal[block] &= having[block] ^ flip


@njit_noalloc
def narrow(legality: Legality, legal: Bits, guess: int, answer: int, result: Bits) -> None:
    """Fill `result` with the guesses that stay legal once `answer` has coloured `guess`."""
    for block in range(len(legal)):
        result[block] = legal[block]
    length = legality.letters.shape[1]
    for place in range(length):
        letter = legality.letters[guess, place]
        green = legality.letters[answer, place] == letter
        if green or legality.mode == STRICT:
            keep_those(result, legality.placed[letter, place], green)
        earlier = _copies(legality, guess, letter, place)
        shown = _copies(legality, answer, letter, length) > earlier
        if shown or legality.mode == STRICT:
            keep_those(result, legality.copies[letter, earlier], shown)


@njit_inner
def hard_demands(legality: Legality, path: Numbers, answer: int) -> int:
    """What hard mode demands after `path`: which of `answer`'s letters must stay, and be used."""
    demands, length = 0, legality.letters.shape[1]
    for place in range(length):
        letter = legality.letters[answer, place]
        earlier = _copies(legality, answer, letter, place)
        demands <<= 2
        for guess in path:
            demands |= 2 * (legality.letters[guess, place] == letter)
            demands |= _copies(legality, guess, letter, length) > earlier
    return demands

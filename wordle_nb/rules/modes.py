"""What each mode demands of the next guess."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from .alphabet import Alphabet, fold
from .palette import CORRECT, MISSING
from .scoring import revealed
from .tiles import Clue

MODES = ("normal", "hard", "strict")
_ORDINALS = ("1st", "2nd", "3rd", *(f"{n}th" for n in range(4, 11)))
_TIMES = ("", "once", "twice", *(f"{n} times" for n in range(3, 11)))


# These are dataclasses because named tuples compare as plain tuples: Placed("a", 1, True) would
# equal Copies("a", 1, True), and a set of demands would lose one of them.
@dataclass(frozen=True)
class Placed:
    """The demand that `letter` stands at `place`, or that it does not."""

    letter: str
    place: int
    wanted: bool

    def met_by(self, word: str) -> bool:
        return (word[self.place] == self.letter) == self.wanted

    def describe(self, shown: str) -> str:
        return (
            f"the {_ORDINALS[self.place]} letter {'must' if self.wanted else 'cannot'} be {shown}"
        )


@dataclass(frozen=True)
class Copies:
    """The demand that `letter` appears at least `times` times, or that it does not."""

    letter: str
    times: int
    wanted: bool

    def met_by(self, word: str) -> bool:
        return (word.count(self.letter) >= self.times) == self.wanted

    def describe(self, shown: str) -> str:
        if self.times == 1:
            return f"the guess {'must' if self.wanted else 'cannot'} contain {shown}"
        if self.wanted:
            return f"the guess must contain {shown} {_TIMES[self.times]}"
        return f"the guess can contain {shown} only {_TIMES[self.times - 1]}"


@lru_cache(maxsize=4096)
def _demands_of(mode: str, guess: str, pattern: str) -> tuple[Placed | Copies, ...]:
    tiles = list(enumerate(zip(fold(guess), pattern, strict=True)))
    counts = revealed(guess, pattern)
    greens = [Placed(letter, place, True) for place, (letter, colour) in tiles if colour == CORRECT]
    found: list[Placed | Copies] = [*greens]
    found += (Copies(letter, count, True) for letter, count in counts.items())
    if mode == "strict":
        greys = [letter for _, (letter, colour) in tiles if colour == MISSING]
        found += (Copies(letter, counts[letter] + 1, False) for letter in greys)
        found += (Placed(letter, at, False) for at, (letter, colour) in tiles if colour != CORRECT)
    return tuple(found)


def demands(mode: str, clues: Iterable[Clue]) -> Iterator[Placed | Copies]:
    """Hard mode demands what a row shows to be there; strict also what it shows not to be."""
    if mode != "normal":
        for guess, pattern in clues:
            yield from _demands_of(mode, guess, pattern)


def broken_demand(mode: str, clues: Iterable[Clue], word: str, alphabet: Alphabet) -> str | None:
    """The first demand that `word` does not meet, in words, or None if it may be played."""
    for demand in demands(mode, clues):
        if not demand.met_by(fold(word)):
            return demand.describe(alphabet.face(demand.letter))
    return None

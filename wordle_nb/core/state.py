"""A position as arrays: what `Position` shows to users, and what the other layers work on."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..rules.alphabet import Alphabet
from ..rules.errors import ImpossibleClue, InvalidGuess, WordleError
from ..rules.modes import Placed, broken_demand, demands
from ..rules.pattern import Pattern, is_win, pattern_for, read_pattern
from ..rules.scoring import colours_of, why_impossible
from ..rules.tiles import Clue
from .arrays import Codes, Floats, Indices
from .encoded import Encoded, check_size, encode, shared_table, table_if_built
from .lexicon import Lexicon, alphabet_of, word_for
from .metrics import entropy_of
from .table import code_of, pattern_codes, pattern_of, pattern_table

_SLICE_CELLS = 2**24
# If fewer than one in this many of the table's columns are wanted, picking single cells is
# quicker than copying whole rows first.
_FEW_COLUMNS = 50
_LIKELY = 0.5  # a likely answer has at least this share of the list's mean weight


def _impossible_clue(
    clues: Sequence[Clue], fits: NDArray[np.bool_], alphabet: Alphabet
) -> ImpossibleClue:
    """The error for the last of `clues`. `fits` says, for each clue, which words fit it."""

    def row(index: int) -> str:
        return f"{index + 1} ({' '.join(clues[index])})"

    last = len(clues) - 1
    advice = "Check its colours."
    if flaw := why_impossible(*clues[last], alphabet):
        cause = f"is impossible for any word: {flaw}"
    elif not fits[last].any():
        cause = "fits no word in the list"
    elif clashes := [index for index in range(last) if not (fits[index] & fits[last]).any()]:
        cause = f"cannot go with row {row(clashes[0])}: no word in the list fits both"
        advice = "Check the colours of both."
    else:
        cause = "leaves no word in the list that fits every row"
        advice = "Check its colours, then those of the rows above."
    return ImpossibleClue(f"Row {row(last)} {cause}. {advice}")


@dataclass(frozen=True, eq=False)
class State:
    """Words are held as their numbers, which are their places in the sorted `lexicon.guesses`.

    `words.numbers` maps a word to its number, and `words.spell` turns numbers back into words.
    """

    lexicon: Lexicon
    words: Encoded
    mode: str
    turns: int
    clues: tuple[tuple[str, Pattern], ...]
    candidates: Indices  # word numbers, in order
    off_list: bool = False  # no listed answer fits, so the candidates are other allowed guesses

    @property
    def key(self) -> tuple[Lexicon, str, int, tuple[tuple[str, Pattern], ...]]:
        """A value to compare or to cache by. A `State` itself equals only the same object."""
        return self.lexicon, self.mode, self.turns, self.clues

    @property
    def turns_left(self) -> int:
        return max(0, self.turns - len(self.clues))

    @property
    def solved(self) -> bool:
        return bool(self.clues) and is_win(self.clues[-1][1])

    @property
    def is_late(self) -> bool:
        """Whether it has been played on after its last turn."""
        return len(self.clues) > self.turns

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_of(self.lexicon)

    @property
    def bins(self) -> int:
        """How many codes a pattern can have."""
        return int(3**self.lexicon.length)

    @property
    def winning_code(self) -> int:
        """The code of the pattern that is all green, which is the highest."""
        return self.bins - 1

    @cached_property
    def weighted(self) -> bool:
        """Whether the candidates differ in likelihood."""
        weights = self.words.weights
        return weights is not None and not self.off_list and bool(np.ptp(weights[self.candidates]))

    @cached_property
    def probabilities(self) -> Floats:
        if self.words.weights is None or not self.weighted:
            return np.full(len(self.candidates), 1 / len(self.candidates))
        weights = self.words.weights[self.candidates]
        return weights / math.fsum(weights)

    @property
    def likely(self) -> Indices:
        """The candidates that are not obscure. With weights there may be none."""
        if (weights := self.words.weights) is None or self.off_list:
            return self.candidates
        least = _LIKELY * weights.sum() / len(self.words.answers)
        return self.candidates.compress(weights[self.candidates] >= least)

    @property
    def bits(self) -> float:
        return entropy_of(self.probabilities) if self.weighted else math.log2(len(self.candidates))

    @cached_property
    def legal(self) -> Indices:
        """The numbers of the words that may be played."""
        letters = self.words.letters
        is_legal = np.ones(len(letters), dtype=bool)
        for demand in set(demands(self.mode, self.clues)):
            if isinstance(demand, Placed):
                found = letters[:, demand.place] == ord(demand.letter)
            else:
                found = (letters == ord(demand.letter)).sum(axis=1, dtype=np.uint8) >= demand.times
            is_legal &= found == demand.wanted
        return self.words.everything if is_legal.all() else np.flatnonzero(is_legal)

    @property
    def candidate_columns(self) -> Indices:
        """Where the candidates stand among the legal guesses. They are legal in every mode."""
        return np.searchsorted(self.legal, self.candidates)

    def likeliest(self) -> tuple[str, ...]:
        """The candidates, likeliest first."""
        if self.words.weights is None:
            return self.words.spell(self.candidates)
        return self.words.spell(self.candidates[np.argsort(-self.probabilities, kind="stable")])

    def chances(self) -> dict[str, float]:
        """Each candidate's probability."""
        return dict(zip(self.words.spell(self.candidates), self.probabilities, strict=True))

    def win_chances(self) -> Floats:
        """For each legal guess, the probability that it is the answer."""
        chances = np.zeros(len(self.legal))
        chances[self.candidate_columns] = self.probabilities
        return chances

    def table(self, guesses: Indices) -> Codes:
        """The codes of `guesses` (columns, in order) against the candidates (rows)."""
        check_size(len(self.candidates), len(guesses))
        shared = None if self.off_list else shared_table(self.words)
        if shared is None:
            return pattern_table(self.words.letters[self.candidates], self.words.letters[guesses])
        rows = self.words.rows[self.candidates]
        every_row = len(rows) == len(shared)
        if guesses[-1] - guesses[0] + 1 == len(guesses):  # a slice is far quicker
            columns = shared[:, guesses[0] : guesses[-1] + 1]
            return columns if every_row else columns[rows]
        if _FEW_COLUMNS * len(guesses) < shared.shape[1]:
            return shared[np.ix_(rows, guesses)]
        return (shared if every_row else shared[rows]).take(guesses, axis=1)

    def table_slices(self) -> Iterator[Codes]:
        """The table of all legal guesses, in pieces that are small enough to copy."""
        check_size(len(self.candidates), len(self.legal))
        width = max(1, _SLICE_CELLS // len(self.candidates))
        for left in range(0, len(self.legal), width):
            yield self.table(self.legal[left : left + width])

    def codes_of(self, guess: str) -> Codes:
        """One word's code against each candidate. It need not be listed, and no table is built."""
        shared = None if self.off_list else table_if_built(self.words)
        if shared is not None and guess in self.words.numbers:
            return shared[:, self.words.numbers[guess]][self.words.rows[self.candidates]]
        return pattern_codes(guess, self.words.letters[self.candidates])

    def pattern_chances(self, guess: str) -> Floats:
        """The probability of each pattern that one word can get, by its code."""
        return np.bincount(self.codes_of(guess), self.probabilities, self.bins).astype(float)

    def codes(self, guesses: Sequence[str]) -> Codes:
        return np.stack([self.codes_of(guess) for guess in guesses], axis=1)

    def check_unsolved(self) -> None:
        if self.solved:
            raise WordleError(
                f"This game is solved: the answer was {self.clues[-1][0]!r}. "
                "Go back to an earlier position, or start a new one."
            )

    def legal_guess(self, text: object) -> str:
        """A user's guess in its normal form, or `InvalidGuess` saying why it cannot be played."""
        guess = word_for(self.lexicon, text, "guess", InvalidGuess)
        if guess not in self.words.numbers:
            raise InvalidGuess(f"{guess!r} is not in the word list. Try another word.")
        if demand := broken_demand(self.mode, self.clues, guess, self.alphabet):
            raise InvalidGuess(f"{guess!r} is not allowed in {self.mode} mode: {demand}.")
        return guess

    def after(self, guess: str, pattern: Pattern) -> "State":
        """The state after a legal guess. If no listed answer fits, other words step in."""
        clues = (*self.clues, (guess, pattern))
        left = self.candidates[self.codes_of(guess) == code_of(pattern)]
        if len(left):
            return replace(self, clues=clues, candidates=left)
        letters = self.words.letters
        fits = np.array(
            [pattern_codes(word, letters) == code_of(colours) for word, colours in clues]
        )
        if not len(left := np.flatnonzero(fits.all(axis=0))):
            raise _impossible_clue(clues, fits, self.alphabet)
        return replace(self, clues=clues, candidates=left, off_list=True)

    def play(self, guess: object, pattern: object) -> "State":
        """The state after a row as a user gives it. Every check of a row is made here."""
        self.check_unsolved()
        word = self.legal_guess(guess)
        return self.after(word, read_pattern(word, pattern, self.alphabet))

    def play_against(self, guess: object, answer: str) -> "State":
        """The state after a user's guess has been coloured by `answer`."""
        word = word_for(self.lexicon, guess, "guess", InvalidGuess)
        return self.play(word, colours_of(word, answer))

    def replay(self, clues: Iterable[Clue]) -> Iterator["State"]:
        """This state, then the one after each clue. It raises on reaching a clue at fault."""
        yield (state := self)
        for clue in clues:
            yield (state := state.play(*clue))

    def play_all(self, clues: Iterable[Clue]) -> "State":
        return list(self.replay(clues))[-1]

    def on(self, lexicon: Lexicon) -> "State":
        """The same rows on another list."""
        return new_game(lexicon, self.mode, self.turns).play_all(self.clues)

    def history(self) -> list["State"]:
        """Every state of the game, from the start to this one."""
        start = replace(self, clues=(), candidates=self.words.answers, off_list=False)
        return list(start.replay(self.clues))

    def outcomes(self, guess: str) -> list["State"]:
        """The state after each pattern that `guess` can get."""
        codes, face = self.codes_of(guess), self.alphabet.face(guess)
        order = codes.argsort(kind="stable")
        members, codes = self.candidates[order], codes[order].tolist()
        starts = [i for i, code in enumerate(codes) if i == 0 or code != codes[i - 1]]
        return [
            State(
                self.lexicon,
                self.words,
                self.mode,
                self.turns,
                (*self.clues, (guess, pattern_for(face, pattern_of(codes[start], len(guess))))),
                members[start:end],
                self.off_list,
            )
            for start, end in zip(starts, [*starts[1:], len(codes)], strict=True)
        ]


def new_game(lexicon: Lexicon, mode: str, turns: int) -> State:
    words = encode(lexicon)
    return State(lexicon, words, mode, turns, (), words.answers)

"""A position as the search sees it: its candidates as rows, and its legal guesses as columns."""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Indices, Letters, Mask
from ..core.state import State
from ..core.table import pattern_table
from ..rules.modes import MODES
from .kernels.labelling import fill_table
from .kernels.layout import Bits, Legality, Numbers, Penalties, Table
from .kernels.simd import LANES
from .progress import Progress
from .running import watched

_SLICE_CELLS = 2**23
_STRIP = 128  # guesses; a table is transposed far more quickly in strips
_FEW_ANSWERS = 500  # about where transposing their codes takes as long as keying the guesses
_LARGEST_COPY = 450_000_000  # bytes; a larger table is kept once, and scanned more slowly
_ORDERING_LETTERS = 40  # a bit each, in one number
_SIEVE_ANSWERS, _SIEVE_GUESSES = 120, 200_000  # the fewest and the most
_LARGE, _LARGEST_KEPT = 100_000_000, 250_000_000  # bytes of a table

_kept: dict[int, "Problem"] = {}  # the last with no clue, with one, and with more


def bit_sets(flags: NDArray[np.bool_]) -> Bits:
    """The last axis as bits, 64 to a number."""
    packed = np.packbits(flags, axis=-1, bitorder="little")
    bits = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // 64)), dtype="<i8")
    bits.view(np.uint8)[..., : packed.shape[-1]] = packed
    return bits


def _picked(words: Letters, numbers: NDArray[np.integer]) -> Letters:
    """`words[numbers]`, stored place by place, which is quicker to make and to compare."""
    return words.T.take(numbers, axis=1).T


def _earlier_copies(words: Letters) -> Indices:
    """For each letter of each word, how often it has stood in that word before."""
    copies = np.zeros(words.shape, dtype=np.intp)
    for place in range(1, words.shape[1]):
        copies[:, place] = (words[:, :place] == words[:, place, None]).sum(axis=1)
    return copies


def _facts(answers: Letters) -> Numbers:
    """For each answer its letters by place, and the copies that it has and lacks, as bits."""
    count, length = answers.shape
    placed, counted = (
        np.unique(answers * length + numbers, return_inverse=True)[1].reshape(count, length)
        for numbers in (np.arange(length), _earlier_copies(answers))
    )
    rows = np.arange(count)[:, None]
    if count <= placed.max() + 2 * counted.max():  # a bit for each answer is shorter
        return np.ascontiguousarray(bit_sets(np.eye(count, dtype=bool)).T)
    has = np.zeros((count, placed.max() + counted.max() + 2), dtype=bool)
    has[rows, counted] = has[rows, counted.max() + 1 + placed] = True
    return np.ascontiguousarray(bit_sets(np.hstack([has, ~has[:, : counted.max() + 1]])).T)


def _similar_together(guesses: Letters, answers: Letters, is_familiar: Mask) -> Indices:
    """An order of the guesses in which a block shares its most telling letters.

    A scan is done with a block when it is done with its best guess, or when none is legal.
    The familiar words come first, since the adviser seldom needs to scan the others.
    """
    letters, counts = np.unique(answers[_earlier_copies(answers) == 0], return_counts=True)
    telling = letters[np.argsort(-counts * (counts < len(answers)), kind="stable")]
    lacks = (~is_familiar).astype(np.int64)
    for letter in telling[:_ORDERING_LETTERS]:
        lacks = 2 * lacks + (guesses != letter).all(axis=1)
    return np.argsort(lacks.astype(np.min_scalar_type(lacks.max())), kind="stable")


def _legality(mode: str, guesses: Letters, answers: Letters, *, wanted: bool) -> Legality:
    # All letters that no answer has are alike to hard mode, which never demands them.
    count, length = guesses.shape if wanted else (0, 0)
    alphabet = np.unique(guesses if mode == "strict" else answers)
    words = guesses[:count, :length]
    letters = np.where(np.isin(words, alphabet), alphabet.searchsorted(words), len(alphabet))
    placed, copies = np.zeros((2, len(alphabet) + 1, length, -(-count // 64)), dtype=np.int64)
    blocks, lanes = np.divmod(np.arange(count)[:, None], 64)
    np.bitwise_or.at(placed, (letters, np.arange(length), blocks), 1 << lanes)
    np.bitwise_or.at(copies, (letters, _earlier_copies(words), blocks), 1 << lanes)
    return Legality(MODES.index(mode), np.ascontiguousarray(letters, np.uint32), placed, copies)


class Problem:
    """What all threads share. It serves every position that follows from `start`."""

    def __init__(self, start: State, word_weights: Indices) -> None:
        self.start, weights = start, word_weights[start.candidates]
        heaviest_first = np.argsort(-weights, kind="stable")
        self._rows = np.argsort(heaviest_first).astype(np.uint32)
        answers = start.words.letters[start.candidates[heaviest_first]]
        guesses = _picked(start.words.letters, start.legal)
        is_familiar = start.words.is_familiar[start.legal]
        self.spelling = _similar_together(guesses, answers, is_familiar).astype(np.uint32)
        self.alphabetical = np.argsort(self.spelling).astype(np.uint32)
        self.guesses = start.legal[self.spelling]  # from a column to its word number, and back
        self.column_of = np.zeros_like(start.words.everything)
        self.column_of[start.legal] = self.alphabetical
        guesses = _picked(guesses, self.spelling)
        self.all_legal = bit_sets(np.ones(len(guesses), dtype=bool))
        self.facts = _facts(answers)
        self.suits_sieve = (
            weights.max() == 1
            and start.mode != "strict"
            and len(answers) >= _SIEVE_ANSWERS
            and len(guesses) <= _SIEVE_GUESSES
        )
        wanted = self.suits_sieve or start.mode != "normal"
        self.legality = _legality(start.mode, guesses, answers, wanted=wanted)

        labels = min(len(answers), start.bins)
        by_guess = np.zeros((len(self.all_legal) * LANES, len(answers)), _label_type(labels))
        fits = by_guess.nbytes <= _LARGEST_COPY
        self.table = Table(
            by_answer=np.empty((len(answers) * fits, len(by_guess)), by_guess.dtype),
            by_guess=by_guess,
            labels=np.zeros(len(self.all_legal), dtype=np.int64),
            weights=weights[heaviest_first].astype(np.int64),
            guess_of=self.alphabetical[start.candidate_columns[heaviest_first]],
            marks=np.zeros(labels + 1, dtype=np.int64),
        )
        self._fill_table(answers, guesses)

    def _fill_table(self, answers: Letters, guesses: Letters) -> None:
        scratch = np.zeros((3, self.start.bins + 1), dtype=np.int64)
        width = max(LANES, _SLICE_CELLS // len(answers))
        slices = range(0, len(guesses), width)
        for first in watched(slices, Progress("Building the table", len(slices), "parts")):
            is_by_guess = len(answers) > _FEW_ANSWERS
            codes = pattern_table(answers, guesses[first : first + width], by_guess=is_by_guess)
            codes = np.ascontiguousarray(codes if is_by_guess else codes.T, np.uint16)
            fill_table(self.table, codes, first, scratch)
        if len(self.table.by_answer):
            by_answer, by_guess = self.table.by_answer, self.table.by_guess
            for first in range(0, len(by_guess), _STRIP):
                by_answer[:, first : first + _STRIP] = by_guess[first : first + _STRIP].T

    def penalties(self, common: Mask | None) -> Penalties:
        """The penalties if these words of the lexicon are the common ones, or no penalties."""
        if common is None:
            none = np.zeros_like(self.all_legal)
            return Penalties(False, self.all_legal, none, none)
        numbers, is_slur = self.guesses, self.start.words.is_slur
        kinds = common, ~common & ~is_slur, is_slur
        return Penalties(True, *(bit_sets(kind[numbers]) for kind in kinds))

    def members(self, state: State) -> NDArray[np.uint32]:
        """The rows of a later position's candidates."""
        return np.sort(self._rows[self.start.candidates.searchsorted(state.candidates)])


def _label_type(labels: int) -> type[np.unsignedinteger]:
    return np.uint8 if labels <= 256 else np.uint16


def problem_for(start: State, word_weights: Indices) -> Problem:
    """The problem of a position. The last ones are kept, since the next search may want them."""
    depth = min(len(start.clues), 2)
    problem = _kept.pop(depth, None)
    if problem is None or problem.start.key != start.key:
        del problem
        if len(start.candidates) * len(start.legal) >= _LARGE:
            _kept.clear()  # so that two large tables are never held at once
        problem = Problem(start, word_weights)
    if problem.table.by_guess.nbytes <= (_LARGE if depth else _LARGEST_KEPT):
        _kept[depth] = problem
    return problem

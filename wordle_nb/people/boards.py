"""Many positions at once, and what a person can see in each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.arrays import Floats, Indices, Mask
from .vocabulary import GREEN, GREY, YELLOW, Vocabulary, WordSets, members

KINDS = ("fit", "slip", "test")
FIT, SLIP, TEST = range(3)
_BOARDS_AT_ONCE = 64  # few enough that their sets stay in the processor's cache


def totals_by(owners: Indices, values: Floats | Mask, count: int = 0) -> Floats:
    """The sum of each owner's values."""
    return np.asarray(np.bincount(owners, values, count), dtype=float)


def colours_between(guesses: Indices, answers: Indices) -> Indices:
    """The colours of each guess against its own answer. All three have a row for each place."""
    missed = guesses != answers
    colours = np.where(missed, GREY, GREEN)
    for place, letter in enumerate(guesses):
        spare = ((answers == letter) & missed).sum(0)
        claimed = ((guesses[:place] == letter) & missed[:place]).sum(0)
        colours[place, missed[place] & (claimed < spare)] = YELLOW
    return colours


@dataclass(frozen=True, eq=False)
class Boards:
    """Boards with the same number of rows. Except in `sets`, the boards are on the last axis."""

    vocabulary: Vocabulary
    guesses: Indices  # by row
    colours: Indices  # by row and place
    sets: WordSets  # for each board: the words that fit, and those that hard mode allows

    @classmethod
    def empty(cls, vocabulary: Vocabulary) -> "Boards":
        """One board, before the first guess."""
        rows = np.empty((0, vocabulary.length, 1), dtype=np.intp)
        sets = np.tile(vocabulary.everything, (1, 2, 1))
        return cls(vocabulary, rows[:, 0], rows, sets)

    def __len__(self) -> int:
        return len(self.sets)

    def kinds_of(self, boards: Indices, words: Indices) -> Indices:
        """The kind of each word on its own board."""
        bits = self.sets.view(np.uint8)[boards, :, words >> 3] >> (words & 7)[:, None] & 1
        return np.asarray(TEST - bits[:, 0] - bits[:, 1])

    def after(self, parents: Indices, guesses: Indices, colours: Indices) -> "Boards":
        """New boards: each is one of these, with one more row."""
        letters = self.vocabulary.letters[:, guesses]
        shown = ((letters[:, None] == letters) & (colours != GREY)).sum(1)
        table, places = self.vocabulary.tile_sets, np.arange(len(letters))[:, None]
        tiles = np.ravel_multi_index((places, letters, colours, shown), table.shape[:4])
        table, sets = table.reshape(-1, *table.shape[4:]), self.sets.take(parents, axis=0)
        for first in range(0, len(sets), _BOARDS_AT_ONCE):
            some = slice(first, first + _BOARDS_AT_ONCE)
            for row in tiles[:, some]:
                sets[some] &= table.take(row, axis=0)
        return Boards(
            self.vocabulary,
            np.concatenate([self.guesses[:, parents], [guesses]]),
            np.concatenate([self.colours[:, :, parents], [colours]]),
            sets,
        )

    def take(self, boards: Indices) -> "Boards":
        rows = self.guesses[:, boards], self.colours[:, :, boards]
        return Boards(self.vocabulary, *rows, self.sets[boards])

    def words_of(self, kind: int) -> WordSets:
        """For each board, the set of the words of this kind. A word that was played is of none."""
        fitting, allowed = self.sets[:, 0], self.sets[:, 1]
        if kind == FIT:
            return fitting.copy()
        sets = allowed & ~fitting if kind == SLIP else self.vocabulary.everything & ~allowed
        for words in self.guesses:
            bits = (1 << (words & 7)).astype(np.uint8)
            sets.view(np.uint8)[np.arange(len(self)), words >> 3] &= ~bits
        return sets

    @cached_property
    def counts(self) -> Indices:
        """By kind and board, the number of words."""
        boards = np.arange(len(self))
        fitting = np.bincount(self.fitting[0], minlength=len(self))
        allowed = np.bitwise_count(self.sets[:, 1]).sum(1, dtype=np.uint32)
        counts = np.array([fitting, allowed - fitting, self.vocabulary.size - allowed])
        for row, words in enumerate(self.guesses):
            is_new = (self.guesses[:row] != words).all(0)
            counts[self.kinds_of(boards, words), boards] -= is_new
        return counts

    def _tiles_where(self, wanted: Mask) -> Mask:
        vocabulary = self.vocabulary
        found = np.zeros((vocabulary.length, vocabulary.alphabet_size, len(self)), dtype=bool)
        letters = vocabulary.letters[:, self.guesses].swapaxes(0, 1)
        lines = np.arange(vocabulary.length)[:, None] * vocabulary.alphabet_size + letters
        found.ravel()[(lines * len(self) + np.arange(len(self)))[wanted]] = True
        return found

    @cached_property
    def tried(self) -> Mask:
        """By place, letter and board: whether a row has that letter there."""
        return self._tiles_where(np.ones_like(self.colours, dtype=bool))

    @cached_property
    def greens(self) -> Mask:
        """By place, letter and board: whether a row has that letter there, in green."""
        return self._tiles_where(self.colours == GREEN)

    @cached_property
    def green_letters(self) -> Mask:
        """By letter and board: whether the letter is green anywhere."""
        return np.asarray(self.greens.any(0))

    @cached_property
    def green_places(self) -> Mask:
        """By place and board: whether the place has a green."""
        return np.asarray((self.colours == GREEN).any(0))

    @cached_property
    def present(self) -> Mask:
        """By letter and board: whether the letter is known to be in the answer."""
        return np.asarray(self._tiles_where(self.colours != GREY).any(0))

    @cached_property
    def yellows(self) -> Mask:
        """By letter and board: whether the letter is present, but has no green yet."""
        return np.asarray(self.present & ~self.green_letters)

    def out_of_five(self, found: Mask) -> Floats:
        """For each board, a count of letters, scaled as if words had five."""
        return np.asarray(found.sum(0) * 5 / self.vocabulary.length)

    def at_place(self, place: int) -> Mask:
        """True for one place, in a shape that broadcasts over letters and boards."""
        length = self.vocabulary.length
        return np.asarray(np.arange(length)[:, None, None] == place % length)

    @cached_property
    def fitting(self) -> tuple[Indices, Indices]:
        """The board and the word, for every word that fits a board."""
        return members(self.words_of(FIT))

    @cached_property
    def known_left(self) -> Floats:
        """How many words fit each board, not counting the rare ones."""
        boards, words = self.fitting
        return totals_by(boards, self.vocabulary.is_known[words], len(self))

    @cached_property
    def openness(self) -> Floats:
        """The log of the number of known words left. It is 0 at about 20 words."""
        return np.log1p(self.known_left) - 3

    @cached_property
    def letter_shares(self) -> Floats:
        """By letter and board: the share of the known words that fit which have that letter."""
        (boards, words), vocabulary = self.fitting, self.vocabulary
        known = np.flatnonzero(vocabulary.is_known[words])
        tiles, size = vocabulary.tiles[:, words[known]], vocabulary.alphabet_size
        cells = (tiles % size * len(self) + boards[known])[tiles < vocabulary.length * size]
        counts = np.bincount(cells, minlength=size * len(self)).reshape(size, -1)
        return np.asarray(counts / np.maximum(1, self.known_left))

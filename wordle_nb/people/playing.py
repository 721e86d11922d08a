"""Playing many casual games at once.

A *tree* draws one fitting word for a group of words, splits the group by that word's colours, and
goes on with every part. So it plays against all the answers in the group together. The groups of
many trees lie end to end in one array, and a turn for all of them is one look-up and one sort.

Draws come from a hash, and sums are of whole numbers or in a fixed order, so that the figures are
the same on every machine.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Codes, Floats, Indices
from ..core.encoded import check_size
from ..core.state import State
from ..core.table import code_of, letters_of, pattern_codes, pattern_table
from ..engine.costs import Line, whole_weights
from ..engine.running import check_stopped

Whole = NDArray[np.int64]  # for weights; Indices have only 32 bits in a browser's Python
Seeds = NDArray[np.uint64]

_WORDS_AT_ONCE = 2**16  # few enough to stay in the processor's cache
_FIELD = 20  # bits for a number of words, where it shares an integer with something else
_LOW = 2**_FIELD - 1
_FEW_LINES = 100  # for so few, a table takes longer than a word at a time


def mixed(seeds: Seeds, numbers: Whole | Indices | int) -> Seeds:
    """New seeds, unrelated for each seed and number: the outputs of the SplitMix64 generator."""
    x = seeds + (np.atleast_1d(numbers).astype(np.uint64) + 1) * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ x >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ x >> 27) * np.uint64(0x94D049BB133111EB)
    return np.asarray(x ^ x >> 31)


def below(seeds: Seeds, limits: Whole | Indices) -> Whole:
    """For each seed, a number from 0 up to its limit."""
    return (seeds >> 1).view(np.int64) % limits


def ranks(sizes: Indices) -> Indices:
    """0, 1, 2 and so on, starting anew for each size."""
    return np.asarray(np.arange(sizes.sum()) - np.repeat(sizes.cumsum() - sizes, sizes))


class Groups(NamedTuple):
    """Sets of words that no clue has told apart yet."""

    words: Indices  # of all groups, end to end; in each the familiar ones come first
    sizes: Indices
    familiar: Indices  # how many
    weights: Whole  # of the answers in each; 0 where nothing is left to play for
    owners: Indices  # the tree or the line that each belongs to

    @property
    def starts(self) -> Indices:
        return np.asarray(self.sizes.cumsum() - self.sizes)

    def take(self, which: Indices) -> "Groups":
        """These groups, in this order. One may be taken many times."""
        sizes = self.sizes[which]
        places = np.repeat(self.starts[which] - sizes.cumsum() + sizes, sizes)
        places += np.arange(len(places))
        return Groups(
            self.words[places], sizes, self.familiar[which], self.weights[which], self.owners[which]
        )


class Turn(NamedTuple):
    """What one turn adds to the game of each word in some groups."""

    groups: Groups
    guesses: Floats
    lost: Floats


class Words:
    """The words that matter in a position: the familiar ones that fit, then other candidates."""

    def __init__(self, state: State) -> None:
        encoded = state.words
        known = np.array([encoded.numbers[word] for word in state.lexicon.familiar], dtype=np.intp)
        for guess, pattern in state.clues:
            known = known[pattern_codes(guess, encoded.letters[known]) == code_of(pattern)]
        self.familiar = len(known)
        self.numbers = np.concatenate([known, np.setdiff1d(state.candidates, known)])
        self.letters = encoded.letters[self.numbers]
        weights = np.zeros(len(encoded.words), dtype=np.int64)
        weights[state.candidates] = whole_weights(state.probabilities)
        self.weights: Whole = weights[self.numbers]


@lru_cache(maxsize=2)
def _square_table(letters: bytes, length: int) -> Codes:
    words = np.frombuffer(letters, dtype=np.uint32).reshape(-1, length)
    return pattern_table(words, words)


def draw(groups: Groups, weights: Whole, seeds: Seeds) -> Indices:
    """The casual player's guess in each group: a familiar word, or else a candidate by weight."""
    starts = groups.starts
    places = starts + below(seeds, np.maximum(1, groups.familiar))
    if len(strange := np.flatnonzero(groups.familiar == 0)):
        some = groups.take(strange)
        running = weights[some.words].cumsum()
        points = some.weights.cumsum() - some.weights + below(seeds[strange], some.weights)
        places[strange] += np.searchsorted(running, points, side="right") - some.starts
    return np.asarray(groups.words[places])


class Player:
    """Plays for the first words of `words`, which count by these `weights`."""

    def __init__(self, words: Words, weights: Whole) -> None:
        self.count, self.weights, self._familiar = len(weights), weights, words.familiar
        check_size(self.count, self.count)
        self.letters = np.asfortranarray(words.letters[: self.count])
        self.table = _square_table(self.letters.tobytes(), self.letters.shape[1])
        self._won = 3 ** self.letters.shape[1] - 1
        # One sum over these gives both a group's weight and its number of familiar words.
        self._tallies = weights << _FIELD | (np.arange(self.count) < words.familiar)

    def _split(self, groups: Groups, codes: Codes) -> Groups:
        # A stable sort by the code alone keeps each new group together, and is a quick radix sort.
        order = codes.argsort(kind="stable")
        parents = np.repeat(np.arange(len(groups.sizes), dtype=np.int32), groups.sizes).take(order)
        words, codes = groups.words.take(order), codes.take(order)
        last = np.ones(len(words), dtype=bool)
        last[:-1] = (parents[1:] != parents[:-1]) | (codes[1:] != codes[:-1])
        ends = np.flatnonzero(last)
        tallies = np.diff(self._tallies.take(words).cumsum().take(ends), prepend=0)
        familiar = (tallies & _LOW).astype(np.intp, copy=False)
        weights = (tallies >> _FIELD) * (codes.take(ends) != self._won)
        owners = groups.owners.take(parents.take(ends))
        return Groups(words, np.diff(ends, prepend=-1), familiar, weights, owners)

    def open_with(self, lines: Sequence[Line], turns: int) -> tuple[list[Turn], Groups]:
        """The turns of some lines of one length, and the groups that they leave."""
        each = np.ones(len(lines), dtype=np.intp)
        groups = Groups(
            np.tile(np.arange(self.count), len(lines)),
            each * self.count,
            each * self._familiar,
            np.full(len(lines), self.weights.sum()),
            np.arange(len(lines)),
        )
        played: list[Turn] = []
        for guesses in list(zip(*lines, strict=True))[:turns]:
            if played:
                groups = groups.take(np.flatnonzero(groups.weights))
            alive = (groups.weights > 0).astype(np.float64)
            played.append(Turn(groups, alive, np.zeros_like(alive)))
            if len(lines) < _FEW_LINES:
                table = np.array([pattern_codes(guess, self.letters) for guess in guesses])
            else:
                table = pattern_table(self.letters, letters_of(guesses)).T
            codes = table[groups.owners.repeat(groups.sizes), groups.words]
            groups = self._split(groups, codes)
        return played, groups

    def play_out(
        self, groups: Groups, turns: int, seeds: Seeds, first: Indices | None = None
    ) -> Iterator[Turn]:
        """Play on to the end. Each owner has a seed. Unsettled groups may bring a `first` guess."""
        for left in range(turns, -1, -1):
            check_stopped()
            turn, unsettled = settle(groups, left)
            yield turn
            if not len(unsettled):
                return
            if first is None:
                groups = groups.take(unsettled)
                names = groups.words[groups.starts].astype(np.int64) << _FIELD | left
                guesses = draw(groups, self.weights, mixed(seeds[groups.owners], names))
            else:
                guesses, first = first, None
            cells = np.repeat(guesses, groups.sizes)
            cells += groups.words * self.count
            groups = self._split(groups, self.table.take(cells))


def players_for(words: Words) -> list[Player]:
    """One player, or one for the familiar answers and one for the others where those are many.

    The others do not change the play against a familiar answer, and need fewer trees.
    """
    known, weights = words.familiar, words.weights
    if not 2 * (len(weights) - known) > known > 0:
        return [Player(words, weights)]
    parts = (weights[:known], weights * (np.arange(len(weights)) >= known))
    return [Player(words, part) for part in parts]


def settle(groups: Groups, turns: int) -> tuple[Turn, Indices]:
    """The next turn, and which groups go on. One word, or two familiar ones, need no draw."""
    alive = groups.weights > 0
    if not turns:  # a lost game counts as one guess more
        lost = alive.astype(np.float64)
        return Turn(groups, lost, lost), np.empty(0, dtype=np.intp)
    pairs = (groups.sizes == 2) & (groups.familiar == 2)
    misses = 0.5 * (alive & pairs)
    unsettled = np.flatnonzero(alive & ~pairs & (groups.sizes > 1))
    return Turn(groups, alive + misses, misses * (turns == 1)), unsettled


def batches(sizes: Indices) -> list[Indices]:
    """The numbers of some things, in runs of about as many words as are played at once."""
    cuts = np.flatnonzero(np.diff(sizes.cumsum(dtype=np.int64) // _WORDS_AT_ONCE)) + 1
    return np.split(np.arange(len(sizes)), cuts) if len(sizes) else []

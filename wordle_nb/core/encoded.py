"""A lexicon as arrays, and the pattern table that all its positions share."""

import hashlib
import threading
from collections.abc import Iterable
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import LRUCache

from ..rules.errors import WordleError
from .arrays import Codes, Floats, Indices, Mask
from .lexicon import Lexicon, slurs_of
from .metrics import Measures
from .table import letters_of, pattern_table, shares

LARGEST_TABLE = 400_000_000  # cells; a search holds two copies, and must stay under 2 GB
_TABLES_KEPT = 3
_BYTES_KEPT = 300_000_000


class Encoded:
    """A lexicon's words as arrays. A word's number is its place among the guesses."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.words = lexicon.guesses
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.letters = np.asfortranarray(letters_of(self.words))
        self.everything: Indices = np.arange(len(self.words))
        self.answers: Indices = np.array([self.numbers[word] for word in lexicon.answers])
        # Lists that differ only in their weights share a table.
        text = f"{' '.join(self.words)}\n{' '.join(lexicon.answers)}"
        self.table_key = hashlib.sha256(text.encode()).digest()
        # From an answer's number to its row in the table.
        self.rows: Indices = np.searchsorted(self.answers, self.everything)
        self.is_slur = self.mask(slurs_of(lexicon))
        self.is_familiar = self.mask(lexicon.familiar)
        self.weights: Floats | None = None
        if (weights := lexicon.weights) is not None:
            self.weights = np.zeros(len(self.words))
            self.weights[self.answers] = [weights[word] for word in lexicon.answers]
        # What was measured before the first clue, since every new game asks for it again.
        self.opening_measures: Measures = {}

    def mask(self, words: Iterable[str]) -> Mask:
        found = np.zeros(len(self.words), dtype=bool)
        found[[self.numbers[word] for word in words if word in self.numbers]] = True
        return found

    def common(self, *, familiar: bool) -> Mask:
        """The words that advice prefers: the familiar ones, or else all but the slurs."""
        return self.is_familiar if familiar else ~self.is_slur

    def spell(self, numbers: Indices) -> tuple[str, ...]:
        return tuple([self.words[number] for number in numbers.tolist()])


def _room_for(table_bytes: int) -> int:
    """The size that the cache books for a table.

    A small table is rounded up, so that at most `_TABLES_KEPT` are kept. One that is larger than
    the whole cache is rounded down, so that it can still be kept, alone.
    """
    return min(_BYTES_KEPT, max(table_bytes, _BYTES_KEPT // _TABLES_KEPT))


_encodings: WeakKeyDictionary[Lexicon, Encoded] = WeakKeyDictionary()
_tables: LRUCache[bytes, Codes] = LRUCache(_BYTES_KEPT, lambda table: _room_for(table.nbytes))
# Searches and widgets run on other threads. A look at the cache need not wait for a new table.
_tables_lock, _building_lock = threading.Lock(), threading.Lock()


def encode(lexicon: Lexicon) -> Encoded:
    if (found := _encodings.get(lexicon)) is None:
        found = _encodings[lexicon] = Encoded(lexicon)
    return found


def check_size(answers: int, guesses: int) -> None:
    if answers * guesses > LARGEST_TABLE:
        raise WordleError(
            f"Too large to rank or search: {answers:,} answers by {guesses:,} guesses is past the "
            f"limit of {LARGEST_TABLE:,} cells. Use fewer words, or add a clue first. "
            "Playing, and judging single words, still work."
        )


def table_if_built(words: Encoded) -> Codes | None:
    with _tables_lock:
        return _tables.get(words.table_key)


def shared_table(words: Encoded) -> Codes | None:
    """The table of all answers and guesses, or None if it is too large to build."""
    cells = len(words.answers) * len(words.words)
    if cells > LARGEST_TABLE:
        return None
    with _building_lock:  # so that two threads do not build the same table
        if (table := table_if_built(words)) is None:
            # Room is made first, so that old tables do not add to the peak.
            needed = _room_for(cells * shares(words.letters.shape[1]).itemsize)
            with _tables_lock:
                while _tables.currsize + needed > _tables.maxsize:
                    _tables.popitem()
            table = pattern_table(words.letters[words.answers], words.letters)
            with _tables_lock:
                _tables[words.table_key] = table
        return table

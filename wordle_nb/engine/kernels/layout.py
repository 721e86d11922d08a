"""The data of the search, as its kernels see it.

Answers are numbered from the heaviest down, and a set of them is always in that order. Guesses
are numbered as the table has them, in blocks of 64.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Members = NDArray[np.uint32]  # a set of answers
Numbers = NDArray[np.int64]
Bits = NDArray[np.int64]  # a set of guesses, with one number for each block

NORMAL, HARD, STRICT = range(3)
NEVER = 1 << 48  # above any cost; as the price of a loss, it forbids losing
HEAVIEST = 1 << 31  # above the sum of all weights, so that such sums fit in a lane
NO_GUESS = -1
HIGHEST_PENALTY = 4  # in guesses
PENALTY_BITS = 31  # one number holds the weight lost in these bits, and the penalties above
SPELLING_BITS = 29  # enough for any guess's place in the alphabet


class Table(NamedTuple):
    """Each guess's groups. A guess labels its own from 0 up, the largest first."""

    by_answer: NDArray[Any]  # empty if a second copy would be too large
    by_guess: NDArray[Any]
    labels: Numbers  # for each block, the most labels that one of its guesses has
    weights: Numbers
    guess_of: Members  # for each answer, the same word as a guess
    marks: Numbers  # scratch, with a cell for each label, and a running stamp in the last


class Legality(NamedTuple):
    mode: int
    letters: NDArray[np.uint32]  # [guess, place]
    placed: Bits  # [letter, place]: the guesses that have that letter there
    copies: Bits  # [letter, times]: the guesses that have it more often than that


class Penalties(NamedTuple):
    """Which guesses the adviser would rather not play. `Search._penalties` has the rule."""

    charged: bool  # if not, every guess is common
    common: Bits
    rare: Bits
    slurs: Bits  # these are neither, and are played only as candidates


class TranspositionTable(NamedTuple):
    """See `transpositions`."""

    facts: Numbers  # [answer]: bits that, joined over a group, tell it from every other group
    entries: Numbers
    key: Numbers  # scratch
    fill: Numbers  # the entries in use, and the entries in reach


class Stack(NamedTuple):
    """Room for each level of the search.

    `kept` is the most weight that any guess of a block keeps from being late, and its last cell is
    the same over all blocks. No guess can do better in a part of the set, which cuts scans short.
    """

    legal: Bits
    late: NDArray[np.uint32]  # [level, guess]
    kept: Numbers  # [level, block]
    queue: Numbers
    members: Members
    groups: Numbers


class Batch(NamedTuple):
    """Groups that wait to be scanned together. Each has one bit of a row."""

    rows: NDArray[np.uint8]  # [answer]: the groups that it is in; empty if there is no sieve
    legal: Bits  # [block, group]
    keys: Numbers  # [group]: its key in the transposition table
    sizes: Numbers
    needed: Bits  # the guesses that no other makes needless
    matching: Bits  # scratch, like those below
    present: NDArray[np.uint8]  # [letter]
    scratch: NDArray[np.uint8]
    tally: NDArray[np.uint32]  # [label]


class Context(NamedTuple):
    """All that one thread's kernels work on."""

    table: Table
    legality: Legality
    penalties: Penalties
    transpositions: TranspositionTable
    stack: Stack
    batch: Batch
    alphabetical: Members  # the guesses in that order
    spelling: Members  # for each guess, its place in that order
    price: int  # of a lost game, in guesses
    width: int  # how many guesses are tried in each position
    fewest: int  # a set keeps so many members, however light, when it chooses its guess
    path: Numbers  # the guesses played, by turn
    counts: Numbers  # see below
    signals: Numbers  # see below


# The cells of `counts`:
# the guesses played before level 0, how often a guess was left untried, and the batches scanned.
PLAYED, CUTS, SIEVES, COUNTS = range(4)
# The cells of `signals`, which all threads share: whether to stop, and the positions searched.
# They are a cache line apart, so that counting does not slow down the threads that only read.
STOP, VISITS = 0, 8
# The cells of one group in `Stack.groups`.
START, SIZE, WEIGHT, COST, LOST, KNOWN, GROUP_FIELDS = range(7)
# How well a group's cost is known: by a rough bound; the same, while it waits in the sieve; by the
# bound from a scan of all guesses; or in full.
BOUNDED, SIEVED, SCANNED, SETTLED = range(4)

"""One thread's search of a problem, with its own memory."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Indices, Mask
from ..core.state import State
from .costs import WIDTHS, Result
from .kernels import batch, memory
from .kernels.branching import best_guess
from .kernels.economies import toll_of
from .kernels.lanes import LANES
from .kernels.layout import (
    COUNTS,
    CUTS,
    GROUP_FIELDS,
    HEAVIEST,
    NEVER,
    NO_GUESS,
    PLAYED,
    SPELLING_BITS,
    STOP,
    STRICT,
    TOLL_BITS,
    Batch,
    Bits,
    Memory,
    Search,
    Stack,
)
from .kernels.legality import narrow
from .kernels.pinning import pinned
from .kernels.scanning import scan
from .kernels.sieve import sieve
from .problem import Problem
from .running import Signals, Stopped

MEMORY_BYTES = 2**27
# Small sets are where games are lost, so they keep their light words. See docs/search.md.
FEWEST_KEPT = 40
# From least, on "nyt-2023": each hope takes about three times as long as the one before, so finer
# ones gain nothing. Few sets that can be won need four guesses for each word.
_HOPES_IN_A_GUESS, _LAST_HOPE, _FEW = 8, 4, 20
_FIRST_ENTRIES = 1024


def _result(cost: int, lost: int, exact: bool) -> Result:
    tolls, lost = divmod(lost, 1 << TOLL_BITS)
    return Result(cost, lost, exact, tolls)


def _aligned(rows: int, columns: int, dtype: type[np.integer[Any]]) -> NDArray[Any]:
    """Zeros that start on a line of the processor's cache."""
    size = rows * columns * np.dtype(dtype).itemsize
    room = np.zeros(size + LANES, dtype=np.uint8)
    return room[-room.ctypes.data % LANES :][:size].view(dtype).reshape(rows, columns)


def _new_memory(problem: Problem, size: int) -> Memory:
    key = 1 + len(problem.facts) + len(problem.all_legal) * (problem.legality.mode == STRICT)
    entries = 1 << max(1, (size // (8 * (memory.HEAD + key))).bit_length() - 1)
    return Memory(
        facts=problem.facts,
        entries=_aligned(entries, memory.HEAD + key, np.int64),
        key=np.zeros(key, dtype=np.int64),
        fill=np.array([0, min(entries, _FIRST_ENTRIES)], dtype=np.int64),
    )


def _new_stack(problem: Problem) -> Stack:
    guesses, answers = problem.table.by_guess.shape
    # Only the first guess can fail to rule out a word. Room that is not used costs nothing.
    levels, blocks = min(problem.start.turns_left, answers) + 2, guesses // LANES
    return Stack(
        legal=np.tile(problem.all_legal, (levels, 1)),
        late=np.empty((levels, guesses), dtype=np.uint32),
        kept=np.empty((levels, blocks + 1), dtype=np.int64),
        queue=np.empty((levels, guesses), dtype=np.int64),
        members=np.empty((levels, 3 * answers + 1), dtype=np.uint32),
        groups=np.empty((levels, answers // 2 + 1, GROUP_FIELDS), dtype=np.int64),
    )


def _new_batch(problem: Problem, key: int, width: int) -> Batch:
    guesses, answers = problem.table.by_guess.shape
    used = (
        width == NEVER and problem.suits_sieve and problem.table.labels.max() <= batch.MOST_LABELS
    )
    groups = batch.BATCH if used else 0
    return Batch(
        rows=_aligned(answers + 1 if used else 0, batch.ROW_BYTES, np.uint8),
        legal=np.zeros((guesses // LANES, groups), dtype=np.int64),
        keys=np.empty((groups, key), dtype=np.int64),
        sizes=np.empty(groups, dtype=np.int64),
        needed=np.empty_like(problem.all_legal),
        matching=np.empty_like(problem.all_legal),
        present=np.empty(len(problem.legality.placed), dtype=np.uint8),
        scratch=_aligned(batch.SCRATCH_ROWS if used else 0, batch.ROW_BYTES, np.uint8),
        tally=np.empty(batch.MOST_LABELS, dtype=np.uint32),
    )


class Solver:
    """It tries `width` guesses in each position, and with NEVER proves what it finds.

    If some words of the lexicon are named `common`, the others pay a toll.
    A method with a `limit` gives a cost truly if it is below that, and otherwise `limit` or more.
    """

    def __init__(
        self,
        problem: Problem,
        signals: Signals,
        price: int,
        width: int,
        common: Mask | None = None,
        room: int | None = None,
    ) -> None:
        self.problem, self.price, self.width, self.common = problem, price, width, common
        remembered = _new_memory(problem, room or MEMORY_BYTES)
        search = Search(
            table=problem.table._replace(marks=np.zeros_like(problem.table.marks)),
            legality=problem.legality,
            tolls=problem.tolls(common),
            memory=remembered,
            stack=_new_stack(problem),
            batch=_new_batch(problem, len(remembered.key), width),
            alphabetical=problem.alphabetical,
            spelling=problem.spelling,
            price=price,
            width=width,
            fewest=NEVER if width == NEVER else FEWEST_KEPT,
            path=np.zeros(problem.start.turns_left + 1, dtype=np.int64),
            counts=np.zeros(COUNTS, dtype=np.int64),
            signals=signals,
        )
        self._search = pinned(search)
        self._state: State | None = None

    def _go_to(self, state: State) -> None:
        """Make `state` the search's level 0."""
        if state is self._state:
            return
        problem, search = self.problem, self._search
        self._state, self._members = state, problem.members(state)
        self._weight = int(problem.table.weights[self._members].sum())
        search.stack.kept[0, -1] = HEAVIEST
        if state.mode != "normal" and state.turns_left:
            legal, clues = search.stack.legal[0], state.clues[len(problem.start.clues) :]
            legal[:], search.counts[PLAYED] = problem.all_legal, len(clues)
            answer = int(problem.table.guess_of[self._members[0]])
            for turn, (guess, _) in enumerate(clues):
                search.path[turn] = column = problem.column(guess)
                narrow(search.legality, legal, column, answer, legal)

    def _run(self, kernel: Any, *arguments: int) -> tuple[Any, bool]:
        """What a kernel gives for level 0, and whether it left no guess untried."""
        search = self._search
        cuts = search.counts[CUTS]
        found = kernel(search, 0, self._members, *arguments)
        if search.signals[STOP]:
            raise Stopped
        return found, bool(search.counts[CUTS] == cuts)

    def weight(self, state: State) -> int:
        self._go_to(state)
        return self._weight

    def toll(self, state: State, column: int) -> int:
        self._go_to(state)
        if self.common is None or not self._tolls_are_due():
            return 0
        turns = min(state.turns_left, len(self._members))
        return toll_of(self._search, self._members, self._weight, turns, column)

    def _tolls_are_due(self) -> bool:
        """On the last turn, and for the last word, there is no choice to steer."""
        return self._state is not None and min(self._state.turns_left, len(self._members)) > 1

    def cost_of(self, state: State, column: int, limit: int = NEVER) -> Result:
        """The cost of one guess, with the best play after it."""
        weight, turns = self.weight(state), state.turns_left
        if turns == 0:
            return Result(min(NEVER, weight * (1 + self.price)), weight)
        toll = self.toll(state, column)
        (cost, lost, _), exact = self._run(best_guess, weight, turns, column, 0, limit - toll)
        return _result(cost + toll, lost + (toll << TOLL_BITS), exact)

    def best(self, state: State, limit: int = NEVER) -> tuple[Result, int]:
        """The cost of the best guess, and its column."""
        weight, turns = self.weight(state), min(state.turns_left, len(state.candidates))
        if turns > 2:
            for hope in (*self._hopes(state, limit), limit):
                (cost, lost, column), exact = self._run(
                    best_guess, weight, turns, NO_GUESS, 0, hope
                )
                if cost < hope:
                    break
            return _result(cost, lost, exact), column
        column = int(self.problem.table.guess_of[self._members[0]])
        if turns == 2 and (len(state.candidates) > 2 or self.toll(state, column)):
            bounds = self.bounds(state)
            tied = np.flatnonzero(bounds == bounds.min())
            column = int(tied[self.precedence(state)[tied].argmin()])
        return self.cost_of(state, column), column

    def _hopes(self, state: State, limit: int) -> range:
        """Limits to try first, in a proof or a second look among traps.

        To refute a guess by a loss takes a full search, and by a tight limit only a few scans.
        """
        count, is_wide = len(state.candidates), self.width > WIDTHS[state.mode]
        if not is_wide or state.mode == "normal" or state.weighted or count <= _FEW:
            return range(0)
        weight = self.weight(state)
        if limit <= _LAST_HOPE * weight:
            return range(0)
        return range(2 * weight + self.hope(state), _LAST_HOPE * weight, self.hope(state))

    def hope(self, state: State) -> int:
        """By how much to raise a limit that was too low."""
        return max(1, self.weight(state) // _HOPES_IN_A_GUESS)

    def _own_weights(self) -> Indices:
        table = self.problem.table
        own = np.zeros(len(self.problem.spelling), dtype=np.int64)
        own[table.guess_of[self._members]] = table.weights[self._members]
        return own

    def _among(self, guesses: Bits) -> Mask:
        flags = np.unpackbits(guesses.view(np.uint8), bitorder="little")
        return flags[: len(self.problem.spelling)].astype(bool)

    def precedence(self, state: State) -> Indices:
        """For each column a number that breaks ties: the lower one comes first."""
        self._go_to(state)
        tolls = self._search.tolls
        rarity = self._among(tolls.rare) + 2 * self._among(tolls.slurs).astype(np.int64)
        return self.problem.spelling + (rarity - 4 * self._own_weights() << SPELLING_BITS)

    def tolls(self, state: State) -> Indices:
        """For each column its toll."""
        weight, turns = self.weight(state), min(state.turns_left, len(state.candidates))
        tolls = ~self._among(self._search.tolls.common) * np.int64(weight * self._tolls_are_due())
        own = self.problem.table.guess_of[self._members]
        for column in own[tolls[own] > 0].tolist():
            tolls[column] = toll_of(self._search, self._members, weight, turns, column)
        return tolls

    def bounds(self, state: State) -> Indices:
        """For each column the least that it can cost, or NEVER if it is not legal.

        For the adviser, a guess that cannot win must tell something and be no slur.
        """
        weight, own, search = self.weight(state), self._own_weights(), self._search
        legal, late, kept = search.stack.legal[0], search.stack.late[0], search.stack.kept[0]
        scan(search.table, self._members, weight, legal, legal, HEAVIEST - 1, late, kept, True)
        late, turns = late[: len(own)], state.turns_left
        least = 2 * weight - own if turns else np.full_like(own, weight)
        is_barred = late >= HEAVIEST
        if turns > 1:
            least += late
        if turns < 3:
            lost = (np.full_like(own, weight), weight - own, late.astype(np.int64))[turns]
            least += np.minimum(lost, 1) * NEVER if self.price == NEVER else lost * self.price
            least = np.minimum(least, NEVER)
        if self.common is not None:
            least += self.tolls(state)
            tells = (late < weight - own.max()) & (turns > 1)
            is_barred |= (own == 0) & (~tells | self._among(search.tolls.slurs))
        least[is_barred] = NEVER
        return least

    def sieve(self, state: State, columns: Indices, bounds: Indices, limit: int) -> Indices:
        """These columns, which have these bounds, without some that cost `limit` or more."""
        if state.turns_left < 3 or not len(self._search.batch.rows):
            return columns
        self._go_to(state)
        if self._search.stack.kept[0, -1] == HEAVIEST:
            self.bounds(state)  # what that notes cuts the scans of groups short
        queue, spelling = self._search.stack.queue[0], self.problem.spelling
        queue[: len(columns)] = (bounds - self._weight) << SPELLING_BITS | spelling[columns]
        left, _ = self._run(sieve, state.turns_left, len(columns), limit, False)
        return columns[np.isin(spelling[columns], queue[:left] % (1 << SPELLING_BITS))]

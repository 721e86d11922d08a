"""The way from Python into the kernels, for one thread, with its own transposition table."""

from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Indices, Mask
from ..core.state import State
from .costs import Option, Result
from .kernels.branching import best_guess
from .kernels.layout import (
    COUNTS,
    CUTS,
    GROUP_FIELDS,
    HEAVIEST,
    NEVER,
    NO_GUESS,
    PENALTY_BITS,
    PLAYED,
    SPELLING_BITS,
    STOP,
    STRICT,
    Batch,
    Context,
    Stack,
    TranspositionTable,
)
from .kernels.legality import narrow
from .kernels.pinning import pinned
from .kernels.scanning import scan
from .kernels.sieve import BATCH, MOST_LABELS, ROW_BYTES, SCRATCH_ROWS, sieve
from .kernels.simd import LANES
from .kernels.transpositions import HEAD
from .problem import Problem
from .running import Stopped, thread_signals

TABLE_BYTES = 2**27
# Small sets are where games are lost, so they keep their light words.
FEWEST_KEPT = 40
_FIRST_ENTRIES = 1024


def _aligned(rows: int, columns: int, dtype: type[np.integer[Any]]) -> NDArray[Any]:
    """Zeros that start on a line of the processor's cache."""
    size = rows * columns * np.dtype(dtype).itemsize
    room = np.zeros(size + LANES, dtype=np.uint8)
    return room[-room.ctypes.data % LANES :][:size].view(dtype).reshape(rows, columns)


def _new_transposition_table(problem: Problem, size: int) -> TranspositionTable:
    key = 1 + len(problem.facts) + len(problem.all_legal) * (problem.legality.mode == STRICT)
    entries = 1 << max(1, (size // (8 * (HEAD + key))).bit_length() - 1)
    return TranspositionTable(
        facts=problem.facts,
        entries=_aligned(entries, HEAD + key, np.int64),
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
    used = width == NEVER and problem.suits_sieve and problem.table.labels.max() <= MOST_LABELS
    groups = BATCH if used else 0
    return Batch(
        rows=_aligned(answers + 1 if used else 0, ROW_BYTES, np.uint8),
        legal=np.zeros((guesses // LANES, groups), dtype=np.int64),
        keys=np.empty((groups, key), dtype=np.int64),
        sizes=np.empty(groups, dtype=np.int64),
        needed=np.empty_like(problem.all_legal),
        matching=np.empty_like(problem.all_legal),
        present=np.empty(len(problem.legality.placed), dtype=np.uint8),
        scratch=_aligned(SCRATCH_ROWS if used else 0, ROW_BYTES, np.uint8),
        tally=np.empty(MOST_LABELS, dtype=np.uint32),
    )


class Solver:
    """Steps 1 to 6 of the search, compiled. `search.Search` explains the settings and limits."""

    def __init__(
        self,
        problem: Problem,
        price: int,
        width: int,
        common: Mask | None = None,
        table_bytes: int | None = None,
    ) -> None:
        self._problem = problem
        transpositions = _new_transposition_table(problem, table_bytes or TABLE_BYTES)
        context = Context(
            table=problem.table._replace(marks=np.zeros_like(problem.table.marks)),
            legality=problem.legality,
            penalties=problem.penalties(common),
            transpositions=transpositions,
            stack=_new_stack(problem),
            batch=_new_batch(problem, len(transpositions.key), width),
            alphabetical=problem.alphabetical,
            spelling=problem.spelling,
            price=price,
            width=width,
            fewest=NEVER if width == NEVER else FEWEST_KEPT,
            path=np.zeros(problem.start.turns_left + 1, dtype=np.int64),
            counts=np.zeros(COUNTS, dtype=np.int64),
            signals=thread_signals(),
        )
        self._context = pinned(context)
        self._state: State | None = None

    def _go_to(self, state: State) -> None:
        """Make `state` the search's level 0."""
        if state is self._state:
            return
        problem, context = self._problem, self._context
        self._state, self._members = state, problem.members(state)
        self._weight = int(problem.table.weights[self._members].sum())
        context.stack.kept[0, -1] = HEAVIEST
        if state.mode != "normal" and state.turns_left:
            legal, clues = context.stack.legal[0], state.clues[len(problem.start.clues) :]
            legal[:], context.counts[PLAYED] = problem.all_legal, len(clues)
            answer = int(problem.table.guess_of[self._members[0]])
            for turn, (guess, _) in enumerate(clues):
                context.path[turn] = column = int(problem.column_of[state.words.numbers[guess]])
                narrow(context.legality, legal, column, answer, legal)

    def _run(self, kernel: Any, *arguments: int) -> Any:
        found = kernel(self._context, 0, self._members, *arguments)
        if self._context.signals[STOP]:
            raise Stopped
        return found

    def late(self, state: State, guesses: Indices) -> Indices:
        """The weight that each of these legal guesses leaves late."""
        self._go_to(state)
        table, stack = self._context.table, self._context.stack
        legal, late, kept = stack.legal[0], stack.late[0], stack.kept[0]
        scan(table, self._members, self._weight, legal, legal, HEAVIEST - 1, late, kept, True)
        return np.array(late[self._problem.column_of[guesses]], dtype=np.int64)

    def cost_of(self, state: State, guess: int, limit: int) -> Result:
        """The cost of one guess, without its own penalty. There must be a turn left."""
        return self._solve(state, state.turns_left, int(self._problem.column_of[guess]), limit)[0]

    def best(self, state: State, limit: int) -> tuple[Result, int]:
        """The best guess and its cost, for three or more candidates and turns."""
        turns = min(state.turns_left, len(state.candidates))
        result, column = self._solve(state, turns, NO_GUESS, limit)
        return result, NO_GUESS if column == NO_GUESS else int(self._problem.guesses[column])

    def _solve(self, state: State, turns: int, column: int, limit: int) -> tuple[Result, int]:
        self._go_to(state)
        cuts = self._context.counts[CUTS]
        cost, lost, column = self._run(best_guess, self._weight, turns, column, 0, limit)
        penalties, lost = divmod(lost, 1 << PENALTY_BITS)
        return Result(cost, lost, bool(self._context.counts[CUTS] == cuts), penalties), column

    def sieve(self, state: State, options: list[Option], limit: int) -> list[Option]:
        """These options, without some that are quickly seen to cost `limit` or more."""
        if state.turns_left < 3 or limit == NEVER or not len(self._context.batch.rows):
            return options
        self._go_to(state)
        bounds, _, guesses = np.array(options).T
        if self._context.stack.kept[0, -1] == HEAVIEST:
            self.late(state, guesses)  # what this scan notes cuts the scans of groups short
        queue = self._context.stack.queue[0]
        spelling = self._problem.spelling[self._problem.column_of[guesses]]
        queue[: len(options)] = (bounds - self._weight) << SPELLING_BITS | spelling
        count = self._run(sieve, state.turns_left, len(options), limit, False)
        return list(compress(options, np.isin(spelling, queue[:count] % (1 << SPELLING_BITS))))


def call_every_kernel(state: State) -> None:
    """For `compiling`. The position must be large enough for the sieve."""
    solver = Solver(Problem(state, np.ones_like(state.words.everything)), NEVER, NEVER)
    solver.sieve(state, [Option(bound=2 * len(state.candidates), tie_rank=0, guess=0)], 0)
    solver.cost_of(state, 0, 0)

"""The best few guesses of a position, tried from the lowest bound up."""

import threading
from bisect import insort
from collections.abc import Iterator

import numpy as np

from ..core.arrays import Indices
from ..core.state import State
from .costs import Result
from .kernels.layout import NEVER
from .solver import Solver

_LONGEST_RUN = 512


class Leaders:
    """Several threads may try runs of guesses at once; the outcome is the same.

    Ties go to the higher chance to win and then the alphabet, or with `by_bound` to the guess that
    is tried first, which is quicker. Guesses that cost `limit`, or less than `least` without
    their tolls, are left out.
    """

    def __init__(
        self,
        solver: Solver,
        state: State,
        top: int,
        columns: Indices | None = None,
        *,
        by_bound: bool = False,
        tries: int | None = None,
        least: int = 0,
        limit: int = NEVER,
    ) -> None:
        self._solver, self._state, self._top, self._least = solver, state, top, least
        self._bounds, self._precedence = solver.bounds(state), solver.precedence(state)
        columns = np.arange(len(self._bounds)) if columns is None else columns
        columns = columns[self._bounds[columns] < NEVER]
        self.order = columns[np.lexsort((self._precedence[columns], self._bounds[columns]))][:tries]
        if by_bound:
            self._precedence[self.order] = np.arange(len(self.order))
        self._found: list[tuple[int, int, int, Result]] = []
        self._first_limit, self._lock = limit, threading.Lock()

    def _limit(self, column: int | None = None) -> int:
        """The cost that a guess must stay below; without a column, one that will do for all."""
        with self._lock:
            if len(self._found) < self._top:
                return self._first_limit
            cost, precedence, *_ = self._found[-1]
        return cost + int(column is None or self._precedence[column] < precedence)

    def runs(self) -> Iterator[Indices]:
        """The guesses worth trying. Runs are short while the limit is still falling."""
        start = 0
        while start < len(self.order) and self._bounds[self.order[start]] < self._limit(
            self.order[start]
        ):
            length = min(_LONGEST_RUN, 1 + max(0, start - self._top) // 4)
            yield self.order[start : start + length]
            start += length

    def attempt(self, solver: Solver, run: Indices) -> int:
        left = run
        if len(run) > 1 and self._limit() < NEVER:
            left = solver.sieve(self._state, run, self._bounds[run], self._limit())
        for column in left.tolist():
            if self._bounds[column] >= (limit := self._limit(column)):
                continue
            result = solver.cost_of(self._state, column, limit)
            if result.cost < limit and result.untolled >= self._least:
                with self._lock:
                    insort(self._found, (result.cost, self._precedence[column], column, result))
                    del self._found[self._top :]
        return len(run)

    def search(self) -> list[tuple[Result, int]]:
        """Try them all in this thread, and return the `best`."""
        for run in self.runs():
            self.attempt(self._solver, run)
        return self.best

    @property
    def best(self) -> list[tuple[Result, int]]:
        """Each leader's cost and column, best first."""
        return [(result, column) for *_, column, result in self._found]

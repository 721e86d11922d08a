"""Proves that an opener costs too much, which takes far less than to prove what it costs."""

from dataclasses import replace
from functools import cached_property

from wordle_nb.core.arrays import Indices
from wordle_nb.core.state import State
from wordle_nb.engine.kernels.layout import NEVER
from wordle_nb.engine.prover import SMALL, Prover
from wordle_nb.engine.solver import Solver


class Refuter(Prover):
    """Play for a set is also play for each part of it, so it costs at least what its parts do.

    The lightest words set most of the traps and add little to a cost. So they are only bounded,
    and the heavy ones are solved without them.
    """

    _lasting_solvers = 2

    def _parts(self, state: State) -> tuple[State, State]:
        """The heavy words and the lightest, as positions. Either may be empty."""
        is_heavy = self.problem.weights_of(state) > self.problem.table.weights.min()
        heavy, light = (state.candidates[mask] for mask in (is_heavy, ~is_heavy))
        return replace(state, candidates=heavy), replace(state, candidates=light)

    @cached_property
    def _heavy(self) -> Solver:
        """It needs its own problem: a memory can only name the sets that clues leave."""
        problem = self.problem.within(self._parts(self.problem.start)[0])
        return Solver(problem, self._signals, self.solver.price, NEVER, room=self._room)

    @cached_property
    def _light_bounds(self) -> Indices:
        return self.solver.bounds(self._parts(self.problem.start)[1])

    def _floor(self, state: State) -> int:
        heavy, light = self._parts(state)
        bounded = int(self.solver.bounds(light).min()) if len(light.candidates) else 0
        solved = self._heavy.best(heavy)[0].cost if len(heavy.candidates) else 0
        return solved + bounded

    def is_below(self, word: str, limit: int) -> bool:
        """Whether the opener costs less than `limit`."""
        if self.problem.start.weighted:
            heavy, room = self._heavy, limit - int(self._light_bounds[self.problem.column(word)])
            if heavy.cost_of(heavy.problem.start, heavy.problem.column(word), room).cost >= room:
                return False
        return self._is_below_by_groups(word, limit)

    def _is_below_by_groups(self, word: str, limit: int) -> bool:
        """Their bounds are raised by turns.

        Solving one after another would refute a trap in full, where a little of each will do.
        """
        fixed, states = self.split((word,))
        floors = {state: self._floor(state) for state in states}
        total = fixed.cost + sum(floors.values())
        while floors and total < limit:
            for state in sorted(floors, key=lambda state: len(state.candidates)):
                floor, is_small = floors.pop(state), len(state.candidates) <= SMALL
                room = limit - total if is_small else min(limit - total, self.solver.hope(state))
                cost = self.solver.best(state, floor + room)[0].cost
                if cost >= floor + room:
                    floors[state] = cost
                if (total := total + cost - floor) >= limit:
                    break
        return total < limit

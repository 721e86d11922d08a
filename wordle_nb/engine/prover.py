"""The proof: every guess that the bounds do not rule out."""

from functools import cached_property

from ..analysis.state import State
from .costs import Line, Result
from .judge import Judge
from .kernels.layout import NEVER
from .quick import QuickJudge

LARGE, _SMALL = 100, 20  # candidates; rough values, on which no result depends


class Prover(Judge):
    """Among hard mode's traps a proof wanders until it has a safe guess to beat.

    So there it takes one from the quick search.
    """

    @cached_property
    def _quick(self) -> QuickJudge:
        return QuickJudge(self.problem, self._signals, may_lose=self.solver.price != NEVER)

    def finish(self, state: State) -> Result:
        if state.mode == "normal" or len(state.candidates) <= _SMALL:
            return super().finish(state)
        known = self._quick.finish(state)
        if not known.exact:
            better, _ = self._for_long_search(state, self.solver).best(state, known.cost)
            known = better if better.cost < known.cost else known
        return known._replace(exact=True)

    def result_of(self, line: Line) -> Result:
        start = self.problem.start
        if start.mode != "normal" and len(start.candidates) > LARGE:
            return self._by_groups(line)
        return super().result_of(line)

    def is_below(self, line: Line, limit: int) -> bool:
        """Whether `line` costs less than `limit`. Its groups' bounds are raised by turns.

        Solving one after another would refute a trap in full, where a little of each will do.
        """
        fixed, states = self.split(line)
        floors = {state: int(self.solver.bounds(state).min()) for state in states}
        total = fixed.cost + sum(floors.values())
        while floors and total < limit:
            for state in sorted(floors, key=lambda state: len(state.candidates)):
                floor, is_small = floors.pop(state), len(state.candidates) <= _SMALL
                room = limit - total if is_small else min(limit - total, self.solver.hope(state))
                cost = self.solver.best(state, floor + room)[0].cost
                if cost >= floor + room:
                    floors[state] = cost
                if (total := total + cost - floor) >= limit:
                    break
        return total < limit

"""The proof: every guess that the bounds do not rule out."""

from functools import cached_property

from ..core.state import State
from .costs import Line, Result
from .judge import Judge
from .kernels.layout import NEVER
from .quick import QuickJudge

LARGE, SMALL = 100, 20  # candidates; rough values, on which no result depends


class Prover(Judge):
    """Among hard mode's traps a proof wanders until it has a safe guess to beat.

    So there it takes one from the quick search.
    """

    @cached_property
    def _quick(self) -> QuickJudge:
        return QuickJudge(self.problem, self._signals, may_lose=self.solver.price != NEVER)

    def finish(self, state: State) -> Result:
        if state.mode == "normal" or len(state.candidates) <= SMALL:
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

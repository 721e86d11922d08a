"""The quick search, and the adviser's: a few guesses in each position, and a second look."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from ..core.arrays import Indices
from ..core.state import State
from .costs import WIDTHS, Cost, Line, Result
from .judge import Judge
from .kernels.layout import NEVER, SPELLING_BITS
from .leaders import Leaders
from .solver import Solver

# From this loss on, in words of the highest weight, a second look tries so many times the guesses.
# Tuned on salet, tarse and crane in hard mode, to lose no classic answer. With _HOPELESS words
# lost, it would not save enough to matter.
_SECOND_LOOKS, _HOPELESS = {1: 8, 0.5: 3}, 4
# With equal weights losses come first, so a set this small gets a third look, wide at every guess.
# After adore that saves a game among 33 words; among 150 it would take ten seconds.
_SMALL_TRAP = 40
_RIVALS = 3  # the first value tried; it loses no classic answer after least, tarse or crane
# Larger sets get fewer first guesses: this, divided by their size. It keeps the top ten after crane
# on "weighted" within two seconds.
_FIRST_GUESS_WORDS = 60_000


class QuickJudge(Judge):
    """It tries a few guesses in each position, and more where those lose a word or two."""

    _lasting_solvers = 1 + len(_SECOND_LOOKS)

    @property
    def _width(self) -> int:
        return WIDTHS[self.problem.start.mode]

    @cached_property
    def _wider(self) -> dict[int, Solver]:
        return {}

    def _words_lost(self, result: Result) -> float:
        return result.lost / int(self.problem.table.weights[0])

    def _times_wider(self, result: Result) -> int:
        """How much wider a second look should be, or 0 if none is due."""
        lost = self._words_lost(result)
        return next((n for least, n in _SECOND_LOOKS.items() if least <= lost <= _HOPELESS), 0)

    def _second_look(self, result: Result) -> Solver | None:
        if (width := self._times_wider(result) * self._width) and width not in self._wider:
            self._wider[width] = self._like(self.problem, width)
        return self._wider.get(width)

    def solver_for(self, state: State) -> Solver:
        wider = self._second_look(self.solver.best(state)[0])
        return self._for_long_search(state, wider) if wider else self.solver

    def finish(self, state: State) -> Result:
        result, _ = self.solver.best(state)
        if wider := self._second_look(result):
            result, _ = self._for_long_search(state, wider).best(state)
        return result

    def _checked(self, line: Line, result: Result) -> Result:
        is_slight = self._words_lost(result) < min(_SECOND_LOOKS)
        return result if result.exact or is_slight else self._by_groups(line)

    def result_of(self, line: Line) -> Result:
        result = super().result_of(line)
        return self._checked(line, result) if len(line) == 1 else result

    def _leaders(
        self, top: int, columns: Indices | None, least: int = 0
    ) -> list[tuple[Result, int]]:
        """The `top` best of a few promising guesses, best first, each with its column."""
        start, word = self.problem.start, self.problem.word
        tries = 2 * top + min(2 * self._width, 4 + _FIRST_GUESS_WORDS // len(start.candidates))
        leaders = Leaders(self.solver, start, top, columns, tries=tries, least=least)
        results = {at: self._checked((word(at),), result) for result, at in leaders.search()}
        if results and not least and (wider := self._second_look(min(results.values()))):
            tries *= wider.width // self._width
            for _, at in Leaders(wider, start, 1, columns, tries=tries).search():
                results[at] = self.result_of((word(at),))
        precedence = self.solver.precedence(start)
        order = sorted(results, key=lambda at: (results[at].cost, precedence[at]))
        return [(results[at], at) for at in order if results[at].untolled >= least][:top]

    def _as_costs(self, found: list[tuple[Result, int]]) -> list[Cost]:
        return [self.as_cost((self.problem.word(at),), result) for result, at in found]

    def leaders(self, top: int, among: Indices | None) -> list[Cost]:
        columns = None if among is None else self.problem.columns(among)
        return self._as_costs(self._leaders(top, columns))


class TollJudge(QuickJudge):
    """The adviser's search. Its guess in a position is the same whichever position it began in.

    Its second look is wider only at the next guess, and goes on into the groups of the best few.
    """

    @cached_property
    def _chosen(self) -> dict[Hashable, tuple[Result, int]]:
        return {}

    def _choose(self, state: State) -> tuple[Result, int]:
        if state.key not in self._chosen:
            best = self.solver.best(state)
            if state.turns_left > 2 and self._times_wider(best[0]):
                best = self._look_again(state, best)
            self._chosen[state.key] = best
        return self._chosen[state.key]

    def _look_again(self, state: State, best: tuple[Result, int]) -> tuple[Result, int]:
        found, pays = [best], self.solver.tolls(state) > 0
        tries = self._times_wider(best[0]) * self._width
        for columns in map(np.flatnonzero, (~pays, pays)):
            limit = min(found)[0].cost + 1
            found += Leaders(
                self.solver, state, _RIVALS, columns, tries=tries, limit=limit
            ).search()
        rivals = {column for _, column in sorted(found)[:_RIVALS]}
        best = min((self._in_full(state, column), column) for column in rivals)
        is_small_trap = not state.weighted and len(state.candidates) <= _SMALL_TRAP
        if is_small_trap and (wider := self._second_look(best[0])):
            leaders = Leaders(wider, state, 1, tries=2 * wider.width, limit=best[0].cost)
            for _, column in leaders.search():
                best = min(best, (self._in_full(state, column), column))
        return best

    def _in_full(self, state: State, column: int) -> Result:
        return self._by_groups((self.problem.word(column),), state)._replace(exact=False)

    def finish(self, state: State) -> Result:
        return self._choose(state)[0]

    def advice(self, top: int) -> list[Cost]:
        """The best guess, tolls included, and then others that are no better without theirs.

        The others are free of a toll, if any guess is.
        """
        start, solver = self.problem.start, self.solver
        best, first = self._choose(start)
        is_useful, pays = solver.bounds(start) < NEVER, solver.tolls(start) > 0
        others = np.flatnonzero(is_useful & ~pays if (is_useful & ~pays).any() else is_useful)
        # Of equals, one that can win at once is the better advice.
        precedence = solver.precedence(start)
        ahead = others[precedence[others] >> SPELLING_BITS < precedence[first] >> SPELLING_BITS]
        for tied in Leaders(solver, start, 1, ahead, tries=self._width).order.tolist():
            if solver.cost_of(start, tied, best.cost + 1)._replace(exact=best.exact) == best:
                first = min(first, tied, key=precedence.__getitem__)
        rest = self._leaders(top - 1, others[others != first], best.untolled) if top > 1 else []
        return self._as_costs([(best, first), *sorted(rest, key=lambda found: found[0].untolled)])

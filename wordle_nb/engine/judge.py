"""What the quick search and the proof share: costing fixed guesses, and playing the best one."""

from functools import reduce

from ..core import lookahead
from ..core.arrays import Mask
from ..core.state import State
from .costs import Cost, Line, Result, price_of_a_loss
from .kernels.layout import NEVER
from .leaders import Leaders
from .problem import Problem
from .running import Signals
from .solver import Solver

_FEW_LEGAL = 10  # under one guess in this many; a rough value, on which no result depends


class Judge:
    """One thread's search. Each cost that it gives is that of the strategy that it plays.

    Without `may_lose`, any loss costs more than every way to win. With `common` words, the others
    pay a toll. Its lasting solvers share `room`, a memory in bytes.
    """

    _lasting_solvers = 1

    def __init__(
        self,
        problem: Problem,
        signals: Signals,
        *,
        may_lose: bool = True,
        common: Mask | None = None,
        room: int | None = None,
    ) -> None:
        self.problem, self._signals = problem, signals
        self._room = room and room // self._lasting_solvers
        price = price_of_a_loss(problem.start) if may_lose else NEVER
        self.solver = Solver(problem, signals, price, self._width, common, self._room)

    @property
    def _width(self) -> int:
        return NEVER

    def _like(self, problem: Problem, width: int) -> Solver:
        room = self._room if problem is self.problem else None
        return Solver(problem, self._signals, self.solver.price, width, self.solver.common, room)

    def _for_long_search(self, state: State, solver: Solver) -> Solver:
        """Where few guesses are still legal, a table of just those soon repays its making."""
        if _FEW_LEGAL * len(state.legal) > len(self.problem.start.legal):
            return solver
        return self._like(self.problem.within(state), solver.width)

    def solver_for(self, state: State) -> Solver:
        """The search that plays out the games from one of the positions that `split` leaves."""
        return self.solver

    def finish(self, state: State) -> Result:
        """The cost of one of the positions that `split` leaves."""
        return self.solver_for(state).best(state)[0]

    def split(self, line: Line, start: State | None = None) -> tuple[Result, list[State]]:
        """What fixed guesses cost, by default from the problem's start, and what they leave."""
        start = start or self.problem.start
        cost, states = 0, [start]
        for guess in line:
            playing = [state for state in states if state.turns_left]
            cost += sum(map(self.solver.weight, playing))
            states = [state for state in states if not state.turns_left]
            states += (o for state in playing for o in state.outcomes(guess) if not o.solved)
        toll = self.solver.toll(start, self.problem.column(line[0]))
        return Result(cost + toll, 0, tolls=toll), states

    def _by_groups(self, line: Line, start: State | None = None) -> Result:
        fixed, states = self.split(line, start)
        return reduce(Result.plus, map(self.finish, states), fixed)

    def result_of(self, line: Line) -> Result:
        if len(line) > 1:
            return self._by_groups(line)
        return self.solver.cost_of(self.problem.start, self.problem.column(line[0]))

    def as_cost(self, line: Line, result: Result) -> Cost:
        return result.as_cost(line, int(self.problem.table.weights.sum()), self.solver.price)


def _without_slur(solver: Solver, state: State, best: Result, column: int) -> int:
    """`column`, or if it is a slur, another guess that costs just the same, if there is one."""
    problem, is_slur = solver.problem, state.words.is_slur
    if is_slur[state.words.numbers[problem.word(column)]]:
        others = problem.columns(state.legal[~is_slur[state.legal]])
        bounds = solver.bounds(state)
        for other in Leaders(solver, state, 1, others[bounds[others] <= best.cost]).order.tolist():
            found = solver.cost_of(state, other, best.cost + 1)
            if (found.cost, found.lost) == (best.cost, best.lost):
                return int(other)
    return column


def move(solver: Solver, state: State, *, by_bound: bool = True) -> str | None:
    """The guess to play, or None if every guess pays a forbidden loss. See `Leaders` for ties."""
    if state.turns_left == 0 and solver.price != NEVER:
        return lookahead.best_guess(state)  # the game is lost, and only played on to its end
    if len(state.candidates) <= min(2, state.turns_left):
        return lookahead.likeliest_guess(state)
    limit = NEVER
    if by_bound or state.mode != "normal":
        result, column = solver.best(state)
        if (limit := result.cost + 1) > NEVER:
            return None
    if not by_bound:
        if not (best := Leaders(solver, state, 1, limit=limit).search()):
            return None
        [(result, column)] = best
    return solver.problem.word(_without_slur(solver, state, result, column))

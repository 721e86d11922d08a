"""The searches from start to end: setting up, sharing the work among threads, collecting it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from typing import TypeVar, cast

from ..core.arrays import Indices, Mask
from ..core.state import State
from .costs import Cost, Line, Result, best_decent
from .judge import Judge, move
from .leaders import Leaders
from .problem import Problem, problem_for
from .progress import Progress
from .prover import LARGE, Prover
from .quick import QuickJudge, TollJudge
from .running import Job, Signals, run_jobs

Found = TypeVar("Found")
Choose = Callable[[State], str | None]

_FEW_LINES = 8  # so few are shared out group by group
_SMALL_TRAP = 30  # candidates


def judge_for(*, prove: bool, common: Mask | None) -> type[Judge]:
    return Prover if prove else QuickJudge if common is None else TollJudge


class Searches:
    """The searches of one position. The quick one has one thread, so that it always ends alike."""

    def __init__(
        self, start: State, *, prove: bool, may_lose: bool = True, common: Mask | None = None
    ) -> None:
        self._start, self._prove, self._may_lose, self._common = start, prove, may_lose, common
        self.is_large = len(start.candidates) > LARGE
        self._threads = None if prove and self.is_large else 1
        self._title = "Proving" if prove else "Searching"
        self._problem: Problem | None = None

    def _worker(self, work: Callable[[Judge, Job], int], signals: Signals) -> Callable[[Job], int]:
        self._problem = self._problem or problem_for(self._start)
        kind = judge_for(prove=self._prove, common=self._common)
        judge = kind(self._problem, signals, may_lose=self._may_lose, common=self._common)
        return partial(work, judge)

    def _share(
        self, jobs: Iterable[Job], work: Callable[[Judge, Job], int], total: int, unit: str
    ) -> None:
        if self._problem is None and self._threads is None:
            self._once(lambda _: None)  # or each thread would build the problem
        progress = Progress(self._title, total, unit)
        run_jobs(jobs, partial(self._worker, work), progress, self._threads)

    def _once(self, work: Callable[[Judge], Found]) -> Found:
        """Any step may be long, so each runs where the stop button works."""
        found: list[Found] = []

        def keep(judge: Judge, job: Callable[[Judge], Found]) -> int:
            found.append(job(judge))
            return 1

        run_jobs([work], partial(self._worker, keep), Progress(self._title), 1)
        return found[0]

    def _share_states(self, states: list[State], work: Callable[[Judge, State], object]) -> None:
        def work_on(judge: Judge, state: State) -> int:
            work(judge, state)
            return len(state.candidates)

        states = sorted(states, key=lambda state: -len(state.candidates))
        if not self._may_lose and self._start.mode != "normal":
            # One trap ends the whole search, and a small one is found at once.
            states.sort(key=lambda state: len(state.candidates) > _SMALL_TRAP)
        self._share(states, work_on, sum(len(state.candidates) for state in states), "answers")

    def _cost_by_groups(self, line: Line) -> Cost:
        judge, (fixed, states) = self._once(lambda judge: (judge, judge.split(line)))
        results: list[Result] = []
        self._share_states(states, lambda judge, state: results.append(judge.finish(state)))
        return judge.as_cost(line, reduce(Result.plus, results, fixed))

    def costs_of(self, lines: Sequence[Line]) -> list[Cost]:
        if self._threads is None and len(lines) <= _FEW_LINES:
            return [self._cost_by_groups(line) for line in lines]
        costs: dict[Line, Cost] = {}

        def work(judge: Judge, line: Line) -> int:
            costs[line] = judge.as_cost(line, judge.result_of(line))
            return 1

        self._share(lines, work, len(lines), "guesses")
        return [costs[line] for line in lines]

    def _leaders(self, top: int, among: Indices | None, *, by_bound: bool) -> list[Cost]:
        def begin(judge: Judge) -> tuple[Judge, Leaders]:
            columns = None if among is None else judge.problem.columns(among)
            return judge, Leaders(judge.solver, self._start, top, columns, by_bound=by_bound)

        judge, leaders = self._once(begin)
        runs, count = leaders.runs(), len(leaders.order)
        self._share(runs, lambda judge, run: leaders.attempt(judge.solver, run), count, "guesses")
        return [judge.as_cost((judge.problem.word(at),), result) for result, at in leaders.best]

    def best_costs(self, top: int, among: Indices | None = None) -> list[Cost]:
        """The best guesses, of all or of those with these word numbers."""
        if self._prove:
            return self._leaders(top, among, by_bound=False)
        return self._once(lambda judge: cast(QuickJudge, judge).leaders(top, among))

    def advice(self, top: int) -> list[Cost]:
        return self._once(lambda judge: cast(TollJudge, judge).advice(top))

    def first_guess(self, *, by_bound: bool) -> str | None:
        """The best guess, or None if all must lose. See `Leaders` for ties."""
        costs = best_decent(self._start, partial(self._leaders, 1, by_bound=by_bound))
        return costs[0].words[0] if costs else None

    def play_out(
        self, states: list[State], play: Callable[[State, Choose], None], *, by_bound: bool = True
    ) -> None:
        """Have `play` play every game from each of these later positions."""

        def work(judge: Judge, state: State) -> None:
            play(state, partial(move, judge.solver_for(state), by_bound=by_bound))

        self._share_states(states, work)

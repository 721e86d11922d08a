"""What each trick of the search buys: `python -m benchmarks.tricks` runs it with and without."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any
from unittest.mock import patch

import numpy as np

import wordle_nb as wn
from tools.prepare import prepare_engine
from wordle_nb.core.state import State
from wordle_nb.engine import costs, problem, quick, solver
from wordle_nb.engine.costing import quick_search_of
from wordle_nb.engine.costs import Cost
from wordle_nb.engine.kernels.layout import NEVER
from wordle_nb.engine.plain import PlainSearch
from wordle_nb.engine.prover import Prover
from wordle_nb.engine.running import new_signals
from wordle_nb.position import state_of

Change = Callable[[], AbstractContextManager[Any]]


def _start(name: str, mode: str = "normal") -> State:
    return state_of(wn.Position(name, mode=mode))


def _plain(word: str) -> Cost:
    return PlainSearch(_start("nyt-2022")).costs_of([(word,)])[0]


def _quick(name: str, mode: str, word: str) -> Cost:
    return quick_search_of(_start(name, mode)).costs_of([(word,)])[0]


def _proof(name: str, mode: str, word: str) -> Cost:
    prover = Prover(problem.Problem(_start(name, mode)), new_signals())
    return prover.as_cost((word,), prover.result_of((word,)))


def _with(owner: object, name: str, value: object) -> Change:
    return partial(patch.object, owner, name, value)


def _width(mode: str, width: int) -> Change:
    return partial(patch.dict, costs.WIDTHS, {mode: width})


_cost_of, _floor = PlainSearch.cost_of, PlainSearch.floor
TRIALS: dict[str, tuple[Callable[[], Cost], dict[str, Change]]] = {
    "Plain search, adieu on `nyt-2022`": (
        partial(_plain, "adieu"),
        {
            "No giving up early (step 4)": _with(
                PlainSearch,
                "cost_of",
                lambda self, s, g, _, toll: _cost_of(self, s, g, NEVER, toll),
            ),
            "No scans to raise bounds (step 4)": _with(
                PlainSearch, "floor", lambda self, state, scan: _floor(self, state, scan=False)
            ),
            "Width 1": _width("normal", 1),
            "Width 30": _width("normal", 30),
        },
    ),
    "Proof, fuzzy on `nyt-2022`": (
        partial(_proof, "nyt-2022", "normal", "fuzzy"),
        {
            "No sieve": _with(problem, "_SIEVE_ANSWERS", NEVER),
            "A memory of 64 KB (step 6)": _with(solver, "MEMORY_BYTES", 2**16),
            "Guesses in the alphabet's order": _with(
                problem, "_similar_together", lambda guesses, *_: np.arange(len(guesses))
            ),
        },
    ),
    "Proof, least on `nyt-2023`, hard": (
        partial(_proof, "nyt-2023", "hard", "least"),
        {"No hopes": _with(solver, "_LAST_HOPE", 0)},
    ),
    "Quick search, adieu on `weighted`, hard": (
        partial(_quick, "weighted", "hard", "adieu"),
        {
            "Every light word kept": _with(solver, "FEWEST_KEPT", NEVER),
            "Sets of 10 keep theirs, not of 40": _with(solver, "FEWEST_KEPT", 10),
            "No second look": _with(quick, "_SECOND_LOOKS", {NEVER: 1}),
            "Width 10": _width("hard", 10),
            "Width 80": _width("hard", 80),
        },
    ),
}


def main() -> None:
    prepare_engine()
    wn.Position().rank()  # so that no trial pays for a table
    problem.problem_for(_start("weighted", "hard"))
    print("| Work | Change | CPU time | Mean | Lost |\n|---|---|--:|--:|--:|")
    for title, (work, changes) in TRIALS.items():
        usual = 0.0
        as_it_is: dict[str, Change] = {"": nullcontext}
        for name, change in (as_it_is | changes).items():
            with change():
                began, cost = time.process_time(), work()
                seconds = time.process_time() - began
            shown = f"×{seconds / usual:.1f}" if name else f"{(usual := seconds):.1f} s"
            cells = title * (not name), name, shown, f"{cost.mean:.4f}", f"{cost.loss_chance:.3%}"
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

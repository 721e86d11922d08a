"""What each trick of the search buys: `python -m benchmarks.tricks` runs it with and without.

Times are the median of three runs, or of as many as its argument says.
"""

import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from statistics import median
from typing import Any
from unittest.mock import patch

import numpy as np

import wordle_nb as wn
from wordle_nb.command.prepare import prepare_engine
from wordle_nb.engine import problem, search, solver
from wordle_nb.engine.costs import Cost
from wordle_nb.engine.kernels.layout import NEVER
from wordle_nb.engine.search import PROOF, Search
from wordle_nb.position import state_of

Change = Callable[[], AbstractContextManager[Any]]


def _search(name: str, mode: str, word: str, **settings: Any) -> tuple[float, Cost]:
    """The CPU time of one opener's search, without that of building its table, and the cost."""
    problem._kept.clear()  # or a change to the table would have no effect
    found = Search(state_of(wn.Position(name, mode=mode)), **settings)
    began = time.process_time()
    result = found.result_of((word,))
    return time.process_time() - began, found.as_cost((word,), result)


def _with(owner: object, name: str, value: object) -> Change:
    return partial(patch.object, owner, name, value)


def _width(mode: str, width: int) -> Change:
    return partial(patch.dict, search.QUICK_WIDTHS, {mode: width})


_cost_of_groups = Search._cost_of_groups
TRIALS: dict[str, tuple[Callable[[], tuple[float, Cost]], dict[str, Change]]] = {
    "Plain search, adieu on `nyt-2022`": (
        partial(_search, "nyt-2022", "normal", "adieu", compiled=False),
        {
            "No giving up early (step 4)": _with(
                Search, "_cost_of_groups", lambda it, groups, _: _cost_of_groups(it, groups, NEVER)
            ),
            "Width 1": _width("normal", 1),
            "Width 30": _width("normal", 30),
        },
    ),
    "Proof, fuzzy on `nyt-2022`": (
        partial(_search, "nyt-2022", "normal", "fuzzy", width=PROOF),
        {
            "No sieve": _with(problem, "_SIEVE_ANSWERS", NEVER),
            "A transposition table of 64 KB (step 6)": _with(solver, "TABLE_BYTES", 2**16),
        },
    ),
    "Quick search, price on `nyt-2023`, hard": (
        partial(_search, "nyt-2023", "hard", "price"),
        {
            "No wider search (step 7)": _with(search, "LIKELY", NEVER),
            "Guesses in the alphabet's order": _with(
                problem, "_similar_together", lambda guesses, *_: np.arange(len(guesses))
            ),
        },
    ),
    "Quick search, adieu on `weighted`, hard": (
        partial(_search, "weighted", "hard", "adieu"),
        {
            "Every light word kept": _with(solver, "FEWEST_KEPT", NEVER),
            "No wider search (step 7)": _with(search, "LIKELY", NEVER),
            "Width 10": _width("hard", 10),
            "Width 80": _width("hard", 80),
        },
    ),
}


def main(repeats: int = 3) -> None:
    prepare_engine()
    wn.Position().rank()  # so that no trial pays for a table
    print("| Work | Change | CPU time | Mean | Lost |\n|---|---|--:|--:|--:|")
    for title, (work, changes) in TRIALS.items():
        variants: dict[str, Change] = {"": nullcontext, **changes}
        runs: dict[str, list[tuple[float, Cost]]] = {name: [] for name in variants}
        for _ in range(repeats):  # by turns, so that a busy spell slows all of them
            for name, change in variants.items():
                with change():
                    runs[name].append(work())
        times = {name: median(seconds for seconds, _ in found) for name, found in runs.items()}
        for name, [(_, cost), *_] in runs.items():
            shown = f"×{times[name] / times['']:.1f}" if name else f"{times[name]:.1f} s"
            cells = (
                "" if name else title,
                name,
                shown,
                f"{cost.mean:.4f}",
                f"{cost.loss_chance:.3%}",
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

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
from wordle_nb.engine import problem, search, solver
from wordle_nb.engine.costs import Cost
from wordle_nb.engine.kernels.layout import NEVER
from wordle_nb.engine.search import PROOF, Search
from wordle_nb.position import state_of

Change = Callable[[], AbstractContextManager[Any]]


def _start(name: str, mode: str = "normal") -> State:
    return state_of(wn.Position(name, mode=mode))


def _cost(name: str, mode: str, word: str, **settings: Any) -> Cost:
    found = Search(_start(name, mode), **settings)
    return found.as_cost((word,), found.result_of((word,)))


def _with(owner: object, name: str, value: object) -> Change:
    return partial(patch.object, owner, name, value)


def _width(mode: str, width: int) -> Change:
    return partial(patch.dict, search.QUICK_WIDTHS, {mode: width})


_cost_of_groups = Search._cost_of_groups
TRIALS: dict[str, tuple[Callable[[], Cost], dict[str, Change]]] = {
    "Plain search, adieu on `nyt-2022`": (
        partial(_cost, "nyt-2022", "normal", "adieu", compiled=False),
        {
            "No giving up early (step 4)": _with(
                Search, "_cost_of_groups", lambda it, groups, _: _cost_of_groups(it, groups, NEVER)
            ),
            "Width 1": _width("normal", 1),
            "Width 30": _width("normal", 30),
        },
    ),
    "Proof, fuzzy on `nyt-2022`": (
        partial(_cost, "nyt-2022", "normal", "fuzzy", width=PROOF),
        {
            "No sieve": _with(problem, "_SIEVE_ANSWERS", NEVER),
            "A memory of 64 KB (step 6)": _with(solver, "TABLE_BYTES", 2**16),
            "Guesses in the alphabet's order": _with(
                problem, "_similar_together", lambda guesses, *_: np.arange(len(guesses))
            ),
        },
    ),
    "Proof, least on `nyt-2023`, hard": (
        partial(_cost, "nyt-2023", "hard", "least", width=PROOF),
        {"No aspiration limits": _with(search, "ASPIRATION", 0)},
    ),
    "Quick search, adieu on `weighted`, hard": (
        partial(_cost, "weighted", "hard", "adieu"),
        {
            "Every light word kept": _with(solver, "FEWEST_KEPT", NEVER),
            "Sets of 10 keep theirs, not of 40": _with(solver, "FEWEST_KEPT", 10),
            "No wider search (step 7)": _with(search, "LIKELY", NEVER),
            "Width 10": _width("hard", 10),
            "Width 80": _width("hard", 80),
        },
    ),
}


def main() -> None:
    prepare_engine()
    wn.Position().rank()  # so that no trial pays for a table
    Search(_start("weighted", "hard"))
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

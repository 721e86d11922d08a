"""Tiny searches that call every kernel, so that each is compiled before a real one begins."""

from functools import partial
from itertools import product

import numpy as np

from ..core.lexicon import Lexicon
from ..core.state import State, new_game
from .kernels.layout import NEVER
from .problem import Problem
from .running import new_signals
from .solver import Solver
from .word_sets import best_sets


def _position(length: int) -> State:
    """More than 256 answers, which with six letters need labels of two bytes."""
    words = ["".join(letters).ljust(length, "z") for letters in product("abcdefg", repeat=3)]
    return new_game(Lexicon(words), "hard", 6)


def _search(length: int) -> None:
    start = _position(length)
    solver = Solver(Problem(start), new_signals(), len(start.candidates), NEVER)
    bounds = solver.bounds(start)
    solver.sieve(start, np.arange(1), bounds[:1], 0)
    solver.cost_of(start, 0, 0)


def _word_sets(length: int) -> None:
    best_sets(_position(length), 1, 1, ())


TRIALS = {
    f"{name}{size}": partial(trial, length)
    for name, trial in (("search", _search), ("word sets", _word_sets))
    for size, length in (("", 5), (", wide", 6))
}

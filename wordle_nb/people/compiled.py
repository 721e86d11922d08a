"""Running the kernel, where there is numba and the work is worth loading it for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from ..core.arrays import Floats, Indices
from ..core.lexicon import Lexicon
from ..engine.progress import Progress
from ..engine.running import check_stopped, run_jobs
from ..rules.errors import WordleError
from .boards import KINDS, Boards
from .model import (
    BOARD_TERMS,
    LAST_TURN_TESTS,
    LETTER_TERMS,
    REPEAT_TERMS,
    TILE_TERMS,
    Person,
    person_for,
)
from .playing import FREE, Games, play

if TYPE_CHECKING:
    from .kernel import Model

Play = Callable[[Person, Boards, Indices, Indices, Floats], Games]

_FEW_GAMES = 20_000  # numpy plays as many in the second that numba takes to load
_is_ready = threading.Event()


@lru_cache(maxsize=4)
def _model_of(person: Person) -> "Model":
    from .kernel import Model

    def by_word(array: Indices) -> Indices:
        return np.ascontiguousarray(array.T, dtype=np.uint32)

    def numbers_for(section: str, *terms: str) -> list[float]:
        return [float(person.numbers.get(section, {}).get(term, 0)) for term in terms]

    vocabulary = person.vocabulary
    (front_runs, fronts), (back_runs, backs) = vocabulary.halves
    return Model(
        by_word(vocabulary.letters),
        by_word(vocabulary.tiles),
        vocabulary.tile_sets,
        vocabulary.everything,
        vocabulary.is_known,
        vocabulary.letter_commonness,
        by_word(front_runs),
        by_word(fronts),
        by_word(back_runs),
        by_word(backs),
        person.openers.cumsum(),
        person.openers,
        np.array(person.word_weights),
        np.array([numbers_for(kind, *TILE_TERMS, *LETTER_TERMS, *REPEAT_TERMS) for kind in KINDS]),
        np.array([numbers_for(f"whether to {kind}", *BOARD_TERMS) for kind in KINDS]),
        LAST_TURN_TESTS,
        person.kinds_allowed,
    )


def play_compiled(
    person: Person, start: Boards, answers: Indices, given: Indices, luck: Floats
) -> Games:
    from . import kernel

    check_stopped()
    games, model = Games(np.zeros(given.shape, bool), np.zeros(given.shape)), _model_of(person)
    if given.size:
        rows = start.guesses[:, 0], start.colours[:, :, 0]
        board = kernel.new_board(model, *rows, start.sets[0], len(given))
        given, luck = np.ascontiguousarray(given), np.ascontiguousarray(luck)
        kernel.play(model, board, len(start.guesses), answers, given, luck, *games)
    return games


def _warm_up() -> None:
    person = person_for(Lexicon(["cat"]), "normal")
    start = Boards.empty(person.vocabulary)
    play_compiled(person, start, np.array([0]), np.array([[FREE]]), np.zeros((1, 1, 2)))
    _is_ready.set()


def best_way_to_play(games: int) -> Play:
    """The quicker function for about this many games. Both give the same results."""
    if games > _FEW_GAMES and not _is_ready.is_set():
        # On a thread of its own, no interrupt can leave numba half imported. Where there is no
        # numba or no thread, numpy does the work.
        with suppress(ImportError, WordleError):
            progress = Progress("Compiling the model of a person, once after installing")
            run_jobs(lambda _: _warm_up(), [None], progress, threads=1)
    return play_compiled if _is_ready.is_set() else play

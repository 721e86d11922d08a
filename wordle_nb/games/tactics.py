"""One-step advice for the variants: several boards, and the adversary."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..core import lookahead
from ..core.arrays import Floats
from ..core.metrics import WIN_BY_NEXT, measure
from ..core.ranking import measure_legal
from ..core.state import State
from ..rules.errors import WordleError
from ..rules.variants import MOST_BOARDS
from .variants import check_shared_mode

# Tuned on four boards, with other answers than the benchmark's. The unit is a chance to have
# solved a board by the next turn.
_WORTH_OF_A_BIT = 0.1
# A chance to solve a board with this very guess is worth 1. It is worth this much instead if the
# turns left exceed the unsolved boards by `_TURNS_TO_GAMBLE` or more.
_WORTH_OF_A_GAMBLE = 1.5
_TURNS_TO_GAMBLE = 4
_URGENT = 1000.0  # outweighs all other merits
# A word that is this likely is played as if it were certain. On four boards of `weighted`, seeds 0
# to 480, that saves about 0.06 turns a game. So does a threshold of 0.8.
_AS_GOOD_AS_CERTAIN = 0.95


class SharedGuess(NamedTuple):
    word: str
    bits: tuple[float, ...]  # expected on each board; 0 on a solved one
    win_chances: tuple[float, ...]  # likewise


class WorstCase(NamedTuple):
    word: str
    left: int  # the size of the group that the adversary keeps


def worst_case_guesses(state: State, top: int, *, familiar: bool = False) -> list[WorstCase]:
    """The guesses that leave the adversary the fewest words, best first."""
    state.check_unsolved()
    found = measure_legal(state, ["worst_case"])
    allowed = lookahead.penalty_free([state], familiar=familiar)
    left = found["worst_case"]
    columns = lookahead.in_advised_order(-left, found["win_chance"], allowed, np.inf)[:top]
    return list(map(WorstCase, state.words.spell(state.legal[columns]), left[columns].tolist()))


def _unsolved(states: Sequence[State]) -> list[State]:
    if not (unsolved := [state for state in states if not state.solved]):
        raise WordleError("There is no unsolved board to advise on. Give at least one.")
    if any(state.lexicon != unsolved[0].lexicon for state in unsolved):
        raise WordleError("Boards that share a guess must share a word list. Use one lexicon.")
    if len(states) > 1:
        for state in unsolved:
            check_shared_mode(state.mode)
    return unsolved


def _shared_merits(states: Sequence[State]) -> Floats:
    """The worth of each legal guess, added up over the boards.

    A game takes one guess to solve each board, plus the guesses that solve none. Only the latter
    can be saved, so a chance to solve a board counts for much more than bits do.
    """
    if len(states) == 1:
        return lookahead.merits(states[0])
    measures = [measure_legal(state, ["entropy", WIN_BY_NEXT]) for state in states]
    bits, by_next, wins = (
        np.array([found[name] for found in measures])
        for name in ("entropy", WIN_BY_NEXT, "win_chance")
    )
    spare_turns = min(state.turns_left for state in states) - len(states)
    worth_of_a_win = 1.0 if spare_turns < _TURNS_TO_GAMBLE else _WORTH_OF_A_GAMBLE
    if spare_turns == 0:
        worth_of_a_win = _URGENT
    merit: Floats = (_WORTH_OF_A_BIT * bits + by_next + worth_of_a_win * wins).sum(axis=0)
    # A certain word must be played some time, and its colours help most if it is played now.
    # Where obscure words can win, few are quite certain.
    for state in states:
        if state.probabilities.max() >= _AS_GOOD_AS_CERTAIN:
            urgency = MOST_BOARDS**2 if len(state.candidates) == 1 else MOST_BOARDS
            likeliest = state.candidate_columns[state.probabilities.argmax()]
            merit[likeliest] += urgency * _URGENT
    return merit


def shared_guesses(
    states: Sequence[State], top: int, *, familiar: bool = False
) -> list[SharedGuess]:
    """The best guesses for boards that share them, best first, with figures for every board."""
    unsolved = _unsolved(states)
    wins = np.sum([state.win_chances() for state in unsolved], axis=0)
    allowed = lookahead.penalty_free(unsolved, familiar=familiar)
    penalty = lookahead.penalty(unsolved[0]) if len(unsolved) == 1 else lookahead.RARE_WORD_PENALTY
    columns = lookahead.in_advised_order(_shared_merits(unsolved), wins, allowed, penalty)[:top]
    words = unsolved[0].words.spell(unsolved[0].legal[columns])
    bits, chances = np.zeros((2, len(words), len(states)))
    for board, state in enumerate(states):
        if not state.solved:
            found = measure(state.codes(words), state.bins, state.probabilities, ["entropy"])
            bits[:, board], chances[:, board] = found["entropy"], state.win_chances()[columns]
    return list(map(SharedGuess, words, map(tuple, bits.tolist()), map(tuple, chances.tolist())))

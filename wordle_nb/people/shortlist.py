"""A quick estimate of which guesses suit a person, to decide which are worth sampling."""

from collections.abc import Sequence

import numpy as np

from ..core.arrays import Floats
from ..core.state import State
from ..core.table import pattern_table
from ..engine.running import check_stopped
from .boards import FIT
from .model import person_for
from .playing import board_of
from .sampling import deal, prior_of

_MOST_RIVALS = 4000  # the fitting words that come to mind most readily; the rest weigh little
_GUESSES_AT_ONCE = 512


def most_promising(state: State, guesses: Sequence[str], count: int) -> list[str]:
    if count >= len(guesses):
        return list(guesses)
    return [guesses[i] for i in _turns_to_come(state, guesses).argsort(kind="stable")[:count]]


def _turns_to_come(state: State, guesses: Sequence[str]) -> Floats:
    """For each guess, a rough figure for the turns that follow it.

    It grows with the surprise that is left: how little the answer weighs, in a person's mind,
    among the words that get the same colours. The numbers come from a regression on the book.
    """
    person, letters = person_for(state.lexicon, state.mode), state.words.letters
    _, fitting, weights = person.choices(FIT, board_of(person, state))
    prior = prior_of(state)
    dealt, times = deal(prior, np.random.default_rng(0))
    chances = np.bincount(dealt, prior[dealt] / times, len(prior))[fitting]
    matters = (chances > 0) | (weights >= np.sort(weights)[-_MOST_RIVALS:][0])
    fitting, weights, chances = fitting[matters], weights[matters], chances[matters]
    answers, won, turns = np.flatnonzero(chances), state.bins - 1, []
    own_weights, chances = weights[answers], chances[answers]
    numbers = [state.words.numbers[guess] for guess in guesses]
    # An opener's greens and yellows tie up tiles, and its vowels leave the harder letters to find.
    is_opener = not state.clues
    tiles = np.arange(state.bins)[:, None] // 3 ** np.arange(state.lexicon.length) % 3
    tied_up = np.take((0, 0.04, 0.07), tiles).sum(1) if is_opener else np.zeros(state.bins)
    for_vowels = 0.02 * person.vocabulary.traits["vowels"][numbers] if is_opener else 0
    for first in range(0, len(numbers), _GUESSES_AT_ONCE):
        check_stopped()
        some = letters[numbers[first : first + _GUESSES_AT_ONCE]]
        for codes in pattern_table(letters[fitting], some, by_guess=True):
            colours = codes.take(answers)
            surprise = np.log(np.bincount(codes, weights).take(colours) / own_weights)
            later = 1.2 + surprise * (1 / (1.5 + 0.25 * surprise) + tied_up.take(colours))
            turns.append(chances @ np.where(colours == won, 0, later))
    return np.asarray(np.add(turns, for_vowels))

"""How guesses split the candidates, as tables: every pattern, and the groups."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from ..rules.pattern import pattern_for
from .encoded import check_size
from .metrics import joint_labels
from .ranking import TIE_DECIMALS
from .state import State
from .table import letters_of, pattern_of, pattern_table


def pattern_frame(state: State, guesses: Sequence[str]) -> pd.DataFrame:
    check_size(len(state.candidates), len(guesses))
    # A table of its own, not the shared one: it is rewritten here, and users may write to it.
    codes = pattern_table(state.words.letters[state.candidates], letters_of(guesses))
    # Inside the package the first tile is the lowest digit. People read it as the highest.
    as_read = np.arange(state.bins, dtype=codes.dtype).reshape([3] * state.lexicon.length).T.ravel()
    for row in codes:
        row[:] = as_read.take(row)
    answers = pd.Index(state.words.spell(state.candidates), name="answer")
    return pd.DataFrame(codes, answers, pd.Index(guesses, name="guess"), copy=False)


def _level_names(guesses: Sequence[str], columns: Iterable[str]) -> list[str]:
    """The guesses, each with its place added if a column or an earlier guess has that name."""
    taken = [*columns]
    for place, guess in enumerate(guesses, start=1):
        taken.append(f"{guess}_{place}" if guess in taken else guess)
    return taken[-len(guesses) :]


def partition(state: State, guesses: Sequence[str]) -> pd.DataFrame:
    codes = state.codes(guesses)
    labels = joint_labels(codes)
    sizes = np.bincount(labels)
    chance = np.bincount(labels, state.probabilities) if state.weighted else sizes / len(labels)
    members = np.split(np.argsort(labels, kind="stable"), np.cumsum(sizes)[:-1])
    firsts = np.array([group[0] for group in members])
    bits = np.abs(np.log2(chance))
    order = np.lexsort((firsts, np.round(bits, TIE_DECIMALS)))
    levels = [
        pd.Index(
            [
                pattern_for(state.alphabet.face(guess), pattern_of(code, len(guess)))
                for code in column.tolist()
            ],
            dtype=object,
            name="pattern",
        )
        for guess, column in zip(guesses, codes[firsts[order]].T, strict=True)
    ]
    columns = {
        "count": sizes[order],
        "probability": chance[order],
        "bits": bits[order],
        "words": [state.words.spell(state.candidates[members[group]]) for group in order],
    }
    if len(levels) == 1:
        return pd.DataFrame(columns, index=levels[0])
    names = _level_names(guesses, columns)
    return pd.DataFrame(columns, index=pd.MultiIndex.from_arrays(levels, names=names))

"""Putting the legal guesses in order."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..rules.errors import one_of
from .arrays import Floats, Indices
from .metrics import SPLIT_METRICS, Measures, joint_labels, measure
from .state import State

METRICS = (*SPLIT_METRICS, "win_chance")
LOWER_IS_BETTER = ("expected_left", "worst_case", "quality")
TIE_DECIMALS = 9  # figures that agree this far are equal, so that every platform breaks ties alike
# A threshold is loosened by this much, so that a figure which ties with it after rounding is kept.
SLACK = 10.0 ** (1 - TIE_DECIMALS)


def read_metric(name: object) -> str:
    return one_of(name, METRICS, "metric")


def measure_legal(state: State, names: Collection[str]) -> Measures:
    """The named metrics, and `win_chance`, for every legal guess."""
    known = {} if state.clues else state.words.opening_measures
    if missing := [name for name in names if name not in known and name != "win_chance"]:
        weights = state.probabilities if state.weighted else None
        parts = [measure(part, state.bins, weights, missing) for part in state.table_slices()]
        known.update({name: np.concatenate([part[name] for part in parts]) for name in missing})
    return known | {"win_chance": state.win_chances()}


def measure_together(state: State, guesses: Collection[str]) -> dict[str, Any]:
    """The metrics of the split that `guesses` make together."""
    labels = joint_labels(state.codes(list(guesses)))
    column = labels.astype(np.uint32)[:, None]
    found = measure(column, len(labels), state.probabilities if state.weighted else None)
    return {name: values[0].item() for name, values in found.items()}


def merit_by(measures: Measures, metric: str) -> NDArray[Any]:
    """A metric turned so that higher is better."""
    return -measures[metric] if metric in LOWER_IS_BETTER else measures[metric]


def best_first(merit: NDArray[Any], win_chances: Floats) -> Indices:
    """The order of the guesses. Ties go to the higher chance to win, then to the alphabet."""
    return np.lexsort((-win_chances, -np.round(merit, TIE_DECIMALS)))


def best_word(state: State, merit: NDArray[Any], win_chances: Floats) -> str:
    """The first word of `best_first`, without sorting the rest."""
    near = np.flatnonzero(merit >= merit.max() - SLACK)
    first = near[best_first(merit[near], win_chances[near])[0]]
    return state.words.words[int(state.legal[first])]


def unbeatable_guess(state: State) -> str | None:
    """A likeliest candidate that tells all the others apart: no metric prefers another word."""
    if len(state.candidates) > 30:  # too many for one to be worth looking for
        return None
    likeliest = state.candidates
    if state.weighted:
        likeliest = likeliest[state.probabilities == state.probabilities.max()]
    if len(state.candidates) > 2:
        codes = np.sort(state.table(likeliest), axis=0)
        likeliest = likeliest[(codes[1:] != codes[:-1]).all(axis=0)]
    return state.words.words[likeliest[0]] if len(likeliest) else None


def top_guess(state: State, metric: str) -> str:
    """The first word of the ranking by `metric`."""
    if metric != "win_chance" and (guess := unbeatable_guess(state)):
        return guess
    measures = measure_legal(state, [metric])
    return best_word(state, merit_by(measures, metric), measures["win_chance"])


def ranking(state: State, metric: str) -> pd.DataFrame:
    measures = measure_legal(state, METRICS)
    order = best_first(merit_by(measures, metric), measures["win_chance"])
    words = pd.Index(state.words.spell(state.legal[order]), name="word")
    return pd.DataFrame({name: measures[name][order] for name in METRICS}, index=words)

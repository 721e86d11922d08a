"""The conditional logit: a choice among options, each with the weight exp(terms @ numbers)."""

from typing import NamedTuple

import numpy as np

from wordle_nb.core.arrays import Floats, Indices, Mask

_MOST_STEPS, _LEAST_GAIN = 50, 0.01


class Choices(NamedTuple):
    """A row for each option of each choice."""

    choice: Indices  # which choice the option belongs to; those of one choice stand together
    terms: Floats
    offset: Floats  # is added to the log of the option's weight
    chosen: Mask


def fit_logit(choices: Choices) -> tuple[Floats, Floats]:
    """The likeliest numbers, by Newton's method, and the curvature of the log-likelihood there.

    A standard normal prior keeps a number near 0 where the choices say nothing about it.
    """
    starts = np.flatnonzero(np.diff(choices.choice, prepend=-1))
    sizes, terms = np.diff(starts, append=len(choices.choice)), choices.terms

    def judge(numbers: Floats) -> tuple[Floats, float]:
        scores = terms @ numbers + choices.offset
        scores -= np.logaddexp.reduceat(scores, starts).repeat(sizes)
        return np.exp(scores), scores[choices.chosen].sum() - numbers @ numbers / 2

    numbers = np.zeros(terms.shape[1])
    probabilities, likelihood = judge(numbers)
    for _ in range(_MOST_STEPS):
        weighted = terms * probabilities[:, None]
        expected = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ terms - expected.T @ expected + np.eye(len(numbers))
        slope = terms[choices.chosen].sum(0) - expected.sum(0) - numbers
        step = np.linalg.solve(curvature, slope)
        if slope @ step < _LEAST_GAIN:
            break
        while (trial := judge(numbers + step))[1] < likelihood:
            step /= 2
        numbers, (probabilities, likelihood) = numbers + step, trial
    return numbers, curvature
